#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "armies/tuned/lineup.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::armies {

/// A round is one long chain of dependent instructions. So several boosts are fought side by side,
/// and each stage of a round is done for all of them before the next.
inline constexpr std::size_t fights_at_once = 5;

/// A layout for armies of up to `Groups` living groups each. In most rounds of a real battle
/// neither has more than eight, and closing ranks then halves the work.
template <class InstructionSet, std::size_t Groups>
struct Formation {
  using Isa = InstructionSet;
  static constexpr std::size_t groups = Groups;
  static constexpr std::size_t half =
      Groups <= army_lanes / 2 ? army_lanes / 2 : army_lanes;  ///< Lanes for each army.
  static constexpr std::size_t lanes = 2 * half;
  static constexpr bool is_closed = half < army_lanes;

  template <class T>
  using Each = Lanes<Isa, T, lanes>;
};

/// One attack that target selection has decided on.
struct Engagement {
  std::size_t attacker = 0;  ///< A lane of the formation, as is the defender.
  std::size_t defender = 0;
  std::size_t terms = 0;
  std::size_t seniority = 0;  ///< The attacker's.
};

/// One battle in a formation, in the form that its kind of attack phase needs.
template <class Formation, class Attacks>
struct Fight {
  using Number = typename Attacks::Number;
  using Ints = typename Formation::template Each<std::int32_t>;

  Fight() = default;
  Fight(const Lineup& lineup, const Census& census)
      : boost(census.boost), rounds(census.rounds), over(census.over) {
    for (std::size_t lane = 0; lane < Formation::lanes; ++lane) {
      groups.set(lane, lane < Formation::half ? empty_lane : army_lanes + empty_lane);
    }
    std::array<std::size_t, 2> ends = {0, Formation::half};
    for (std::size_t group = 0; group < census.units.size(); ++group) {
      if ((Formation::is_closed ? census.units : lineup.units)[group] > 0) {
        const std::size_t lane = ends[group / army_lanes]++;
        members |= std::uint32_t{1} << group;
        groups.set(lane, static_cast<std::int32_t>(group));
        units.set(lane, static_cast<Number>(census.units[group]));
        damage.set(lane,
                   static_cast<Number>(lineup.damage[group] + (group < army_lanes ? boost : 0)));
        rates.set(lane, Attacks::rate_for(lineup, group));
      }
    }
  }

  [[nodiscard]] Census census() const {
    Census census = {{}, boost, rounds, over};
    for (std::size_t lane = 0; lane < Formation::lanes; ++lane) {
      census.units[group_in(lane)] = static_cast<std::int32_t>(units[lane]);
    }
    return census;
  }

  [[nodiscard]] std::size_t group_in(std::size_t lane) const {
    return static_cast<std::size_t>(groups[lane]);
  }

  void conclude_round(bool anyone_died) {
    over = !anyone_died;
    rounds += anyone_died ? 1 : 0;
  }

  typename Formation::template Each<Number> units = {};
  typename Formation::template Each<Number> damage = {};
  typename Formation::template Each<typename Attacks::Rate> rates =
      {};                            ///< Kills for each point of damage taken.
  Ints groups = {};                  ///< Each lane's place in the lineup.
  typename Attacks::Plan plan = {};  ///< Of the round under way.
  std::uint32_t members = 0;         ///< A bit for each of `groups`.
  std::int64_t boost = 0;
  std::int64_t rounds = 0;
  bool over = false;
};

}  // namespace skirmish::armies
