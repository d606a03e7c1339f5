#include "platform/child.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <memory>
#include <utility>

#include <uv.h>

#include "platform/files.hpp"
#include "platform/held_signals.hpp"
#include "platform/invocation.hpp"
#include "platform/process_tree.hpp"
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

int or_error(int result) {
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
  return {UV_INHERIT_FD, {.fd = or_error(file.get())}};
}

/// What the programs that are running share. It lives only while there are any.
class EventLoop {
 public:
  EventLoop() {
    or_error(uv_loop_init(&loop_));
    uv_timer_init(&loop_, &tick_);
    uv_timer_start(&tick_, [](uv_timer_t*) {}, tick_milliseconds, tick_milliseconds);
    if (const std::optional<int> signal = suspending_signal()) {
      uv_signal_init(&loop_, &suspension_);
      suspension_.data = this;
      const auto suspend = [](uv_signal_t* watch, int) {
        owner_of<EventLoop>(watch).trees_.suspend_with_us();
      };
      uv_signal_start(&suspension_, suspend, *signal);
    }
  }
  EventLoop(const EventLoop&) = delete;
  EventLoop(EventLoop&&) = delete;
  EventLoop& operator=(const EventLoop&) = delete;
  EventLoop& operator=(EventLoop&&) = delete;
  ~EventLoop() {
    uv_walk(&loop_, [](uv_handle_t* handle, void*) { uv_close(handle, nullptr); }, nullptr);
    uv_run(&loop_, UV_RUN_DEFAULT);
    uv_loop_close(&loop_);
  }

  static std::shared_ptr<EventLoop> shared() {
    static std::weak_ptr<EventLoop> current;
    std::shared_ptr<EventLoop> loop = current.lock();
    if (!loop) {
      current = loop = std::make_shared<EventLoop>();
    }
    return loop;
  }

  uv_loop_t* get() { return &loop_; }
  ProcessTrees& trees() { return trees_; }
  void wait_a_little() { uv_run(&loop_, UV_RUN_ONCE); }

  /// It stands still while we are suspended.
  Seconds time() {
    const std::uint64_t before = std::exchange(last_awake_, uv_hrtime());
    return time_ += std::min<Seconds>(std::chrono::nanoseconds(last_awake_ - before), longest_gap);
  }

  /// Afterwards the handle's memory may be freed.
  void close(uv_handle_t* handle) {
    handle->data = this;
    uv_close(handle, [](uv_handle_t* closed) { closed->data = nullptr; });
    while (handle->data != nullptr) {
      uv_run(&loop_, UV_RUN_NOWAIT);
    }
  }

 private:
  uv_loop_t loop_ = {};
  uv_timer_t tick_ = {};
  uv_signal_t suspension_ = {};
  ProcessTrees trees_;
  std::uint64_t last_awake_ = uv_hrtime();
  Seconds time_ = {};
};

/// One run of a program.
class Child {
 public:
  explicit Child(Seconds limit) : limit_(limit) {}
  Child(const Child&) = delete;
  Child(Child&&) = delete;
  Child& operator=(const Child&) = delete;
  Child& operator=(Child&&) = delete;
  ~Child() {
    stop();
    for (uv_handle_t* const handle : handles_) {
      loop_->close(handle);
    }
  }

  void start(Launch launch) {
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
    options.flags = ProcessTrees::spawn_flags() | invocation.spawn_flags;
    options.stdio_count = static_cast<int>(streams.size());
    options.stdio = streams.data();
    options.exit_cb = [](uv_process_t* process, std::int64_t status, int signal) {
      owner_of<Child>(process).note_exit(status, signal);
    };
    start_time_ = loop_->time();
    handles_.push_back(as_base<uv_handle_t>(process_));
    if (const int error = uv_spawn(loop_->get(), &process_, &options); error != 0) {
      throw cannot_run(launch.command.front(), error);
    }
    process_.data = this;
    loop_->trees().add(process_.pid);
    is_running_ = true;
  }

  void wait() {
    loop_->wait_a_little();
    HeldSignals::heed();
  }

  std::optional<Run> result() {
    const Seconds age = loop_->time() - start_time_;
    const bool floods = bytes_written() > flood_bytes;
    if (is_running_ && !is_overdue_ && (age > limit_ || floods)) {
      is_overdue_ = true;
      run_.time = age;
      ProcessTrees::interrupt(process_.pid);
    }
    const bool must_stop = is_overdue_ && (floods || age > run_.time + last_words);
    if (is_running_ && !must_stop) {
      return std::nullopt;
    }
    stop();
    read_the_rest();
    if (is_overdue_) {
      run_.end = bytes_written() > endless_bytes ? Run::End::flooded : Run::End::timed_out;
      output_.text = output_.text.substr(0, bytes_kept_of_flood);
      errors_.text = errors_.text.substr(0, bytes_kept_of_flood);
    }
    run_.output = std::move(output_.text);
    run_.errors = std::move(errors_.text);
    return std::move(run_);
  }

 private:
  /// What it writes to one pipe.
  struct Capture {
    uv_pipe_t pipe = {};
    std::vector<char> chunk = std::vector<char>(65536);
    std::string text;
    bool is_open = false;
  };

  /// Returns the end for the program to write to. The pipes that uv_spawn makes are sockets, which
  /// a program cannot open as /dev/stdout.
  uv_file listen(Capture& capture) {
    std::array<uv_file, 2> ends = {};
    or_error(uv_pipe(ends.data(), UV_NONBLOCK_PIPE, 0));
    uv_pipe_init(loop_->get(), &capture.pipe, 0);
    handles_.push_back(as_base<uv_handle_t>(capture.pipe));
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

  [[nodiscard]] std::size_t bytes_written() const {
    return output_.text.size() + errors_.text.size();
  }

  void note_exit(std::int64_t status, int signal) {
    is_running_ = false;
    loop_->trees().remove(process_.pid);
    if (!is_overdue_) {
      run_.time = loop_->time() - start_time_;
      run_.end = status == 0 && signal == 0 ? Run::End::finished : Run::End::crashed;
      run_.how = signal == 0 ? status_description(status)
                             : formatted("signal {}, {}", signal, signal_description(signal));
    }
  }

  void stop() {
    if (is_running_) {
      ProcessTrees::kill(process_.pid);
    }
    while (is_running_) {
      loop_->wait_a_little();
    }
  }

  void read_the_rest() {
    for (bool has_more = true; has_more && (output_.is_open || errors_.is_open);) {
      const std::size_t before = bytes_written();
      loop_->wait_a_little();
      has_more = bytes_written() > before && before <= flood_bytes;
    }
  }

  std::shared_ptr<EventLoop> loop_ = EventLoop::shared();
  Seconds limit_;
  Seconds start_time_ = {};
  uv_process_t process_ = {};
  Capture output_;
  Capture errors_;
  std::vector<uv_handle_t*> handles_;  ///< Those of the three that must be closed.
  bool is_running_ = false;
  bool is_overdue_ = false;
  Run run_;
};

}  // namespace

StartedRun start_child(Launch launch, Seconds limit) {
  const auto child = std::make_shared<Child>(limit);
  child->start(std::move(launch));
  return {[child] { return child->result(); }, [child] { child->wait(); }};
}

}  // namespace skirmish::app
