#pragma once

#include "skirmish/check.hpp"

namespace skirmish::app {

/// Investigates a solver, and says what that has shown and no more. The options must have its
/// presentation, so its feed has been proved.
template <Battle Game>
[[nodiscard]] Examination<Game> examine(const Runner& solver, const CheckOptions<Game>& options);

}  // namespace skirmish::app
