#pragma once

#include <string_view>

#include "commands/command.hpp"

namespace skirmish::app {

/// One of the program's commands, or one of these, whose JSON is for the player:
///
/// - `scene` gives all that `replay` would put in a page;
/// - `stretch` gives the rounds that `trace` would print, with their reasons;
/// - `diagnose` adds, if its first candidate changes a turn, a stretch of that round as it truly
///   goes, and one as it goes with the bugs.
[[nodiscard]] Command page_command(std::string_view name);

}  // namespace skirmish::app
