#pragma once

// Which attack power or boost a logged battle may have.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "logs/battle_match.hpp"

namespace skirmish::logs {

/// The few that are worth a try for a battle whose first value is in `line`, the likeliest first:
/// those that the log mentions, and those that solvers try after that of the `previous` battle.
[[nodiscard]] std::vector<std::int64_t> likely_advantages(const AdvantageRange& range,
                                                          const grammar::Log& log,
                                                          const BattleMatch* previous,
                                                          std::size_t line);

/// The one that the log mentions nearest to that line, or else the likeliest.
[[nodiscard]] std::int64_t named_advantage(const AdvantageRange& range, const grammar::Log& log,
                                           const BattleMatch* previous, std::size_t line);

struct FoundAdvantage {
  std::int64_t advantage = 0;
  std::int64_t bits = 0;
  bool is_exhaustive = true;
};

/// The advantage whose battle matches best. It tries `first`, the least that wins, each usual one
/// and a sample of the larger ones, and stops when that has taken a few seconds.
[[nodiscard]] FoundAdvantage search_advantages(
    AnyGame& game, std::int64_t first, const std::function<BattleMatch(std::int64_t)>& match_at);

}  // namespace skirmish::logs
