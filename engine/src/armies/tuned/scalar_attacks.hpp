#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "armies/tuned/fight.hpp"
#include "armies/tuned/lineup.hpp"

namespace skirmish::armies {

/// The attack phase one attack at a time, with no branch and no division.
template <class Formation>
class ScalarAttacks {
 public:
  using Number = std::int32_t;
  using Rate = std::uint64_t;
  using Fight = armies::Fight<Formation, ScalarAttacks>;

  /// The attacks in their order. Those past `size` are harmless.
  struct Plan {
    std::array<std::uint8_t, 2 * Formation::groups> attackers;
    std::array<std::uint8_t, 2 * Formation::groups> defenders;
    std::array<std::uint8_t, 2 * Formation::groups> multipliers;
    std::uint8_t size;
  };

  class PlanBuilder {
   public:
    void add(const Engagement& attack) {
      const std::size_t place =
          attack.defender < Formation::lanes ? attack.seniority : attacks_.size() - 1;
      attacks_[place] = {static_cast<std::uint8_t>(attack.attacker),
                         static_cast<std::uint8_t>(attack.defender),
                         static_cast<std::uint8_t>(attack.terms / multiplier_unit % 4)};
      places_ |= std::uint32_t{1} << place;
    }
    void finish(Plan& plan) const {
      plan = {};
      for (std::uint32_t left = places_ & ~(1U << (attacks_.size() - 1)); left != 0;
           left &= left - 1, ++plan.size) {
        const auto& [attacker, defender, multiplier] =
            attacks_[static_cast<std::size_t>(std::countr_zero(left))];
        plan.attackers[plan.size] = attacker;
        plan.defenders[plan.size] = defender;
        plan.multipliers[plan.size] = static_cast<std::uint8_t>(multiplier << spare_bits);
      }
    }

   private:
    ByGroup<std::array<std::uint8_t, 3>> attacks_ =
        {};  ///< By seniority. The last takes those who have no target.
    std::uint32_t places_ = 0;
  };

  /// 1 / hit points, rounded up to 63 binary places. Times a damage below 2^22 it errs by less than
  /// 2^-41, and a quotient that is not whole is at least 1 / hit points below the next.
  static Rate rate_for(const Lineup& lineup, std::size_t group) {
    return ((~Rate{0} >> spare_bits) / static_cast<Rate>(lineup.hit_points[group])) + 1;
  }

  void attack(std::span<Fight> fights) {
    std::size_t most_attacks = 0;
    for (std::size_t index = 0; index < fights.size(); ++index) {
      units_before_[index] = fights[index].units;
      most_attacks = std::max<std::size_t>(most_attacks, fights[index].plan.size);
    }
    for (std::size_t place = 0; place < most_attacks; ++place) {
      for (Fight& fight : fights) {
        const std::size_t attacker = fight.plan.attackers[place];
        const std::size_t defender = fight.plan.defenders[place];
        const auto damage = static_cast<std::uint32_t>(
            fight.units[attacker] * fight.damage[attacker] * fight.plan.multipliers[place]);
        const auto kills =
            static_cast<std::int32_t>((Power{damage} * fight.rates[defender]) >> 64U);
        fight.units.set(defender, std::max(0, fight.units[defender] - kills));
      }
    }
    for (std::size_t index = 0; index < fights.size(); ++index) {
      fights[index].conclude_round(units_before_[index].differs_from(fights[index].units));
    }
  }

 private:
  /// The multiplier is shifted up by this, so that the kills are just the upper word of the
  /// product.
  static constexpr unsigned spare_bits = 1;

  std::array<typename Formation::template Each<Number>, fights_at_once> units_before_ = {};
};

}  // namespace skirmish::armies
