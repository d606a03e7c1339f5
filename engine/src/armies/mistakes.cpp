#include <array>
#include <span>

#include "skirmish/armies/round.hpp"

namespace skirmish::armies {
namespace {

using enum MistakeScope;

constexpr auto catalogue = std::to_array<Mistake<Rules>>({
    {
        .name = "targets-immune",
        .decision = "eligible targets",
        .scope = battle,
        .commit = [](Rules& rules) { rules.eligible = Rules::Eligible::any; },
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
        .decision = "eligible targets",
        .scope = battle,
        .commit = [](Rules& rules) { rules.eligible = Rules::Eligible::losing_a_unit; },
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
        .decision = "winning in part 2",
        .scope = trials,
        .commit = [](Rules& rules) { rules.success = Rules::Success::also_stalemate; },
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
        .decision = "effective power",
        .scope = battle,
        .commit = [](Rules& rules) { rules.rank = Rules::Rank::most_damage; },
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
        .scope = battle,
        .commit = [](Rules& rules) { rules.last_tiebreak = Rules::LastTiebreak::lower_initiative; },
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
        .decision = "order of choosing",
        .scope = battle,
        .commit = [](Rules& rules) { rules.choosing_order = Rules::ChoosingOrder::weakest_first; },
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
        .decision = "order of attacks",
        .scope = battle,
        .commit = [](Rules& rules) { rules.attack_order = Rules::AttackOrder::rising_initiative; },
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
        .decision = "attacking units",
        .scope = battle,
        .commit = [](Rules& rules) { rules.attackers = Rules::Attackers::at_selection; },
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
        .decision = "kills",
        .scope = battle,
        .commit = [](Rules& rules) { rules.kills = Rules::Kills::round_up; },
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
        .decision = "reading the input",
        .scope = battle,
        .commit = [](Rules& rules) { rules.modifiers = Rules::Modifiers::inherited; },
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
        .decision = "claiming a target",
        .scope = battle,
        .commit = [](Rules& rules) { rules.claim = Rules::Claim::shared; },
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
        .decision = "search",
        .scope = report,
        .commit = [](Rules& rules) { rules.search = Search::bisect; },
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
        .decision = "report",
        .scope = report,
        .commit = [](Rules& rules) { rules.report = Report::advantage; },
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
        .decision = "report",
        .scope = report,
        .commit = [](Rules& rules) { rules.report = Report::battle_before; },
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
        .decision = "report",
        .scope = report,
        .commit = [](Rules& rules) { rules.report = Report::battle_after; },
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
        .decision = "search",
        .scope = report,
        .commit = [](Rules& rules) { rules.search = Search::pile_up; },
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
});

}  // namespace

std::span<const Mistake<Rules>> Game::mistakes() { return catalogue; }

}  // namespace skirmish::armies
