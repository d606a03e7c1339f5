#pragma once

// What the habits of the armies' table are made of.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

#include "skirmish/armies/round.hpp"

namespace skirmish::armies::wrong {

/// One type in a group's parenthesis, and where it stands.
struct Trait {
  bool is_weakness = false;
  bool in_first_clause = false;
  bool in_last_clause = false;
  std::size_t place = 0;  ///< In its clause.
  bool ends_clause = false;
};

enum class Fate : std::uint8_t { kept, lost, swapped };

/// Does to each trait what `fate_of` says.
void misreads_traits(Model& model, Fate (*fate_of)(Trait));
[[nodiscard]] constexpr Fate lost_if(bool is_lost) { return is_lost ? Fate::lost : Fate::kept; }
[[nodiscard]] constexpr Fate swapped_if(bool is_swapped) {
  return is_swapped ? Fate::swapped : Fate::kept;
}

[[nodiscard]] inline bool is_plain(const Group& group) {
  return group.weak_to.empty() && group.immune_to.empty();
}

/// Drops each group for which `is_lost(group, its army)` holds.
void loses_groups(Model& model, bool (*is_lost)(const Group&, const std::vector<Group>&));

/// Of the groups of an army that share a key, only the last is left.
template <std::int64_t Group::* Key>
void merges_groups(Reading& reading) {
  loses_groups(reading.choice, [](const Group& group, const std::vector<Group>& army) {
    return std::ranges::any_of(army, [&](const Group& other) {
      return other.number > group.number && other.*Key == group.*Key;
    });
  });
}

/// Calls `edit(group, the group written before it)` down the input.
void leaks(Model& model, void (*edit)(Group&, const Group&));
/// Adds those of the other's types, of one kind, that the group does not name itself.
void inherits(Group& group, const Group& other, std::vector<std::string> Group::* clause);

void compares_initiative_as_text(Reading& reading);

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
void sorts(std::vector<const Combatant*>& order, Ranking first, Ranking second);

template <class Order, Ranking First, Ranking Second = high_initiative>
void orders(Order& order) {
  sorts(order.choice, First, Second);
}

/// Chooses by `worth`, then by two keys, and then by initiative.
void chooses(Target& target, Power (*worth)(const Prospect&, const Combatant& attacker),
             Ranking first = strongest, Ranking second = high_initiative);

template <Ranking First, Ranking Second = high_initiative>
void breaks_target_ties(Target& target) {
  chooses(
      target, [](const Prospect& each, const Combatant& /*attacker*/) { return each.damage; },
      First, Second);
}

/// What an attack would deal if nothing were immune to it.
[[nodiscard]] constexpr Power blind_damage(const Prospect& prospect, const Combatant& attacker) {
  return Power{attacker.units} * attacker.damage * std::max(prospect.multiplier, 1);
}

[[nodiscard]] inline std::int64_t hit_points_in(const Kills& kills) {
  return kills.actor.target->written->hit_points;
}
[[nodiscard]] inline std::int64_t remainder_of(const Kills& kills) {
  return static_cast<std::int64_t>(kills.damage % hit_points_in(kills));
}

inline void accepts_stalemate(Verdict& verdict) {
  verdict.choice |= verdict.last.ending != Ending::victory;
}

}  // namespace skirmish::armies::wrong
