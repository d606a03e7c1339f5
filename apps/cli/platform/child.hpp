#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <uv.h>

#include "platform/process_tree.hpp"
#include "skirmish/run.hpp"

namespace skirmish::app {

/// One run of a program. While this lives, a signal that would end us is held back, so that the
/// program can be ended and its files removed first.
class Child {
 public:
  Child();
  Child(const Child&) = delete;
  Child(Child&&) = delete;
  Child& operator=(const Child&) = delete;
  Child& operator=(Child&&) = delete;
  ~Child();

  /// Starts it in `folder`, or in ours, with the file `input` as its standard input. Throws
  /// Trouble.
  void start(std::vector<std::string> command, const std::filesystem::path& input,
             const std::optional<std::filesystem::path>& folder);

  /// Waits for its end, or for the limit, and then ends all that it started.
  [[nodiscard]] Run finish(Seconds limit);

  /// Throws Interrupted if a signal was held back.
  void heed_signals();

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
  std::vector<uv_signal_t> watches_;
  uv_process_t process_ = {};
  Capture output_;
  Capture errors_;
  ProcessTree tree_;
  bool is_running_ = false;
  std::optional<int> held_signal_;
  std::uint64_t last_awake_ = 0;
  Run run_;
};

}  // namespace skirmish::app
