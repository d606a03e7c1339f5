#pragma once

// Works out, for an observer who wants them, the alternatives that a choice passed over.

#include <span>

#include "armies/decisions.hpp"
#include "skirmish/armies/events.hpp"

namespace skirmish::armies {

[[nodiscard]] inline GroupId id_of(Slot slot, const Roster& roster) {
  return {roster.traits[slot].side, roster.groups[slot].number};
}

/// `living` holds all groups, and `unchosen` the enemies that were free when `attacker` chose.
[[nodiscard]] Reasons reasons_for(const State& state, Slot attacker,
                                  std::span<const Standing> living,
                                  std::span<const Standing> unchosen, const Rules& rules);

}  // namespace skirmish::armies
