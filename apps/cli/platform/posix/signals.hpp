#pragma once

#include <csignal>
#include <initializer_list>
#include <optional>
#include <utility>
#include <vector>

#include "platform/files.hpp"

namespace skirmish::app {

/// While it lives, these signals become bytes on a descriptor that can be polled. One may live at a
/// time.
class SignalWatch {
 public:
  SignalWatch(std::initializer_list<int> signals);
  SignalWatch(const SignalWatch&) = delete;
  SignalWatch(SignalWatch&&) = delete;
  SignalWatch& operator=(const SignalWatch&) = delete;
  SignalWatch& operator=(SignalWatch&&) = delete;
  ~SignalWatch();

  [[nodiscard]] int descriptor() const { return reading_end_.get(); }
  /// The next signal that has come.
  [[nodiscard]] std::optional<int> take() const;

 private:
  using Action = struct sigaction;

  Descriptor reading_end_;
  Descriptor writing_end_;
  std::vector<std::pair<int, Action>> previous_;
};

}  // namespace skirmish::app
