#include "commands/commands.hpp"

#include <algorithm>
#include <array>

namespace skirmish::app {

std::span<const Command> all_commands() {
  static const std::array commands = {
      solve_command(),  parse_command(),    trace_command(),    explain_command(), sweep_command(),
      replay_command(), mistakes_command(), diagnose_command(), compare_command(), check_command(),
      quiz_command(),   generate_command(), manual_command(),   notices_command()};
  return commands;
}

const Command& command_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Command& command : all_commands()) {
    names.push_back(command.name);
  }
  require_choice(name, names, "command");
  return *std::ranges::find(all_commands(), name, &Command::name);
}

}  // namespace skirmish::app
