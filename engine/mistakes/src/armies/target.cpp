// Wrong ways to choose a target.

#include <algorithm>
#include <tuple>

#include "armies/lists.hpp"
#include "armies/measures.hpp"

namespace skirmish::armies::wrong {
namespace {

/// Chooses by `worth`, then by two keys, and then by initiative.
void chooses(Target& target, Power (*worth)(const Prospect&, const Combatant&),
             Ranking first = strongest, Ranking second = high_initiative) {
  target.choice = std::ranges::max_element(target.prospects, {}, [&](const Prospect& each) {
                    return std::tuple(worth(each, target.actor), first(*each.group),
                                      second(*each.group), high_initiative(*each.group));
                  })->group;
}

template <Ranking First, Ranking Second = high_initiative>
void breaks_target_ties(Target& target) {
  chooses(
      target, [](const Prospect& each, const Combatant& /*attacker*/) { return each.damage; },
      First, Second);
}

/// What an attack would deal if nothing were immune to it.
constexpr Power blind_damage(const Prospect& prospect, const Combatant& attacker) {
  return Power{attacker.units} * attacker.damage * std::max(prospect.multiplier, 1);
}

template <Side Blind>
void sees_no_immunity(Eligibility& eligible) {
  eligible.choice |= eligible.actor.id.side == Blind;
}
template <Side Blind>
void weighs_no_immunity(Target& target) {
  if (target.actor.id.side == Blind) {
    chooses(target, blind_damage);
  }
}

}  // namespace

Mistakes<Game> target_mistakes() {
  MistakeList<Game> list(Rule::target);
  list.add(
      {.name = "low-initiative-tiebreak",
       .decision = "tie between defenders",
       .solvers_seen = 1,
       .does = "Prefers the lower initiative when two defenders tie on damage and effective power.",
       .rule = "The last tie between defenders goes to the higher initiative.",
       .remedy = "Take the greatest defender by (damage, effective power, initiative).",
       .example = "Immune System:\n"
                  "8 units each with 17 hit points (immune to fire; weak to slashing) with an "
                  "attack that does 1 cold damage at initiative 4\n"
                  "13 units each with 10 hit points (immune to fire) with an attack that does 1 "
                  "slashing damage at initiative 2\n"
                  "\n"
                  "Infection:\n"
                  "3 units each with 13 hit points (weak to slashing; immune to cold) with an "
                  "attack that does 1 slashing damage at initiative 1\n"
                  "10 units each with 23 hit points (weak to slashing) with an attack that does 2 "
                  "cold damage at initiative 3\n"},
      breaks_target_ties<strongest, low_initiative>, shortcut::all_for_armies);

  list.add(
      {.name = "first-listed-target",
       .decision = "tie between defenders",
       .does = "Keeps the first target that it meets among those that would take the most damage.",
       .remedy = "Take the greatest defender by (damage, effective power, initiative).",
       .example = "Immune System:\n"
                  "5 units each with 10 hit points with an attack that does 2 fire damage at "
                  "initiative 3\n"
                  "20 units each with 12 hit points with an attack that does 3 fire damage at "
                  "initiative 1\n"
                  "\n"
                  "Infection:\n"
                  "15 units each with 30 hit points with an attack that does 4 cold damage at "
                  "initiative 2\n"},
      breaks_target_ties<listed_first>, shortcut::all_for_armies);

  list.add({.name = "target-tie-skips-power",
            .decision = "tie between defenders",
            .does = "Goes straight from damage to initiative, and leaves out the defender's "
                    "effective power.",
            .remedy = "Take the greatest defender by (damage, effective power, initiative).",
            .example = "Immune System:\n"
                       "5 units each with 10 hit points with an attack that does 2 fire damage at "
                       "initiative 3\n"
                       "20 units each with 12 hit points with an attack that does 3 fire damage at "
                       "initiative 1\n"
                       "\n"
                       "Infection:\n"
                       "15 units each with 30 hit points with an attack that does 4 cold damage at "
                       "initiative 2\n"},
           breaks_target_ties<high_initiative>, shortcut::all_for_armies);

  list.add(
      {.does = "Ignores weaknesses when it chooses a target."},
      [](Target& target) {
        chooses(target, [](const Prospect& each, const Combatant&) {
          return Power{each.damage > 0 ? 1 : 0};
        });
      },
      shortcut::giving_up_and_leaps);
  list.add(
      {.does = "Chooses the target that would take the least damage."},
      [](Target& target) {
        chooses(target, [](const Prospect& each, const Combatant&) { return -each.damage; });
      },
      shortcut::giving_up_and_leaps);
  list.add(
      {.does = "Chooses the target that would lose the most units, not take the most damage."},
      [](Target& target) {
        chooses(target, [](const Prospect& each, const Combatant&) {
          return each.damage / each.group->written->hit_points;
        });
      },
      shortcut::giving_up);
  list.add(
      {.does = "Counts no more damage than a target has hit points left, when it chooses."},
      [](Target& target) {
        chooses(target, [](const Prospect& each, const Combatant&) {
          return std::min(each.damage, Power{each.group->units} * each.group->written->hit_points);
        });
      },
      shortcut::giving_up);
  list.add(
      {.does = "Counts only the damage that kills whole units, when it chooses."},
      [](Target& target) {
        chooses(target, [](const Prospect& each, const Combatant&) {
          return each.damage - (each.damage % each.group->written->hit_points);
        });
      },
      shortcut::giving_up);
  list.add({.decision = "target",
            .solvers_seen = 1,
            .does = "Ignores immunities when the infection chooses its targets."},
           {sees_no_immunity<Side::infection>, weighs_no_immunity<Side::infection>},
           shortcut::giving_up_and_leaps);
  list.add({.decision = "target", .does = "Ignores immunities when it chooses a target."},
           {[](Eligibility& eligible) { eligible.choice = true; },
            [](Target& target) { chooses(target, blind_damage); }},
           shortcut::giving_up_and_leaps);
  list.add({.does = "Gives a tie of damage to the smaller effective power."},
           breaks_target_ties<weakest>, shortcut::giving_up_and_leaps);
  list.add({.does = "Gives a tie of damage to the target that is written last."},
           breaks_target_ties<listed_last>, shortcut::giving_up_and_leaps);
  list.add({.does = "Gives a tie of damage to the target with the most units."},
           breaks_target_ties<most_units>, shortcut::giving_up_and_leaps);
  list.add({.does = "Gives a tie of damage to the target with the most hit points."},
           breaks_target_ties<most_hit_points>, shortcut::giving_up_and_leaps);
  list.add(
      {.decision = "tie between defenders",
       .does = "Gives a tie of damage and effective power to the target that is written first."},
      breaks_target_ties<strongest, listed_first>, shortcut::giving_up_and_leaps);
  list.add(
      {.decision = "tie between defenders",
       .does = "Gives a tie of damage and effective power to the target that is written last."},
      breaks_target_ties<strongest, listed_last>, shortcut::giving_up_and_leaps);
  return list.take();
}

}  // namespace skirmish::armies::wrong
