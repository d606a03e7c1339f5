#include "armies/hopeless.hpp"

#include <algorithm>

#include "armies/decisions.hpp"

namespace skirmish::armies {

Power harmless_slack(const State& state, Slot attacker, Slot defender) {
  const Roster& roster = *state.roster;
  const int multiplier = roster.multiplier(attacker, defender);
  const std::int64_t damage_per_boost = state.units[attacker] * multiplier;
  if (damage_per_boost == 0) {
    return unbounded;
  }
  const Power spare =
      roster.traits[defender].hit_points - 1 - (effective_power(state, attacker) * multiplier);
  return spare < 0 ? -1 : static_cast<std::int64_t>(spare) / damage_per_boost;
}

std::optional<Power> hopeless_slack(const State& state) {
  const Slots attackers = state.roster->army(Side::immune_system);
  const Slots defenders = state.roster->army(Side::infection);
  Power best = -1;
  for (Slot defender = defenders.first; defender < defenders.last; ++defender) {
    Power slack = state.units[defender] > 0 ? unbounded : -1;
    for (Slot attacker = attackers.first; attacker < attackers.last && slack > best; ++attacker) {
      slack = std::min(slack, harmless_slack(state, attacker, defender));
    }
    best = std::max(best, slack);
  }
  return best < 0 ? std::nullopt : std::optional(best);
}

}  // namespace skirmish::armies
