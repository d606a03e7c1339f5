#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "skirmish/internal/started_run.hpp"

namespace skirmish::app {

/// How to start a program.
struct Launch {
  std::vector<std::string> command;
  std::vector<std::string> environment;  ///< Each as NAME=VALUE.
  std::filesystem::path folder;
  std::filesystem::path input;  ///< The file that is its standard input.
};

/// At its end, or at the limit, all that it has started is ended too. Any number may run at once,
/// if one thread starts them all. This throws CommandError, and waiting throws Interrupted.
[[nodiscard]] StartedRun start_child(Launch launch, Seconds limit);

}  // namespace skirmish::app
