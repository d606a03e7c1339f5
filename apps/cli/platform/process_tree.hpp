#pragma once

// What running a program needs from the system beyond libuv.

#include <optional>
#include <string>
#include <vector>

namespace skirmish::app {

/// A program that we start, and all that it starts. Make this before the
/// program is started. One may live at a time.
class ProcessTree {
 public:
  ProcessTree();
  ProcessTree(const ProcessTree&) = delete;
  ProcessTree(ProcessTree&&) = delete;
  ProcessTree& operator=(const ProcessTree&) = delete;
  ProcessTree& operator=(ProcessTree&&) = delete;
  ~ProcessTree();

  /// The flags of uv_spawn that it must be started with.
  [[nodiscard]] static unsigned spawn_flags();
  void set_root(int id) { root_ = id; }

  /// As Ctrl-C would, where the system can.
  void interrupt() const;
  /// Suspends it, and us, and returns when we are resumed.
  void suspend_with_us() const;
  void kill() const;
  /// Ends all that is left. The root must have ended, and have been waited for.
  void sweep();

 private:
  int root_ = 0;
  std::vector<int>
      strangers_;  ///< Children that we were born with, such as a shell's `>(tee log)`.
};

/// The signals that would end us, and the one that would suspend us. Those that we were told to
/// ignore, as by nohup, are left out.
[[nodiscard]] std::vector<int> ending_signals();
[[nodiscard]] std::optional<int> suspending_signal();
[[nodiscard]] std::string signal_description(int signal);

}  // namespace skirmish::app
