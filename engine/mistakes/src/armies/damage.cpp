// Wrong ways to work out damage.

#include <algorithm>

#include "armies/lists.hpp"

namespace skirmish::armies::wrong {
namespace {

void attacks_as_selected(Damage& attack) {
  if (attack.actor.units > 0) {
    attack.choice.units = attack.actor.units_at_selection;
  }
}

}  // namespace

Mistakes<Game> damage_mistakes() {
  MistakeList<Game> list(Rule::damage);
  list.add(
      {.name = "stale-attack-power",
       .solvers_seen = 1,
       .does = "Attacks with the units that a group had when it chose, although it has lost some "
               "since.",
       .rule = "An attack uses the units that the group has at that moment.",
       .remedy = "Keep only the target from the selection phase, and work the damage out again.",
       .example = "Immune System:\n"
                  "7 units each with 9 hit points with an attack that does 4 fire damage at "
                  "initiative 2\n"
                  "\n"
                  "Infection:\n"
                  "6 units each with 27 hit points (weak to fire) with an attack that does 2 "
                  "slashing damage at initiative 1\n"},
      attacks_as_selected, shortcut::all_for_armies);

  list.add({.does = "Attacks with the units that a group had when the battle began."},
           [](Damage& attack) { attack.choice.units = attack.actor.written->units; });
  list.add(
      {.decision = "multiplier", .does = "Does not double an attack on a weakness."},
      [](Damage& attack) { attack.choice.multiplier = std::min(attack.choice.multiplier, 1); },
      shortcut::giving_up_and_leaps);
  list.add(
      {.decision = "multiplier", .does = "Doubles an attack on a weakness twice."},
      [](Damage& attack) { attack.choice.multiplier *= attack.choice.multiplier; },
      shortcut::leaps);
  list.add(
      {.decision = "boosted attacks", .does = "Leaves the boost out of the attack itself."},
      [](Damage& attack) { attack.choice.unit_damage = attack.actor.written->damage; },
      shortcut::giving_up_and_leaps);
  list.add({.decision = "attacking units",
            .does = "Deals the damage that it worked out when the target was chosen, even if the "
                    "group has died since."},
           {[](DeadAttack& dead) { dead.choice = dead.actor.units_at_selection; },
            [](Damage& attack) { attack.choice.units = attack.actor.units_at_selection; }},
           shortcut::giving_up_and_leaps);
  return list.take();
}

}  // namespace skirmish::armies::wrong
