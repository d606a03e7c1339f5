#pragma once

#include "skirmish/cave/round.hpp"
#include "skirmish/kernel.hpp"

namespace skirmish::cave {

/// As `step`, but sooner: an available kernel finds the paths. Of a unit that cannot move, an event
/// may not tell whether any square was in range, and it has no reasons that can be relied on.
[[nodiscard]] State step_with_kernel(const State& state, const Rules& rules, Kernel kernel,
                                     const Observer<Event>& observer);

}  // namespace skirmish::cave
