#pragma once

// The states from which a search under other rules begins.

#include <cstdint>

#include "skirmish/cave/round.hpp"

namespace skirmish::cave {

/// Where a unit that is not let die stops losing hit points.
inline constexpr int least_hit_points_left = -2 * max_attack_power;

/// The state with this attack power for the elves, and with whatever the rules then give to the
/// other side.
[[nodiscard]] State strengthened(State state, std::int64_t elf_power, const Rules& rules);

/// Throws std::invalid_argument unless a battle under these rules could have come to this state.
[[nodiscard]] State validated(State state, const Rules& rules);

}  // namespace skirmish::cave
