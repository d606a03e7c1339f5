#include "skirmish/internal/diagnosis.hpp"

#include <sstream>

#include <gmock/gmock.h>

#include "platform/threads.hpp"
#include "report/diagnosis.hpp"
#include "skirmish/internal/evidence.hpp"
#include "skirmish/internal/generation.hpp"
#include "support/files.hpp"

namespace skirmish::test {
namespace {

using app::Claims;

template <class Model>
app::Scenario<typename Model::Game> scenario_of(const Model& model) {
  return {model, {}, {.workers = app::workers(2)}};
}

template <class Game>
class Diagnosis : public testing::Test {};
using Games = testing::Types<cave::Game, armies::Game>;
TYPED_TEST_SUITE(Diagnosis, Games, );

TYPED_TEST(Diagnosis, NamesEachMistakeOnItsExampleAndShowsWhereItMatters) {
  for (const auto& mistake : TypeParam::mistakes()) {
    const app::Suspect<TypeParam> planted = {{&mistake}};
    const auto scenario = scenario_of(app::example_of<TypeParam>(mistake));
    const Claims claims = answers_to(scenario.under(planted.applied_to({})));
    const auto fits = diagnose(scenario, claims).fits;
    const auto fit = std::ranges::find(fits, planted, &app::Fit<TypeParam>::suspect);
    ASSERT_NE(fit, fits.end()) << mistake.name;
    EXPECT_EQ(evidence_of(mistake, *fit, scenario, claims).divergence.has_value(),
              mistake.scope == MistakeScope::battle)
        << mistake.name;
    for (const auto& other : fits) {
      EXPECT_TRUE(other.suspect == planted || other.suspect.without(&mistake) == other.suspect)
          << "an idle member beside " << mistake.name;
    }
  }
}

TYPED_TEST(Diagnosis, EveryMistakeCanBeExposedByAGeneratedInput) {
  app::Dice dice(1);
  for (const auto& mistake : TypeParam::mistakes()) {
    const auto scenario = scenario_of(app::generate<TypeParam>({}, dice, &mistake, {}).value());
    EXPECT_NE(answers_to(scenario),
              answers_to(scenario.under(app::Suspect<TypeParam>{{&mistake}}.applied_to({}))))
        << mistake.name;
  }
}

TEST(Diagnose, CallsARightAnswerRightAndAdmitsWhenNothingFits) {
  EXPECT_EQ(shell("skirmish diagnose data/examples/cave1.txt --part1 27,730").out,
            "Part 1: 27730 is right.\n");
  const Output none = shell("skirmish diagnose data/examples/cave1.txt --part1 27731");
  EXPECT_EQ(none.status, 1);
  EXPECT_THAT(none.out, testing::HasSubstr("No known mistake fits"));
}

TEST(Diagnose, FindsTheCausesOfTheWrongAnswersInTheCorpus) {
  if (!corpus()) {
    GTEST_SKIP() << "no corpus of real inputs is present";
  }
  std::istringstream table(contents_of(corpus().value() / "wrong-answers.tsv"));
  std::string line;
  for (std::getline(table, line); std::getline(table, line);) {
    std::string file;
    std::size_t part = 0;
    std::int64_t wrong = 0;
    std::string cause;
    std::istringstream(line) >> file >> part >> wrong >> cause;
    Claims claims;
    claims.at(part - 1) = wrong;
    std::vector<std::string> first_three;
    const auto collect = [&](const auto& model) {
      for (const auto& fit : diagnose(scenario_of(model), claims).fits) {
        first_three.push_back(name_of(fit.suspect));
      }
    };
    std::visit(collect, grammar::read_puzzle(contents_of(corpus().value() / file)).puzzle.value());
    first_three.resize(std::min<std::size_t>(first_three.size(), 3));
    EXPECT_TRUE(cause == "unexplained" ? first_three.empty()
                                       : std::ranges::count(first_three, cause) == 1)
        << line;
  }
}

TEST(Generate, ASeedAlwaysGivesTheSameInput) {
  EXPECT_EQ(shell("skirmish generate cave --seed 7").out, contents_of(in_project("data/cave.txt")));
  EXPECT_EQ(shell("skirmish generate armies --seed 1").out,
            contents_of(in_project("data/armies.txt")));
}

TEST(Generate, AnySizeHasBothAnswers) {
  for (const std::string shape :
       {"cave --size 4", "cave --width 70 --height 9", "cave --size 48 --units 5",
        "armies --groups 1", "armies --groups 17"}) {
    EXPECT_EQ(shell("skirmish generate " + shape + " | skirmish solve").status, 0) << shape;
  }
}

}  // namespace
}  // namespace skirmish::test
