// Wrong ways to tell which squares are open.

#include <algorithm>
#include <optional>

#include "cave/lists.hpp"

namespace skirmish::cave::wrong {

Mistakes<Game> obstacles_mistakes() {
  MistakeList<Game> list(Rule::obstacles);
  list.add(
      {.does = "Plans paths through the unit's own side."},
      [](Obstruction& way) {
        if (way.other.unit.side == way.actor.unit.side) {
          way.choice = std::nullopt;
        }
      },
      shortcut::shared_opening);
  list.add(
      {.does = "Plans paths through other units."},
      [](Obstruction& way) { way.choice = std::nullopt; }, shortcut::shared_opening);
  list.add(
      {.does = "Plans paths around where the others began the round, not where they are now."},
      [](Obstruction& way) { way.choice = way.other.origin; }, shortcut::shared_opening);
  list.add(
      {.solvers_seen = 1,
       .does = "Takes the square of a unit that died in this round for open, even when another has "
               "stepped onto it."},
      [](Obstruction& way) {
        const auto lies_there = [&](const Fighter& each) {
          return !each.is_alive() && each.unit.position == way.choice;
        };
        if (std::ranges::any_of(way.scene.fighters(), lies_there)) {
          way.choice = std::nullopt;
        }
      },
      shortcut::shared_opening);
  return list.take();
}

}  // namespace skirmish::cave::wrong
