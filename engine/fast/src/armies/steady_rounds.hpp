#pragma once

#include <cstdint>

#include "armies/lane_layout.hpp"

namespace skirmish::armies::tuned {

/// By side and rank.
using Selection = BySide<ByLane<TargetChoice>>;

/// Skips the rounds that would repeat a battle's last one, but none past `last_round`. That round
/// began with the powers `before` and made this selection, and no group died in it.
///
/// While the losses stay the same, every power falls along a straight line. The order of choosing
/// and each number of kills then hold until two lines cross, and a division says when that is.
void skip_steady_rounds(LaneBattle& battle, const LaneBattle::Powers& before,
                        const Selection& selection, const GroupTables& tables,
                        std::int64_t last_round);

}  // namespace skirmish::armies::tuned
