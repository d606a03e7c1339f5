#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "armies/tuned/lineup.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::armies::tuned {

/// The attack phase for a whole army at once.
///
/// A group suffers at most one attack, so its survivors depend on its attacker's units alone; and
/// those depend on the attacker's own attacker only if that one is senior to it. Seniority has no
/// cycles, so these equations have one solution. The armies take turns to find it, each from the
/// other's latest estimate, until nothing changes. A round's losses seldom change a number of
/// kills, so the fourth turn nearly always confirms the second.
template <class Isa, std::size_t Groups>
class VectorAttacks {
  static constexpr std::size_t lanes = lanes_for(Groups);
  using Army = Lanes<Isa, float, lanes>;

 public:
  /// For each group, the attack that it suffers.
  struct Plan {
    template <class T>
    using ByDefender = BySide<std::array<T, no_lane(Groups) + 1>>;

    ByDefender<float> kill_rates;
    ByDefender<std::uint8_t> attackers;  ///< A lane, and the attack's timing.

    template <class Select>
    void draw_up(const Select& select) {
      for_each_index<2>([&](std::size_t side) { Army{}.store(kill_rates[side].data()); });
      attackers = {};
      select([&](const Engagement& attack) {
        kill_rates[attack.side ^ 1U][attack.defender] = attack.terms.kill_rate;
        attackers[attack.side ^ 1U][attack.defender] =
            static_cast<std::uint8_t>(attack.attacker | attack.terms.timing);
      });
    }
  };

  /// Until a result is checked, a group that dies has a power of zero or less, and the groups that
  /// it attacks have nonsense.
  template <std::size_t Fights>
  static void attack(std::array<Fight, Fights>& fights,
                     const std::array<const Plan*, Fights>& plans, std::size_t /*in_use*/) {
    std::array<Army, Fights> immune;
    std::array<Army, Fights> infection;
    const auto for_each = [&](const auto& stage) {
      for_each_index<Fights>([&](std::size_t index) {
        stage(Round{fights[index], *plans[index]}, immune[index], infection[index]);
      });
      asm("" ::: "memory");  // To load the operands again is cheaper than to keep them.
    };
    for_each([](Round round, Army&, Army& second) {
      second = round.after_attacks_on(1, round.before(0));
    });
    for_each([](Round round, Army& first, Army& second) { first = round.survivors(0, second); });
    for_each([](Round round, Army& first, Army& second) { second = round.survivors(1, first); });
    for_each([](Round round, Army& first, Army& second) {
      if ((round.survivors(0, second).differs(first) | round.dead(0, first) | round.dead(1, second))
              .any()) [[unlikely]] {
        attack(round.fight, round.plan);
      } else {
        first.store(round.fight.powers[0].data());
        second.store(round.fight.powers[1].data());
      }
    });
  }

  [[gnu::noinline, gnu::flatten]] static void attack(Fight& fight, const Plan& plan) {
    const Round round = {fight, plan};
    Army immune = round.before(0);
    Army infection;
    const auto take_turns = [&] {
      const Army last = immune;
      infection = round.survivors(1, immune).at_least({});
      immune = round.survivors(0, infection).at_least({});
      return immune.differs(last).any();
    };
    take_turns();
    while (take_turns()) {
    }
    immune.store(fight.powers[0].data());
    infection.store(fight.powers[1].data());
    if ((round.dead(0, immune) | round.dead(1, infection)).any()) {
      fight.bury_the_dead();
    }
  }

 private:
  /// All of its armies are effective powers.
  struct Round {
    Fight& fight;
    const Plan& plan;

    [[nodiscard]] Army before(std::size_t side) const {
      return Army::load(fight.powers[side].data());
    }
    [[nodiscard]] Army damage(std::size_t side) const {
      return Army::load(fight.damage[side].data());
    }
    [[nodiscard]] auto attackers_of(std::size_t side) const {
      return Isa::template widen<lanes>(plan.attackers[side].data());
    }
    [[nodiscard]] auto dead(std::size_t side, const Army& after) const {
      return damage(side).exceeds(after);
    }

    [[nodiscard]] Army after_attacks_on(std::size_t side, const Army& strikers) const {
      const Army powers = Isa::template gather<Groups>(strikers, attackers_of(side));
      return Isa::less_whole_part_times(
          before(side), powers * Army::load(plan.kill_rates[side].data()), damage(side));
    }

    /// If the other army ends the round as `enemies`.
    [[nodiscard]] Army survivors(std::size_t side, const Army& enemies) const {
      return after_attacks_on(
          side, Isa::where_negative(attackers_of(side ^ 1U), enemies, before(side ^ 1U)));
    }
  };
};

}  // namespace skirmish::armies::tuned
