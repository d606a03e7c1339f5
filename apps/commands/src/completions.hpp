#pragma once

#include <span>
#include <string>

#include "commands/command.hpp"

namespace skirmish::app {

[[nodiscard]] std::string bash_completions(std::span<const Command> commands);
[[nodiscard]] std::string zsh_completions(std::span<const Command> commands);
[[nodiscard]] std::string fish_completions(std::span<const Command> commands);

}  // namespace skirmish::app
