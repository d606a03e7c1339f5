#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "armies/lineup.hpp"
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
    void draw_up(const Select& select) {
      Both{}.store(kill_rates.data());
      attackers = {};
      select([&](const Engagement& attack) {
        const std::size_t own = attack.side * army;
        const std::size_t defender =
            attack.defender < army ? (army - own) + attack.defender : 2 * army;
        kill_rates[defender] = attack.terms.kill_rate;
        attackers[defender] =
            static_cast<std::uint8_t>((own + attack.attacker) | attack.terms.timing);
      });
    }
  };

  template <std::size_t Fights>
  static void attack(std::array<Fight, Fights>& fights,
                     const std::array<const Plan*, Fights>& plans, std::size_t /*in_use*/) {
    std::array<Both, Fights> after;
    for_each_index<Fights>([&](std::size_t i) { after[i] = estimate(fights[i], *plans[i]); });
    for_each_index<Fights>([&](std::size_t i) {
      const Both again = survivors(fights[i], *plans[i], after[i]);
      if (!Isa::equal_and_at_least(after[i], again, both(fights[i].damage))) [[unlikely]] {
        attack(fights[i], *plans[i]);
      } else {
        Isa::store_both(after[i], fights[i].powers);
      }
    });
  }

  [[gnu::noinline, gnu::flatten]] static void attack(Fight& fight, const Plan& plan) {
    Both after = estimate(fight, plan).at_least({});
    for (bool unsettled = true; unsettled;) {
      const Both last = after;
      after = survivors(fight, plan, last).at_least({});
      unsettled = after.differs(last).any();
    }
    Isa::store_both(after, fight.powers);
    for_each_index<2>([&](std::size_t side) {
      using Army = Lanes<Isa, float, army>;
      const Army powers = Army::load(fight.powers[side].data());
      if (Army::load(fight.damage[side].data()).exceeds(powers).any()) {
        fight.remove_dead(side);
      }
    });
  }

 private:
  static Both both(const Fight::Powers& values) { return Isa::template load_both<army>(values); }
  static auto attackers(const Plan& plan) {
    return Isa::template widen<2 * army>(plan.attackers.data());
  }

  /// If the groups attack as `strikers`.
  static Both attacked(const Fight& fight, const Plan& plan, const Both& strikers) {
    const Both kills =
        Isa::gather_enemies(strikers, attackers(plan)) * Both::load(plan.kill_rates.data());
    return Isa::less_whole_part_times(both(fight.powers), kills, both(fight.damage));
  }

  /// If the attackers end the round as `after`.
  static Both survivors(const Fight& fight, const Plan& plan, const Both& after) {
    return attacked(fight, plan, Isa::where_negative(attackers(plan), after, both(fight.powers)));
  }

  /// Nearly always right, unless a group dies.
  static Both estimate(const Fight& fight, const Plan& plan) {
    return survivors(fight, plan, attacked(fight, plan, both(fight.powers)));
  }
};

}  // namespace skirmish::armies::tuned
