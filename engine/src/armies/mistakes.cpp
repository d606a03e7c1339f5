// The armies' known mistakes.

#include <algorithm>
#include <array>

#include "armies/wrong_ways.hpp"
#include "deviation.hpp"
#include "wrong_searches.hpp"

namespace skirmish::armies::wrong {
namespace {

void needs_a_kill(Eligibility& eligible) {
  eligible.choice = eligible.prospect.damage >= eligible.prospect.group->written->hit_points;
}

void ranks_by_most_damage(Rank& rank) {
  int most = 0;
  for (const Combatant& other : rank.scene.groups()) {
    if (other.units > 0 && other.id.side != rank.actor.id.side) {
      most = std::max(most, rank.scene.multiplier(rank.actor, other));
    }
  }
  rank.choice *= most;
}

void attacks_as_selected(Damage& attack) {
  attack.choice.units =
      attack.actor.units > 0 ? attack.actor.units_at_selection : attack.choice.units;
}

void lets_modifiers_leak(Reading& in) {
  leaks(in.choice, [](Group& group, const Group& before) {
    if (is_plain(group)) {
      group.weak_to = before.weak_to;
      group.immune_to = before.immune_to;
    }
  });
}

void drops_plain_groups(Reading& in) {
  loses_groups(in.choice,
               [](const Group& group, const std::vector<Group>&) { return is_plain(group); });
}

constexpr auto named = std::to_array<Deviation<Game>>({
    {
        .name = "targets-immune",
        .field = [](Rules& rules) { rules.eligible = Rules::Eligible::any; },
        .habit = [](Eligibility& eligible) { eligible.choice = true; },
        .keeps = shortcut::all_for_armies,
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
                   "that does 5 cold damage at initiative 3\n",
    },
    {
        .name = "must-kill-to-target",
        .field = [](Rules& rules) { rules.eligible = Rules::Eligible::losing_a_unit; },
        .habit = needs_a_kill,
        .keeps = shortcut::all_for_armies,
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
                   "initiative 1\n",
    },
    {
        .name = "stalemate-as-win",
        .breaks = Rule::ending,
        .field = [](Rules& rules) { rules.success = Rules::Success::also_stalemate; },
        .habit = accepts_stalemate,
        .keeps = shortcut::leaps,
        .solvers_seen = 1,
        .does = "Takes a stalemate for a win in part 2, and reports the immune system's units.",
        .rule = "The immune system wins only when the infection has no units left.",
        .remedy = "When a round kills nobody, count that boost as lost, and try the next.",
        .example = "Immune System:\n"
                   "24 units each with 5 hit points with an attack that does 5 slashing damage at "
                   "initiative 4\n"
                   "14 units each with 39 hit points (weak to fire, cold) with an attack that does "
                   "5 fire damage at initiative 3\n"
                   "\n"
                   "Infection:\n"
                   "21 units each with 12 hit points (immune to fire) with an attack that does 2 "
                   "slashing damage at initiative 2\n"
                   "32 units each with 21 hit points (immune to cold, fire) with an attack that "
                   "does 5 slashing damage at initiative 1\n",
    },
    {
        .name = "max-damage-as-power",
        .field = [](Rules& rules) { rules.rank = Rules::Rank::most_damage; },
        .habit = ranks_by_most_damage,
        .keeps = shortcut::all_for_armies,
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
                   "cold damage at initiative 2\n",
    },
    {
        .name = "low-initiative-tiebreak",
        .decision = "tie between defenders",
        .field = [](Rules& rules) { rules.last_tiebreak = Rules::LastTiebreak::lower_initiative; },
        .habit = breaks_target_ties<strongest, low_initiative>,
        .keeps = shortcut::all_for_armies,
        .solvers_seen = 1,
        .does =
            "Prefers the lower initiative when two defenders tie on damage and effective power.",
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
                   "cold damage at initiative 3\n",
    },
    {
        .name = "weakest-chooses-first",
        .field = [](Rules& rules) { rules.choosing_order = Rules::ChoosingOrder::weakest_first; },
        .habit = orders<ChoosingOrder, weakest>,
        .keeps = shortcut::all_for_armies,
        .solvers_seen = 1,
        .does = "Lets groups choose their targets in rising effective power.",
        .rule = "Groups choose by falling effective power, which is units times damage, and then "
                "by falling initiative.",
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
                   "does 5 fire damage at initiative 2\n",
    },
    {
        .name = "rising-initiative-attacks",
        .field = [](Rules& rules) { rules.attack_order = Rules::AttackOrder::rising_initiative; },
        .habit = [](AttackOrder& order) { std::ranges::reverse(order.choice); },
        .keeps = shortcut::all_for_armies,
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
                   "cold damage at initiative 2\n",
    },
    {
        .name = "stale-attack-power",
        .field = [](Rules& rules) { rules.attackers = Rules::Attackers::at_selection; },
        .habit = attacks_as_selected,
        .keeps = shortcut::all_for_armies,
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
                   "slashing damage at initiative 1\n",
    },
    {
        .name = "kills-round-up",
        .field = [](Rules& rules) { rules.kills = Rules::Kills::round_up; },
        .habit = [](Kills& kills) { kills.choice += remainder_of(kills) != 0 ? 1 : 0; },
        .keeps = shortcut::leaps,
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
                   "does 5 cold damage at initiative 2\n",
    },
    {
        .name = "modifiers-leak",
        .field = [](Rules& rules) { rules.modifiers = Rules::Modifiers::inherited; },
        .habit = lets_modifiers_leak,
        .solvers_seen = 1,
        .does = "Gives a group that has no weaknesses or immunities those of the group written "
                "before it.",
        .rule = "Such a group is weak to nothing and immune to nothing.",
        .remedy = "Start each group with two new, empty lists.",
        .example = "Immune System:\n"
                   "37 units each with 4 hit points (weak to fire, slashing) with an attack that "
                   "does 2 slashing damage at initiative 2\n"
                   "\n"
                   "Infection:\n"
                   "11 units each with 74 hit points with an attack that does 4 cold damage at "
                   "initiative 1\n",
    },
    {
        .name = "shared-targets",
        .field = [](Rules& rules) { rules.claim = Rules::Claim::shared; },
        .habit = [](Claim& claim) { claim.choice = false; },
        .keeps = shortcut::all_for_armies,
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
                   "initiative 3\n",
    },
    {
        .name = "boost-not-lowest",
        .field = [](Rules& rules) { rules.search = Search::bisect; },
        .habit = skirmish::wrong::bisects<Game>,
        .solvers_seen = 10,
        .loose = true,
        .does = "Bisects the boost (from 0 to 1024), starts too high or takes large steps, and so "
                "stops at a win that is not the first.",
        .rule =
            "Part 2 asks for the outcome at the least winning boost. A higher one can lose again.",
        .remedy = "Try every boost in turn, upwards, and stop at the first win.",
        .example = "Immune System:\n"
                   "28 units each with 27 hit points (weak to fire, bludgeoning) with an attack "
                   "that does 4 fire damage at initiative 1\n"
                   "21 units each with 7 hit points (weak to bludgeoning, radiation) with an "
                   "attack that does 7 slashing damage at initiative 4\n"
                   "\n"
                   "Infection:\n"
                   "12 units each with 119 hit points (immune to cold, bludgeoning; weak to fire) "
                   "with an attack that does 3 cold damage at initiative 2\n"
                   "46 units each with 33 hit points (weak to slashing, bludgeoning, fire) with an "
                   "attack that does 4 fire damage at initiative 3\n",
    },
    {
        .name = "boost-reported",
        .field = [](Rules& rules) { rules.report = Report::advantage; },
        .habit = skirmish::wrong::reports_advantage,
        .solvers_seen = 0,
        .does = "Gives the boost itself as the answer.",
        .rule = "Part 2 asks for the outcome at the least winning boost.",
        .remedy = "Report the outcome of that battle.",
        .example = "Immune System:\n"
                   "10 units each with 20 hit points with an attack that does 3 fire damage at "
                   "initiative 1\n"
                   "\n"
                   "Infection:\n"
                   "12 units each with 25 hit points with an attack that does 4 cold damage at "
                   "initiative 2\n",
    },
    {
        .name = "boost-one-too-low",
        .field = [](Rules& rules) { rules.report = Report::battle_before; },
        .habit = skirmish::wrong::reports_trial_before,
        .solvers_seen = 2,
        .loose = true,
        .does = "Reports the battle before the first win.",
        .rule = "Part 2 asks for the outcome at the least winning boost.",
        .remedy = "Keep the outcome of the trial that ends the search, not of the one before.",
        .example = "Immune System:\n"
                   "20 units each with 10 hit points with an attack that does 3 fire damage at "
                   "initiative 1\n"
                   "\n"
                   "Infection:\n"
                   "12 units each with 40 hit points with an attack that does 4 cold damage at "
                   "initiative 2\n",
    },
    {
        .name = "boost-one-too-high",
        .field = [](Rules& rules) { rules.report = Report::battle_after; },
        .habit = skirmish::wrong::reports_trial_after,
        .solvers_seen = 0,
        .loose = true,
        .does = "Reports the battle after the first win.",
        .rule = "Part 2 asks for the outcome at the least winning boost.",
        .remedy = "Take the outcome before the loop raises the boost again.",
        .example = "Immune System:\n"
                   "10 units each with 20 hit points with an attack that does 3 fire damage at "
                   "initiative 1\n"
                   "\n"
                   "Infection:\n"
                   "12 units each with 25 hit points with an attack that does 4 cold damage at "
                   "initiative 2\n",
    },
    {
        .name = "boost-piles-up",
        .field = [](Rules& rules) { rules.search = Search::pile_up; },
        .habit = skirmish::wrong::piles_up,
        .solvers_seen = 0,
        .loose = true,
        .does = "Adds each trial's boost to groups that still carry the earlier ones, so the "
                "boosts tried are 0, 1, 3, 6, 10 and so on.",
        .rule = "Each trial starts from the input as it is written.",
        .remedy = "Copy the groups deeply, or read them again, for each trial.",
        .example = "Immune System:\n"
                   "10 units each with 20 hit points with an attack that does 3 fire damage at "
                   "initiative 1\n"
                   "\n"
                   "Infection:\n"
                   "12 units each with 25 hit points with an attack that does 4 cold damage at "
                   "initiative 2\n",
    },
    {
        .name = "dead-group-heals",
        .habit = [](DeadAttack& dead) { dead.choice = dead.actor.units; },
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
                   "initiative 2\n",
    },
    {
        .name = "dead-groups-targetable",
        .habit = [](Lingering& dead) { dead.choice = true; },
        .keeps = shortcut::all_for_armies,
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
                   "initiative 1\n",
    },
    {
        .name = "plain-groups-dropped",
        .decision = "groups read",
        .habit = drops_plain_groups,
        .solvers_seen = 3,
        .does =
            "Has a pattern that needs the parenthesis, and passes over the groups that have none.",
        .remedy = "Make the parenthesis optional, with the space after it, and stop with an error "
                  "at a line that does not match.",
        .example = "Immune System:\n"
                   "7 units each with 16 hit points with an attack that does 7 cold damage at "
                   "initiative 1\n"
                   "2 units each with 18 hit points (weak to cold; immune to fire) with an attack "
                   "that does 3 fire damage at initiative 2\n"
                   "\n"
                   "Infection:\n"
                   "12 units each with 18 hit points (weak to slashing) with an attack that does 4 "
                   "slashing damage at initiative 3\n",
    },
    {
        .name = "chooser-tie-low-initiative",
        .habit = orders<ChoosingOrder, strongest, low_initiative>,
        .keeps = shortcut::all_for_armies,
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
                   "cold damage at initiative 3\n",
    },
    {
        .name = "chooser-tie-unbroken",
        .habit = orders<ChoosingOrder, strongest, listed_first>,
        .keeps = shortcut::all_for_armies,
        .solvers_seen = 2,
        .does = "Sorts the choosers by effective power only, so that a tie goes to the one written "
                "first.",
        .remedy = "Add initiative to the key, as its second part.",
        .example = "Immune System:\n"
                   "5 units each with 16 hit points with an attack that does 4 cold damage at "
                   "initiative 1\n"
                   "4 units each with 16 hit points (weak to cold; immune to slashing) with an "
                   "attack that does 5 cold damage at initiative 2\n"
                   "\n"
                   "Infection:\n"
                   "7 units each with 16 hit points (weak to slashing; immune to fire) with an "
                   "attack that does 8 fire damage at initiative 3\n",
    },
    {
        .name = "stalemate-as-win-both-armies",
        .breaks = Rule::ending,
        .habit = {accepts_stalemate,
                  [](ReportedAnswer& report) {
                    report.choice = report.is_stalemate ? report.remaining : report.choice;
                  }},
        .keeps = shortcut::leaps,
        .solvers_seen = 2,
        .does = "Ends the search of part 2 at a stalemate, and adds up the units of both armies.",
        .rule = "The immune system wins only when the infection has no units left.",
        .remedy = "When a round kills nobody, count that boost as lost, and try the next.",
        .example = "Immune System:\n"
                   "6 units each with 12 hit points with an attack that does 6 cold damage at "
                   "initiative 1\n"
                   "10 units each with 3 hit points with an attack that does 8 slashing damage at "
                   "initiative 3\n"
                   "\n"
                   "Infection:\n"
                   "10 units each with 20 hit points with an attack that does 5 cold damage at "
                   "initiative 2\n",
    },
    {
        .name = "stalemate-never-ends",
        .breaks = Rule::ending,
        .habit = {accepts_stalemate,
                  [](ReportedAnswer& report) {
                    report.choice = report.is_stalemate ? std::nullopt : report.choice;
                  }},
        .keeps = shortcut::leaps,
        .solvers_seen = 1,
        .does = "Fights on for ever when neither army can kill a unit any more, as happens at some "
                "boosts in every real input.",
        .remedy =
            "End the battle after a round in which no unit died, and count that boost as lost.",
        .example = "Immune System:\n"
                   "6 units each with 12 hit points with an attack that does 6 cold damage at "
                   "initiative 1\n"
                   "10 units each with 3 hit points with an attack that does 8 slashing damage at "
                   "initiative 3\n"
                   "\n"
                   "Infection:\n"
                   "10 units each with 20 hit points with an attack that does 5 cold damage at "
                   "initiative 2\n",
    },
    {
        .name = "second-clause-lost",
        .decision = "clauses read",
        .habit =
            [](Reading& in) {
              misreads_traits(in.choice, [](Trait it) { return lost_if(!it.in_first_clause); });
            },
        .solvers_seen = 0,
        .does = "Loses the clause after the semicolon, often because it begins with a space.",
        .remedy = "Split the parenthesis at '; ', or trim each piece, and test how each begins.",
        .example = "Immune System:\n"
                   "10 units each with 20 hit points with an attack that does 3 fire damage at "
                   "initiative 1\n"
                   "\n"
                   "Infection:\n"
                   "12 units each with 25 hit points (immune to cold; weak to fire) with an attack "
                   "that does 4 cold damage at initiative 2\n",
    },
    {
        .name = "example-clause-order",
        .decision = "clauses read",
        .habit =
            [](Reading& in) {
              misreads_traits(in.choice, [](Trait it) {
                return lost_if(!it.is_weakness && !it.in_first_clause);
              });
            },
        .solvers_seen = 1,
        .does = "Expects immunities before weaknesses, as the puzzle's example has them, and loses "
                "those that come after.",
        .remedy = "Read each clause by its own first word, wherever it stands.",
        .example = "Immune System:\n"
                   "4 units each with 16 hit points with an attack that does 3 slashing damage at "
                   "initiative 2\n"
                   "7 units each with 13 hit points with an attack that does 2 fire damage at "
                   "initiative 1\n"
                   "\n"
                   "Infection:\n"
                   "12 units each with 18 hit points (weak to slashing; immune to fire) with an "
                   "attack that does 7 fire damage at initiative 3\n",
    },
    {
        .name = "later-types-lost",
        .decision = "types read",
        .habit =
            [](Reading& in) {
              misreads_traits(in.choice, [](Trait it) { return lost_if(it.place > 0); });
            },
        .solvers_seen = 0,
        .does = "Knows only the first type of a clause, often because the others keep the space "
                "after their comma.",
        .remedy = "Split the list at ', ', or trim each type.",
        .example = "Immune System:\n"
                   "10 units each with 20 hit points with an attack that does 3 fire damage at "
                   "initiative 1\n"
                   "\n"
                   "Infection:\n"
                   "12 units each with 25 hit points (weak to cold, fire) with an attack that does "
                   "4 cold damage at initiative 2\n",
    },
    {
        .name = "groups-merged",
        .decision = "groups read",
        .habit = merges_groups<&Group::damage>,
        .solvers_seen = 0,
        .does = "Keeps an army's groups under a key that two can share, such as their damage, so "
                "that one replaces the other.",
        .remedy = "Keep the groups in a list, and tell them apart by their place in it.",
        .example = "Immune System:\n"
                   "20 units each with 20 hit points with an attack that does 3 fire damage at "
                   "initiative 1\n"
                   "8 units each with 15 hit points with an attack that does 3 cold damage at "
                   "initiative 2\n"
                   "\n"
                   "Infection:\n"
                   "12 units each with 25 hit points with an attack that does 6 cold damage at "
                   "initiative 3\n",
    },
    {
        .name = "initiative-as-text",
        .decision = "numbers read",
        .habit = compares_initiative_as_text,
        .solvers_seen = 0,
        .does = "Leaves initiative as text, so that 9 ranks above 10.",
        .rule = "Initiative is a number, and the higher comes first.",
        .remedy = "Convert initiative to a number as you read it.",
        .example = "Immune System:\n"
                   "7 units each with 9 hit points with an attack that does 4 fire damage at "
                   "initiative 10\n"
                   "\n"
                   "Infection:\n"
                   "6 units each with 27 hit points (weak to fire) with an attack that does 2 "
                   "slashing damage at initiative 9\n",
    },
    {
        .name = "first-listed-target",
        .decision = "tie between defenders",
        .habit = breaks_target_ties<listed_first>,
        .keeps = shortcut::all_for_armies,
        .solvers_seen = 0,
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
                   "initiative 2\n",
    },
    {
        .name = "target-tie-skips-power",
        .decision = "tie between defenders",
        .habit = breaks_target_ties<high_initiative>,
        .keeps = shortcut::all_for_armies,
        .solvers_seen = 0,
        .does = "Goes straight from damage to initiative, and leaves out the defender's effective "
                "power.",
        .remedy = "Take the greatest defender by (damage, effective power, initiative).",
        .example = "Immune System:\n"
                   "5 units each with 10 hit points with an attack that does 2 fire damage at "
                   "initiative 3\n"
                   "20 units each with 12 hit points with an attack that does 3 fire damage at "
                   "initiative 1\n"
                   "\n"
                   "Infection:\n"
                   "15 units each with 30 hit points with an attack that does 4 cold damage at "
                   "initiative 2\n",
    },
    {
        .name = "both-armies-boosted",
        .habit = skirmish::wrong::helps_both,
        .solvers_seen = 0,
        .does = "Adds the boost to the groups of the infection as well.",
        .remedy = "Add it to the immune system's groups alone.",
        .example = "Immune System:\n"
                   "10 units each with 20 hit points with an attack that does 3 fire damage at "
                   "initiative 2\n"
                   "\n"
                   "Infection:\n"
                   "12 units each with 25 hit points with an attack that does 4 cold damage at "
                   "initiative 1\n",
    },
    {
        .name = "clauses-by-position",
        .decision = "clauses read",
        .habit =
            [](Reading& in) {
              misreads_traits(in.choice, [](Trait it) {
                const bool is_one_of_two = it.in_first_clause != it.in_last_clause;
                return swapped_if(is_one_of_two && it.is_weakness == it.in_first_clause);
              });
            },
        .solvers_seen = 1,
        .does = "Of two clauses, takes the first for immunities and the second for weaknesses, so "
                "that they change places where weaknesses are written first.",
        .remedy = "Read each clause by its own first word, wherever it stands.",
        .example = "Immune System:\n"
                   "10 units each with 20 hit points with an attack that does 3 fire damage at "
                   "initiative 1\n"
                   "\n"
                   "Infection:\n"
                   "3 units each with 25 hit points (weak to fire; immune to cold) with an attack "
                   "that does 9 cold damage at initiative 2\n",
    },
});

}  // namespace
}  // namespace skirmish::armies::wrong

template <>
std::span<const skirmish::Deviation<skirmish::armies::Game>> skirmish::named_deviations() {
  return armies::wrong::named;
}
