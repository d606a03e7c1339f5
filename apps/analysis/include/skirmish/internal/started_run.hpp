#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "skirmish/run.hpp"

namespace skirmish::app {

/// A run that may still be going on. Destroying it ends the program.
struct StartedRun {
  /// Nothing while it goes on. It does not wait, and gives the result only once.
  std::function<std::optional<Run>()> result;
  /// Returns when this run or any other may have ended.
  std::function<void()> wait = [] {};
};

/// For a host that can only make a run from its start to its end.
[[nodiscard]] inline StartedRun already_ended(Run run) {
  return {[run = std::move(run)]() mutable { return std::optional(std::move(run)); }};
}

[[nodiscard]] inline Run wait_for(const StartedRun& started) {
  for (;; started.wait()) {
    if (std::optional<Run> run = started.result()) {
      return std::move(*run);
    }
  }
}

}  // namespace skirmish::app
