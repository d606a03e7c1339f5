// The one function that the page's worker calls. page/protocol.js has the types of its values.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "commands/request.hpp"
#include "page_commands.hpp"

namespace skirmish::app {
namespace {

using emscripten::val;

/// The solver has no result for now.
struct Postponed {};

std::vector<std::string> strings_in(const val& array) {
  return emscripten::vecFromJSArray<std::string>(array);
}

std::vector<std::string> keys_of(const val& object) {
  return strings_in(val::global("Object").call<val>("keys", object));
}

Run run_solver(const val& solver, std::string_view input, std::string_view source, Seconds limit) {
  const val run = solver(std::string(input), std::string(source), limit.count());
  if (run.isNull()) {
    throw Postponed();  // NOLINT(*-exception-baseclass): no command may take it for trouble.
  }
  return {static_cast<Run::End>(run["end"].as<int>()), run["how"].as<std::string>(),
          run["output"].as<std::string>(), run["errors"].as<std::string>(),
          Seconds(run["seconds"].as<double>())};
}

/// Null if the solver's result was.
val answer(const val& question, const val& solver, const val& progress) {
  Request request = {.operands = strings_in(question["operands"]), .options = {}, .files = {}};
  for (const std::string& name : keys_of(question["options"])) {
    request.options[name] = strings_in(question["options"][name]);
  }
  for (const std::string& name : keys_of(question["files"])) {
    request.files[name] = question["files"][name].as<std::string>();
  }
  request.solver = [&](std::string_view input, std::string_view source, Seconds limit) {
    return run_solver(solver, input, source, limit);
  };
  request.on_progress = [&](std::string_view text) { progress(std::string(text)); };
  try {
    const Response response = respond(page_command(question["command"].as<std::string>()), request);
    val result = val::object();
    result.set("status", static_cast<int>(response.status));
    result.set("json", response.json);
    result.set("text", response.text);
    result.set("html", response.html);
    return result;
  } catch (const Postponed&) {
    return val::null();
  }
}

}  // namespace
}  // namespace skirmish::app

// NOLINTNEXTLINE: the library's macro.
EMSCRIPTEN_BINDINGS(skirmish) { emscripten::function("answer", &skirmish::app::answer); }
