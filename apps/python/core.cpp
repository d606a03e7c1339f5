// skirmish._core: the commands, run without the interpreter's lock. _core.pyi has its signatures.

#include <atomic>
#include <chrono>
#include <thread>

#include <nanobind/nanobind.h>
#include <nanobind/stl/function.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "commands/commands.hpp"
#include "commands/request.hpp"
#include "platform/threads.hpp"
#include "timeline.hpp"

namespace skirmish::app {
namespace {

namespace nb = nanobind;

/// Ends the work. The Python exception that caused it waits on the calling thread.
struct Stopped {};

/// Lets Python's signal handlers stop work that runs on many threads.
class Watch {
 public:
  /// Only the thread that made this can look, and it does so a few times a second.
  void look() {
    if (std::this_thread::get_id() != owner_ || stopped_ || Clock::now() < next_look_) {
      return;
    }
    next_look_ = Clock::now() + pause;
    const nb::gil_scoped_acquire lock;
    stopped_ = PyErr_CheckSignals() != 0;
  }

  void obey() {
    look();
    if (stopped_) {
      throw Stopped();  // NOLINT(*-exception-baseclass): no command may take it for trouble.
    }
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds pause = std::chrono::milliseconds(40);

  std::thread::id owner_ = std::this_thread::get_id();
  Clock::time_point next_look_ = Clock::now() + pause;
  std::atomic<bool> stopped_ = false;
};

/// Of a Run: its end, how it crashed, its output, its errors and its seconds.
using Ran = std::tuple<int, std::string, std::string, std::string, double>;
using Solver = std::function<Ran(std::string_view, double)>;

decltype(Request::solver) runner_of(const Solver& solver) {
  return [&solver](std::string_view input, std::string_view /*source*/, Seconds limit) -> Run {
    try {
      const auto [end, how, output, errors, seconds] = solver(input, limit.count());
      return {static_cast<Run::End>(end), how, output, errors, Seconds(seconds)};
    } catch (nb::python_error& error) {
      const nb::gil_scoped_acquire lock;
      error.restore();
      throw Stopped();  // NOLINT(*-exception-baseclass): as above.
    }
  };
}

/// A response, and the battle if it was asked for.
struct Reply : Response {
  NextMoment timeline;
};

Reply run(std::string_view name, std::vector<std::string> operands,
          std::map<std::string, std::vector<std::string>> options,
          const std::map<std::string, nb::bytes>& files, const std::optional<Solver>& solver) {
  Watch watch;
  Request request = {.operands = std::move(operands),
                     .options = std::move(options),
                     .files = {},
                     .solver = solver ? runner_of(*solver) : nullptr,
                     .on_progress = [&](std::string_view /*doing*/) { watch.obey(); },
                     .workers =
                         [&](std::optional<std::size_t> threads) {
                           return workers(threads ? *threads : core_count(), [&] { watch.look(); });
                         }};
  for (const auto& [file, bytes] : files) {
    request.files.try_emplace(file, bytes.c_str(), bytes.size());
  }
  Reply reply;
  try {
    const nb::gil_scoped_release unlocked;
    Response& response = reply;
    response = name == "timeline" ? respond(timeline_command(reply.timeline), request)
                                  : respond(command_named(name), request);
  } catch (const Stopped&) {  // NOLINT(bugprone-empty-catch): Python's exception is raised below.
  }
  if (PyErr_Occurred() != nullptr) {
    throw nb::python_error();
  }
  return reply;
}

/// Text that quotes the user's bytes need not be UTF-8.
template <std::string Response::* Member>
nb::object text_in(const Reply& reply) {
  const std::string& text = reply.*Member;
  return nb::steal(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
}

void define(nb::module_& module) {
  module.attr("version") = SKIRMISH_VERSION;
  // NOLINTNEXTLINE(*-throw-keyword-missing, *-unused-raii): this declares it to Python.
  nb::exception<LimitReached>(module, "LimitError", PyExc_RuntimeError);
  nb::class_<Moment>(module, "Moment").def_ro("json", &Moment::json).def_ro("text", &Moment::text);
  nb::class_<Reply>(module, "Reply")
      .def_prop_ro("status", [](const Reply& reply) { return static_cast<int>(reply.status); })
      .def_prop_ro("json", text_in<&Response::json>)
      .def_prop_ro("text", text_in<&Response::text>)
      .def_prop_ro("coloured", text_in<&Response::coloured>)
      .def_prop_ro("remarks", text_in<&Response::remarks>)
      .def(
          "next_moment", [](Reply& reply) { return reply.timeline(); },
          nb::call_guard<nb::gil_scoped_release>());
  module.def("run", run, nb::arg("name"), nb::arg("operands"), nb::arg("options"), nb::arg("files"),
             nb::arg("solver").none());
}

}  // namespace
}  // namespace skirmish::app

NB_MODULE(_core, module) { skirmish::app::define(module); }  // NOLINT: the library's macro.
