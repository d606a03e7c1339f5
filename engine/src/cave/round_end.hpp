#pragma once

// The changes to a state that every kernel and the search make in the same way.

#include <cstdint>
#include <string>

#include "skirmish/budget.hpp"
#include "skirmish/cave/state.hpp"

namespace skirmish::cave {

/// The state with this attack power in place of every elf's own.
[[nodiscard]] State strengthened(State state, std::int64_t elf_power, const Rules& rules);

/// Throws std::invalid_argument unless a battle under these rules could have come to this state.
[[nodiscard]] State validated(State state, const Rules& rules);

/// What a round came to.
struct RoundResult {
  bool anyone_acted = false;
  bool cut_short = false;  ///< A unit found no enemy on its turn.
  bool side_gone = false;
};

/// Counts the round, or ends the battle, or both.
inline void conclude_round(State& state, RoundResult round) {
  if (!round.anyone_acted) {
    state.ending = Ending::no_contact;
    return;
  }
  state.cut_short = round.cut_short;
  if (round.side_gone) {
    state.ending = Ending::victory;
  }
  if (!round.cut_short && ++state.rounds > max_rounds) {
    throw LimitReached("the battle outlasts the limit of " + std::to_string(max_rounds) +
                       " rounds");
  }
}

}  // namespace skirmish::cave
