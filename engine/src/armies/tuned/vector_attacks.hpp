#pragma once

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
/// A round's losses seldom change a number of kills, so twice is nearly always enough.
template <class Isa>
class VectorAttacks {
 public:
  explicit VectorAttacks(const Lineup& lineup) {
    for (std::size_t side = 0; side < 2; ++side) {
      ByLane<float> rates = {};
      for (std::size_t lane = 0; lane < lane_count; ++lane) {
        rates[lane] = kill_rate(lineup.armies[side].hit_points[lane]);
      }
      rates_[side] = Floats::load(rates.data());
    }
  }

  void attack(std::span<Fight<Isa>> fights) {
    for (std::size_t index = 0; index < fights.size(); ++index) {
      const Fight<Isa>& fight = fights[index];
      Phase& phase = phases_[index];
      phase.blows = {blows_on(0, fight), blows_on(1, fight)};
      phase.survivors[0] = survivors(fight.units[0], phase.blows[0], fight.units[1]);
    }
    for (std::size_t index = 0; index < fights.size(); ++index) {
      phases_[index].update(1, fights[index]);
    }
    for (std::size_t index = 0; index < fights.size(); ++index) {
      phases_[index].update(0, fights[index]);
    }
    for (std::size_t index = 0; index < fights.size(); ++index) {
      Fight<Isa>& fight = fights[index];
      Phase& phase = phases_[index];
      while (phase.update(1, fight)) [[unlikely]] {
        phase.update(0, fight);
      }
      fight.conclude_round((fight.units[0] + fight.units[1]).differs_from(phase.survivors[0] + phase.survivors[1]));
      fight.units = phase.survivors;
    }
  }

 private:
  using Ints = Lanes<Isa, std::int32_t, lane_count>;
  using Floats = Lanes<Isa, float, lane_count>;

  /// The attacks on one army, by defender.
  struct Blows {
    Ints engagements;
    Floats kills_per_unit;
  };

  struct Phase {
    BySide<Blows> blows;
    BySide<Floats> survivors;

    /// Works out one side's survivors from the other's, and returns whether they changed.
    bool update(std::size_t side, const Fight<Isa>& fight) {
      const std::size_t enemy = side ^ 1U;
      const Floats strikers = Isa::select(blows[enemy].engagements, lands_first_flag, survivors[enemy], fight.units[enemy]);
      const Floats before = survivors[side];
      survivors[side] = VectorAttacks::survivors(fight.units[side], blows[side], strikers);
      return survivors[side].differs_from(before);
    }
  };

  [[nodiscard]] Blows blows_on(std::size_t side, const Fight<Isa>& fight) const {
    const Ints engagements = Isa::widen(fight.plan[side]);
    const Floats rates = Isa::select(engagements, doubled_flag, rates_[side] + rates_[side], rates_[side]);
    return {engagements, Isa::gather(fight.damage[side ^ 1U], engagements) * rates};
  }

  /// Exact by the argument at `kill_rate`.
  static Floats survivors(const Floats& units, const Blows& blows, const Floats& enemy_units) {
    return Isa::at_least_zero(units - Isa::truncate(Isa::gather(enemy_units, blows.engagements) * blows.kills_per_unit));
  }

  BySide<Floats> rates_ = {};
  std::array<Phase, fights_at_once> phases_ = {};
};

}  // namespace skirmish::armies
