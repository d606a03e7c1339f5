#pragma once

#include <span>

#include "commands/command.hpp"

namespace skirmish::app {

[[nodiscard]] Command solve_command();
[[nodiscard]] Command parse_command();
[[nodiscard]] Command trace_command();
[[nodiscard]] Command explain_command();
[[nodiscard]] Command sweep_command();
[[nodiscard]] Command replay_command();
[[nodiscard]] Command mistakes_command();
[[nodiscard]] Command diagnose_command();
[[nodiscard]] Command compare_command();
[[nodiscard]] Command check_command();
[[nodiscard]] Command quiz_command();
[[nodiscard]] Command generate_command();
[[nodiscard]] Command manual_command();
[[nodiscard]] Command notices_command();

[[nodiscard]] std::span<const Command> all_commands();

/// Throws a usage error if there is none.
[[nodiscard]] const Command& command_named(std::string_view name);

}  // namespace skirmish::app
