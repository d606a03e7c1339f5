#pragma once

#include "skirmish/evidence.hpp"

namespace skirmish::app {

/// Fills in the rest of an effect that has its mistake, input and part, by setting the true
/// rules, with any advantage that is given, beside the wrong ones. What passes the limits has no
/// outcome.
template <Battle Game>
[[nodiscard]] BugEffect<Game> completed(BugEffect<Game> effect, const typename Game::Rules& right,
                                        const typename Game::Rules& wrong,
                                        const SolverOptions& limits);

}  // namespace skirmish::app
