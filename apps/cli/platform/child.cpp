#include "platform/child.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

#include "platform/files.hpp"
#include "platform/held_signals.hpp"
#include "platform/invocation.hpp"
#include "report/command_error.hpp"
#include "report/format.hpp"

namespace skirmish::app {
namespace {

constexpr std::uint64_t tick_milliseconds = 20;
/// We wake at every tick, so in a longer gap we were suspended, which is not the program's fault.
constexpr Seconds longest_gap(0.1);
/// For an interrupted program to write out what it has buffered.
constexpr Seconds last_words(0.2);

constexpr std::size_t flood_bytes = std::size_t{256} << 20U;
/// A program that has written this much when its time is up is not silent but endless.
constexpr std::size_t endless_bytes = std::size_t{1} << 20U;
constexpr std::size_t bytes_kept_of_flood = std::size_t{4} << 20U;

/// libuv's handles begin with the members of those that they extend.
template <class Base, class Handle>
Base* as_base(Handle& handle) {
  return reinterpret_cast<Base*>(&handle);
}

template <class Owner, class Handle>
Owner& owner_of(Handle* handle) {
  return *static_cast<Owner*>(handle->data);
}

int or_trouble(int result) {
  if (result < 0) {
    throw CommandError("", "io",
                       formatted("cannot prepare to run a program: {}", uv_strerror(result)));
  }
  return result;
}

CommandError cannot_run(const std::string& program, int error) {
  return {
      program, "cannot-run",
      error == UV_ENOENT ? "the program was not found"
                         : formatted("cannot run it: {}", uv_strerror(error)),
      formatted("no shell is involved: give the program and each argument as a word of its own, "
                "as in '-- {} day15.py'",
                python_command())};
}

/// With a null after the last.
std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

/// For a program to inherit. Our own copy is closed at the end.
uv_stdio_container_t inherited(const Descriptor& file) {
  return {UV_INHERIT_FD, {.fd = or_trouble(file.get())}};
}

}  // namespace

Child::Child() {
  or_trouble(uv_loop_init(&loop_));
  uv_timer_init(&loop_, &tick_);
  uv_timer_start(&tick_, [](uv_timer_t*) {}, tick_milliseconds, tick_milliseconds);
  if (const std::optional<int> signal = suspending_signal()) {
    uv_signal_init(&loop_, &suspension_);
    suspension_.data = this;
    const auto suspend = [](uv_signal_t* watch, int) {
      owner_of<Child>(watch).tree_.suspend_with_us();
    };
    uv_signal_start(&suspension_, suspend, *signal);
  }
}

Child::~Child() {
  stop();
  uv_walk(&loop_, [](uv_handle_t* handle, void*) { uv_close(handle, nullptr); }, nullptr);
  uv_run(&loop_, UV_RUN_DEFAULT);
  uv_loop_close(&loop_);
}

// The pipes that uv_spawn makes are sockets, which a program cannot open as /dev/stdout.
uv_file Child::listen(Capture& capture) {
  std::array<uv_file, 2> ends = {};
  or_trouble(uv_pipe(ends.data(), UV_NONBLOCK_PIPE, 0));
  uv_pipe_init(&loop_, &capture.pipe, 0);
  uv_pipe_open(&capture.pipe, ends[0]);
  capture.pipe.data = &capture;
  const auto lend = [](uv_handle_t* pipe, std::size_t, uv_buf_t* buffer) {
    std::vector<char>& chunk = owner_of<Capture>(pipe).chunk;
    *buffer = uv_buf_init(chunk.data(), static_cast<unsigned>(chunk.size()));
  };
  const auto take = [](uv_stream_t* pipe, ssize_t size, const uv_buf_t* buffer) {
    auto& owner = owner_of<Capture>(pipe);
    owner.is_open = size >= 0;
    owner.text.append(buffer->base, owner.is_open ? static_cast<std::size_t>(size) : 0);
  };
  capture.is_open = uv_read_start(as_base<uv_stream_t>(capture.pipe), lend, take) == 0;
  return ends[1];
}

void Child::start(Launch launch) {
  Invocation invocation = invocation_of(launch.command, launch.environment, launch.folder);
  std::vector<char*> arguments = pointers_to(invocation.words);
  std::vector<char*> environment = pointers_to(launch.environment);
  const std::string folder = name_of(launch.folder);
  const Descriptor in = Descriptor::open(name_of(launch.input), UV_FS_O_RDONLY);
  const Descriptor out(listen(output_));
  const Descriptor err(listen(errors_));
  std::array streams = {inherited(in), inherited(out), inherited(err)};

  uv_process_options_t options = {};
  options.file = arguments.front();
  options.args = arguments.data();
  options.env = environment.data();
  options.cwd = folder.c_str();
  options.flags = ProcessTree::spawn_flags() | invocation.spawn_flags;
  options.stdio_count = static_cast<int>(streams.size());
  options.stdio = streams.data();
  options.exit_cb = [](uv_process_t* process, std::int64_t status, int signal) {
    auto& child = owner_of<Child>(process);
    child.is_running_ = false;
    child.tree_.sweep();
    child.run_.end = status == 0 && signal == 0 ? Run::End::finished : Run::End::crashed;
    child.run_.how = signal == 0 ? status_description(status)
                                 : formatted("signal {}, {}", signal, signal_description(signal));
  };
  last_awake_ = uv_hrtime();
  if (const int error = uv_spawn(&loop_, &process_, &options); error != 0) {
    throw cannot_run(launch.command.front(), error);
  }
  process_.data = this;
  tree_.set_root(process_.pid);
  is_running_ = true;
}

void Child::wait_a_little() {
  uv_run(&loop_, UV_RUN_ONCE);
  const std::uint64_t before = std::exchange(last_awake_, uv_hrtime());
  run_.time += std::min<Seconds>(std::chrono::nanoseconds(last_awake_ - before), longest_gap);
}

void Child::stop() {
  tree_.kill();
  while (is_running_) {
    wait_a_little();
  }
}

Run Child::finish(Seconds limit) {
  const auto wait_until = [&](Seconds time) {
    while (is_running_ && !HeldSignals::has_any() && run_.time <= time &&
           bytes_written() <= flood_bytes) {
      wait_a_little();
    }
  };
  wait_until(limit);
  const bool is_overdue = is_running_;
  const Seconds time = run_.time;
  tree_.interrupt();
  wait_until(time + last_words);
  stop();
  for (bool has_more = true; has_more && (output_.is_open || errors_.is_open);) {
    const std::size_t before = bytes_written();
    wait_a_little();
    has_more = bytes_written() > before && before <= flood_bytes;
  }
  run_.time = time;
  if (is_overdue) {
    run_.end = bytes_written() > endless_bytes ? Run::End::flooded : Run::End::timed_out;
    run_.how.clear();
  }
  run_.output = is_overdue ? output_.text.substr(0, bytes_kept_of_flood) : std::move(output_.text);
  run_.errors = is_overdue ? errors_.text.substr(0, bytes_kept_of_flood) : std::move(errors_.text);
  return std::move(run_);
}

}  // namespace skirmish::app
