#include "armies/verdict.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "armies/roster.hpp"

namespace skirmish::armies {

bool is_won_by_immune_system(const State& last) {
  return last.ending == Ending::victory && strength(last, Side::immune_system) > 0;
}

bool is_hopeless(const State& state) {
  const Roster& roster = *state.roster;
  const Slots attackers = roster.army(Side::immune_system);
  const Slots defenders = roster.army(Side::infection);
  std::vector<Power> strongest(roster.type_count);
  for (Slot attacker = attackers.first; attacker < attackers.last; ++attacker) {
    Power& of_its_type = strongest[roster.traits[attacker].type];
    of_its_type = std::max(of_its_type, effective_power(state, attacker));
  }
  for (Slot slot = defenders.first; slot < defenders.last; ++slot) {
    const Traits& defender = roster.traits[slot];
    bool is_safe = state.units[slot] > 0;
    for (std::size_t type = 0; type < strongest.size() && is_safe; ++type) {
      is_safe = strongest[type] * defender.multiplier_for(type) < defender.hit_points;
    }
    if (is_safe) {
      return true;
    }
  }
  return false;
}

}  // namespace skirmish::armies
