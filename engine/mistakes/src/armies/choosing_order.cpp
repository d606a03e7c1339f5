// Wrong ways to order the groups that choose.

#include <algorithm>

#include "armies/lists.hpp"
#include "armies/measures.hpp"

namespace skirmish::armies::wrong {
namespace {

void ranks_by_most_damage(Rank& rank) {
  int most = 0;
  for (const Combatant& other : rank.scene.groups()) {
    if (other.units > 0 && other.id.side != rank.actor.id.side) {
      most = std::max(most, rank.scene.multiplier(rank.actor, other));
    }
  }
  rank.choice *= most;
}

}  // namespace

Mistakes<Game> choosing_order_mistakes() {
  MistakeList<Game> list(Rule::choosing_order);
  list.add(
      {.name = "max-damage-as-power",
       .solvers_seen = 1,
       .does = "Ranks a group by the most damage that it could deal to any enemy, where its "
               "effective power is meant.",
       .rule = "Effective power is units times damage, whoever the enemy is.",
       .remedy = "Apply weakness and immunity only to the damage against one defender.",
       .example = "Immune System:\n"
                  "18 units each with 12 hit points (immune to cold) with an attack that does 3 "
                  "cold damage at initiative 3\n"
                  "14 units each with 18 hit points (weak to cold, fire) with an attack that does "
                  "1 cold damage at initiative 1\n"
                  "\n"
                  "Infection:\n"
                  "12 units each with 29 hit points with an attack that does 4 slashing damage at "
                  "initiative 4\n"
                  "38 units each with 20 hit points (immune to fire) with an attack that does 1 "
                  "cold damage at initiative 2\n"},
      ranks_by_most_damage, shortcut::all_for_armies);

  list.add(
      {.name = "weakest-chooses-first",
       .solvers_seen = 1,
       .does = "Lets groups choose their targets in rising effective power.",
       .rule = "Groups choose by falling effective power, which is units times damage, and then by "
               "falling initiative.",
       .remedy = "Sort in descending order.",
       .example = "Immune System:\n"
                  "15 units each with 23 hit points with an attack that does 3 slashing damage at "
                  "initiative 4\n"
                  "11 units each with 39 hit points (weak to slashing, fire) with an attack that "
                  "does 3 slashing damage at initiative 1\n"
                  "\n"
                  "Infection:\n"
                  "25 units each with 49 hit points (immune to fire) with an attack that does 5 "
                  "fire damage at initiative 3\n"
                  "4 units each with 75 hit points (weak to cold, slashing) with an attack that "
                  "does 5 fire damage at initiative 2\n"},
      orders<ChoosingOrder, weakest>, shortcut::all_for_armies);

  list.add(
      {.name = "chooser-tie-low-initiative",
       .solvers_seen = 2,
       .does = "Lets the group with the lower initiative choose first when effective powers tie.",
       .remedy = "Sort by effective power and initiative, both in descending order.",
       .example = "Immune System:\n"
                  "10 units each with 14 hit points (weak to cold) with an attack that does 6 "
                  "cold damage at initiative 1\n"
                  "12 units each with 9 hit points (weak to slashing) with an attack that does 5 "
                  "cold damage at initiative 2\n"
                  "\n"
                  "Infection:\n"
                  "11 units each with 14 hit points (weak to slashing) with an attack that does 7 "
                  "cold damage at initiative 3\n"},
      orders<ChoosingOrder, strongest, low_initiative>, shortcut::all_for_armies);

  list.add({.name = "chooser-tie-unbroken",
            .solvers_seen = 2,
            .does = "Sorts the choosers by effective power only, so that a tie goes to the one "
                    "written first.",
            .remedy = "Add initiative to the key, as its second part.",
            .example = "Immune System:\n"
                       "5 units each with 16 hit points with an attack that does 4 cold damage at "
                       "initiative 1\n"
                       "4 units each with 16 hit points (weak to cold; immune to slashing) with an "
                       "attack that does 5 cold damage at initiative 2\n"
                       "\n"
                       "Infection:\n"
                       "7 units each with 16 hit points (weak to slashing; immune to fire) with an "
                       "attack that does 8 fire damage at initiative 3\n"},
           orders<ChoosingOrder, strongest, listed_first>, shortcut::all_for_armies);

  list.add(
      {.does = "Works out effective power once, and keeps it as units die."},
      [](Rank& rank) { rank.choice = Power{rank.actor.written->units} * rank.actor.damage; },
      shortcut::giving_up_and_leaps);
  list.add(
      {.does = "Leaves the boost out of the effective power that orders the groups."},
      [](Rank& rank) { rank.choice = Power{rank.actor.units} * rank.actor.written->damage; },
      shortcut::giving_up_and_leaps);
  list.add(
      {.does = "Takes units times hit points for effective power."},
      [](Rank& rank) { rank.choice = Power{rank.actor.units} * rank.actor.written->hit_points; },
      shortcut::giving_up_and_leaps);
  list.add({.does = "Lets groups choose in the order in which they are written."},
           orders<ChoosingOrder, listed_first>, shortcut::giving_up_and_leaps);
  list.add({.does = "Lets groups choose by initiative alone."},
           orders<ChoosingOrder, high_initiative>, shortcut::giving_up_and_leaps);
  list.add({.does = "Lets the group with the most units choose first."},
           orders<ChoosingOrder, most_units>, shortcut::giving_up_and_leaps);
  list.add({.does = "Lets the group that is written later choose first when effective powers tie."},
           orders<ChoosingOrder, strongest, listed_last>, shortcut::giving_up_and_leaps);
  return list.take();
}

}  // namespace skirmish::armies::wrong
