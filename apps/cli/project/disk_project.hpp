#pragma once

#include "commands/host.hpp"

namespace skirmish::app {

/// The project around the current folder, with its private copy, which is removed with the last
/// copy of the result. Its runs use no shell, nothing that they start outlives them, and time
/// during which we are suspended does not count. This and they throw CommandError and Interrupted.
[[nodiscard]] Project project_on_disk(const SolverCommand& command);

}  // namespace skirmish::app
