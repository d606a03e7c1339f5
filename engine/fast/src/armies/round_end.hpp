#pragma once

// How a round that works on a state in place ends.

#include "skirmish/armies/state.hpp"

namespace skirmish::armies {

/// What a round came to.
struct RoundResult {
  bool anyone_hurt = false;
  bool anyone_killed = false;
  bool side_gone = false;
};

/// Counts the round, or ends the battle, or both.
inline void conclude_round(State& state, RoundResult round) {
  if (!round.anyone_killed) {
    state.ending = round.anyone_hurt ? Ending::no_losses : Ending::no_contact;
    return;
  }
  ++state.rounds;
  if (round.side_gone) {
    state.ending = Ending::victory;
  }
}

}  // namespace skirmish::armies
