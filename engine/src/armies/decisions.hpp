#pragma once

// One function for each decision of a round. Each holds the puzzle's rule and its known
// corruptions.

#include <algorithm>
#include <compare>
#include <cstdint>

#include "armies/roster.hpp"
#include "skirmish/armies/rules.hpp"
#include "skirmish/armies/state.hpp"

namespace skirmish::armies {

[[nodiscard]] inline Power effective_power(const State& state, Slot slot) {
  return Power{state.units[slot]} * state.roster->unit_damage(slot, state.boost);
}

/// What a group's effective power is multiplied by to rank it, as a chooser and as a target.
[[nodiscard]] inline int rank_factor(const State& state, Slot slot, const Rules& rules) {
  if (rules.rank == Rules::Rank::effective_power) {
    return 1;
  }
  const Roster& roster = *state.roster;
  const Slots enemies = roster.army(enemy_of(roster.traits[slot].side));
  int most = 0;
  for (Slot enemy = enemies.first; enemy < enemies.last; ++enemy) {
    most = std::max(most, state.units[enemy] > 0 ? roster.multiplier(slot, enemy) : 0);
  }
  return most;
}

/// Where a group stands among the others as a round begins.
struct Standing {
  Slot slot = 0;
  Power rank = 0;
  std::size_t seniority = 0;
};

[[nodiscard]] inline bool chooses_before(const Standing& one, const Standing& other,
                                         const Rules& rules) {
  if (one.rank == other.rank) {
    return one.seniority < other.seniority;
  }
  return (one.rank > other.rank) == (rules.choosing_order == Rules::ChoosingOrder::strongest_first);
}

/// Whether a defender that would take this damage may be chosen at all.
[[nodiscard]] inline bool is_eligible(Power damage, const Traits& defender, const Rules& rules) {
  using enum Rules::Eligible;
  return rules.eligible == any ||
         damage >= (rules.eligible == losing_a_unit ? defender.hit_points : 1);
}

/// How much an attacker wants a defender: the greatest wins.
struct Appeal {
  Power damage = 0;
  Power rank = 0;
  std::int64_t precedence = 0;

  auto operator<=>(const Appeal&) const = default;
};

[[nodiscard]] inline Appeal appeal_of(Power damage, const Standing& defender, const Rules& rules) {
  const auto seniority = static_cast<std::int64_t>(defender.seniority);
  return {damage, defender.rank,
          rules.last_tiebreak == Rules::LastTiebreak::higher_initiative ? -seniority : seniority};
}

/// Who makes the attack at this place in the order.
[[nodiscard]] inline Slot attacker_at(std::size_t place, const Roster& roster, const Rules& rules) {
  const bool falling = rules.attack_order == Rules::AttackOrder::falling_initiative;
  return roster.by_seniority[falling ? place : roster.size() - 1 - place];
}

[[nodiscard]] inline std::int64_t attacking_units(std::int64_t now, std::int64_t at_selection,
                                                  const Rules& rules) {
  return rules.attackers == Rules::Attackers::now ? now : at_selection;
}

/// What is added to an attack's damage before it is divided into whole units.
[[nodiscard]] inline std::int64_t rounding(std::int64_t hit_points, const Rules& rules) {
  return rules.kills == Rules::Kills::round_down ? 0 : hit_points - 1;
}

}  // namespace skirmish::armies
