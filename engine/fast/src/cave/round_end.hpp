#pragma once

// How a round that works on a state in place ends.

#include "cave/state_edits.hpp"

namespace skirmish::cave {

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
  if (!round.cut_short) {
    count_full_round(state);
  }
}

}  // namespace skirmish::cave
