#pragma once

#include <cstddef>
#include <cstdint>

#include "armies/tuned/lineup.hpp"
#include "armies/tuned/planner.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::armies {

/// The attack phase for all groups at once.
///
/// A group suffers at most one attack, so its survivors depend on its attacker's units alone; and
/// those depend on the attacker's own attacker only if that one is senior to it. Seniority has no
/// cycles, so these equations have one solution, and repeating them until nothing changes finds it.
template <class Isa>
class VectorAttacks {
 public:
  using Number = float;
  using Numbers = Lanes<Isa, Number, lane_count>;
  static constexpr PlanBy plan_by = PlanBy::defender;

  explicit VectorAttacks(const Lineup& lineup) {
    for (const std::size_t side : {0U, 1U}) {
      const Numbers hit_points = Ints::load(lineup.armies[side].hit_points.data()).template as<float>();
      per_hit_point_[side] = Numbers::from([&](std::size_t r) { return 1.0F / hit_points.part[r]; });
      seniority_[side] = Ints::load(lineup.armies[side].seniority.data()).template as<float>();
    }
  }

  /// Returns whether any unit died.
  [[gnu::always_inline]] bool attack(const Plan& plan, const BySide<Numbers>& damage, BySide<Numbers>& units) const {
    const Blows on_immune = blows_on(0, plan, damage);
    const Blows on_infection = blows_on(1, plan, damage);
    const auto strikers = [](const Blows& on_them, const Numbers& before, const Numbers& after) {
      return Numbers::from([&](std::size_t r) { return on_them.lands_first.part[r] > 0 ? after.part[r] : before.part[r]; });
    };
    Numbers immune = survivors(0, on_immune, units[0], units[1]);
    Numbers infection = survivors(1, on_infection, units[1], strikers(on_immune, units[0], immune));
    for (bool settled = false; !settled;) {
      immune = survivors(0, on_immune, units[0], strikers(on_infection, units[1], infection));
      const Numbers again = survivors(1, on_infection, units[1], strikers(on_immune, units[0], immune));
      settled = !again.differs_from(infection);
      infection = again;
    }
    const bool anyone_died = ((units[0] - immune) + (units[1] - infection)).differs_from({});
    units = {immune, infection};
    return anyone_died;
  }

 private:
  using Ints = Lanes<Isa, std::int32_t, lane_count>;

  /// The attacks on one army, by defender.
  struct Blows {
    Ints attacker;
    Numbers unit_damage;  ///< With the multiplier, which is 0 where nobody attacks.
    Numbers lands_first;  ///< Positive if it comes before the defender's own attack.
  };

  [[nodiscard, gnu::always_inline]] Blows blows_on(std::size_t side, const Plan& plan, const BySide<Numbers>& damage) const {
    const Ints attacker = Isa::widen(plan[side]);
    return {attacker, Isa::gather(damage[side ^ 1U], attacker) * (attacker >> 4).template as<float>(),
            seniority_[side] - Isa::gather(seniority_[side ^ 1U], attacker)};
  }

  /// Damage d is a whole number below 2^22, so d + 1/2 is exact, and (d + 1/2) / h is at least 1/(2h)
  /// from any whole number. Two roundings err by less than (d + 1/2) / h × 2^-23, which is smaller.
  /// (Hit points past 2^24 are rounded too, but then the quotient is below 1/4 either way.)
  [[nodiscard, gnu::always_inline]] Numbers survivors(std::size_t side, const Blows& blows, const Numbers& units, const Numbers& enemy_units) const {
    const Numbers damage = Isa::multiply_add(Isa::gather(enemy_units, blows.attacker), blows.unit_damage, Numbers::all(0.5F));
    return (units - Isa::truncate(damage * per_hit_point_[side])).at_least({});
  }

  BySide<Numbers> per_hit_point_ = {};
  BySide<Numbers> seniority_ = {};
};

}  // namespace skirmish::armies
