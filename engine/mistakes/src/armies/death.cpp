// Wrong ways to treat the dead.

#include "armies/lists.hpp"
#include "armies/measures.hpp"

namespace skirmish::armies::wrong {

Mistakes<Game> death_mistakes() {
  MistakeList<Game> list(Rule::death);
  list.add(
      {.name = "dead-group-heals",
       .solvers_seen = 4,
       .does = "Lets a group's units fall below 0 and still makes its attack, whose negative "
               "damage gives the target units.",
       .remedy = "Skip an attacker whose units are 0 or fewer, and never let them fall below 0.",
       .example = "Immune System:\n"
                  "9 units each with 12 hit points with an attack that does 1 fire damage at "
                  "initiative 1\n"
                  "\n"
                  "Infection:\n"
                  "11 units each with 3 hit points with an attack that does 8 slashing damage at "
                  "initiative 2\n"},
      [](DeadAttack& dead) { dead.choice = dead.actor.units; });

  list.add(
      {.does = "Lets a group that was wiped out earlier in the round attack at its old strength."},
      [](DeadAttack& dead) { dead.choice = dead.actor.units_at_selection; },
      shortcut::giving_up_and_leaps);
  list.add({.solvers_seen = 2,
            .does = "Lets a wiped-out group attack with its negative number of units, rounding "
                    "towards 0, which heals its target."},
           {[](DeadAttack& dead) { dead.choice = dead.actor.units; },
            [](Kills& kills) {
              if (kills.damage < 0 && remainder_of(kills) != 0) {
                ++kills.choice;
              }
            }});
  return list.take();
}

}  // namespace skirmish::armies::wrong
