#pragma once

// The states from which a search under other rules begins.

#include <cstdint>

#include "skirmish/armies/round.hpp"

namespace skirmish::armies {

/// The state with this boost, and with whatever the rules then give to the other side.
[[nodiscard]] State strengthened(State state, std::int64_t boost, const Rules& rules);

/// Throws std::invalid_argument unless a battle under these rules could have come to this state.
[[nodiscard]] State validated(State state, const Rules& rules);

}  // namespace skirmish::armies
