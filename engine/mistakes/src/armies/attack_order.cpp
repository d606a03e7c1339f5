// Wrong ways to order the attacks.

#include <algorithm>

#include "armies/lists.hpp"
#include "armies/measures.hpp"

namespace skirmish::armies::wrong {
namespace {

constexpr Power immune_system_first(const Combatant& group) {
  return group.id.side == Side::immune_system ? 1 : 0;
}
constexpr Power infection_first(const Combatant& group) { return -immune_system_first(group); }
constexpr Power senior_target(const Combatant& group) { return high_initiative(*group.target); }

}  // namespace

Mistakes<Game> attack_order_mistakes() {
  MistakeList<Game> list(Rule::attack_order);
  list.add(
      {.name = "rising-initiative-attacks",
       .solvers_seen = 1,
       .does = "Lets groups attack in rising initiative.",
       .rule = "Groups attack in falling initiative, across both armies.",
       .remedy = "Sort the attackers in descending order.",
       .example = "Immune System:\n"
                  "39 units each with 37 hit points (immune to slashing) with an attack that does "
                  "2 slashing damage at initiative 1\n"
                  "\n"
                  "Infection:\n"
                  "30 units each with 59 hit points (weak to cold) with an attack that does 2 "
                  "cold damage at initiative 2\n"},
      [](AttackOrder& order) { std::ranges::reverse(order.choice); }, shortcut::all_for_armies);

  list.add({.does = "Lets groups attack in the order in which they are written."},
           orders<AttackOrder, listed_first>, shortcut::giving_up_and_leaps);
  list.add({.does = "Lets groups attack in the order in which they chose."},
           orders<AttackOrder, strongest>, shortcut::giving_up);
  list.add({.does = "Lets all of the immune system attack before the infection."},
           orders<AttackOrder, immune_system_first>, shortcut::giving_up_and_leaps);
  list.add({.does = "Lets all of the infection attack before the immune system."},
           orders<AttackOrder, infection_first>, shortcut::giving_up_and_leaps);
  list.add({.does = "Orders the attacks by the defenders' initiative."},
           orders<AttackOrder, senior_target>, shortcut::giving_up_and_leaps);
  return list.take();
}

}  // namespace skirmish::armies::wrong
