#include <string>

#include <gtest/gtest.h>

#include "skirmish/internal/generation.hpp"
#include "support/arbitrary.hpp"
#include "support/files.hpp"
#include "support/workers.hpp"

namespace skirmish::test {
namespace {

armies::Model duel(const armies::Group& immune, const armies::Group& infection) {
  return {{immune}, {infection}, 0};
}

TEST(Search, FindsABoostFarPastAnyScan) {
  // One unit must deal all of the defender's hit points, and it has 5 damage of its own.
  const auto trial = Solver(duel({1, 1, 10, {}, {"cold"}, 5, "fire", 1},
                                 {1, 3, 1'000'000'000, {}, {}, 1, "cold", 2}))
                         .part2();
  EXPECT_EQ(trial.value().advantage, 999'999'995);
  EXPECT_EQ(trial.value().outcome.rounds, 3);
}

TEST(Search, SkipsNoBoostThatKillsOneMore) {
  // The first blow must kill both units, of 10,000 hit points each.
  const auto trial =
      Solver(duel({1, 1, 1, {}, {}, 5, "fire", 2}, {1, 2, 10'000, {}, {}, 1, "cold", 1})).part2();
  EXPECT_EQ(trial.value().advantage, 19'995);
}

TEST(Search, OfEqualInitiativesTheImmuneSystemStrikesFirst) {
  const armies::Group twin = {1, 1, 1, {}, {}, 1, "fire", 7};
  for (const Kernel kernel : available_kernels()) {
    EXPECT_EQ(Solver(duel(twin, twin), {kernel}).part1().winner, armies::Side::immune_system);
  }
}

TEST(Search, TheLargestNumbersDoNotOverflow) {
  const armies::Group giant = {
      1, armies::max_units, armies::max_hit_points, {"fire"}, {}, armies::max_damage, "fire", 1};
  EXPECT_EQ(Solver(duel(giant, giant)).part1().answer, armies::max_units);
}

TEST(Search, EndlessWorkSpendsTheBudgetAndIsNeverCalledUnwinnable) {
  const armies::Model model =
      duel({1, 1, 10, {}, {"cold"}, 1, "fire", 1}, {1, 1'000'000'000, 1, {}, {}, 1, "cold", 2});
  EXPECT_THROW(static_cast<void>(Solver(model, {.budget = 1'000'000}).part1()), BudgetSpent);
  EXPECT_THROW(static_cast<void>(Solver(model, {.budget = 1'000'000}).part2()), BudgetSpent);
}

TEST(Search, EveryKernelAgreesOnArmiesOfRealSize) {
  app::Random random(5);
  for (const int groups : {9, 10, 13, 15}) {
    const armies::Model model =
        app::generate<armies::Game>({.groups = groups}, random, nullptr, {}).value();
    const auto expected = Solver(model, {Kernel::plain}).part2();
    for (const Kernel kernel : available_kernels()) {
      EXPECT_TRUE(kernel == Kernel::plain || Solver(model, {kernel}).part2() == expected) << groups;
    }
  }
}

TEST(Search, ThreadsChangeNeitherTheResultNorWhereTheBudgetRunsOut) {
  app::Random random(3);
  const armies::Model model =
      app::generate<armies::Game>({.groups = 20}, random, nullptr, {}).value();
  const auto result = [&](std::int64_t budget, std::size_t threads) -> std::optional<std::int64_t> {
    try {
      return Solver(model,
                    {.kernel = Kernel::plain, .budget = budget, .workers = test::workers(threads)})
          .part2()
          .value()
          .answer;
    } catch (const BudgetSpent&) {
      return std::nullopt;
    }
  };
  EXPECT_FALSE(result(21'000'000, 3));
  EXPECT_TRUE(result(Budget::default_limit, 3));
  for (const std::int64_t budget : {std::int64_t{30'000'000}, Budget::default_limit}) {
    EXPECT_EQ(result(budget, 1), result(budget, 3));
  }
}

}  // namespace
}  // namespace skirmish::test
