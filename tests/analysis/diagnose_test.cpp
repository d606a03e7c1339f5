#include "skirmish/diagnose.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "locator/probes.hpp"
#include "prediction.hpp"
#include "skirmish/generate.hpp"
#include "support/files.hpp"

namespace skirmish::test {
namespace {

template <class Model>
DiagnoseOptions replies_under(const Model& model, const RulesOf<Model>& rules) {
  const SolverOptions limits = {.budget = 10'000'000, .last_advantage = 200};
  const Reply first(app::predict(model, rules, 0, limits));
  const app::Number second = app::predict(model, rules, 1, limits);
  return {first, second && first != hang ? std::optional<Reply>(*second) : std::nullopt};
}

template <class Game>
class Diagnoses : public testing::Test {};
using DiagnosedGames = testing::Types<cave::Game, armies::Game>;
TYPED_TEST_SUITE(Diagnoses, DiagnosedGames, );

TYPED_TEST(Diagnoses, FindTheNumbersOfAnyOneOrTwoMistakes) {
  const auto mistakes = TypeParam::mistakes();
  const auto inputs = app::read_probes<TypeParam>().reserve;
  app::Dice dice(2018);
  for (int diagnosed = 0; diagnosed < 12;) {
    const auto& model = inputs[dice.between<std::size_t>(0, inputs.size() - 1)];
    const auto& one = mistakes[dice.between<std::size_t>(0, mistakes.size() - 1)];
    const auto& other = mistakes[dice.between<std::size_t>(0, mistakes.size() - 1)];
    typename TypeParam::Rules rules;
    std::min(&one, &other)->commit(rules);
    std::max(&one, &other)->commit(rules);
    const DiagnoseOptions given = replies_under(model, rules);
    const auto result = diagnose(model, given);
    if (result.is_right || (&one != &other && one.decision == other.decision)) {
      continue;
    }
    ++diagnosed;
    ASSERT_FALSE(result.candidates.empty()) << one.name << " + " << other.name;
    EXPECT_EQ(replies_under(model, result.candidates.front().wrong_rules).part1, given.part1);
  }
}

TYPED_TEST(Diagnoses, EveryKnownMistakeIsExposedByTheSuite) {
  const auto suite = app::read_probes<TypeParam>().suite;
  for (const auto& mistake : TypeParam::mistakes()) {
    typename TypeParam::Rules rules;
    mistake.commit(rules);
    EXPECT_TRUE(std::ranges::any_of(suite,
                                    [&](const auto& probe) {
                                      const DiagnoseOptions right = replies_under(probe, {});
                                      const DiagnoseOptions wrong = replies_under(probe, rules);
                                      return right.part1 != wrong.part1 ||
                                             right.part2 != wrong.part2;
                                    }))
        << mistake.name << ": mine the probes again";
  }
}

TEST(Diagnoses, ScoreAlikeBattlesApart) {
  const auto model = model_in<cave::Model>("data/examples/cave1.txt");
  const auto fits = diagnose(model, {.part2 = 3432}).candidates;
  const std::vector<std::string> cause = {"dead-hp-summed", "power-not-lowest"};
  const auto fit = std::ranges::find(fits, cause, &Fit<cave::Game>::mistakes);
  ASSERT_NE(fit, fits.end());
  EXPECT_EQ(fit->advantage, 35);
}

TEST(Diagnoses, EndOnAnInputThatTellsRivalsApart) {
  const auto result = diagnose(model_from<cave::Model>("######\n#.G..#\n#...E#\n#E.###\n######\n"),
                               {.part1 = 10132});
  ASSERT_GT(result.candidates.size(), 1);
  const Confirmation& test = result.test.value();
  EXPECT_EQ(std::ranges::count(test.wrong, test.wrong.front()), 1);
  EXPECT_EQ(
      Solver(model_from<cave::Model>(test.input)).part1(result.candidates[0].wrong_rules).answer,
      test.wrong.front().number);
  EXPECT_NE(test.wrong.front(), Reply(test.right));
}

TEST(Diagnoses, BlameOneLostTraitOnTheReading) {
  const auto model = model_in<armies::Model>("data/armies.txt");
  armies::Model misread = model;
  std::ranges::find(misread.infection, false, [](const armies::Group& group) {
    return group.weak_to.empty();
  })->weak_to.pop_back();
  const auto fit =
      diagnose(model, {.part1 = Solver(misread).part1().answer.value()}).candidates.at(0);
  EXPECT_EQ(fit.rules, std::vector{Rule::reading});
  EXPECT_TRUE(fit.could_be_chance);
}

TEST(Diagnoses, TakeAHangForAnAnswer) {
  // The strongest group claims the only enemy, which is immune to it and cannot hurt anybody.
  const armies::Model model = {
      {{1, 100, 99, {}, {}, 9, "fire", 3}, {2, 10, 99, {}, {}, 9, "cold", 2}},
      {{1, 5, 10, {}, {"fire"}, 1, "cold", 1}},
      0};
  EXPECT_EQ(diagnose(model, {.part1 = hang}).candidates.at(0).mistakes,
            std::vector<std::string>{"targets-immune"});
  EXPECT_THROW(static_cast<void>(diagnose(model, {})), std::invalid_argument);
}

TEST(Generate, ExposesEveryKnownMistake) {
  const auto expect_exposed = [](const auto& model, const auto& mistake) {
    ASSERT_TRUE(model) << mistake.name;
    RulesOf<std::remove_cvref_t<decltype(*model)>> rules;
    mistake.commit(rules);
    const SolverOptions limits = {.last_advantage = 2048};
    EXPECT_TRUE(app::predict(*model, rules, 0, limits) != app::predict(*model, {}, 0, limits) ||
                app::predict(*model, rules, 1, limits) != app::predict(*model, {}, 1, limits))
        << mistake.name;
  };
  for (const auto& mistake : cave::Game::mistakes()) {
    expect_exposed(generate_cave({.width = 12, .height = 12, .units = 9, .exposes = &mistake}),
                   mistake);
  }
}

}  // namespace
}  // namespace skirmish::test
