#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "armies/lane_layout.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::armies::tuned {

/// The equations of vector_attacks.hpp, for registers that hold a whole army or even both. There is
/// then time to estimate both armies at once, so a round waits for two estimates instead of three.
template <class Isa, std::size_t Groups>
class JointAttacks {
  static constexpr std::size_t army = lanes_for(Groups);
  /// Effective powers, unless its name says otherwise. The immune system's come first.
  using Both = Lanes<Isa, float, 2 * army>;

 public:
  /// For each group, the attack that it suffers. The last place takes those without a target.
  struct Plan {
    std::array<float, (2 * army) + 1> kill_rates;
    std::array<std::uint8_t, (2 * army) + 1> attackers;  ///< A lane, and the attack's timing.

    template <class Select>
    void build(const Select& select) {
      Both{}.store(kill_rates.data());
      attackers = {};
      select([&](const TargetChoice& attack) {
        const std::size_t own = attack.side * army;
        const std::size_t defender =
            attack.defender < army ? (army - own) + attack.defender : 2 * army;
        kill_rates[defender] = attack.terms.kill_rate;
        attackers[defender] =
            static_cast<std::uint8_t>((own + attack.attacker) | attack.terms.timing);
      });
    }
  };

  template <std::size_t Battles>
  static void attack(std::array<LaneBattle, Battles>& battles,
                     const std::array<const Plan*, Battles>& plans, std::size_t /*in_use*/) {
    std::array<Both, Battles> after;
    for_each_index<Battles>([&](std::size_t i) { after[i] = estimate(battles[i], *plans[i]); });
    for_each_index<Battles>([&](std::size_t i) {
      const Both again = survivors(battles[i], *plans[i], after[i]);
      const bool is_settled_without_deaths =
          Isa::equal_and_at_least(after[i], again, both(battles[i].damage));
      if (!is_settled_without_deaths) [[unlikely]] {
        attack(battles[i], *plans[i]);
      } else {
        Isa::store_both(after[i], battles[i].powers);
      }
    });
  }

  [[gnu::noinline, gnu::flatten]] static void attack(LaneBattle& battle, const Plan& plan) {
    Both after = estimate(battle, plan).at_least({});
    for (bool unsettled = true; unsettled;) {
      const Both last = after;
      after = survivors(battle, plan, last).at_least({});
      unsettled = after.differs(last).any();
    }
    Isa::store_both(after, battle.powers);
    for_each_index<2>([&](std::size_t side) {
      using Army = Lanes<Isa, float, army>;
      const Army powers = Army::load(battle.powers[side].data());
      if (Army::load(battle.damage[side].data()).exceeds(powers).any()) {
        battle.remove_dead(side);
      }
    });
  }

 private:
  static Both both(const LaneBattle::Powers& values) {
    return Isa::template load_both<army>(values);
  }
  static auto attackers(const Plan& plan) {
    return Isa::template widen<2 * army>(plan.attackers.data());
  }

  /// If the groups attack as `strikers`.
  static Both attacked(const LaneBattle& battle, const Plan& plan, const Both& strikers) {
    const Both kills =
        Isa::gather_enemies(strikers, attackers(plan)) * Both::load(plan.kill_rates.data());
    return Isa::less_whole_part_times(both(battle.powers), kills, both(battle.damage));
  }

  /// If the attackers end the round as `after`.
  static Both survivors(const LaneBattle& battle, const Plan& plan, const Both& after) {
    return attacked(battle, plan, Isa::where_negative(attackers(plan), after, both(battle.powers)));
  }

  /// Nearly always right, unless a group dies.
  static Both estimate(const LaneBattle& battle, const Plan& plan) {
    return survivors(battle, plan, attacked(battle, plan, both(battle.powers)));
  }
};

}  // namespace skirmish::armies::tuned
