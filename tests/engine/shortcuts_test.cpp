// Every row of the tables of mistakes, with the shortcuts that it claims, against the variant round
// with none. The inputs are the named mistakes' examples, each of which turns on some decision.

#include <cstddef>
#include <cstdint>
#include <tuple>

#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/without_shortcuts.hpp"

namespace skirmish::test {
namespace {

template <class Model>
auto answers_under(const RulesOf<Model>& rules, const Model& model, Kernel kernel) {
  constexpr std::int64_t last_listed = 40;
  Solver solver(model, {.kernel = kernel, .budget = 3'000'000, .last_advantage = 120});
  return std::tuple{solver.part1(rules), solver.part2(rules), solver.wins(30, last_listed, rules)};
}

template <class Game>
void expect_shortcuts_to_hold() {
  constexpr std::size_t stride = 4;  // Neighbouring rows take different examples.
  const auto examples = Game::mistakes();
  for (std::size_t place = 0; const auto& row : Game::deviations()) {
    typename Game::Rules rules;
    row.commit(rules);
    int compared = 0;
    for (std::size_t index = place++ % stride; index < examples.size(); index += stride) {
      const auto model = model_from<typename Game::Model>(examples[index].example);
      try {
        const auto expected = answers_under(without_shortcuts(rules), model, Kernel::plain);
        EXPECT_EQ(answers_under(rules, model, Kernel::automatic), expected)
            << row.does << "\n"
            << examples[index].example;
        ++compared;
      } catch (const BudgetSpent&) {
        continue;  // Under some mistakes, the units of some inputs walk to and fro for ever.
      }
    }
    EXPECT_GT(compared, 0) << row.does;
  }
}

TEST(Shortcuts, HoldUnderEveryMistakeOfTheCave) { expect_shortcuts_to_hold<cave::Game>(); }
TEST(Shortcuts, HoldUnderEveryMistakeOfTheArmies) { expect_shortcuts_to_hold<armies::Game>(); }

/// A scan reaches no further than 2,048 boosts before it tries to leap.
TEST(Shortcuts, LeapToTheBoostThatAScanFinds) {
  const armies::Model model = {
      {{1, 2, 900, {}, {}, 5, "fire", 3}, {2, 1, 700, {"cold"}, {}, 9, "cold", 1}},
      {{1, 3, 5000, {}, {"cold"}, 90, "cold", 2}, {2, 2, 4600, {"cold"}, {}, 70, "fire", 4}},
      0};
  ASSERT_GT(Solver(model).part2().value().advantage, 2048);
  for (const auto& row : armies::Game::deviations()) {
    if (row.scope != MistakeScope::battle || row.breaks == Rule::reading) {
      continue;
    }
    armies::Rules rules;
    row.commit(rules);
    const SolverOptions limits = {.last_advantage = 4000};
    EXPECT_EQ(Solver(model, limits).part2(rules),
              Solver(model, limits).part2(without_shortcuts(rules)))
        << row.does;
  }
}

}  // namespace
}  // namespace skirmish::test
