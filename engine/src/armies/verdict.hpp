#pragma once

// Whether a trial of part 2 is won, and when it can be given up. `trials` are narrowed rules.

#include "skirmish/armies/round.hpp"

namespace skirmish::armies {

/// Whether part 2 accepts a battle that ended so.
[[nodiscard]] bool is_success(const State& last, const Rules& trials);

/// Whether a hopeless battle is sure to be rejected.
[[nodiscard]] bool may_give_up(const Rules& trials);

/// Groups only shrink. So once no immune system group deals an infection group as much as one of
/// its units' hit points, that group will outlast the battle.
[[nodiscard]] bool is_hopeless(const State& state);

}  // namespace skirmish::armies
