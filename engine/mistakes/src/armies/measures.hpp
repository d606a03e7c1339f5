#pragma once

// The rankings of groups, and the measures of attacks, that several wrong ways share.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <tuple>
#include <vector>

#include "skirmish/armies/decisions.hpp"

namespace skirmish::armies::wrong {

// Ways to rank groups, of which the greatest comes first.
constexpr Power listed_first(const Combatant& group) {
  return -((Power{static_cast<int>(group.id.side)} * max_units * 4) + group.id.number);
}
constexpr Power listed_last(const Combatant& group) { return -listed_first(group); }
constexpr Power high_initiative(const Combatant& group) { return -Power{group.seniority}; }
constexpr Power low_initiative(const Combatant& group) { return group.seniority; }
constexpr Power strongest(const Combatant& group) { return group.rank; }
constexpr Power weakest(const Combatant& group) { return -group.rank; }
constexpr Power most_units(const Combatant& group) { return group.units_at_selection; }
constexpr Power most_hit_points(const Combatant& group) { return group.written->hit_points; }

using Ranking = Power (*)(const Combatant&);

/// Sorts by a first key and a second, and then by initiative.
inline void sorts(std::vector<const Combatant*>& order, Ranking first, Ranking second) {
  std::ranges::sort(order, std::greater{}, [&](const Combatant* group) {
    return std::tuple(first(*group), second(*group), high_initiative(*group));
  });
}

template <class Order, Ranking First, Ranking Second = high_initiative>
void orders(Order& order) {
  sorts(order.choice, First, Second);
}

[[nodiscard]] inline std::int64_t hit_points_in(const Kills& kills) {
  return kills.actor.target->written->hit_points;
}
[[nodiscard]] inline std::int64_t remainder_of(const Kills& kills) {
  return static_cast<std::int64_t>(kills.damage % hit_points_in(kills));
}

}  // namespace skirmish::armies::wrong
