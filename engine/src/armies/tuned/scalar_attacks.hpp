#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "armies/tuned/lineup.hpp"
#include "armies/tuned/planner.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::armies {

/// The attack phase one group at a time, with no branch and no division.
template <class Isa, std::size_t Groups>
class ScalarAttacks {
 public:
  using Number = std::int32_t;
  using Numbers = Lanes<Isa, Number, lane_count>;
  static constexpr PlanBy plan_by = PlanBy::attacker;

  explicit ScalarAttacks(const Lineup& lineup) {
    order_.fill(empty_lane);
    for (const std::size_t side : {0U, 1U}) {
      const Lineup::Army& army = lineup.armies[side];
      for (std::size_t lane = 0; lane < army.size; ++lane) {
        order_[static_cast<std::size_t>(army.seniority[lane])] = static_cast<std::uint8_t>((side * lane_count) + lane);
        const auto hit_points = static_cast<std::uint64_t>(army.hit_points[lane]);
        for (const std::size_t multiplier : {1U, 2U}) {
          kill_rates_[side ^ 1U][(multiplier * lane_count) + lane] = ((multiplier << rate_bits) + hit_points - 1) / hit_points;
        }
      }
    }
  }

  /// Returns whether any unit died.
  [[gnu::always_inline]] bool attack(const Plan& plan, const BySide<Numbers>& damage, BySide<Numbers>& units) const {
    std::int32_t deaths = 0;
#pragma GCC unroll 32
    for (const std::size_t place : order_) {
      const std::size_t side = place / lane_count;
      const std::size_t attacker = place % lane_count;
      const Engagement engagement = plan[side][attacker];
      const auto power = static_cast<std::uint64_t>(units[side][attacker] * damage[side][attacker]);
      const std::int32_t before = units[side ^ 1U][engagement % lane_count];
      const std::int32_t kills = std::min(before, static_cast<std::int32_t>((Power{power} * kill_rates_[side][engagement]) >> rate_bits));
      units[side ^ 1U].set(engagement % lane_count, before - kills);
      deaths |= kills;
    }
    return deaths != 0;
  }

 private:
  /// A rate is multiplier / hit points, rounded up to this many binary places. Times a power below
  /// 2^22 it errs by less than 2^-40, and the true quotient is at least 1 / hit points below the next whole.
  static constexpr unsigned rate_bits = 62;

  std::array<std::uint8_t, 2 * Groups> order_ = {};  ///< Side and lane, by seniority.
  BySide<std::array<std::uint64_t, 3 * lane_count>> kill_rates_ = {};  ///< By the attacker's side and Engagement.
};

}  // namespace skirmish::armies
