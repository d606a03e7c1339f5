#pragma once

#include <span>
#include <string>

#include "commands/command.hpp"

namespace skirmish::app {

/// Reads the words after the command's name. Throws usage errors.
[[nodiscard]] Call parse_arguments(const Command& command, std::span<const std::string> words,
                                   Host& host);

}  // namespace skirmish::app
