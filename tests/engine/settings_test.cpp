// The expected numbers are the puzzles' own, or were worked out by hand.

#include "skirmish/settings.hpp"

#include <stdexcept>

#include <gmock/gmock.h>

#include "support/files.hpp"

namespace skirmish::test {
namespace {

template <Battle Game>
typename Game::Rules rules_of_setting(Setting setting, std::int64_t number) {
  typename Game::Rules rules;
  mistake_of<Game>(setting, number).commit(rules);
  return rules;
}

/// Part 1 is 27730 after 47 rounds. Part 2 is 4988, at attack power 15 after 29 rounds.
std::optional<Trial<cave::Game>> first_cave_with(Setting setting, std::int64_t number) {
  return Solver(model_in<cave::Model>("data/examples/cave1.txt"))
      .part2(rules_of_setting<cave::Game>(setting, number));
}

TEST(Settings, AFixedAdvantageIsOneBattleWhoeverWins) {
  EXPECT_EQ(first_cave_with(Setting::fixed_advantage, 3).value().answer, 27730);
  EXPECT_EQ(first_cave_with(Setting::fixed_advantage, 15).value().answer, 4988);
  Solver solver(model_in<armies::Model>("data/examples/armies.txt"));
  EXPECT_EQ(
      solver.part2(rules_of_setting<armies::Game>(Setting::fixed_advantage, 0)).value().answer,
      5216);
  const auto at_1570 = rules_of_setting<armies::Game>(Setting::fixed_advantage, 1570);
  EXPECT_EQ(solver.part2(at_1570).value().answer, 51);
  EXPECT_EQ(solver.part1(at_1570).answer, 5216);
}

TEST(Settings, ASearchKeepsWithinItsBounds) {
  EXPECT_EQ(first_cave_with(Setting::search_start, 15).value().advantage, 15);
  EXPECT_EQ(first_cave_with(Setting::search_start, 200).value().advantage, 200);
  EXPECT_EQ(first_cave_with(Setting::search_end, 15).value().answer, 4988);
  EXPECT_FALSE(first_cave_with(Setting::search_end, 14));
}

TEST(Settings, ALimitOnRoundsScoresAllWhoAreLeft) {
  // Each of the two loses 3 hit points in a round, until the elf kills the goblin in round 67.
  Solver solver(model_from<cave::Model>("####\n#EG#\n####\n"));
  const cave::Outcome stopped =
      solver.part1(rules_of_setting<cave::Game>(Setting::round_limit, 10));
  EXPECT_EQ(stopped.ending, Ending::round_limit);
  EXPECT_EQ(stopped.winner, std::nullopt);
  EXPECT_EQ(stopped.answer, 10 * 2 * 170);
  EXPECT_EQ(solver.part1(rules_of_setting<cave::Game>(Setting::round_limit, 67)).answer, 67 * 2);
}

TEST(Settings, ALimitOnRoundsLosesTheLongTrials) {
  // It takes attack power 20 to kill in 10 blows; and 1 unit kills its damage in units each round.
  Solver duel(model_from<cave::Model>("####\n#EG#\n####\n"));
  Solver siege(
      armies::Model{{{1, 1, 1000, {}, {}, 1, "fire", 2}}, {{1, 100, 1, {}, {}, 1, "cold", 1}}, 0});
  for (const Setting limit : {Setting::round_limit, Setting::trial_round_limit}) {
    EXPECT_EQ(duel.part2(rules_of_setting<cave::Game>(limit, 10)).value().advantage, 20);
    EXPECT_EQ(siege.part2(rules_of_setting<armies::Game>(limit, 10)).value().advantage, 9);
  }
  EXPECT_EQ(duel.part1(rules_of_setting<cave::Game>(Setting::trial_round_limit, 10)).answer, 134);
}

TEST(Settings, AreWordedWithTheirNumberAndRefuseAnImpossibleOne) {
  const auto limit = mistake_of<armies::Game>(Setting::round_limit, 1000);
  EXPECT_EQ(limit.breaks, Rule::ending);
  EXPECT_THAT(limit.does, testing::HasSubstr("1,000 rounds"));
  EXPECT_THROW(static_cast<void>(mistake_of<cave::Game>(Setting::fixed_advantage, 0)),
               std::invalid_argument);
  EXPECT_THROW(static_cast<void>(mistake_of<cave::Game>(Setting::round_limit, 0)),
               std::invalid_argument);
}

}  // namespace
}  // namespace skirmish::test
