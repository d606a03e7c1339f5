#pragma once

#include <string_view>

#include "commands/command.hpp"

namespace skirmish::app {

/// One of the program's commands, or one of these, whose JSON is for the player:
///
/// - `replay-data` gives all that `replay` would put in a page;
/// - `stretch` gives the rounds that `trace` would print, with their reasons;
/// - `diagnose` adds a line for each of two battles, if its first candidate makes them differ: the
///   true one, and the one with the bugs. page/side_by_side.js describes these lines.
[[nodiscard]] Command page_command(std::string_view name);

}  // namespace skirmish::app
