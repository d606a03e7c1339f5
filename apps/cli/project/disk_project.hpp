#pragma once

#include "commands/host.hpp"

namespace skirmish::app {

/// The project around the current folder, with a private copy for each run at a time. Those are
/// removed with the result, which must outlive its runs. They use no shell, nothing that they start
/// outlives them, and time during which we are suspended does not count. This and they throw
/// CommandError and Interrupted.
[[nodiscard]] Project project_on_disk(const SolverCommand& command);

}  // namespace skirmish::app
