#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <uv.h>

#include "platform/process_tree.hpp"
#include "skirmish/run.hpp"

namespace skirmish::app {

/// How to start a program.
struct Launch {
  std::vector<std::string> command;
  std::vector<std::string> environment;  ///< Each as NAME=VALUE.
  std::filesystem::path folder;
  std::filesystem::path input;  ///< The file that is its standard input.
};

/// One run of a program. A signal that is held back ends it early.
class Child {
 public:
  Child();
  Child(const Child&) = delete;
  Child(Child&&) = delete;
  Child& operator=(const Child&) = delete;
  Child& operator=(Child&&) = delete;
  ~Child();

  /// Throws CommandError.
  void start(Launch launch);

  /// Waits for its end, or for the limit, and then ends all that it started.
  [[nodiscard]] Run finish(Seconds limit);

 private:
  /// What it writes to one pipe.
  struct Capture {
    uv_pipe_t pipe = {};
    std::vector<char> chunk = std::vector<char>(65536);
    std::string text;
    bool is_open = false;
  };

  /// Returns the end for the program to write to.
  [[nodiscard]] uv_file listen(Capture& capture);
  [[nodiscard]] std::size_t bytes_written() const {
    return output_.text.size() + errors_.text.size();
  }
  void wait_a_little();
  void stop();

  uv_loop_t loop_ = {};
  uv_timer_t tick_ = {};
  uv_signal_t suspension_ = {};
  uv_process_t process_ = {};
  Capture output_;
  Capture errors_;
  ProcessTree tree_;
  bool is_running_ = false;
  std::uint64_t last_awake_ = 0;
  Run run_;
};

}  // namespace skirmish::app
