#pragma once

#include <functional>
#include <optional>
#include <string>

#include "commands/command.hpp"

namespace skirmish::app {

/// A state, with the round that led to it.
struct Moment {
  std::string json;  ///< A line of `trace --json`.
  std::string text;  ///< That round's part of `trace`.
};

/// Fights one more round at each call, and gives nothing after the last. It may throw LimitReached.
using NextMoment = std::function<std::optional<Moment>()>;

/// As `trace`, but it prints nothing, and leaves the battle in `timeline` for later.
[[nodiscard]] Command timeline_command(NextMoment& timeline);
/// Presents the next moment of `timeline`, if there is one.
[[nodiscard]] Command next_command(NextMoment& timeline);

}  // namespace skirmish::app
