#include "armies/verdict.hpp"

#include "armies/roster.hpp"
#include "umpire.hpp"

namespace skirmish::armies {

bool is_success(const State& last, const Rules& trials) {
  const bool is_won = last.ending == Ending::victory && strength(last, Side::immune_system) > 0;
  return trials.overrules.empty() ? is_won : umpire_for(trials).decide<Verdict>(is_won, last);
}

bool may_give_up(const Rules& trials) { return allows(trials, shortcut::giving_up); }

bool is_hopeless(const State& state) {
  const Roster& roster = *state.roster;
  const Slots attackers = roster.army(Side::immune_system);
  const Slots defenders = roster.army(Side::infection);
  for (Slot defender = defenders.first; defender < defenders.last; ++defender) {
    bool is_safe = state.units[defender] > 0;
    for (Slot attacker = attackers.first; attacker < attackers.last && is_safe; ++attacker) {
      is_safe = effective_power(state, attacker) * roster.multiplier(attacker, defender) <
                roster.traits[defender].hit_points;
    }
    if (is_safe) {
      return true;
    }
  }
  return false;
}

}  // namespace skirmish::armies
