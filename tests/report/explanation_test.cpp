#include "report/explanation.hpp"

#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/files.hpp"

namespace skirmish::test {
namespace {

using testing::HasSubstr;
using testing::Not;

template <Battle Game>
typename Game::Rules rules_with(std::string_view name) {
  typename Game::Rules rules;
  std::ranges::find(Game::mistakes(), name, &Mistake<typename Game::Rules>::name)->commit(rules);
  return rules;
}

/// Each round's explanation, without its line breaks.
template <class Model>
std::string story_of(const Model& model, const RulesOf<Model>& rules) {
  std::string story;
  for (const auto& round : trace(model, {.rules = rules, .to = 200})) {
    const auto explanation = explain(model, {.rules = rules, .round = round.number()});
    story += app::as_text(app::document_of(explanation));
  }
  std::ranges::replace(story, '\n', ' ');
  return story;
}

template <class Game>
class Explanations : public testing::Test {};
using BothGames = testing::Types<cave::Game, armies::Game>;
TYPED_TEST_SUITE(Explanations, BothGames, );

TYPED_TEST(Explanations, AdmitEveryMistakeThatChangesABattle) {
  const auto admits = testing::AnyOf(HasSubstr("Overruled"), HasSubstr("By the puzzle's rules"));
  for (const auto& mistake : TypeParam::mistakes()) {
    const auto model = model_from<typename TypeParam::Model>(mistake.example);
    const auto rules = rules_with<TypeParam>(mistake.name);
    Solver solver(model);
    if (solver.part1(rules) != solver.part1()) {
      EXPECT_THAT(story_of(model, rules), admits) << mistake.name;
    }
  }
  EXPECT_THAT(
      story_of(model_from<typename TypeParam::Model>(TypeParam::mistakes().front().example), {}),
      Not(admits));
}

TEST(AnOverruledChoice, OfNoTargetIsNotPutDownToImmunity) {
  const auto model = model_from<armies::Model>(
      "Immune System:\n"
      "1 units each with 50 hit points with an attack that does 5 fire damage at initiative 2\n"
      "Infection:\n"
      "9 units each with 9 hit points with an attack that does 9 fire damage at initiative 1\n");
  const std::string story = story_of(model, rules_with<armies::Game>("must-kill-to-target"));
  EXPECT_THAT(story, HasSubstr("Chooses none: every free group is ruled out."));
  EXPECT_THAT(story, Not(HasSubstr("it can damage no group")));
}

TEST(AnOverruledChoice, OfAStepIsToldInTheHouseRulesOwnWords) {
  cave::Rules rules;
  rules.overrules.emplace_back("Takes the last step.",
                               [](cave::Step& step) { step.choice = step.closest.back(); });
  const auto model = model_from<cave::Model>("#####\n#E..#\n#...#\n#.#G#\n#####\n");
  const std::string text = app::as_text(
      app::document_of(explain(model, {.rules = rules, .actor = cave::Position{1, 1}})));
  EXPECT_THAT(text, HasSubstr("To 1,2: the rule's step is to 2,1."));
  EXPECT_THAT(text, HasSubstr("Overruled  Step. Takes the last step."));
}

}  // namespace
}  // namespace skirmish::test
