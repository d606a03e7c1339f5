#pragma once

#include <span>
#include <string>

#include "commands/command.hpp"

namespace skirmish::app {

[[nodiscard]] std::string overview_help(std::span<const Command> commands);
[[nodiscard]] std::string command_help(const Command& command);

/// In roff, for section 1.
[[nodiscard]] std::string man_page(std::span<const Command> commands);

/// The reference page of the docs.
[[nodiscard]] std::string markdown_reference(std::span<const Command> commands);

}  // namespace skirmish::app
