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
/// A round's losses seldom change a number of kills, so the third time nearly always confirms the second.
template <class Formation>
class VectorAttacks {
 public:
  using Number = float;
  using Rate = float;
  /// For each group, the attack that it suffers: the attacker's lane in five bits, the multiplier in
  /// the next two, and the sign set if it lands before the group's own attack.
  using Plan = std::array<std::int8_t, Formation::lanes>;
  using Fight = armies::Fight<Formation, VectorAttacks>;

  class PlanBuilder {
   public:
    void add(const Engagement& attack) {
      const std::size_t lands_first = attack.attacker_seniority < attack.defender_seniority ? 0x80 : 0;
      bytes_[attack.defender] = static_cast<std::int8_t>(attack.attacker | (attack.multiplier * multiplier_unit) | lands_first);
    }
    void finish(Plan& plan) const { std::copy_n(bytes_.begin(), plan.size(), plan.begin()); }

   private:
    std::array<std::int8_t, Formation::lanes + 1> bytes_ = {};
  };

  /// Scaled so that the multiplier's bits need not be shifted down.
  static Rate rate_for(std::int32_t hit_points) { return kill_rate(hit_points) / multiplier_unit; }

  void attack(std::span<Fight> fights) {
    for (std::size_t index = 0; index < fights.size(); ++index) {
      const Fight& fight = fights[index];
      Phase& phase = phases_[index];
      phase.plan = Isa::widen(fight.plan);
      const Floats multipliers = (phase.plan & Ints::all(3 * multiplier_unit)).template as<float>();
      phase.kills_per_unit = Isa::gather_across(fight.damage, phase.plan) * (multipliers * fight.rates);
      phase.survivors = phase.after_attacks_by(fight.units, fight);
    }
    for (std::size_t index = 0; index < fights.size(); ++index) {
      phases_[index].survivors = phases_[index].refined(fights[index]);
    }
    for (std::size_t index = 0; index < fights.size(); ++index) {
      Fight& fight = fights[index];
      Phase& phase = phases_[index];
      // The next round does not wait for this test, as long as the processor guesses its outcome.
      while (phase.refined(fight).differs_from(phase.survivors)) [[unlikely]] {
        phase.survivors = phase.refined(fight);
      }
      fight.conclude_round(fight.units.differs_from(phase.survivors));
      fight.units = phase.survivors;
    }
  }

 private:
  using Isa = typename Formation::Isa;
  using Ints = typename Formation::template Each<std::int32_t>;
  using Floats = typename Formation::template Each<float>;
  static constexpr int multiplier_unit = 32;

  struct Phase {
    Ints plan;
    Floats kills_per_unit;
    Floats survivors;

    /// Exact by the argument at `kill_rate`.
    [[nodiscard]] Floats after_attacks_by(const Floats& strikers, const Fight& fight) const {
      const Floats kills = Isa::gather_across(strikers, plan) * kills_per_unit;
      return Floats::from([&](std::size_t r) { return Isa::at_least_zero(fight.units.part[r] - Isa::truncate(kills.part[r])); });
    }

    [[nodiscard]] Floats refined(const Fight& fight) const {
      return after_attacks_by(Floats::from([&](std::size_t r) { return plan.part[r] < 0 ? survivors.part[r] : fight.units.part[r]; }), fight);
    }
  };

  std::array<Phase, fights_at_once> phases_ = {};
};

}  // namespace skirmish::armies
