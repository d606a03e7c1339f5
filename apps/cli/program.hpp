#pragma once

#include <span>
#include <string>

#include "report/command_error.hpp"

namespace skirmish::app {

/// Does what the words after the program's name ask, and reports any trouble.
[[nodiscard]] Status run_program(std::span<const std::string> words);

}  // namespace skirmish::app
