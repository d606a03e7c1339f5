// Wrong ways to tell which groups may be chosen.

#include <algorithm>

#include "armies/lists.hpp"

namespace skirmish::armies::wrong {
namespace {

void needs_a_kill(Eligibility& eligible) {
  eligible.choice = eligible.prospect.damage >= eligible.prospect.group->written->hit_points;
}

/// Whether an enemy that is written before this one is immune to the attacker.
bool follows_an_immune_group(const Eligibility& eligible) {
  return std::ranges::any_of(eligible.scene.groups(), [&](const Combatant& other) {
    return other.units > 0 && other.id.side != eligible.actor.id.side &&
           other.id < eligible.prospect.group->id &&
           eligible.scene.multiplier(eligible.actor, other) == 0;
  });
}

void declines_target_without_losses(Target& target) {
  const auto chosen = std::ranges::find(target.prospects, target.choice, &Prospect::group);
  if (chosen != target.prospects.end() && chosen->damage < chosen->group->written->hit_points) {
    target.choice = nullptr;
  }
}

void declines_second_best_target(Target& target) {
  if (target.choice == nullptr) {
    return;
  }
  const int multiplier = target.scene.multiplier(target.actor, *target.choice);
  const auto has_taken_a_better = [&](const Combatant& other) {
    return other.target != nullptr && other.id.side == target.actor.id.side &&
           target.scene.multiplier(target.actor, *other.target) > multiplier;
  };
  if (std::ranges::any_of(target.scene.groups(), has_taken_a_better)) {
    target.choice = nullptr;
  }
}

}  // namespace

Mistakes<Game> eligible_targets_mistakes() {
  MistakeList<Game> list(Rule::eligible_targets);
  list.add(
      {.name = "targets-immune",
       .solvers_seen = 8,
       .does = "Lets a group choose a defender that it cannot damage, which keeps that defender "
               "from the groups that choose later.",
       .rule = "A group that can damage no free defender chooses none.",
       .remedy = "Drop the candidates that would take 0 damage before you pick the best.",
       .example = "Immune System:\n"
                  "30 units each with 32 hit points (immune to fire) with an attack that does 4 "
                  "cold damage at initiative 2\n"
                  "12 units each with 15 hit points (weak to fire; immune to slashing) with an "
                  "attack that does 5 slashing damage at initiative 1\n"
                  "\n"
                  "Infection:\n"
                  "3 units each with 52 hit points with an attack that does 2 cold damage at "
                  "initiative 4\n"
                  "12 units each with 58 hit points (immune to cold; weak to fire) with an attack "
                  "that does 5 cold damage at initiative 3\n"},
      [](Eligibility& eligible) { eligible.choice = true; }, shortcut::all_for_armies);

  list.add(
      {.name = "must-kill-to-target",
       .solvers_seen = 2,
       .does = "Ignores a defender that would take damage but lose no unit.",
       .rule = "Any damage above 0 makes a defender a candidate, even if it kills nothing.",
       .remedy = "Compare the damage with 0, not with the defender's hit points.",
       .example = "Immune System:\n"
                  "37 units each with 23 hit points (weak to cold) with an attack that does 3 "
                  "cold damage at initiative 3\n"
                  "2 units each with 17 hit points (immune to fire) with an attack that does 3 "
                  "fire damage at initiative 2\n"
                  "\n"
                  "Infection:\n"
                  "8 units each with 49 hit points with an attack that does 1 cold damage at "
                  "initiative 4\n"
                  "25 units each with 64 hit points with an attack that does 5 slashing damage at "
                  "initiative 1\n"},
      needs_a_kill, shortcut::all_for_armies);

  list.add(
      {.name = "shared-targets",
       .solvers_seen = 1,
       .does = "Lets several groups choose the same defender.",
       .rule = "A defender can be chosen by one group in a round.",
       .remedy = "Take a defender out of the candidates as soon as it is chosen.",
       .example = "Immune System:\n"
                  "10 units each with 20 hit points with an attack that does 3 fire damage at "
                  "initiative 1\n"
                  "8 units each with 15 hit points with an attack that does 4 cold damage at "
                  "initiative 2\n"
                  "\n"
                  "Infection:\n"
                  "12 units each with 25 hit points with an attack that does 6 cold damage at "
                  "initiative 3\n"},
      [](Claim& claim) { claim.choice = false; }, shortcut::all_for_armies);

  list.add(
      {.name = "dead-groups-targetable",
       .solvers_seen = 4,
       .does = "Keeps the groups that have died among the candidates, so that attacks go to waste "
               "on them.",
       .remedy = "Take the empty groups out of both armies after every round.",
       .example = "Immune System:\n"
                  "5 units each with 6 hit points (weak to fire; immune to slashing) with an "
                  "attack that does 5 slashing damage at initiative 3\n"
                  "5 units each with 9 hit points with an attack that does 6 fire damage at "
                  "initiative 2\n"
                  "\n"
                  "Infection:\n"
                  "8 units each with 14 hit points with an attack that does 7 fire damage at "
                  "initiative 1\n"},
      [](Lingering& dead) { dead.choice = true; }, shortcut::all_for_armies);

  list.add(
      {.does = "Stops looking for a target at the first enemy that is immune."},
      [](Eligibility& eligible) { eligible.choice &= !follows_an_immune_group(eligible); },
      shortcut::giving_up_and_leaps);
  list.add({.does = "Chooses no target when the best one would lose no unit."},
           declines_target_without_losses, shortcut::giving_up);
  list.add({.does = "Chooses no target when one that would take more damage is already taken."},
           declines_second_best_target, shortcut::giving_up);
  return list.take();
}

}  // namespace skirmish::armies::wrong
