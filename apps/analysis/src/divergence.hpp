#pragma once

#include "skirmish/evidence.hpp"

namespace skirmish::app {

/// Fills in the rest of some evidence that has its mistake, input and part, by setting the rules
/// without the bug beside those with it. What passes the limits has no outcome.
template <Battle Game>
[[nodiscard]] Evidence<Game> completed(Evidence<Game> evidence, const typename Game::Rules& right,
                                       const typename Game::Rules& wrong,
                                       const SolverOptions& limits);

}  // namespace skirmish::app
