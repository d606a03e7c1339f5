// Wrong ways to count the units killed.

#include "armies/lists.hpp"
#include "armies/measures.hpp"

namespace skirmish::armies::wrong {

Mistakes<Game> kills_mistakes() {
  MistakeList<Game> list(Rule::kills);
  list.add(
      {.name = "kills-round-up",
       .solvers_seen = 1,
       .does = "Kills a unit that is only wounded.",
       .rule = "Only whole units die: damage divided by hit points, rounded down.",
       .remedy = "Use integer division, and keep no leftover damage.",
       .example = "Immune System:\n"
                  "24 units each with 5 hit points with an attack that does 3 slashing damage at "
                  "initiative 1\n"
                  "\n"
                  "Infection:\n"
                  "9 units each with 26 hit points (weak to fire, slashing) with an attack that "
                  "does 5 cold damage at initiative 2\n"},
      [](Kills& kills) {
        if (remainder_of(kills) != 0) {
          ++kills.choice;
        }
      },
      shortcut::leaps);

  list.add(
      {.does = "Rounds the units lost to the nearest whole number."},
      [](Kills& kills) {
        if (2 * remainder_of(kills) >= hit_points_in(kills)) {
          ++kills.choice;
        }
      },
      shortcut::leaps);
  list.add(
      {.does = "Kills at least one unit with every attack."},
      [](Kills& kills) {
        if (kills.choice == 0 && kills.damage > 0) {
          ++kills.choice;
        }
      },
      shortcut::leaps);
  list.add(
      {.does = "Spares the last unit when the damage is exactly enough for it."},
      [](Kills& kills) {
        if (kills.choice > 0 && remainder_of(kills) == 0) {
          --kills.choice;
        }
      },
      shortcut::giving_up_and_leaps);
  return list.take();
}

}  // namespace skirmish::armies::wrong
