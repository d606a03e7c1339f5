#include "skirmish/diagnose.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "inputs/probes.hpp"
#include "search/prediction.hpp"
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
  app::Random random(2018);
  for (int diagnosed = 0; diagnosed < 12;) {
    const auto& model = inputs[random.between<std::size_t>(0, inputs.size() - 1)];
    const auto& one = mistakes[random.between<std::size_t>(0, mistakes.size() - 1)];
    const auto& other = mistakes[random.between<std::size_t>(0, mistakes.size() - 1)];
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

TEST(Probes, AreAsExtremeAsRealInputs) {
  const auto most = [](const auto& probes, const auto& measure) {
    std::int64_t found = 0;
    for (const auto& probe : probes) {
      found = std::max<std::int64_t>(found, measure(probe));
    }
    return found;
  };
  const auto rounds = [](const auto& probe) { return Solver(probe).part1().rounds; };
  const auto advantage = [](const auto& probe) { return Solver(probe).part2().value().advantage; };
  const auto caves = app::read_probes<cave::Game>().real_sized;
  EXPECT_GT(most(caves, rounds), 150);
  EXPECT_GT(most(caves, advantage), 40);
  EXPECT_EQ(most(caves, [](const cave::Model& probe) { return std::ssize(probe.units); }), 30);
  const auto wars = app::read_probes<armies::Game>().real_sized;
  EXPECT_GT(most(wars, rounds), 3379);
  EXPECT_GT(most(wars, advantage), 215);
  EXPECT_GT(
      most(wars,
           [](const armies::Model& probe) { return Solver(probe).part2().value().outcome.rounds; }),
      7684);
}

// The wrong numbers of the next tests come from solvers in Python that have these very settings.

armies::Model long_battles() { return model_in<armies::Model>("tests/fixtures/long-battles.txt"); }

template <Battle Game>
std::optional<FittedSetting> fitted(const Diagnosis<Game>& diagnosis, Setting kind) {
  for (const Fit<Game>& fit : diagnosis.candidates) {
    if (fit.setting && fit.setting->kind == kind) {
      return fit.setting;
    }
  }
  return std::nullopt;
}

TEST(Diagnoses, FitALimitOnRounds) {
  const auto in_trials = diagnose(long_battles(), {.part1 = 10886, .part2 = 15324});
  EXPECT_EQ(in_trials.candidates.at(0).rules, std::vector{Rule::ending});
  EXPECT_EQ(fitted(in_trials, Setting::trial_round_limit).value().number, 1000);
  EXPECT_FALSE(in_trials.candidates.at(0).is_only_explanation)
      << "a search that overshoots fits too";

  const auto everywhere = diagnose(long_battles(), {.part1 = 13984, .part2 = 15324});
  EXPECT_EQ(fitted(everywhere, Setting::round_limit).value().number, 1000);
}

TEST(Diagnoses, FitAHandSetAdvantageAndTheBoundsOfASearch) {
  EXPECT_EQ(
      fitted(diagnose(long_battles(), {.part1 = 10886, .part2 = 27066}), Setting::search_start)
          .value()
          .number,
      70);
  EXPECT_EQ(
      fitted(diagnose(long_battles(), {.part1 = 21341}), Setting::fixed_advantage).value().number,
      46);
  const auto first_cave = model_in<cave::Model>("data/examples/cave1.txt");
  EXPECT_EQ(fitted(diagnose(first_cave, {.part2 = hang}), Setting::search_end).value().last, 14);
}

TEST(Diagnoses, FindABugBesideAHandSetAdvantage) {
  const auto model = model_from<cave::Model>(
      "################\n"
      "########..######\n"
      "########...#####\n"
      "########....####\n"
      "####.###.GG.####\n"
      "##....#....G####\n"
      "##....#.....####\n"
      "##..#......#####\n"
      "##G.......######\n"
      "##.......#.##.##\n"
      "##..G..........#\n"
      "##....G.....G.E#\n"
      "##......EGE..###\n"
      "##...E..###..###\n"
      "###....#########\n"
      "################\n");
  const auto inferred = diagnose(model, {.part1 = 60164, .part2 = 13624});
  EXPECT_EQ(fitted(inferred, Setting::fixed_advantage).value().number, 19);
  EXPECT_EQ(inferred.candidates.at(0).rules, (std::vector{Rule::destination, Rule::search}));

  const auto told = diagnose(model, {.part1 = 60164, .part2 = 13624, .advantage = 19});
  EXPECT_EQ(told.candidates.at(0).rules, std::vector{Rule::destination});
  EXPECT_EQ(told.least_advantage, 12);
  EXPECT_TRUE(diagnose(model, {.part1 = 13624, .advantage = 19}).is_right);
}

TEST(Diagnoses, ExplainOneAnswerIfNothingExplainsBoth) {
  const auto result =
      diagnose(model_in<cave::Model>("data/examples/cave2.txt"), {.part1 = 37316, .part2 = 12347});
  EXPECT_EQ(result.only_part_explained, 1);
  EXPECT_EQ(result.candidates.at(0).mistakes, std::vector<std::string>{"count-partial-round"});
}

TEST(Diagnoses, MakeOneFindingOfBugsThatFightAlikeAndStillTellThemApart) {
  // 38 * 982, where the puzzle has 37 rounds.
  const auto result = diagnose(model_in<cave::Model>("data/examples/cave2.txt"), {.part1 = 37316});
  ASSERT_EQ(result.candidates.size(), 2);
  ASSERT_EQ(result.findings.size(), 1);
  EXPECT_FALSE(result.candidates[0].is_only_explanation);
  EXPECT_NE(result.test.value().wrong.at(0), result.test.value().wrong.at(1));
  // Wherever these two differ, one of them is right; so it takes another input to show that one.
  const Confirmation& second = result.second_test.value();
  EXPECT_NE(second.wrong.at(0), Reply(second.right));
}

TEST(Diagnoses, SetEachBugBesideTheTrueBattle) {
  const auto fits =
      diagnose(model_in<cave::Model>("data/examples/cave1.txt"), {.part2 = 3432}).candidates;
  int pairs = 0;
  for (const Fit<cave::Game>& fit : fits) {
    pairs += fit.evidence.size() == 2 ? 1 : 0;
    for (const BugEffect<cave::Game>& each : fit.evidence) {
      EXPECT_EQ(each.right.value().answer, 4988);
    }
  }
  EXPECT_GT(pairs, 0);
}

TEST(Diagnoses, ShowAWrongAttackPowerAtTheFirstBlow) {
  // The puzzle's answer to part 2, which is at attack power 15.
  const auto fit =
      diagnose(model_in<cave::Model>("data/examples/cave1.txt"), {.part1 = 4988}).candidates.at(0);
  const auto divergence = fit.evidence.at(0).divergence.value();
  EXPECT_EQ(divergence.right.value().blow.value().hit_points_left, 197);
  EXPECT_EQ(divergence.wrong.value().blow.value().hit_points_left, 185);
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

TEST(Diagnoses, ReportProgressThatOnlyGoesForward) {
  std::vector<DiagnoseProgress> heard;
  const auto listen = [&](const DiagnoseProgress& progress) {
    heard.push_back(progress);
    return true;
  };
  // Nothing fits both answers, so it goes on to each alone.
  static_cast<void>(diagnose(model_in<cave::Model>("data/examples/cave2.txt"),
                             {.part1 = 37316, .part2 = 12347, .on_progress = listen}));
  EXPECT_TRUE(std::ranges::is_sorted(heard, {}, &DiagnoseProgress::tried));
  EXPECT_EQ(std::ranges::count(heard, heard.at(0).planned, &DiagnoseProgress::planned),
            std::ssize(heard));
  EXPECT_LE(heard.back().tried, heard.back().planned);
  const auto first_fit = std::ranges::find_if(
      heard, [](const DiagnoseProgress& progress) { return !progress.fit.empty(); });
  ASSERT_NE(first_fit, heard.end());
  EXPECT_EQ(first_fit->fit, std::vector<std::string>{"count-partial-round"});
}

TEST(Diagnoses, CountTheSetsThatTheyPassOver) {
  std::size_t fought = 0;
  const auto count = [&](const DiagnoseProgress& /*progress*/) { return ++fought > 0; };
  const auto result = diagnose(model_in<cave::Model>("data/examples/cave1.txt"),
                               {.part2 = 12347, .on_progress = count});
  EXPECT_LT(fought, result.tried / 2);
  EXPECT_EQ(result.unfinished, 0);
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
    // A rare mistake may need a cave of the real size.
    const auto small = generate_cave({.width = 12, .height = 12, .units = 9, .exposes = &mistake});
    expect_exposed(small ? small : generate_cave({.exposes = &mistake}), mistake);
  }
}

}  // namespace
}  // namespace skirmish::test
