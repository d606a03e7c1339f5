#include <array>
#include <span>

#include "skirmish/cave/round.hpp"

namespace skirmish::cave {
namespace {

using enum MistakeScope;

constexpr auto catalogue = std::to_array<Mistake<Rules>>({
    {
        .name = "first-step-tiebreak",
        .decision = "destination",
        .scope = battle,
        .commit = [](Rules& rules) { rules.destination = Rules::Destination::any_nearest; },
        .solvers_seen = 7,
        .does = "Looks at the shortest paths to all of the nearest squares in range, and takes "
                "whichever first step reads first. One search from the unit that stops at its "
                "first hit does this.",
        .rule = "Choose the destination first: of the nearest open squares beside any enemy, the "
                "first in reading order.",
        .remedy = "Finish the whole distance at which the search first hits, and take the least "
                  "hit by (y, x). Then choose the step towards that square.",
        .example = "######\n"
                   "#.G..#\n"
                   "#...E#\n"
                   "#E.###\n"
                   "######\n",
    },
    {
        .name = "count-partial-round",
        .decision = "round count",
        .scope = score,
        .commit = [](Rules& rules) { rules.round_count = Rules::RoundCount::also_partial; },
        .solvers_seen = 5,
        .does = "Counts the round of the last kill even when some living unit was still waiting "
                "for its turn.",
        .rule = "A round counts unless some living unit begins its turn and finds no enemy.",
        .remedy = "Test for the end as each living unit's turn begins, and leave without counting "
                  "that round.",
        .example = "#####\n"
                   "#G.G#\n"
                   "#.E.#\n"
                   "#####\n",
    },
    {
        .name = "dead-slot-extra-turn",
        .decision = "turn order",
        .scope = battle,
        .commit = [](Rules& rules) { rules.turn_order = Rules::TurnOrder::by_square; },
        .solvers_seen = 5,
        .does = "Lists the squares to act from as the round begins. A unit that steps onto the "
                "square of one who has just died then gets a second turn.",
        .rule =
            "Each unit has one turn in a round, in the reading order of where it began the round.",
        .remedy = "List the units themselves, not their squares, and pass over the dead ones.",
        .example = "#####\n"
                   "##G.#\n"
                   "#EE.#\n"
                   "#####\n",
    },
    {
        .name = "nearest-enemy-tiebreak",
        .decision = "destination",
        .scope = battle,
        .commit = [](Rules& rules) { rules.destination = Rules::Destination::first_enemy; },
        .solvers_seen = 3,
        .does = "Breaks a tie of distance by the enemy's own square, and heads for that enemy.",
        .rule = "Choose the destination first: of the nearest open squares beside any enemy, the "
                "first in reading order.",
        .remedy = "Collect every nearest square in range, and take the least by (y, x). Only then "
                  "choose the step.",
        .example = "#####\n"
                   "##E.#\n"
                   "#G.G#\n"
                   "#####\n",
    },
    {
        .name = "always-drop-last-round",
        .decision = "round count",
        .scope = score,
        .commit = [](Rules& rules) { rules.round_count = Rules::RoundCount::never_last; },
        .solvers_seen = 2,
        .does =
            "Leaves out the round of the last kill even when every living unit had had its turn.",
        .rule = "A round counts unless some living unit begins its turn and finds no enemy.",
        .remedy =
            "Do not stop at the kill. Stop when a living unit begins its turn and finds no enemy.",
        .example = "#####\n"
                   "#GE.#\n"
                   "#####\n",
    },
    {
        .name = "enemy-order-tiebreak",
        .decision = "destination",
        .scope = battle,
        .commit = [](Rules& rules) { rules.destination = Rules::Destination::enemy_by_enemy; },
        .solvers_seen = 2,
        .does = "Goes through the enemies in reading order, and round each of them, and keeps the "
                "first square that it meets at the least distance.",
        .rule = "Choose the destination first: of the nearest open squares beside any enemy, the "
                "first in reading order.",
        .remedy = "Collect every nearest square in range, and take the least by (y, x). Only then "
                  "choose the step.",
        .example = "#####\n"
                   "##E.#\n"
                   "#G.G#\n"
                   "##.##\n"
                   "#####\n",
    },
    {
        .name = "clockwise-step",
        .decision = "step",
        .scope = battle,
        .commit = [](Rules& rules) { rules.step = Rules::Step::clockwise; },
        .solvers_seen = 2,
        .does = "Finds the right destination, but tries the first steps in the order up, right, "
                "down, left.",
        .rule = "Of the adjacent squares that are closest to the destination, step to the first in "
                "reading order: up, left, right, down.",
        .remedy = "Put the four directions in the order up, left, right, down.",
        .example = "#####\n"
                   "##EE#\n"
                   "#G..#\n"
                   "#####\n",
    },
    {
        .name = "no-attack-after-move",
        .decision = "attack after a move",
        .scope = battle,
        .commit = [](Rules& rules) { rules.after_move = Rules::AfterMove::wait; },
        .solvers_seen = 2,
        .does = "Lets a unit move or attack in a turn, but not both.",
        .rule = "A unit attacks if an enemy is adjacent after its move.",
        .remedy = "Look for adjacent enemies again after the step, in the same turn.",
        .example = "#####\n"
                   "#G.E#\n"
                   "#G..#\n"
                   "#####\n",
    },
    {
        .name = "side-order-tiebreak",
        .decision = "destination",
        .scope = battle,
        .commit = [](Rules& rules) { rules.destination = Rules::Destination::side_by_side; },
        .solvers_seen = 1,
        .does = "Ranks the nearest squares by the side of an enemy that they are on: above, then "
                "left, right and below.",
        .rule = "Choose the destination first: of the nearest open squares beside any enemy, the "
                "first in reading order.",
        .remedy = "Collect every nearest square in range, and take the least by (y, x). Only then "
                  "choose the step.",
        .example = "#####\n"
                   "#..G#\n"
                   "#E.##\n"
                   "#.G##\n"
                   "#####\n",
    },
    {
        .name = "backtrace-step",
        .decision = "step",
        .scope = battle,
        .commit = [](Rules& rules) { rules.step = Rules::Step::traced_back; },
        .solvers_seen = 1,
        .does = "Walks back from the destination, always to the first neighbour in reading order "
                "that is nearer to the unit, and steps to where that walk ends.",
        .rule = "Of the adjacent squares that are closest to the destination, step to the first in "
                "reading order: up, left, right, down.",
        .remedy =
            "Measure distances from the destination, and compare the unit's own four neighbours.",
        .example = "#########\n"
                   "#....E..#\n"
                   "#.#.##..#\n"
                   "#....##.#\n"
                   "#E#.#...#\n"
                   "#.#.....#\n"
                   "#....G..#\n"
                   "#E......#\n"
                   "#########\n",
    },
    {
        .name = "dead-unit-acts",
        .decision = "turns of the dead",
        .scope = battle,
        .commit = [](Rules& rules) { rules.dead_turn = Rules::DeadTurn::attacks; },
        .solvers_seen = 1,
        .does = "Gives a unit that died earlier in the round its turn: it stays where it fell, and "
                "attacks.",
        .rule = "A dead unit has no turn.",
        .remedy = "Check that a unit is alive as its turn begins, before anything else.",
        .example = "#####\n"
                   "#.GE#\n"
                   "#.G##\n"
                   "#####\n",
    },
    {
        .name = "corpse-blocks",
        .decision = "squares of the dead",
        .scope = battle,
        .commit = [](Rules& rules) { rules.corpse_square = Rules::CorpseSquare::blocked; },
        .solvers_seen = 1,
        .does = "Keeps a dead unit's square occupied until the round is over.",
        .rule = "A dead unit's square is open at once.",
        .remedy = "Take the unit off the map in the attack that kills it.",
        .example = "#####\n"
                   "#EG.#\n"
                   "##.G#\n"
                   "#####\n",
    },
    {
        .name = "corpse-attracts",
        .decision = "targets",
        .scope = battle,
        .commit = [](Rules& rules) { rules.targets = Rules::Targets::also_corpses; },
        .solvers_seen = 1,
        .does = "Still heads for the squares beside an enemy that died earlier in the round.",
        .rule = "Only living enemies are targets.",
        .remedy = "Leave out the dead when you list the targets, in every turn.",
        .example = "#######\n"
                   "#..EG.#\n"
                   "##.#E.#\n"
                   "#G..###\n"
                   "#######\n",
    },
    {
        .name = "survives-at-zero",
        .decision = "death",
        .scope = battle,
        .commit = [](Rules& rules) { rules.death = Rules::Death::below_zero; },
        .solvers_seen = 1,
        .does = "Keeps a unit alive at exactly 0 hit points.",
        .rule = "A unit dies at 0 hit points or fewer.",
        .remedy = "Test with <= 0 in place of < 0.",
        .example = "#####\n"
                   "#GE##\n"
                   "#####\n",
    },
    {
        .name = "dead-hp-summed",
        .decision = "sum of hit points",
        .scope = score,
        .commit = [](Rules& rules) { rules.sum = Rules::Sum::also_dead; },
        .solvers_seen = 1,
        .does = "Adds the hit points of the dead, which may be negative, into the final sum.",
        .rule = "Only the survivors' hit points count.",
        .remedy = "Leave out the dead when you sum.",
        .example = "#####\n"
                   "##EG#\n"
                   "#####\n",
    },
    {
        .name = "attack-first-adjacent",
        .decision = "victim",
        .scope = battle,
        .commit = [](Rules& rules) { rules.victim = Rules::Victim::first; },
        .solvers_seen = 1,
        .does = "Attacks the first adjacent enemy in reading order, however healthy it is.",
        .rule = "Attack the adjacent enemy with the fewest hit points. Reading order only breaks a "
                "tie.",
        .remedy = "Take the least adjacent enemy by (hit points, y, x).",
        .example = "#######\n"
                   "##.E.E#\n"
                   "#.#.G##\n"
                   "#..G..#\n"
                   "#######\n",
    },
    {
        .name = "power-starts-at-3",
        .decision = "first power",
        .scope = trials,
        .commit = [](Rules& rules) { rules.first_power = 3; },
        .solvers_seen = 1,
        .does = "Begins part 2 at attack power 3.",
        .rule = "Part 2 begins at attack power 4.",
        .remedy = "Start the search at 4.",
        .example = "#####\n"
                   "#E.G#\n"
                   "#####\n",
    },
    {
        .name = "turn-skipped-after-kill",
        .decision = "turn order",
        .scope = battle,
        .commit = [](Rules& rules) { rules.turn_order = Rules::TurnOrder::shrinking_list; },
        .solvers_seen = 1,
        .does = "Removes a dead unit from the list that the round is looping over. If it stood "
                "before its killer, the next unit loses its turn.",
        .rule = "Every living unit has its turn in every round.",
        .remedy = "Mark the unit as dead, and remove it when the round is over.",
        .example = "######\n"
                   "#G..##\n"
                   "#G.#.#\n"
                   "#..EG#\n"
                   "#....#\n"
                   "######\n",
    },
    {
        .name = "columns-first-order",
        .decision = "turn order",
        .scope = battle,
        .commit = [](Rules& rules) { rules.turn_order = Rules::TurnOrder::by_column; },
        .solvers_seen = 1,
        .does = "Sorts the units for their turns by x and then by y.",
        .rule = "Units take turns in reading order: top to bottom, then left to right.",
        .remedy = "Sort by (y, x).",
        .example = "####\n"
                   "#.E#\n"
                   "#G.#\n"
                   "####\n",
    },
    {
        .name = "elves-may-die",
        .decision = "winning in part 2",
        .scope = trials,
        .commit = [](Rules& rules) { rules.success = Rules::Success::elves_win; },
        .solvers_seen = 2,
        .does = "Accepts the first attack power at which the elves win, even if some of them die.",
        .rule = "Part 2 needs a win in which no elf dies.",
        .remedy = "Count the elves before and after each trial, or end a trial when one dies.",
        .example = "#####\n"
                   "#EGG#\n"
                   "#GE.#\n"
                   "#####\n",
    },
    {
        .name = "rounds-one-too-many",
        .decision = "round count",
        .scope = score,
        .commit = [](Rules& rules) { rules.round_count = Rules::RoundCount::one_more; },
        .solvers_seen = 1,
        .loose = true,
        .does = "Multiplies by one round too many, however the battle ends.",
        .rule = "A round counts unless some living unit begins its turn and finds no enemy.",
        .remedy = "Start the counter at 0, and add 1 only when a round is complete.",
        .example = "#####\n"
                   "#E.G#\n"
                   "#####\n",
    },
    {
        .name = "rounds-one-too-few",
        .decision = "round count",
        .scope = score,
        .commit = [](Rules& rules) { rules.round_count = Rules::RoundCount::one_fewer; },
        .solvers_seen = 0,
        .loose = true,
        .does = "Multiplies by one round too few, however the battle ends.",
        .rule = "A round counts unless some living unit begins its turn and finds no enemy.",
        .remedy =
            "Add 1 to the counter after each complete round, and subtract nothing at the end.",
        .example = "#####\n"
                   "#E.G#\n"
                   "#####\n",
    },
    {
        .name = "power-not-lowest",
        .decision = "search",
        .scope = report,
        .commit = [](Rules& rules) { rules.search = Search::bisect; },
        .solvers_seen = 5,
        .loose = true,
        .does = "Bisects the attack power (from 4 to 200), starts too high or takes large steps, "
                "and so stops at a win that is not the first.",
        .rule = "Part 2 asks for the outcome at the least winning attack power. A higher one can "
                "lose again.",
        .remedy = "Try every attack power in turn, upwards, and stop at the first win.",
        .example = "#######\n"
                   "#.#G..#\n"
                   "#.E#..#\n"
                   "#EGG.##\n"
                   "##...##\n"
                   "#######\n",
    },
    {
        .name = "power-reported",
        .decision = "report",
        .scope = report,
        .commit = [](Rules& rules) { rules.report = Report::advantage; },
        .solvers_seen = 1,
        .does = "Gives the attack power itself as the answer.",
        .rule = "Part 2 asks for the outcome at the least winning attack power.",
        .remedy = "Report the outcome of that battle.",
        .example = "#####\n"
                   "#E.G#\n"
                   "#####\n",
    },
    {
        .name = "power-one-too-low",
        .decision = "report",
        .scope = report,
        .commit = [](Rules& rules) { rules.report = Report::battle_before; },
        .solvers_seen = 0,
        .loose = true,
        .does = "Reports the battle before the first win.",
        .rule = "Part 2 asks for the outcome at the least winning attack power.",
        .remedy = "Keep the outcome of the trial that ends the search, not of the one before.",
        .example = "#####\n"
                   "#E.G#\n"
                   "#####\n",
    },
    {
        .name = "power-one-too-high",
        .decision = "report",
        .scope = report,
        .commit = [](Rules& rules) { rules.report = Report::battle_after; },
        .solvers_seen = 0,
        .loose = true,
        .does = "Reports the battle after the first win.",
        .rule = "Part 2 asks for the outcome at the least winning attack power.",
        .remedy = "Take the outcome before the loop raises the attack power again.",
        .example = "#####\n"
                   "#E.G#\n"
                   "#####\n",
    },
});

}  // namespace

std::span<const Mistake<Rules>> Game::mistakes() { return catalogue; }

}  // namespace skirmish::cave
