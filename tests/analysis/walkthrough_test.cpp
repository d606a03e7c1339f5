// trace, explain, sweep and generate, through their public headers. The expected figures are those
// of the puzzles' worked examples.

#include <algorithm>
#include <ranges>
#include <stdexcept>

#include <gtest/gtest.h>

#include "skirmish/explain.hpp"
#include "skirmish/generate.hpp"
#include "skirmish/sweep.hpp"
#include "skirmish/trace.hpp"
#include "support/files.hpp"

namespace skirmish::test {
namespace {

cave::Model worked_cave() { return model_in<cave::Model>("data/examples/cave1.txt"); }
armies::Model worked_armies() { return model_in<armies::Model>("data/examples/armies.txt"); }

static_assert(std::ranges::input_range<Trace<cave::Game>>);

TEST(TraceOf, GivesEachRoundOnceAndTheOutcomeWithTheLast) {
  auto state = start(worked_armies());
  for (const auto& round : trace(worked_armies())) {
    EXPECT_EQ(round.before, state);
    EXPECT_EQ(round.outcome.has_value(), round.number() == 8);
    state = round.after;
  }
  EXPECT_EQ(outcome(state).answer, 5216);
}

TEST(TraceOf, KeepsToTheRoundsThatAreAskedFor) {
  const auto rounds = trace(worked_cave(), {.from = 23, .to = 25});
  EXPECT_EQ(rounds.opening().after.rounds, 22);
  EXPECT_EQ(std::ranges::distance(rounds), 3);
  EXPECT_EQ((*rounds.begin()).after.units.size(), 5U);
  EXPECT_THROW(static_cast<void>(trace(worked_cave(), {.from = 49})), std::invalid_argument);
}

TEST(TraceOf, ABattleThatIsOverHasItsOutcomeInTheOpening) {
  const auto rounds = trace(model_of(Solver(worked_cave()).last_state()));
  EXPECT_EQ(rounds.opening().outcome.value().answer, 27730);
  EXPECT_TRUE(rounds.begin() == rounds.end());
}

TEST(ExplanationOf, OneGroupHasItsChoiceAndTheAttacksThatItDealsAndTakes) {
  const auto events =
      explain(worked_armies(), {.actor = armies::GroupId{armies::Side::infection, 2}}).round.events;
  ASSERT_EQ(events.size(), 3U);
  EXPECT_EQ(std::get<armies::Choice>(events[0]).reasons.value().candidates.at(1).damage, 107640);
  EXPECT_EQ(std::get<armies::Attack>(events[1]).kills, 84);
  EXPECT_EQ(std::get<armies::Attack>(events[2]).kills, 51);
}

TEST(ExplanationOf, ARoundThatIsNotFoughtIsRefused) {
  EXPECT_EQ(explain(worked_cave(), {.round = 47}).round.outcome.value().answer, 27730);
  EXPECT_THROW(static_cast<void>(explain(worked_cave(), {.round = 48})), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(explain(worked_cave(), {.round = 0})), std::invalid_argument);
}

TEST(SweepOf, TakesInTheLeastWinByDefault) {
  const auto swept = sweep(worked_cave());
  EXPECT_EQ(swept.least_win, 15);
  EXPECT_EQ(std::ranges::find(swept.rows, true, &SweepRow<cave::Game>::wins)->outcome.answer, 4988);
  EXPECT_THROW(static_cast<void>(sweep(worked_cave(), {.from = 9, .to = 8})),
               std::invalid_argument);
}

TEST(SweepOf, EndsWhereDamageReachesItsLimit) {
  armies::Model model = worked_armies();
  model.immune_system.front().damage = model.immune_system.back().damage = armies::max_damage - 2;
  EXPECT_EQ(sweep(model).rows.size(), 3U);
  EXPECT_FALSE(sweep(model).limit);
  EXPECT_EQ(sweep(model, {.to = 9}).rows.size(), 3U);
  EXPECT_TRUE(sweep(model, {.to = 9}).limit);
}

TEST(SweepOf, IsCancelledByAHeartbeatThatThrows) {
  const auto cancel = [](std::int64_t /*spent*/) { throw std::range_error("cancelled"); };
  const auto model = model_in<cave::Model>("data/cave.txt");
  EXPECT_THROW(
      static_cast<void>(sweep(model, {.solver = {.kernel = Kernel::plain, .heartbeat = cancel}})),
      std::range_error);
}

TEST(Generated, HasTheSizeThatIsAskedForOrIsRefused) {
  const cave::Model model = generate_cave({.width = 12, .height = 8, .units = 6}).value();
  EXPECT_EQ(model.map.width, 12);
  EXPECT_EQ(model.map.height, 8);
  EXPECT_EQ(model.units.size(), 6U);
  EXPECT_EQ(generate_armies().value().infection.size(), 10U);
  EXPECT_THROW(static_cast<void>(generate_cave({.width = 3})), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(generate_armies({.groups = 0})), std::invalid_argument);
}

}  // namespace
}  // namespace skirmish::test
