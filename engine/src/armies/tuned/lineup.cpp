#include "armies/tuned/lineup.hpp"

#include <algorithm>
#include <cmath>

namespace skirmish::armies {

std::int64_t max_lanes_boost(const State& first) {
  const Roster& roster = *first.roster;
  if (std::max(roster.army(Side::immune_system).size(), roster.army(Side::infection).size()) > empty_lane) {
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
    const std::int64_t spare = ((lane_damage_limit - 1) / (first.units[slot] * multiplier)) - group.damage;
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

Lineup::Lineup(const State& first) {
  const Roster& roster = *first.roster;
  for (const Slot slot : roster.by_seniority) {
    const Traits& group = roster.traits[slot];
    Army& army = armies[static_cast<std::size_t>(group.side)];
    const std::size_t lane = army.size++;
    army.slots[lane] = slot;
    army.units[lane] = static_cast<std::int32_t>(first.units[slot]);
    army.damage[lane] = static_cast<std::int32_t>(group.damage);
    army.hit_points[lane] = static_cast<std::int32_t>(group.hit_points);
    army.seniority[lane] = static_cast<std::int32_t>(group.seniority);
  }
  for (const std::size_t side : {0U, 1U}) {
    Army& army = armies[side];
    Army& enemy = armies[side ^ 1U];
    std::fill(army.hit_points.begin() + static_cast<std::ptrdiff_t>(army.size), army.hit_points.end(), 1);
    for (std::size_t attacker = 0; attacker < army.size; ++attacker) {
      for (std::size_t defender = 0; defender < enemy.size; ++defender) {
        const int multiplier = roster.multiplier(army.slots[attacker], enemy.slots[defender]);
        army.multipliers[attacker][defender] = multiplier;
        enemy.exposure[defender][attacker] = (multiplier > 1 ? 1U : 0U) | (multiplier > 0 ? 1U << lane_count : 0U);
        const bool lands_first = army.seniority[attacker] < enemy.seniority[defender];
        enemy.engagements[defender][attacker] = static_cast<Engagement>(static_cast<int>(attacker) | (multiplier > 1 ? doubled_flag : 0) | (lands_first ? lands_first_flag : 0));
      }
    }
  }
}

State state_from_lanes(const State& first, const Lineup& lineup, const BySide<ByLane<std::int32_t>>& units, std::int64_t rounds) {
  State state = first;
  state.rounds += rounds;
  for (const std::size_t side : {0U, 1U}) {
    for (std::size_t lane = 0; lane < lineup.armies[side].size; ++lane) {
      state.units[lineup.armies[side].slots[lane]] = units[side][lane];
    }
  }
  if (strength(state, Side::immune_system) == 0 || strength(state, Side::infection) == 0) {
    state.ending = Ending::victory;
  }
  return state;
}

}  // namespace skirmish::armies
