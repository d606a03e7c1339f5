#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "armies/lane_layout.hpp"

namespace skirmish::armies::tuned {

/// The attack phase one attack at a time, for instruction sets that cannot permute lanes.
template <class Isa, std::size_t Groups>
class ScalarAttacks {
 public:
  /// The attacks in their order. The infection's lanes are numbered on from the immune system's.
  struct Plan {
    struct Attack {
      float kill_rate;
      std::uint8_t attacker;
      std::uint8_t defender;
    };

    std::size_t size;
    std::array<Attack, 2 * Groups> attacks;

    template <class Select>
    void build(const Select& select) {
      std::array<Attack, 2 * army_lanes> by_seniority;
      std::uint32_t attacking = 0;
      select([&](const TargetChoice& attack) {
        by_seniority[attack.terms.seniority] = {
            attack.terms.kill_rate,
            static_cast<std::uint8_t>((attack.side * army_lanes) + attack.attacker),
            static_cast<std::uint8_t>(((attack.side ^ 1U) * army_lanes) + attack.defender)};
        attacking |= 1U << attack.terms.seniority;
      });
      size = 0;
      for (attacking &= ~1U; attacking != 0; attacking &= attacking - 1) {
        attacks[size++] = by_seniority[static_cast<std::size_t>(std::countr_zero(attacking))];
      }
    }
  };

  template <std::size_t Battles>
  static void attack(std::array<LaneBattle, Battles>& battles,
                     const std::array<const Plan*, Battles>& plans, std::size_t in_use) {
    for (std::size_t index = 0; index < in_use; ++index) {
      attack(battles[index], *plans[index]);
    }
  }

  static void attack(LaneBattle& battle, const Plan& plan) {
    const auto at = [](LaneBattle::Powers& both, std::size_t lane) -> float& {
      return *reinterpret_cast<float*>(reinterpret_cast<char*>(&both) + (lane * sizeof(float)));
    };
    bool anyone_gone = false;
    for (std::size_t place = 0; place < plan.size; ++place) {
      const auto& [kill_rate, attacker, defender] = plan.attacks[place];
      float& power = at(battle.powers, defender);
      power -=
          Isa::whole_part(at(battle.powers, attacker) * kill_rate) * at(battle.damage, defender);
      if (power <= 0) [[unlikely]] {
        power = 0;
        anyone_gone = true;
      }
    }
    if (anyone_gone) [[unlikely]] {
      battle.remove_dead(0);
      battle.remove_dead(1);
    }
  }
};

}  // namespace skirmish::armies::tuned
