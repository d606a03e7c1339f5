#pragma once

// Two small armies, laid out with one group to a lane.

#include <array>
#include <cstddef>
#include <cstdint>

#include "armies/roster.hpp"

namespace skirmish::armies {

inline constexpr std::size_t army_lanes = 16;
/// An army's last lane stays empty. It stands for "no target", and its number for "gone".
inline constexpr std::size_t empty_lane = army_lanes - 1;
/// No attack may deal this much: see `kill_rate`.
inline constexpr std::int64_t lane_damage_limit = 3'300'000;

/// The *terms* of an attack are a byte: its multiplier times this, and a flag if it lands before
/// the defender's own attack.
inline constexpr int multiplier_unit = 0x20;
inline constexpr int lands_first = 0x80;

/// The immune system's lanes, then the infection's.
template <class T>
using ByGroup = std::array<T, 2 * army_lanes>;
template <class T>
using ByEnemy = std::array<T, army_lanes>;

/// The greatest boost at which the battle fits in lanes, or a negative number if none does.
[[nodiscard]] std::int64_t max_lanes_boost(const State& first);

/// A little more than 1 / hit points, so that single precision counts kills exactly.
///
/// With e = 2^-24, the rate is the true one times 1 + e to 1 + 3e. Times a unit's damage, rounded,
/// it is still no less than the truth, so neither is the rounded product with the units; and that
/// is too large by about 5e at most. For a damage below `lane_damage_limit` that comes to less than
/// 1 / hit points, which is the least distance from a quotient up to the next whole number.
[[nodiscard]] float kill_rate(std::int32_t hit_points);

/// How far a battle in lanes has come.
struct Census {
  ByGroup<std::int32_t> units = {};
  std::int64_t boost = 0;
  std::int64_t rounds = 0;  ///< Those in which units died.
  bool over = false;        ///< Nobody died in the last round.

  /// The living groups of the army that has more.
  [[nodiscard]] std::size_t most_groups() const;
};

/// Each army's groups fill its first lanes, by seniority.
struct Lineup {
  explicit Lineup(State first_state);

  [[nodiscard]] Census begin(std::int64_t boost) const { return {units, boost}; }
  [[nodiscard]] State state_of(const Census& census) const;

  State first;
  ByGroup<Slot> slots = {};
  ByGroup<std::int32_t> units = {};
  ByGroup<std::int32_t> damage = {};  ///< Without any boost.
  ByGroup<std::int32_t> hit_points = {};
  ByGroup<float> kill_rates = {};
  ByGroup<std::uint8_t> seniority = {};             ///< Among the groups of both armies.
  ByGroup<ByEnemy<std::int32_t>> multipliers = {};  ///< Of its attacks.
  ByGroup<ByGroup<std::uint8_t>> terms = {};        ///< By attacker and defender.
  ByGroup<ByEnemy<std::uint32_t>> exposure =
      {};  ///< 1 if it is weak to that enemy, plus 2^16 if it can be hurt by it.
};

/// Which two groups each lane compares in each pass, so that every pair is compared once.
template <std::size_t Passes>
struct PairSchedule {
  ByEnemy<std::int32_t> own = {};
  std::array<ByEnemy<std::int32_t>, Passes> others = {};
};

/// For one army. The lanes hold its groups over and over, and each pair goes to the member with
/// more room left for each pair that it still has to place. If the passes were too few, this would
/// not compile.
template <std::size_t Groups, std::size_t Passes>
consteval PairSchedule<Passes> schedule_one_army() {
  PairSchedule<Passes> schedule;
  std::array<std::size_t, Groups> room = {};
  std::array<std::size_t, Groups> unplaced = {};
  unplaced.fill(Groups - 1);
  for (std::size_t lane = 0; lane < army_lanes; ++lane) {
    schedule.own.at(lane) = static_cast<std::int32_t>(lane % Groups);
    room.at(lane % Groups) += Passes;
  }
  for (std::size_t gap = 1; gap < Groups; ++gap) {
    for (std::size_t low = 0, high = gap; high < Groups; ++low, ++high) {
      const std::size_t owner =
          room.at(low) * unplaced.at(high) > room.at(high) * unplaced.at(low) ? low : high;
      const std::size_t place = --room.at(owner);
      schedule.others.at(place % Passes).at(owner + (place / Passes * Groups)) =
          static_cast<std::int32_t>(low + high - owner);
      --unplaced.at(low);
      --unplaced.at(high);
    }
  }
  return schedule;
}

/// For two armies of eight, side by side: each group meets the next four in a circle.
consteval PairSchedule<4> schedule_two_armies() {
  PairSchedule<4> schedule;
  for (std::size_t lane = 0; lane < army_lanes; ++lane) {
    for (std::size_t pass = 0; pass < schedule.others.size(); ++pass) {
      schedule.others.at(pass).at(lane) =
          static_cast<std::int32_t>((lane / 8 * 8) + ((lane + pass + 1) % 8));
    }
  }
  return schedule;
}

}  // namespace skirmish::armies
