#include "commands/commands.hpp"

#include <array>

namespace skirmish::app {

std::span<const Command> all_commands() {
  static const std::array commands = {
      solve_command(),  parse_command(),    trace_command(),    explain_command(), sweep_command(),
      replay_command(), mistakes_command(), diagnose_command(), compare_command(), check_command(),
      quiz_command(),   generate_command(), manual_command()};
  return commands;
}

}  // namespace skirmish::app
