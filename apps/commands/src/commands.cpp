#include "commands/commands.hpp"

#include <algorithm>
#include <array>

namespace skirmish::app {

std::span<const Command> all_commands() {
  static const std::array commands = {
      check_command(), compare_command(),  quiz_command(),   diagnose_command(), mistakes_command(),
      solve_command(), parse_command(),    replay_command(), trace_command(),    explain_command(),
      sweep_command(), generate_command(), manual_command(), notices_command()};
  return commands;
}

const Command& command_named(std::string_view name) {
  const auto command = std::ranges::find(all_commands(), name, &Command::name);
  if (command != all_commands().end()) {
    return *command;
  }
  std::vector<std::string_view> names(all_commands().size());
  std::ranges::transform(all_commands(), names.begin(), &Command::name);
  throw unknown_choice(name, names, "command").with_next_steps({{Action::show_help}});
}

}  // namespace skirmish::app
