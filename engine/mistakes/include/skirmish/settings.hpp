#pragma once

// Mistakes that have a number in them. No table can list them all, so their number is fitted.

#include <cstdint>

#include "skirmish/solve.hpp"

namespace skirmish {

/// A number that a solver has built in, where the puzzle has none or another.
enum class Setting : std::uint8_t {
  /// Part 2 is the one battle at this attack power or boost, whoever wins it.
  fixed_advantage,
  search_start,  ///< The first advantage that part 2 tries.
  search_end,    ///< The last. If none up to it wins, part 2 has no answer.
  /// Every battle is broken off after so many rounds. Part 1 then scores all who are left, and
  /// part 2 takes the battle for lost.
  round_limit,
  trial_round_limit,  ///< Only the battles of part 2 are.
};

/// The mistake of a solver that has this number built in. It has no name and no example. Rules that
/// commit copies of one result are equal, so keep it if a Solver is to remember its battles.
/// Throws std::invalid_argument for an advantage beyond the game's bounds, or a limit below 1.
template <Battle Game>
[[nodiscard]] Mistake<typename Game::Rules> mistake_of(Setting setting, std::int64_t number);

}  // namespace skirmish
