#pragma once

// Where a log that is known to be wrong first shows it.

#include <cstdint>
#include <optional>
#include <span>

#include "logs/battle_finder.hpp"

namespace skirmish::logs {

struct WrongLine {
  Match match;  ///< Of the true battle. Its mismatch has the line.
  std::int64_t round = 0;
};

/// The earliest of some, and of those in one line the plainest to tell.
[[nodiscard]] std::optional<WrongLine> earliest_of(std::span<const WrongLine> lines);

/// The solver's own battle shows what each number means, whose it is and in what order it comes. By
/// all those meanings, this is the first line that the true battle contradicts.
[[nodiscard]] std::optional<WrongLine> first_wrong_line(BattleFinder& finder,
                                                        const BattleMatch& battle,
                                                        const Hypothesis& bugs);

}  // namespace skirmish::logs
