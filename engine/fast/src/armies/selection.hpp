#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "armies/lane_layout.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::armies::tuned {

/// An army's lanes and groups in the order of choosing. Empty lanes come last, and the last rank
/// stands for no target.
struct Order {
  ByLane<std::uint8_t> lanes;
  ByLane<std::uint8_t> groups;
};

template <class Isa, std::size_t Groups>
void rank_groups(const LaneBattle& battle, std::size_t side, Order& order) {
  using Powers = Lanes<Isa, float, lanes_for(Groups)>;
  using Keys = typename Powers::Mask;
  const Keys keys = (Powers::load(battle.powers[side].data()).template as<std::int32_t>() << 4) -
                    Keys::of_each([](int lane) { return lane; });
  const std::array others = keys.values();
  Keys stronger = {};
  for_each_index<Groups>(
      [&](std::size_t lane) { stronger = stronger - Keys::all(others[lane]).exceeds(keys); });
  const std::array ranks = stronger.values();
  for_each_index<Groups>([&](std::size_t lane) {
    const std::size_t rank = static_cast<std::uint32_t>(ranks[lane]);
    order.lanes[rank] = static_cast<std::uint8_t>(lane);
    order.groups[rank] = battle.groups[side][lane];
  });
  order.lanes[empty_lane] = no_lane(Groups);
  order.groups[empty_lane] = empty_lane;
}

/// Target selection for a battle of up to `Groups` groups a side. Calls `on_choice(TargetChoice)`
/// for each of so many lanes of each army, in the order of choosing.
///
/// An attacker's possible targets are a set of bits, the strongest lowest, in two halves: first
/// those that are weak to it, then all that it can hurt. So its choice is the lowest free bit.
template <class Isa, std::size_t Groups, class OnChoice>
void select_targets(const LaneBattle& battle, const GroupTables& tables,
                    const OnChoice& on_choice) {
  using Sets = Lanes<Isa, std::uint32_t, army_lanes>;
  constexpr std::uint32_t both_halves = 1U | (1U << army_lanes);
  constexpr std::uint32_t no_target = 1U << (army_lanes + empty_lane);
  BySide<Order> orders;
  for_each_index<2>(
      [&](std::size_t side) { rank_groups<Isa, Groups>(battle, side, orders[side]); });
  const auto targets_among = [&](std::size_t side) {
    Sets sets = {};
    for_each_index<Groups>([&](std::size_t weaker) {
      sets =
          sets + sets +
          Sets::load(tables.vulnerability[side][orders[side].groups[Groups - 1 - weaker]].data());
    });
    return sets.values();
  };
  const std::array targets = {targets_among(1), targets_among(0)};
  // Each choice waits for its army's last one, so the armies take turns.
  BySide<std::uint32_t> free = {~0U, ~0U};
  for_each_index<2 * Groups>([&](std::size_t turn) {
    const std::size_t side = turn % 2;
    const std::size_t rank = turn / 2;
    const std::size_t group = orders[side].groups[rank];
    const int choice = std::countr_zero((targets[side][group] & free[side]) | no_target);
    const std::size_t chosen = static_cast<unsigned>(choice) % army_lanes;
    const Order& defenders = orders[side ^ 1U];
    free[side] &= std::rotl(~both_halves, choice);
    on_choice(TargetChoice{side, rank, orders[side].lanes[rank], defenders.lanes[chosen],
                           tables.terms[side][group][defenders.groups[chosen]]});
  });
}

}  // namespace skirmish::armies::tuned
