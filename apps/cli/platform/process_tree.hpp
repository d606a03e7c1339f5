#pragma once

// What running a program needs from the system beyond libuv.

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace skirmish::app {

/// The programs that we start, each with all that it starts. Make this before the first is started.
/// One may live at a time.
class ProcessTrees {
 public:
  ProcessTrees();
  ProcessTrees(const ProcessTrees&) = delete;
  ProcessTrees(ProcessTrees&&) = delete;
  ProcessTrees& operator=(const ProcessTrees&) = delete;
  ProcessTrees& operator=(ProcessTrees&&) = delete;
  ~ProcessTrees();

  /// The flags of uv_spawn that a root must be started with.
  [[nodiscard]] static unsigned spawn_flags();
  void add(int root);
  /// Ends what is left of a tree whose root has ended, and has been waited for. A process that has
  /// left its tree may be anybody's, and so is ended with the last tree.
  void remove(int root);

  /// As Ctrl-C would, where the system can.
  static void interrupt(int root);
  static void kill(int root);
  /// Suspends them all, and us, and returns when we are resumed.
  void suspend_with_us() const;

 private:
  std::map<int, void*> roots_;  ///< On Windows, each with the job that holds its tree.
  /// Children that we were born with, such as a shell's `>(tee log)`.
  std::vector<int> strangers_;
};

/// The signals that would end us, and the one that would suspend us. Those that we were told to
/// ignore, as by nohup, are left out.
[[nodiscard]] std::vector<int> ending_signals();
[[nodiscard]] std::optional<int> suspending_signal();
[[nodiscard]] std::string signal_description(int signal);

}  // namespace skirmish::app
