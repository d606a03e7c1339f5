#pragma once

#include <span>
#include <string>

#include "command.hpp"

namespace skirmish::app {

/// Reads the words after the command's name. Throws usage errors.
[[nodiscard]] Arguments parse_arguments(const Command& command, std::span<const std::string> words);

}  // namespace skirmish::app
