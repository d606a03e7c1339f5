#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "armies/lane_layout.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::armies::tuned {

/// For each group, the attack that it suffers.
template <class Isa, std::size_t Groups>
struct VectorPlan {
  template <class T>
  using ByDefender = BySide<std::array<T, no_lane(Groups) + 1>>;

  ByDefender<float> kill_rates;
  ByDefender<std::uint8_t> attackers;  ///< A lane, and the attack's timing.

  template <class Select>
  void build(const Select& select) {
    for_each_index<2>([&](std::size_t side) {
      Lanes<Isa, float, lanes_for(Groups)>{}.store(kill_rates[side].data());
    });
    attackers = {};
    select([&](const TargetChoice& attack) {
      kill_rates[attack.side ^ 1U][attack.defender] = attack.terms.kill_rate;
      attackers[attack.side ^ 1U][attack.defender] =
          static_cast<std::uint8_t>(attack.attacker | attack.terms.timing);
    });
  }
};

/// The attack phase for a whole army at once.
///
/// A group suffers at most one attack, so its survivors depend on its attacker's units alone; and
/// those depend on the attacker's own attacker only if that one is senior to it. Seniority has no
/// cycles, so these equations have one solution. The armies take turns to find it, each from the
/// other's latest estimate, until nothing changes. A round's losses seldom change a number of
/// kills, so the fourth turn nearly always confirms the second.
template <class Isa, std::size_t ImmuneGroups, std::size_t InfectionGroups>
class VectorAttacks {
 public:
  using Plan = VectorPlan<Isa, InfectionGroups>;

  /// Until a result is checked, a group that dies has a power of zero or less, and the group that
  /// it attacks has nonsense.
  template <std::size_t Battles>
  static void attack(std::array<LaneBattle, Battles>& battles,
                     const std::array<const Plan*, Battles>& plans, std::size_t /*in_use*/) {
    std::array<Army<0>, Battles> immune;
    std::array<Army<1>, Battles> infection;
    const auto for_each = [&](const auto& stage) {
      for_each_index<Battles>([&](std::size_t i) { stage(battles[i], *plans[i], i); });
    };
    for_each([&](const LaneBattle& battle, const Plan& plan, std::size_t i) {
      immune[i] = attacked<0>(battle, plan, before<1>(battle));
    });
    for_each([&](const LaneBattle& battle, const Plan& plan, std::size_t i) {
      infection[i] = survivors<1>(battle, plan, immune[i]);
    });
    for_each([&](const LaneBattle& battle, const Plan& plan, std::size_t i) {
      immune[i] = survivors<0>(battle, plan, infection[i]);
    });
    for_each([&](LaneBattle& battle, const Plan& plan, std::size_t i) {
      const auto unsettled = survivors<1>(battle, plan, immune[i]).differs(infection[i]).merged();
      const auto deaths =
          dead<0>(battle, immune[i]).merged() | dead<1>(battle, infection[i]).merged();
      if (Isa::any(unsettled | deaths)) [[unlikely]] {
        attack(battle, plan);
      } else {
        immune[i].store(battle.powers[0].data());
        infection[i].store(battle.powers[1].data());
      }
    });
  }

  [[gnu::noinline, gnu::flatten]] static void attack(LaneBattle& battle, const Plan& plan) {
    Army<0> immune = attacked<0>(battle, plan, before<1>(battle)).at_least({});
    Army<1> infection = survivors<1>(battle, plan, immune).at_least({});
    for (bool unsettled = true; unsettled;) {
      const Army<1> last = infection;
      immune = survivors<0>(battle, plan, infection).at_least({});
      infection = survivors<1>(battle, plan, immune).at_least({});
      unsettled = infection.differs(last).any();
    }
    immune.store(battle.powers[0].data());
    infection.store(battle.powers[1].data());
    if (dead<0>(battle, immune).any()) {
      battle.remove_dead(0);
    }
    if (dead<1>(battle, infection).any()) {
      battle.remove_dead(1);
    }
  }

 private:
  static_assert(ImmuneGroups <= InfectionGroups);
  static constexpr BySide<std::size_t> groups = {ImmuneGroups, InfectionGroups};
  /// Effective powers, unless its name says otherwise.
  template <std::size_t Side>
  using Army = Lanes<Isa, float, lanes_for(groups[Side])>;

  template <std::size_t Side>
  static Army<Side> before(const LaneBattle& battle) {
    return Army<Side>::load(battle.powers[Side].data());
  }
  template <std::size_t Side>
  static auto dead(const LaneBattle& battle, const Army<Side>& after) {
    return Army<Side>::load(battle.damage[Side].data()).exceeds(after);
  }
  template <std::size_t Side>
  static auto attackers(const Plan& plan) {
    return Isa::template widen<lanes_for(groups[Side])>(plan.attackers[Side].data());
  }

  /// If the other army attacks as `strikers`.
  template <std::size_t Side>
  static Army<Side> attacked(const LaneBattle& battle, const Plan& plan,
                             const Army<1 - Side>& strikers) {
    const Army<Side> kills =
        Isa::template gather<groups[1 - Side]>(strikers, attackers<Side>(plan)) *
        Army<Side>::load(plan.kill_rates[Side].data());
    return Isa::less_whole_part_times(before<Side>(battle), kills,
                                      Army<Side>::load(battle.damage[Side].data()));
  }

  /// If the other army ends the round as `enemies`.
  template <std::size_t Side>
  static Army<Side> survivors(const LaneBattle& battle, const Plan& plan,
                              const Army<1 - Side>& enemies) {
    return attacked<Side>(
        battle, plan,
        Isa::where_negative(attackers<1 - Side>(plan), enemies, before<1 - Side>(battle)));
  }
};

}  // namespace skirmish::armies::tuned
