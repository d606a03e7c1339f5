#pragma once

// How the search leaps over boosts, and proves that none wins.
//
// While two battles have gone alike, each decision compares quantities that are linear in the
// boost, or rounds one down. So if the battles at two boosts are alike in every order, choice and
// kill, the battle at each boost between them is that same battle.

#include <cstdint>

#include "skirmish/armies/round.hpp"
#include "skirmish/budget.hpp"

namespace skirmish::armies {

/// Twice what wipes out any group in one blow; a battle that is alike up to here always is.
inline constexpr std::int64_t any_boost = 2 * max_damage;

/// The greatest boost, up to `any_boost`, at which a battle that is lost is lost in the same way.
[[nodiscard]] std::int64_t last_lost_alike(const State& first, const Rules& trials, Budget& budget);

}  // namespace skirmish::armies
