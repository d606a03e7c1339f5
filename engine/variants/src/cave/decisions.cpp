// The cave's rules in words, and the alternatives at each decision.

#include "skirmish/cave/decisions.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "cave/cave.hpp"
#include "skirmish/cave/round.hpp"

namespace skirmish::cave {

std::span<const RuleStatement> Game::statements() {
  static constexpr auto all = std::to_array<RuleStatement>({
      {Rule::reading, "Every character of the map is a square, and every E and G is a unit."},
      {Rule::turn_order,
       "Each unit has one turn in a round, in the order of where they began it: by row, then "
       "column."},
      {Rule::when_to_move,
       "A unit moves one step unless an enemy is adjacent, and then attacks if one is."},
      {Rule::obstacles,
       "A square is open if it is floor and no living unit, of either side, is on it right now."},
      {Rule::destination,
       "A unit heads for the nearest open square beside any enemy; on a tie, for the first by row, "
       "then column."},
      {Rule::step,
       "A unit steps along a shortest path to its destination; on a tie, up, else left, right or "
       "down."},
      {Rule::victim,
       "A unit attacks the adjacent enemy with the fewest hit points; on a tie, the first by row, "
       "then column, as they stand now."},
      {Rule::damage, "A blow takes the attacker's power from one enemy's hit points, for good."},
      {Rule::death,
       "A unit dies at 0 hit points or fewer. From then on it has no turn, blocks nothing and is "
       "no target."},
      {Rule::ending,
       "Combat ends when a living unit begins its turn and finds no enemy. Only the rounds that "
       "were completed before that count."},
      {Rule::score,
       "The outcome is the number of completed rounds times the hit points of the survivors."},
      {Rule::search,
       "Part 2 is the outcome at the least elf attack power, from 4 up, at which no elf dies. "
       "Goblins keep a power of 3."},
  });
  return all;
}

Reading::Alternatives Reading::alternatives() const {
  Alternatives others;
  for (const Unit& unit : choice.units) {
    std::erase(others.emplace_back(Alternative<Model>{choice}).choice.units, unit);
  }
  return others;
}

TurnOrder::Alternatives TurnOrder::alternatives() const {
  Alternatives others;
  for (std::size_t place = 1; place < choice.size(); ++place) {
    const bool share_a_row = choice[place - 1]->origin.y == choice[place]->origin.y;
    others.push_back({choice, share_a_row ? 1 : 0});
    std::swap(others.back().choice[place - 1], others.back().choice[place]);
  }
  return others;
}

Substitute::Alternatives Substitute::alternatives() const {
  // Turns go astray when a death disturbs the list of units.
  const Fighter* const other = actor.is_alive() ? nullptr : scene.occupant(actor.origin);
  const bool is_plausible = actor.is_alive() ? !just_fallen.empty() : other != nullptr;
  return is_plausible ? Alternatives{{other}} : Alternatives{};
}

DeadTurn::Alternatives DeadTurn::alternatives() {
  return {{DeadUnitAction::attacks}, {DeadUnitAction::moves_and_attacks}};
}

Obstruction::Alternatives Obstruction::alternatives() const {
  if (other.origin == other.unit.position) {
    return {{std::nullopt}};
  }
  return {{std::nullopt, 1}, {other.origin, 1}};
}

Destination::Alternatives Destination::alternatives() const {
  Alternatives others;
  for (const Position at : scene.in_range(actor)) {
    if (choice != std::vector{at} && scene.distance(actor, at)) {
      others.push_back({{at}, std::ranges::binary_search(nearest, at) ? 1 : 0});
    }
  }
  return others;
}

Step::Alternatives Step::alternatives() const {
  Alternatives others;
  for (const Position at : squares_beside(actor.unit.position)) {
    if (at != choice && scene.is_open(at)) {
      others.push_back({at, std::ranges::binary_search(closest, at) ? 1 : 0});
    }
  }
  return others;
}

Victim::Alternatives Victim::alternatives() const {
  Alternatives others;
  for (const Fighter* enemy : adjacent) {
    if (enemy != choice) {
      others.push_back({enemy, enemy->unit.hit_points == choice->unit.hit_points ? 1 : 0});
    }
  }
  return others;
}

Damage::Alternatives Damage::alternatives() const {
  return {{0}, {std::min(2 * choice, max_attack_power)}};
}

Death::Alternatives Death::alternatives() const {
  const bool is_near = victim.unit.hit_points <= actor.unit.attack_power;
  return is_near ? Alternatives{{!choice}} : Alternatives{};
}

Corpse::Alternatives Corpse::alternatives() {
  return {{{.blocks = true}}, {{.attracts = true}}, {{.takes_blows = true}}};
}

RoundCount::Alternatives RoundCount::alternatives() const {
  return {{choice + 1}, {std::max<std::int64_t>(choice - 1, 0)}};
}

Sum::Alternatives Sum::alternatives() const {
  Alternatives others;
  for (const Unit& unit : last.units) {
    others.push_back({choice - unit.hit_points});
  }
  return others;
}

}  // namespace skirmish::cave
