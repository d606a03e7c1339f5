#pragma once

// Two small armies, laid out with one group to a lane.

#include <array>
#include <cstddef>
#include <cstdint>

#include "armies/roster.hpp"

namespace skirmish::armies {

inline constexpr std::size_t lane_count = 16;
/// The last lane of each army stays empty. It is the target of those who have none.
inline constexpr std::size_t empty_lane = lane_count - 1;
/// No attack may deal this much: see `kill_rate`.
inline constexpr std::int64_t lane_damage_limit = 3'300'000;

/// One attack, in a byte: the other party's lane, and these flags.
using Engagement = std::uint8_t;
inline constexpr int doubled_flag = 0x10;
inline constexpr int lands_first_flag = 0x20;  ///< It comes before the defender's own attack.

template <class T>
using ByLane = std::array<T, lane_count>;
template <class T>
using BySide = std::array<T, 2>;

/// The greatest boost at which the battle fits in lanes, or a negative number if none does.
[[nodiscard]] std::int64_t max_lanes_boost(const State& first);

/// A little more than 1 / hit points, so that single precision counts kills exactly.
///
/// With e = 2^-24, the rate is the true one times 1 + e to 1 + 3e. Times a unit's damage, rounded, it
/// is still no less than the truth, so neither is the rounded product with the units; and that is too
/// large by about 5e at most. For a damage below `lane_damage_limit` that comes to less than 1 / hit points,
/// which is the least distance from a quotient up to the next whole number.
[[nodiscard]] float kill_rate(std::int32_t hit_points);

/// Each army's living groups fill its first lanes, by seniority.
struct Lineup {
  struct Army {
    std::size_t size = 0;
    ByLane<Slot> slots = {};
    ByLane<std::int32_t> units = {};
    ByLane<std::int32_t> damage = {};  ///< Without any boost.
    ByLane<std::int32_t> hit_points = {};
    ByLane<std::int32_t> seniority = {};            ///< Among the groups of both armies.
    ByLane<ByLane<std::int32_t>> multipliers = {};  ///< Of its attacks: by attacker, then defender.
    /// By defender in this army, then attacker: 1 if it is weak to it, plus 2^16 if it can be hurt by it.
    ByLane<ByLane<std::uint32_t>> exposure = {};
    ByLane<ByLane<Engagement>> engagements = {};  ///< Likewise.
  };

  explicit Lineup(const State& first);

  BySide<Army> armies;
};

/// Which two groups each lane compares in each pass, so that every pair is compared once.
template <std::size_t Passes>
struct PairSchedule {
  ByLane<std::int32_t> own = {};
  std::array<ByLane<std::int32_t>, Passes> others = {};
};

/// The lanes hold the groups over and over, and each pair goes to the member with more room left
/// for each pair that it still has to place. If
/// the passes were too few, this would not compile.
template <std::size_t Groups, std::size_t Passes>
consteval PairSchedule<Passes> pair_schedule() {
  PairSchedule<Passes> schedule;
  std::array<std::size_t, Groups> room = {};
  std::array<std::size_t, Groups> unplaced = {};
  unplaced.fill(Groups - 1);
  for (std::size_t lane = 0; lane < lane_count; ++lane) {
    schedule.own.at(lane) = static_cast<std::int32_t>(lane % Groups);
    room.at(lane % Groups) += Passes;
  }
  for (std::size_t gap = 1; gap < Groups; ++gap) {
    for (std::size_t low = 0, high = gap; high < Groups; ++low, ++high) {
      const std::size_t owner = room.at(low) * unplaced.at(high) > room.at(high) * unplaced.at(low) ? low : high;
      --unplaced.at(low);
      --unplaced.at(high);
      const std::size_t place = --room.at(owner);
      schedule.others.at(place % Passes).at(owner + (place / Passes * Groups)) = static_cast<std::int32_t>(low + high - owner);
    }
  }
  return schedule;
}

/// The state that a battle in lanes has come to, after so many rounds in which units died.
[[nodiscard]] State state_from_lanes(const State& first, const Lineup& lineup, const BySide<ByLane<std::int32_t>>& units,
                                     std::int64_t rounds);

}  // namespace skirmish::armies
