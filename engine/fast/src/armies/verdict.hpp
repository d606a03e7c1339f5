#pragma once

// Whether a trial of part 2 is won, and when it can be given up.

#include "skirmish/armies/state.hpp"

namespace skirmish::armies {

[[nodiscard]] bool is_won_by_immune_system(const State& last);

/// Groups only shrink. So once no immune system group deals an infection group as much as one of
/// its units' hit points, that group will outlast the battle.
[[nodiscard]] bool is_hopeless(const State& state);

}  // namespace skirmish::armies
