#pragma once

// The measures of a round, which its events quote.

#include <cstdint>
#include <tuple>

#include "armies/roster.hpp"

namespace skirmish::armies {

/// What an attacker's effective power is multiplied by against a defender.
[[nodiscard]] int multiplier_of(const State& state, Slot attacker, Slot defender);

[[nodiscard]] Power damage_dealt(const State& state, Slot attacker, Slot defender);

/// Damage, effective power and initiative. An attacker chooses the defender with the greatest.
using TargetRank = std::tuple<Power, Power, std::int64_t>;
[[nodiscard]] TargetRank target_rank(const State& state, Slot attacker, Slot defender);

}  // namespace skirmish::armies
