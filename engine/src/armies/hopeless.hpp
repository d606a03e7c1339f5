#pragma once

// When the immune system can stop trying. Groups only shrink. So once no immune system group deals
// an infection group as much as one of its units' hit points, that group will outlast the battle.

#include <cstdint>
#include <optional>

#include "armies/roster.hpp"

namespace skirmish::armies {

/// More boost than any: what holds with this much to spare holds for every greater boost.
inline constexpr Power unbounded = Power{1} << 100U;

/// Whether, under these rules, a group that outlasts the battle rules out a win.
[[nodiscard]] inline bool may_give_up(const Rules& rules) {
  return rules.kills == Rules::Kills::round_down && rules.success == Rules::Success::victory;
}

/// The most extra boost with which an attacker still kills no unit of a defender, or a negative
/// number if it does so already.
[[nodiscard]] Power harmless_slack(const State& state, Slot attacker, Slot defender);

/// If some infection group can never lose another unit: the most extra boost for which that holds.
[[nodiscard]] std::optional<Power> hopeless_slack(const State& state);

}  // namespace skirmish::armies
