// The cave's round against the worked examples in the text of day 15, and against our rulings.

#include <initializer_list>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "skirmish/cave/state.hpp"
#include "skirmish/fold.hpp"

namespace skirmish::cave {
namespace {

State drawn_as(std::initializer_list<std::string_view> rows) {
  Model model = {{static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size()), {}}, {}};
  for (int y = 0; const std::string_view row : rows) {
    for (int x = 0; const char square : row) {
      model.map.squares.push_back(square == '#' ? Terrain::wall : Terrain::floor);
      if (square == 'E' || square == 'G') {
        model.units.push_back({square == 'E' ? Side::elves : Side::goblins, {x, y}});
      }
      ++x;
    }
    ++y;
  }
  return start(model);
}

std::vector<Turn> turns_after(const State& state) {
  std::vector<Turn> turns;
  static_cast<void>(
      step(state, {[&](const Turn& turn) { turns.push_back(turn); }, Detail::reasons}));
  return turns;
}

using Squares = std::vector<Position>;
using Distances = std::vector<Distance>;

TEST(CaveRules, AUnitChoosesTheFirstOfTheNearestReachableSquaresInRange) {
  const Reasons reasons =
      *turns_after(drawn_as({"#######", "#E..G.#", "#...#.#", "#.G.#G#", "#######"}))[0].reasons;
  EXPECT_EQ(reasons.in_range, (Squares{{3, 1}, {5, 1}, {2, 2}, {5, 2}, {1, 3}, {3, 3}}));
  EXPECT_EQ(reasons.reachable, (Distances{{{3, 1}, 2}, {{2, 2}, 2}, {{1, 3}, 2}, {{3, 3}, 4}}));
  EXPECT_EQ(reasons.nearest, (Distances{{{3, 1}, 2}, {{2, 2}, 2}, {{1, 3}, 2}}));
  EXPECT_EQ(reasons.chosen, (Squares{{3, 1}}));
}

TEST(CaveRules, ItTakesTheFirstOfTheStepsThatAreClosestToThatSquare) {
  const Turn turn =
      turns_after(drawn_as({"#######", "#.E...#", "#.....#", "#...G.#", "#######"}))[0];
  EXPECT_EQ(turn.reasons->first_steps, (Distances{{{1, 1}, 4}, {{3, 1}, 2}, {{2, 2}, 2}}));
  EXPECT_EQ(turn.to, (Position{3, 1}));
}

TEST(CaveRules, ItAttacksTheFirstOfTheWeakestAdjacentEnemies) {
  State state = drawn_as({"..G..", "..EG.", "..G..", "...G."});
  state.units[0].hit_points = 4;
  state.units[2].hit_points = 2;
  state.units[3].hit_points = 2;
  state.units[4].hit_points = 1;
  const std::vector<Turn> turns = turns_after(state);
  EXPECT_EQ(turns[1].blow, (Blow{state.units[2], -1, true}));
  EXPECT_EQ(turns[2].unit, state.units[3]) << "the dead have no turn";
}

TEST(CaveRules, ABattleEndsAfterAFullRoundIfNobodyWasLeftToFindNoEnemy) {
  const State last =
      fold(drawn_as({"#######", "#.G...#", "#...EG#", "#.#.#G#", "#..G#E#", "#.....#", "#######"}));
  EXPECT_EQ(outcome(last), (Outcome{Ending::victory, Side::goblins, 47, 590, 27730}));
  EXPECT_FALSE(last.cut_short);
}

TEST(CaveRules, ARoundInWhichAUnitFindsNoEnemyDoesNotCount) {
  const State last =
      fold(drawn_as({"#######", "#G..#E#", "#E#E.E#", "#G.##.#", "#...#E#", "#...E.#", "#######"}));
  EXPECT_EQ(outcome(last), (Outcome{Ending::victory, Side::elves, 37, 982, 36334}));
  EXPECT_TRUE(last.cut_short);
}

TEST(CaveRules, ARoundWithoutAStepOrABlowIsAStalemate) {
  const State apart = drawn_as({"E.#G"});
  EXPECT_EQ(outcome(fold(apart)), (Outcome{Ending::no_contact, {}, 0, 400, {}}));
  EXPECT_EQ(turns_after(apart)[0].movement, Movement::none_in_range);
  EXPECT_EQ(turns_after(apart)[1].movement, Movement::unreachable);
}

TEST(CaveRules, ATimelineHasEveryStateAndChargesItsBudget) {
  // A unit takes 67 blows of 3, and the elf strikes first.
  const State duel = drawn_as({"EG"});
  EXPECT_EQ(std::ranges::distance(Timeline(duel)), 1 + 67);
  EXPECT_EQ(Timeline(duel).after(10).units[1].hit_points, 170);
  EXPECT_EQ(Timeline(duel).after(1000), fold(duel));
  Budget budget(100);
  EXPECT_THROW(static_cast<void>(Timeline(duel, PuzzleRules{}, &budget).after(67)), BudgetSpent);
}

}  // namespace
}  // namespace skirmish::cave
