#pragma once

// Reads a log afresh under each bug, in case that makes more of it than the true battles do. They
// may have a looser meaning, another advantage, or only some of the slices.

#include <span>

#include "logs/battle_finder.hpp"

namespace skirmish::logs {

/// Whether it has whole states, or else most of the log's numbers.
[[nodiscard]] bool is_well_read(const BattleMatch& battle);
/// Whether a bug could hardly make more of the log than this does.
[[nodiscard]] bool is_conclusive(const BattleMatch& battle);

/// The battle after `previous`, if any, under the bug that makes most of it. It is not found unless
/// that is clearly more than the true battles in `later` make.
[[nodiscard]] BattleMatch reread_with_bugs(BattleFinder& finder, const BattleMatch* previous,
                                           std::span<const BattleMatch> later);

/// Known mistakes are few, so one of them that explains everything need gain only this.
inline constexpr std::int64_t bits_for_a_known_mistake = 8;

}  // namespace skirmish::logs
