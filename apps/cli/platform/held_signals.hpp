#pragma once

#include <vector>

namespace skirmish::app {

/// While it lives, a signal that would end us is held back, so that a solver can be ended and its
/// files removed first. When it dies, that signal has its effect. One may live at a time.
class HeldSignals {
 public:
  HeldSignals();
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals(HeldSignals&&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  HeldSignals& operator=(HeldSignals&&) = delete;
  ~HeldSignals();

  [[nodiscard]] static bool has_any();
  /// Throws Interrupted if one has come.
  static void heed();

 private:
  std::vector<int> signals_;
};

}  // namespace skirmish::app
