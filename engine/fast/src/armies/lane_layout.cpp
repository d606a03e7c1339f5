#include "armies/lane_layout.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <iterator>
#include <utility>

#include "skirmish/armies/state.hpp"

namespace skirmish::armies::tuned {

std::int64_t max_lanes_boost(const State& state) {
  const Roster& roster = *state.roster;
  assert(roster.type_count <= Traits::types_in_mask);
  BySide<std::size_t> sizes = {};
  BySide<std::uint64_t> weaknesses = {};
  for (Slot slot = 0; slot < roster.size(); ++slot) {
    if (const Traits& group = roster.traits[slot]; state.units[slot] > 0) {
      weaknesses[static_cast<std::size_t>(group.side)] |= group.weak_mask;
      if (++sizes[static_cast<std::size_t>(group.side)] > empty_lane) {
        return -1;
      }
    }
  }
  std::int64_t most = lane_damage_limit;
  for (Slot slot = 0; slot < roster.size(); ++slot) {
    if (const Traits& group = roster.traits[slot]; state.units[slot] > 0) {
      const auto doubled =
          (weaknesses[static_cast<std::size_t>(enemy_of(group.side))] >> group.type) & 1U;
      const std::int64_t spare =
          ((lane_damage_limit - 1) / (state.units[slot] << doubled)) - group.damage;
      const bool is_too_strong = spare < 0;
      const bool power_tells_units = group.damage > 0;
      if (is_too_strong || !power_tells_units) {
        return -1;
      }
      if (group.side == Side::immune_system) {
        most = std::min(most, spare);
      }
    }
  }
  return most;
}

float kill_rate(std::int32_t hit_points) {
  assert(hit_points > 0 && hit_points <= lane_damage_limit);
  const float near = 1 / static_cast<float>(hit_points);
  const bool too_low = double{near} * hit_points < 1;  // Two 24-bit numbers: the product is exact.
  return std::bit_cast<float>(std::bit_cast<std::uint32_t>(near) + (too_low ? 1 : 0));
}

void LaneBattle::remove_dead(std::size_t side) {
  const std::size_t size = sizes[side];
  std::uint32_t dead = 0;
  std::size_t kept = 0;
  for (std::size_t lane = 0; lane < size; ++lane) {
    const bool lives = powers[side][lane] > 0;
    dead |= static_cast<std::uint32_t>(!lives) << groups[side][lane];
    powers[side][kept] = powers[side][lane];
    damage[side][kept] = damage[side][lane];
    groups[side][kept] = groups[side][lane];
    kept += static_cast<std::size_t>(lives);
  }
  members ^= dead << (side * army_lanes);
  sizes[side] = static_cast<std::uint8_t>(kept);
  for (; dead != 0; dead &= dead - 1, ++kept) {
    powers[side][kept] = damage[side][kept] = 0;
    groups[side][kept] = empty_lane;
  }
}

GroupTables::GroupTables(const State& state) {
  assert(max_lanes_boost(state) >= 0);
  const Roster& roster = *state.roster;
  BySide<std::uint8_t> sizes = {};
  by_seniority.reserve(2 * army_lanes);
  for (const Slot slot : roster.by_seniority) {
    if (state.units[slot] > 0) {
      const auto side = static_cast<std::uint8_t>(roster.traits[slot].side);
      by_seniority.push_back({side, sizes[side]++, slot});
    }
  }
  for (const Member& defender : by_seniority) {
    const auto capped_hit_points = static_cast<std::int32_t>(
        std::min<std::int64_t>(roster.traits[defender.slot].hit_points, lane_damage_limit));
    const float rate = kill_rate(capped_hit_points);
    hit_points[defender.side][defender.group] = capped_hit_points;
    for (const Member& attacker : by_seniority) {
      if (attacker.side == defender.side) {
        continue;
      }
      const int multiplier = roster.multiplier(attacker.slot, defender.slot);
      const bool is_senior = &attacker < &defender;
      AttackTerms& its = terms[attacker.side][attacker.group][defender.group];
      its = {rate * static_cast<float>(multiplier),
             is_senior ? AttackTerms::before_its_own : std::uint8_t{0},
             static_cast<std::uint8_t>(multiplier),
             static_cast<std::uint8_t>(&attacker - by_seniority.data() + 1)};
      if (attacker.side == 0) {
        kill_rates[attacker.group][defender.group] = its.kill_rate;
      }
      vulnerability[defender.side][defender.group][attacker.group] =
          (multiplier > 1 ? 1U : 0U) | (multiplier > 0 ? 1U << army_lanes : 0U);
    }
  }
}

bool GroupTables::covers(const State& state) const {
  return living_members(state) == std::ssize(state.units) - std::ranges::count(state.units, 0);
}

bool GroupTables::matches(const State& state) const {
  return covers(state) && living_members(state) == std::ssize(by_seniority);
}

std::ptrdiff_t GroupTables::living_members(const State& state) const {
  return std::ranges::count_if(by_seniority,
                               [&](const Member& member) { return state.units[member.slot] > 0; });
}

LaneBattle GroupTables::battle_of(const State& state, std::int64_t boost) const {
  assert(covers(state) && boost >= 0 && boost <= max_lanes_boost(state));
  LaneBattle battle = {.boost = boost, .rounds = state.rounds};
  battle.groups[0].fill(empty_lane);
  battle.groups[1].fill(empty_lane);
  for (const auto& [side, group, slot] : by_seniority) {
    if (state.units[slot] > 0) {
      const std::size_t lane = battle.sizes[side]++;
      const std::int64_t damage = state.roster->unit_damage(slot, boost);
      battle.powers[side][lane] = static_cast<float>(state.units[slot] * damage);
      battle.damage[side][lane] = static_cast<float>(damage);
      battle.groups[side][lane] = group;
      battle.members |= 1U << ((side * army_lanes) + group);
    }
  }
  return battle;
}

State GroupTables::state_of(const LaneBattle& battle, State any) const {
  assert(battle.status != LaneBattle::Status::given_up && !any.ending);
  State state = std::move(any);
  state.boost = battle.boost;
  state.rounds = battle.rounds;
  std::ranges::fill(state.units, 0);
  for (BySide<std::size_t> lanes = {}; const auto& [side, group, slot] : by_seniority) {
    if (battle.groups[side][lanes[side]] == group) {
      const std::size_t lane = lanes[side]++;
      state.units[slot] = static_cast<std::int32_t>(battle.powers[side][lane]) /
                          static_cast<std::int32_t>(battle.damage[side][lane]);
    }
  }
  if (battle.sizes[0] == 0 || battle.sizes[1] == 0) {
    state.ending = Ending::victory;
  }
  // The plain step says which kind of stalemate it is.
  return battle.status == LaneBattle::Status::over ? step(state) : state;
}

}  // namespace skirmish::armies::tuned
