// The cave's deviations that have no name: other natural ways to get each decision wrong.

#include <algorithm>
#include <array>
#include <string>

#include "cave/wrong_ways.hpp"
#include "deviation.hpp"
#include "skirmish/cave/round.hpp"
#include "wrong_searches.hpp"

namespace skirmish::cave::wrong {
namespace {

constexpr Key by_row(Position at) { return {at.y, at.x}; }

/// As a sort of texts such as "10,4" has it.
std::string as_text(Position at) { return std::to_string(at.y) + "," + std::to_string(at.x); }

template <Side First>
void side_goes_first(TurnOrder& turns) {
  std::ranges::stable_partition(turns.choice,
                                [](const Fighter* each) { return each->unit.side == First; });
}

using shortcut::shared_opening;

// clang-format off
constexpr auto unnamed = std::to_array<Deviation<Game>>({
  {.habit = [](Reading& map) { loses_edge(map.choice, by_row); }, .does = "Loses the last row of floor."},
  {.habit = [](Reading& map) { loses_edge(map.choice, by_column); }, .does = "Loses the last column of floor."},
  {.habit = [](Reading& map) { loses_edge(map.choice, bottom_to_top); }, .does = "Loses the first row of floor."},

  {.habit = orders_turns<backwards>, .keeps = shared_opening, .does = "Gives out turns in reverse reading order."},
  {.habit = orders_turns<right_to_left>, .keeps = shared_opening, .does = "Gives out a row's turns from right to left."},
  {.habit = orders_turns<bottom_to_top>, .keeps = shared_opening, .does = "Gives out turns from the bottom row up."},
  {.habit = side_goes_first<Side::elves>, .keeps = shared_opening, .does = "Lets all elves act before any goblin."},
  {.habit = side_goes_first<Side::goblins>, .keeps = shared_opening, .does = "Lets all goblins act before any elf."},
  {.habit = [](TurnOrder& turns) { std::ranges::sort(turns.choice, {}, [](const Fighter* each) { return as_text(each->origin); }); },
   .keeps = shared_opening, .does = "Sorts the units' squares as text, so that row or column 10 comes before 2."},
  {.habit = [](Substitute& turn) { turn.choice = turn.just_fallen.empty() ? turn.choice : nullptr; },
   .keeps = shared_opening, .does = "Skips the next living unit's turn after every death."},
  {.habit = [](ExtraTurn& again) { again.choice = true; },
   .keeps = shared_opening, .does = "Scans the map for turns, and so meets a unit again after it has stepped right or down."},
  {.habit = [](ExtraTurn& again) { again.choice = again.actor.unit.position.y > again.actor.origin.y; },
   .keeps = shared_opening, .does = "Gives a unit another turn after it has stepped down into the next row."},

  {.habit = [](Advance& move) { move.choice = true; }, .keeps = shared_opening, .does = "Moves a unit although an enemy is adjacent."},
  {.habit = [](Engage& attack) { attack.choice = attack.has_moved || !attack.scene.in_range(attack.actor).empty(); },
   .keeps = shared_opening, .does = "Ends a turn when no open square is in range, although the unit is beside an enemy."},
  {.habit = [](Engage& attack) {
     attack.choice = attack.has_moved || std::ranges::any_of(attack.scene.in_range(attack.actor), [&](Position at) { return attack.scene.distance(attack.actor, at).has_value(); });
   }, .keeps = shared_opening, .does = "Ends a turn when no square in range is reachable, although the unit is beside an enemy."},
  {.decision = "moving at all", .breaks = Rule::when_to_move, .habit = [](Destination& goal) {
     goal.choice.resize(reachable(goal).size() < goal.scene.in_range(goal.actor).size() ? 0 : goal.choice.size());
   }, .keeps = shared_opening, .does = "Stays where it is as soon as any square in range is unreachable."},

  {.habit = [](Obstruction& way) { way.choice = way.other.unit.side == way.actor.unit.side ? std::nullopt : way.choice; },
   .keeps = shared_opening, .does = "Plans paths through the unit's own side."},
  {.habit = [](Obstruction& way) { way.choice = std::nullopt; }, .keeps = shared_opening, .does = "Plans paths through other units."},
  {.habit = [](Obstruction& way) { way.choice = way.other.origin; },
   .keeps = shared_opening, .does = "Plans paths around where the others began the round, not where they are now."},
  {.habit = [](Obstruction& way) {
     const auto lies_there = [&](const Fighter& each) { return !each.is_alive() && each.unit.position == way.choice; };
     way.choice = std::ranges::any_of(way.scene.fighters(), lies_there) ? std::nullopt : way.choice;
   }, .keeps = shared_opening, .solvers_seen = 1, .does = "Takes the square of a unit that died in this round for open, even when another has stepped onto it."},

  {.habit = breaks_destination_ties<backwards>, .keeps = shared_opening, .does = "Heads for the last of the nearest squares in reading order."},
  {.habit = breaks_destination_ties<right_to_left>, .keeps = shared_opening, .does = "Heads for the rightmost of the nearest squares in the top row."},
  {.habit = breaks_destination_ties<bottom_to_top>, .keeps = shared_opening, .does = "Heads for the lowest of the nearest squares."},
  {.habit = breaks_destination_ties<by_diagonal>, .keeps = shared_opening, .does = "Breaks a tie between the nearest squares by row plus column."},
  {.habit = [](Destination& goal) { goal.choice = {std::ranges::min(goal.nearest, {}, as_text)}; },
   .keeps = shared_opening, .does = "Sorts the nearest squares as text, so that row or column 10 comes before 2."},
  {.habit = [](Destination& goal) { heads_for_first_found(goal, "URDL"); }, .keeps = shared_opening, .does = "Heads for the first square in range that a clockwise search meets."},
  {.habit = [](Destination& goal) { heads_for_first_found(goal, "LRUD"); }, .keeps = shared_opening, .does = "Heads for the first square in range that a search meets which goes sideways first."},
  {.habit = [](Destination& goal) { heads_by_enemy(goal, goal.nearest, [](const Fighter& enemy, int side, Position) { return std::pair(enemy.seniority, side); }); },
   .keeps = shared_opening, .solvers_seen = 1, .does = "Breaks a tie between the nearest squares by the order in which the input lists the enemies."},
  {.habit = [](Destination& goal) { heads_by_enemy(goal, goal.nearest, [](const Fighter& enemy, int side, Position) { return std::pair(enemy.origin, side); }); },
   .keeps = shared_opening, .solvers_seen = 1, .does = "Breaks a tie between the nearest squares by where the enemies began the round."},
  {.habit = [](Destination& goal) { heads_by_enemy(goal, goal.nearest, [](const Fighter& enemy, int, Position at) { return std::pair(enemy.unit.position, at); }); },
   .keeps = shared_opening, .solvers_seen = 1, .does = "Picks the first of the nearest enemies in reading order, and only then a square beside it."},
  {.habit = [](Destination& goal) { heads_by_enemy(goal, goal.nearest, [](const Fighter& enemy, int, Position at) { return std::pair(enemy.unit.hit_points, at); }); },
   .keeps = shared_opening, .does = "Heads for the weakest of the nearest enemies."},
  {.habit = [](Destination& goal) { goal.choice = {reachable(goal).front()}; },
   .keeps = shared_opening, .does = "Heads for the first reachable square in reading order, however far it is."},
  {.habit = [](Destination& goal) { heads_for_enemy(goal, [](const Fighter& enemy, const Fighter& actor) { return crow_flight(enemy.unit.position, actor.unit.position); }); },
   .keeps = shared_opening, .does = "Heads for the enemy that is nearest as the crow flies."},
  {.habit = [](Destination& goal) { heads_for_enemy(goal, [](const Fighter& enemy, const Fighter&) { return enemy.unit.hit_points; }); },
   .keeps = shared_opening, .does = "Heads for the weakest enemy, however far it is."},
  {.habit = searches_no_further_than<10>, .keeps = shared_opening, .does = "Gives up looking for a destination after about 10 steps."},
  {.habit = searches_no_further_than<20>, .keeps = shared_opening, .does = "Gives up looking for a destination after about 20 steps."},

  {.habit = [](Step& step) { prefers_steps(step, "LRUD"); }, .keeps = shared_opening, .does = "Tries the steps in the order left, right, up, down."},
  {.habit = [](Step& step) { prefers_steps(step, "LUDR"); }, .keeps = shared_opening, .does = "Breaks a tie between steps by column, then row: left, up, down, right."},
  {.habit = [](Step& step) { prefers_steps(step, "LURD"); }, .keeps = shared_opening, .does = "Tries the steps in the order left, up, right, down."},
  {.habit = [](Step& step) { prefers_steps(step, "UDLR"); }, .keeps = shared_opening, .solvers_seen = 1, .does = "Tries the steps in the order up, down, left, right."},
  {.habit = [](Step& step) { prefers_steps(step, "ULDR"); }, .keeps = shared_opening, .does = "Tries the steps in the order up, left, down, right."},
  {.habit = [](Step& step) { prefers_steps(step, "URLD"); }, .keeps = shared_opening, .does = "Tries the steps in the order up, right, left, down."},
  {.habit = [](Step& step) { prefers_steps(step, "RLDU"); }, .keeps = shared_opening, .does = "Tries the steps in the order right, left, down, up."},
  {.habit = [](Step& step) { prefers_steps(step, "RDLU"); }, .keeps = shared_opening, .does = "Tries the steps in the order right, down, left, up."},
  {.habit = [](Step& step) { prefers_steps(step, "DRLU"); }, .keeps = shared_opening, .does = "Takes the last of the best steps in reading order."},
  {.habit = searches_from_destination, .keeps = shared_opening, .solvers_seen = 1, .does = "Searches from the destination, and steps to whichever neighbour that search meets first."},
  {.habit = follows_a_star, .keeps = shared_opening, .solvers_seen = 1, .does = "Steps along whichever shortest path a search such as A* finds first."},
  {.habit = [](Step& step) {
     const std::array steps = neighbours(step.actor.unit.position);
     step.choice = std::ranges::min(steps, {}, [&](Position at) { return std::pair(!step.scene.is_open(at), crow_flight(at, step.destinations.front())); });
   }, .keeps = shared_opening, .does = "Steps to the square that is closest to the destination as the crow flies."},

  {.habit = breaks_victim_ties<by_column>, .keeps = shared_opening, .does = "Breaks a tie of hit points by column, then row."},
  {.habit = breaks_victim_ties<backwards>, .keeps = shared_opening, .does = "Attacks the last of the weakest enemies in reading order."},
  {.habit = breaks_victim_ties<right_to_left>, .keeps = shared_opening, .does = "Breaks a tie of hit points in the order up, right, left, down."},
  {.habit = [](Victim& victim) {
     const std::array order = neighbours(victim.actor.unit.position, "URDL");
     attacks_least(victim, [&](const Fighter& enemy) { return std::pair(enemy.unit.hit_points, std::ranges::find(order, enemy.unit.position)); });
   }, .keeps = shared_opening, .does = "Breaks a tie of hit points in the order up, right, down, left."},
  {.habit = [](Victim& victim) { attacks_least(victim, [](const Fighter& enemy) { return std::pair(enemy.unit.hit_points, enemy.seniority); }); },
   .keeps = shared_opening, .solvers_seen = 1, .does = "Breaks a tie of hit points by the order in which the input lists the enemies."},
  {.habit = [](Victim& victim) { victim.choice = victim.adjacent.back(); }, .keeps = shared_opening, .does = "Attacks the last adjacent enemy in reading order, however healthy it is."},
  {.habit = [](Victim& victim) { attacks_least(victim, [](const Fighter& enemy) { return -enemy.unit.hit_points; }); },
   .keeps = shared_opening, .does = "Attacks the adjacent enemy with the most hit points."},
  {.habit = [](Victim& victim) { attacks_least(victim, [](const Fighter& enemy) { return std::to_string(enemy.unit.hit_points); }); },
   .does = "Compares hit points as text, so that 100 is less than 98."},

  {.habit = [](Damage& blow) { blow.choice = std::min(blow.choice + 1, max_attack_power); }, .does = "Takes one hit point too many with each blow."},

  {.habit = [](DeadTurn& turn) { turn.choice = DeadUnitAction::moves_and_attacks; }, .keeps = shared_opening, .solvers_seen = 1, .does = "Gives a unit that died earlier in the round a whole turn."},
  {.decision = "blows at the dead", .habit = [](Corpse& corpse) { corpse.choice.takes_blows = true; },
   .keeps = shared_opening, .does = "Attacks an enemy that died earlier in the round."},
  {.habit = [](Corpse& corpse) { corpse.choice = {true, true, true}; }, .keeps = shared_opening, .does = "Leaves the dead on the map, as obstacles and as targets, until the round is over."},
  {.habit = [](Death& death) { death.choice = death.victim.unit.hit_points <= death.actor.unit.attack_power; },
   .does = "Tests for death as if the blow were still to come, and so kills a blow early."},

  {.habit = [](LastRound& round) {
     round.choice &= std::ranges::none_of(round.scene.fighters(), [&](const Fighter& each) { return each.is_alive() && each.unit.position > round.actor.origin; });
   }, .keeps = shared_opening, .solvers_seen = 1, .does = "Drops the last round when a unit that has had its turn now stands further on in reading order."},
  {.habit = [](RoundCount& rounds) { rounds.choice += rounds.last.cut_short ? 0 : 1; }, .keeps = shared_opening, .does = "Counts one round too many when the last one was completed."},
  {.habit = [](RoundCount& rounds) { rounds.choice -= rounds.last.cut_short && rounds.choice > 0 ? 1 : 0; }, .keeps = shared_opening, .does = "Counts one round too few when the last one was cut short."},
  {.habit = [](RoundCount& rounds) { rounds.choice += rounds.last.cut_short ? 2 : 1; }, .keeps = shared_opening, .does = "Counts the round of the last kill, and one more."},
  {.habit = [](RoundCount& rounds) { rounds.choice = std::max<std::int64_t>(0, rounds.choice - (rounds.last.cut_short ? 1 : 2)); },
   .keeps = shared_opening, .does = "Leaves out the round of the last kill, and one more."},

  {.habit = [](Sum& sum) { sum.choice = strength(sum.last, Side::goblins); }, .does = "Sums the goblins' hit points, whoever wins."},
  {.habit = [](Sum& sum) { sum.choice = strength(sum.last, Side::elves); }, .keeps = shared_opening, .does = "Sums the elves' hit points, whoever wins."},

  {.habit = [](Verdict& verdict) { verdict.choice = verdict.elves_win && verdict.elves_lost <= 1; }, .keeps = shared_opening, .does = "Accepts a win in which one elf dies."},
  {.habit = skirmish::wrong::doubles, .does = "Doubles the attack power until it wins, and stops there."},
  {.habit = skirmish::wrong::piles_up, .does = "Adds each trial's extra power to elves that still carry the earlier ones."},
  {.habit = skirmish::wrong::reports_last_bisected<Game>, .solvers_seen = 1, .does = "Bisects the attack power, and reports the last battle that it tried, won or lost."},
});
// clang-format on

}  // namespace
}  // namespace skirmish::cave::wrong

template <>
std::span<const skirmish::Deviation<skirmish::cave::Game>> skirmish::unnamed_deviations() {
  return cave::wrong::unnamed;
}
