#pragma once

// The changes to a state that every kernel and the search make in the same way.

#include <cstdint>

#include "skirmish/armies/state.hpp"

namespace skirmish::armies {

/// The state with this boost in place of the one that it had.
[[nodiscard]] State strengthened(State state, std::int64_t boost, const Rules& rules = {});

/// Throws std::invalid_argument unless a battle could have come to this state.
[[nodiscard]] State validated(State state, const Rules& rules);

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
