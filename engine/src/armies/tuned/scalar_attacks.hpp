#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "armies/tuned/fight.hpp"
#include "armies/tuned/lineup.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::armies {

/// The attack phase one group at a time, with no branch and no division.
template <class Isa>
class ScalarAttacks {
 public:
  explicit ScalarAttacks(const Lineup& lineup) : groups_(lineup.armies[0].size + lineup.armies[1].size) {
    for (std::size_t side = 0; side < 2; ++side) {
      const Lineup::Army& army = lineup.armies[side];
      for (std::size_t lane = 0; lane < army.size; ++lane) {
        order_[static_cast<std::size_t>(army.seniority[lane])] = {side, lane};
        const auto hit_points = static_cast<std::uint64_t>(army.hit_points[lane]);
        const std::uint64_t rate = ((std::uint64_t{1} << rate_bits) + hit_points - 1) / hit_points;
        rates_[side][lane] = rate;
        rates_[side][lane | doubled_flag] = 2 * rate;
      }
    }
  }

  void attack(std::span<Fight<Isa>> fights) {
    for (std::size_t index = 0; index < fights.size(); ++index) {
      units_before_[index] = fights[index].units[0] + fights[index].units[1];
    }
    for (const Attacker attacker : std::span(order_).first(groups_)) {
      if (attacker.side == 0) {
        attack<0>(attacker.lane, fights);
      } else {
        attack<1>(attacker.lane, fights);
      }
    }
    for (std::size_t index = 0; index < fights.size(); ++index) {
      fights[index].conclude_round(units_before_[index].differs_from(fights[index].units[0] + fights[index].units[1]));
    }
  }

 private:
  /// A rate is 1 / hit points, rounded up to this many binary places. Times a damage below 2^22 it errs
  /// by less than 2^-40, and a quotient that is not whole is at least 1 / hit points below the next.
  static constexpr unsigned rate_bits = 62;

  struct Attacker {
    std::size_t side = 0;
    std::size_t lane = 0;
  };

  template <std::size_t Side>
  void attack(std::size_t lane, std::span<Fight<Isa>> fights) const {
    for (Fight<Isa>& fight : fights) {
      const Engagement engagement = fight.plan[Side][lane];
      const auto power = static_cast<std::uint32_t>(fight.units[Side][lane] * fight.damage[Side][lane]);
      const auto kills = static_cast<std::int32_t>((Power{power << (64U - rate_bits)} * rates_[1 - Side][engagement]) >> 64U);
      auto& defenders = fight.units[1 - Side];
      defenders.set(engagement % lane_count, std::max(0, defenders[engagement % lane_count] - kills));
    }
  }

  std::array<Lanes<Isa, std::int32_t, lane_count>, fights_at_once> units_before_ = {};
  std::size_t groups_;
  std::array<Attacker, 2 * lane_count> order_ = {};                ///< By seniority.
  BySide<std::array<std::uint64_t, 2 * lane_count>> rates_ = {};  ///< By the defender's side and Engagement.
};

}  // namespace skirmish::armies
