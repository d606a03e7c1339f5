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

/// The attack phase for all groups at once.
///
/// A group suffers at most one attack, so its survivors depend on its attacker's units alone; and
/// those depend on the attacker's own attacker only if that one is senior to it. Seniority has no
/// cycles, so these equations have one solution, and repeating them until nothing changes finds it.
/// A round's losses seldom change a number of kills, so the third time nearly always confirms the
/// second.
template <class Formation>
class VectorAttacks {
 public:
  using Number = float;
  using Rate = float;
  /// For each group, the attack that it suffers: its terms, and the attacker's lane in the five
  /// bits below.
  using Plan = std::array<std::int8_t, Formation::lanes>;
  using Fight = armies::Fight<Formation, VectorAttacks>;

  class PlanBuilder {
   public:
    void add(const Engagement& attack) {
      bytes_[attack.defender] = static_cast<std::int8_t>(attack.attacker | attack.terms);
    }
    void finish(Plan& plan) const { std::copy_n(bytes_.begin(), plan.size(), plan.begin()); }

   private:
    std::array<std::int8_t, Formation::lanes + 1> bytes_ = {};
  };

  /// Scaled so that the multiplier's bits need not be shifted down.
  static Rate rate_for(const Lineup& lineup, std::size_t group) {
    return lineup.kill_rates[group] / multiplier_unit;
  }

  static void attack(std::span<Fight> fights) {
    for (Fight& fight : fights) {
      const Ints plan = Isa::widen(fight.plan);
      const Floats multipliers = (plan & Ints::all(3 * multiplier_unit)).template as<float>();
      const Floats kills_per_unit =
          Isa::gather_across(fight.damage, plan) * (multipliers * fight.rates);
      const Floats before = fight.units;
      // Exact by the argument at `kill_rate`.
      const auto after_attacks_by = [&](const Floats& strikers) {
        const Floats kills = Isa::gather_across(strikers, plan) * kills_per_unit;
        return Floats::from([&](std::size_t r) {
          return Isa::at_least_zero(before.part[r] - Isa::truncate(kills.part[r]));
        });
      };
      const auto refined = [&](const Floats& after) {
        return after_attacks_by(Floats::from(
            [&](std::size_t r) { return plan.part[r] < 0 ? after.part[r] : before.part[r]; }));
      };
      Floats after = refined(after_attacks_by(before));
      // The next round does not wait for this test, as long as the processor guesses its outcome.
      while (refined(after).differs_from(after)) [[unlikely]] {
        after = refined(after);
      }
      fight.units = after;
      fight.conclude_round(before.differs_from(after));
    }
  }

 private:
  using Isa = typename Formation::Isa;
  using Ints = typename Formation::template Each<std::int32_t>;
  using Floats = typename Formation::template Each<float>;
};

}  // namespace skirmish::armies
