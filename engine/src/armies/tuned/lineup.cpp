#include "armies/tuned/lineup.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "skirmish/armies/round.hpp"

namespace skirmish::armies {

std::int64_t max_lanes_boost(const State& first) {
  const Roster& roster = *first.roster;
  if (std::max(roster.army(Side::immune_system).size(), roster.army(Side::infection).size()) >
      empty_lane) {
    return -1;
  }
  std::int64_t most = lane_damage_limit;
  for (Slot slot = 0; slot < roster.size(); ++slot) {
    const Traits& group = roster.traits[slot];
    const Slots enemies = roster.army(enemy_of(group.side));
    int multiplier = 1;
    for (Slot enemy = enemies.first; enemy < enemies.last; ++enemy) {
      multiplier = std::max(multiplier, roster.multiplier(slot, enemy));
    }
    const std::int64_t spare =
        ((lane_damage_limit - 1) / (first.units[slot] * multiplier)) - group.damage;
    // Plans are shared between boosts, so none may depend on whether a group deals damage at all.
    if (spare < 0 || group.damage == 0) {
      return -1;
    }
    most = group.side == Side::immune_system ? std::min(most, spare) : most;
  }
  return most;
}

float kill_rate(std::int32_t hit_points) {
  const double least = (1 + 0x1.001p-24) / hit_points;
  const auto nearest = static_cast<float>(least);
  return static_cast<double>(nearest) >= least ? nearest : std::nextafter(nearest, 2.0F);
}

std::size_t Census::most_groups() const {
  const auto living = [&](std::size_t first) {
    std::uint32_t count = 0;
    for (std::size_t lane = 0; lane < army_lanes; ++lane) {
      count += units[first + lane] > 0 ? 1U : 0U;
    }
    return count;
  };
  return std::max(living(0), living(army_lanes));
}

Lineup::Lineup(State first_state) : first(std::move(first_state)) {
  const Roster& roster = *first.roster;
  hit_points.fill(1);
  std::array<std::size_t, 2> ends = {0, army_lanes};
  for (const Slot slot : roster.by_seniority) {
    const Traits& traits = roster.traits[slot];
    const std::size_t group = ends[static_cast<std::size_t>(traits.side)]++;
    slots[group] = slot;
    units[group] = static_cast<std::int32_t>(first.units[slot]);
    damage[group] = static_cast<std::int32_t>(traits.damage);
    hit_points[group] = static_cast<std::int32_t>(traits.hit_points);
    kill_rates[group] = kill_rate(hit_points[group]);
    seniority[group] = static_cast<std::uint8_t>(traits.seniority);
  }
  const auto pair_off = [&](std::size_t attacker, std::size_t defender) {
    const int multiplier = roster.multiplier(slots[attacker], slots[defender]);
    multipliers[attacker][defender % army_lanes] = multiplier;
    terms[attacker][defender] =
        static_cast<std::uint8_t>((multiplier * multiplier_unit) |
                                  (seniority[attacker] < seniority[defender] ? lands_first : 0));
    exposure[defender][attacker % army_lanes] =
        (multiplier > 1 ? 1U : 0U) | (multiplier > 0 ? 1U << army_lanes : 0U);
  };
  for (std::size_t immune = 0; immune < ends[0]; ++immune) {
    for (std::size_t infection = army_lanes; infection < ends[1]; ++infection) {
      pair_off(immune, infection);
      pair_off(infection, immune);
    }
  }
}

State Lineup::state_of(const Census& census) const {
  State state = first;
  state.boost = census.boost;
  state.rounds += census.rounds;
  for (std::size_t group = 0; group < units.size(); ++group) {
    if (units[group] > 0) {
      state.units[slots[group]] = census.units[group];
    }
  }
  if (strength(state, Side::immune_system) == 0 || strength(state, Side::infection) == 0) {
    state.ending = Ending::victory;
  }
  // The plain step says which kind of stalemate it is.
  return census.over ? step(state) : state;
}

}  // namespace skirmish::armies
