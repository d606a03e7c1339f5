// The cave's known mistakes.

#include <algorithm>
#include <array>

#include "cave/wrong_ways.hpp"
#include "deviation.hpp"
#include "skirmish/cave/round.hpp"
#include "wrong_searches.hpp"

namespace skirmish::cave::wrong {
namespace {

constexpr auto named = std::to_array<Deviation<Game>>({
    {
        .name = "first-step-tiebreak",
        .field = [](Rules& rules) { rules.destination = Rules::Destination::any_nearest; },
        .habit =
            [](Destination& goal) { goal.choice.assign(goal.nearest.begin(), goal.nearest.end()); },
        .keeps = shortcut::shared_opening,
        .solvers_seen = 7,
        .does = "Looks at the shortest paths to all of the nearest squares in range, and takes "
                "whichever first step reads first. One search from the unit that stops at its "
                "first hit does this.",
        .rule = "Choose the destination first: of the nearest open squares beside any enemy, the "
                "first in reading order.",
        .remedy = "Finish the whole distance at which the search first hits, and take the least "
                  "hit by row, then column. Then choose the step towards that square.",
        .example = "######\n"
                   "#.G..#\n"
                   "#...E#\n"
                   "#E.###\n"
                   "######\n",
    },
    {
        .name = "count-partial-round",
        .field = [](Rules& rules) { rules.round_count = Rules::RoundCount::also_partial; },
        .habit = [](RoundCount& rounds) { rounds.choice += rounds.last.cut_short ? 1 : 0; },
        .keeps = shortcut::shared_opening,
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
        .field = [](Rules& rules) { rules.turn_order = Rules::TurnOrder::by_square; },
        .habit = [](Substitute& turn) { turn.choice = turn.scene.occupant(turn.actor.origin); },
        .keeps = shortcut::shared_opening,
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
        .field = [](Rules& rules) { rules.destination = Rules::Destination::first_enemy; },
        .habit =
            [](Destination& goal) {
              heads_by_enemy(goal, goal.nearest, [](const Fighter& enemy, int, Position) {
                return enemy.unit.position;
              });
            },
        .keeps = shortcut::shared_opening,
        .solvers_seen = 3,
        .does = "Breaks a tie of distance by the enemy's own square, and heads for that enemy.",
        .rule = "Choose the destination first: of the nearest open squares beside any enemy, the "
                "first in reading order.",
        .remedy = "Collect every nearest square in range, and take the least by row, then column. "
                  "Only then "
                  "choose the step.",
        .example = "#####\n"
                   "##E.#\n"
                   "#G.G#\n"
                   "#####\n",
    },
    {
        .name = "always-drop-last-round",
        .field = [](Rules& rules) { rules.round_count = Rules::RoundCount::never_last; },
        .habit =
            [](RoundCount& rounds) {
              rounds.choice -= rounds.last.cut_short || rounds.choice == 0 ? 0 : 1;
            },
        .keeps = shortcut::shared_opening,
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
        .field = [](Rules& rules) { rules.destination = Rules::Destination::enemy_by_enemy; },
        .habit =
            [](Destination& goal) {
              heads_by_enemy(goal, goal.nearest, [](const Fighter& enemy, int side, Position) {
                return std::pair(enemy.unit.position, side);
              });
            },
        .keeps = shortcut::shared_opening,
        .solvers_seen = 2,
        .does = "Goes through the enemies in reading order, and round each of them, and keeps the "
                "first square that it meets at the least distance.",
        .rule = "Choose the destination first: of the nearest open squares beside any enemy, the "
                "first in reading order.",
        .remedy = "Collect every nearest square in range, and take the least by row, then column. "
                  "Only then "
                  "choose the step.",
        .example = "#####\n"
                   "##E.#\n"
                   "#G.G#\n"
                   "##.##\n"
                   "#####\n",
    },
    {
        .name = "clockwise-step",
        .field = [](Rules& rules) { rules.step = Rules::Step::clockwise; },
        .habit = [](Step& step) { prefers_steps(step, "URDL"); },
        .keeps = shortcut::shared_opening,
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
        .field = [](Rules& rules) { rules.after_move = Rules::AfterMove::wait; },
        .habit = [](Engage& attack) { attack.choice &= !attack.has_moved; },
        .keeps = shortcut::shared_opening,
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
        .field = [](Rules& rules) { rules.destination = Rules::Destination::side_by_side; },
        .habit =
            [](Destination& goal) {
              heads_by_enemy(goal, goal.nearest,
                             [](const Fighter&, int side, Position) { return side; });
            },
        .keeps = shortcut::shared_opening,
        .solvers_seen = 1,
        .does = "Ranks the nearest squares by the side of an enemy that they are on: above, then "
                "left, right and below.",
        .rule = "Choose the destination first: of the nearest open squares beside any enemy, the "
                "first in reading order.",
        .remedy = "Collect every nearest square in range, and take the least by row, then column. "
                  "Only then "
                  "choose the step.",
        .example = "#####\n"
                   "#..G#\n"
                   "#E.##\n"
                   "#.G##\n"
                   "#####\n",
    },
    {
        .name = "backtrace-step",
        .field = [](Rules& rules) { rules.step = Rules::Step::traced_back; },
        .habit = traces_back,
        .keeps = shortcut::shared_opening,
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
        .field = [](Rules& rules) { rules.dead_turn = Rules::DeadTurn::attacks; },
        .habit = [](DeadTurn& turn) { turn.choice = DeadUnitAction::attacks; },
        .keeps = shortcut::shared_opening,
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
        .field = [](Rules& rules) { rules.corpse_square = Rules::CorpseSquare::blocked; },
        .habit = [](Corpse& corpse) { corpse.choice.blocks = true; },
        .keeps = shortcut::shared_opening,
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
        .field = [](Rules& rules) { rules.targets = Rules::Targets::also_corpses; },
        .habit = [](Corpse& corpse) { corpse.choice.attracts = true; },
        .keeps = shortcut::shared_opening,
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
        .field = [](Rules& rules) { rules.death = Rules::Death::below_zero; },
        .habit = [](Death& death) { death.choice = death.victim.unit.hit_points < 0; },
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
        .field = [](Rules& rules) { rules.sum = Rules::Sum::also_dead; },
        .habit = [](Sum& sum) { sum.choice += sum.last.dead_hit_points; },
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
        .field = [](Rules& rules) { rules.victim = Rules::Victim::first; },
        .habit = [](Victim& victim) { victim.choice = victim.adjacent.front(); },
        .keeps = shortcut::shared_opening,
        .solvers_seen = 1,
        .does = "Attacks the first adjacent enemy in reading order, however healthy it is.",
        .rule = "Attack the adjacent enemy with the fewest hit points. Reading order only breaks a "
                "tie.",
        .remedy = "Take the least adjacent enemy by hit points, then row, then column.",
        .example = "#######\n"
                   "##.E.E#\n"
                   "#.#.G##\n"
                   "#..G..#\n"
                   "#######\n",
    },
    {
        .name = "power-starts-at-3",
        .decision = "first power",
        .field = [](Rules& rules) { rules.first_power = 3; },
        .solvers_seen = 1,
        .does = "Begins part 2 at attack power 3. That does no harm on a real input, where an elf "
                "always dies at 3.",
        .rule = "Part 2 begins at attack power 4.",
        .remedy = "Start the search at 4.",
        .example = "#####\n"
                   "#E.G#\n"
                   "#####\n",
    },
    {
        .name = "turn-skipped-after-kill",
        .decision = "turn order",
        .field = [](Rules& rules) { rules.turn_order = Rules::TurnOrder::shrinking_list; },
        .habit =
            [](Substitute& turn) {
              const auto stood_before = [](const Fighter* dead) {
                return dead->origin < dead->killer->origin;
              };
              turn.choice =
                  std::ranges::any_of(turn.just_fallen, stood_before) ? nullptr : turn.choice;
            },
        .keeps = shortcut::shared_opening,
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
        .field = [](Rules& rules) { rules.turn_order = Rules::TurnOrder::by_column; },
        .habit = orders_turns<by_column>,
        .keeps = shortcut::shared_opening,
        .solvers_seen = 1,
        .does = "Sorts the units for their turns by column, then row.",
        .rule = "Units take turns in reading order: top to bottom, then left to right.",
        .remedy = "Sort by row, then column.",
        .example = "####\n"
                   "#.E#\n"
                   "#G.#\n"
                   "####\n",
    },
    {
        .name = "elves-may-die",
        .field = [](Rules& rules) { rules.success = Rules::Success::elves_win; },
        .habit = [](Verdict& verdict) { verdict.choice = verdict.elves_win; },
        .keeps = shortcut::shared_opening,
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
        .field = [](Rules& rules) { rules.round_count = Rules::RoundCount::one_more; },
        .habit = [](RoundCount& rounds) { ++rounds.choice; },
        .keeps = shortcut::shared_opening,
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
        .field = [](Rules& rules) { rules.round_count = Rules::RoundCount::one_fewer; },
        .habit = [](RoundCount& rounds) { rounds.choice -= rounds.choice == 0 ? 0 : 1; },
        .keeps = shortcut::shared_opening,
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
        .field = [](Rules& rules) { rules.search = Search::bisect; },
        .habit = skirmish::wrong::bisects<Game>,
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
        .field = [](Rules& rules) { rules.report = Report::advantage; },
        .habit = skirmish::wrong::reports_advantage,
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
        .field = [](Rules& rules) { rules.report = Report::battle_before; },
        .habit = skirmish::wrong::reports_trial_before,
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
        .field = [](Rules& rules) { rules.report = Report::battle_after; },
        .habit = skirmish::wrong::reports_trial_after,
        .solvers_seen = 0,
        .loose = true,
        .does = "Reports the battle after the first win.",
        .rule = "Part 2 asks for the outcome at the least winning attack power.",
        .remedy = "Take the outcome before the loop raises the attack power again.",
        .example = "#####\n"
                   "#E.G#\n"
                   "#####\n",
    },
    {
        .name = "victim-stale-order",
        .habit =
            [](Victim& victim) {
              attacks_least(victim, [](const Fighter& enemy) {
                return std::pair(enemy.unit.hit_points, enemy.origin);
              });
            },
        .keeps = shortcut::shared_opening,
        .solvers_seen = 4,
        .does = "Settles a tie of hit points by the list that was sorted as the round began, "
                "although some have moved since.",
        .remedy = "Take the least adjacent enemy by hit points, then its present row, then its "
                  "present column.",
        .example = "#######\n"
                   "#..GG.#\n"
                   "#...E.#\n"
                   "#..#..#\n"
                   "#..#EE#\n"
                   "#######\n",
    },
    {
        .name = "dead-turn-ends-combat",
        .habit =
            [](LastRound& round) {
              round.choice &= round.scene.fighters().back().origin == round.actor.origin;
            },
        .keeps = shortcut::shared_opening,
        .solvers_seen = 4,
        .does = "Looks for the end of combat on the turn of a dead unit too, and so drops a last "
                "round in which every living unit had its turn.",
        .remedy = "Pass over a dead unit first, and only then test whether any enemy is left.",
        .example = "#####\n"
                   "#E..#\n"
                   "#E.G#\n"
                   "#####\n",
    },
    {
        .name = "dead-copy-acts",
        .habit =
            [](DeadTurn& turn) {
              if (turn.scene.occupant(turn.actor.origin) != nullptr) {
                turn.choice = DeadUnitAction::attacks;
              }
            },
        .keeps = shortcut::shared_opening,
        .solvers_seen = 2,
        .does = "Takes a unit for alive if anybody is on its square, so a dead one attacks when "
                "another has stepped there.",
        .remedy = "Ask the unit itself whether it is alive, not the map.",
        .example = "#####\n"
                   "#.#E#\n"
                   "#.GG#\n"
                   "#####\n",
    },
    {
        .name = "units-sorted-once",
        .habit = [](TurnOrder& turns) { std::ranges::sort(turns.choice, {}, &Fighter::seniority); },
        .keeps = shortcut::shared_opening,
        .solvers_seen = 0,
        .does = "Keeps the order of turns that the input has, however the units move.",
        .remedy = "Sort the units by row, then column, at the start of every round.",
        .example = "#####\n"
                   "#G.G#\n"
                   "#...#\n"
                   "#E.##\n"
                   "#####\n",
    },
    {
        .name = "columns-first-destination",
        .habit = breaks_destination_ties<by_column>,
        .keeps = shortcut::shared_opening,
        .solvers_seen = 0,
        .does = "Breaks a tie between the nearest squares by column, then row.",
        .remedy = "Take the least of the nearest squares by row, then column.",
        .example = "#####\n"
                   "#.#.#\n"
                   "#.G.#\n"
                   "#G.E#\n"
                   "#####\n",
    },
    {
        .name = "crow-flies-distance",
        .habit =
            [](Destination& goal) {
              const auto flight = [&](Position at) {
                return std::pair(crow_flight(goal.actor.unit.position, at), at);
              };
              Position best = std::ranges::min(goal.nearest, {}, flight);
              for (const Position at : goal.scene.in_range(goal.actor)) {
                best = flight(at) < flight(best) && goal.scene.distance(goal.actor, at) ? at : best;
              }
              goal.choice = {best};
            },
        .keeps = shortcut::shared_opening,
        .solvers_seen = 0,
        .does = "Measures how near a square is as the crow flies, through walls and units.",
        .remedy = "Use the number of steps that the breadth-first search took to reach it.",
        .example = "#####\n"
                   "#...#\n"
                   "#GG.#\n"
                   "#..E#\n"
                   "#####\n",
    },
    {
        .name = "goblins-strengthened",
        .habit = skirmish::wrong::helps_both,
        .solvers_seen = 0,
        .does = "Raises the attack power of the goblins along with that of the elves.",
        .remedy = "Give the new power to the elves alone.",
        .example = "#####\n"
                   "#EG.#\n"
                   "#####\n",
    },
    {
        .name = "last-mover-stale-order",
        .habit =
            [](TurnOrder& turns) {
              std::ranges::sort(turns.choice, {}, &Fighter::before_last_turn);
            },
        .keeps = shortcut::shared_opening,
        .solvers_seen = 1,
        .does = "Sorts the units for the next round before the last of them has had its turn, so "
                "that this one keeps the place of the square that it has left.",
        .remedy = "Sort the units as each round begins, after every move of the round before.",
        .example = "#####\n"
                   "#EGG#\n"
                   "#...#\n"
                   "#E..#\n"
                   "#####\n",
    },
    {
        .name = "dead-winner-ends-combat",
        .habit =
            [](LastRound& round) {
              const auto is_a_later_ally = [&](const Fighter& each) {
                return each.unit.side == round.actor.unit.side && each.origin > round.actor.origin;
              };
              round.choice &= std::ranges::none_of(round.scene.fighters(), is_a_later_ally);
            },
        .keeps = shortcut::shared_opening,
        .solvers_seen = 1,
        .does = "Lets a dead unit of the winning side look for enemies before it is passed over, "
                "and so drops a last round in which every living unit had its turn.",
        .remedy = "Pass over a dead unit first, and only then test whether it has an enemy left.",
        .example = "#####\n"
                   "#G..#\n"
                   "#E.E#\n"
                   "#EGG#\n"
                   "#####\n",
    },
    {
        .name = "acts-at-zero",
        .habit =
            [](DeadTurn& turn) {
              if (turn.actor.unit.hit_points == 0) {
                turn.choice = DeadUnitAction::moves_and_attacks;
              }
            },
        .solvers_seen = 1,
        .does = "Takes a unit off the map at 0 hit points or fewer, but passes over its turn only "
                "below 0. So one that fell to exactly 0 earlier in the round still acts.",
        .rule = "A unit dies at 0 hit points or fewer, and a dead unit has no turn.",
        .remedy = "Use one test of life everywhere: hit points above 0.",
        .example = "#####\n"
                   "#EG.#\n"
                   "#####\n",
    },
});

}  // namespace
}  // namespace skirmish::cave::wrong

template <>
std::span<const skirmish::Deviation<skirmish::cave::Game>> skirmish::named_deviations() {
  return cave::wrong::named;
}
