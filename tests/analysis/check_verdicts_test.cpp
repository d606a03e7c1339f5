// Solvers with the habits of real people's programs, and the verdict that each should get.

#include <algorithm>
#include <functional>
#include <regex>
#include <stdexcept>
#include <string>

#include <gmock/gmock.h>

#include "skirmish/check.hpp"
#include "skirmish/internal/feed_proof.hpp"
#include "skirmish/read.hpp"
#include "support/files.hpp"
#include "support/simulated_cores.hpp"

namespace skirmish {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// The battles of one input, for a made-up solver to print.
template <Battle Game>
class Battles {
 public:
  explicit Battles(std::string_view text)
      : model_(std::get<typename Game::Model>(grammar::read_puzzle(text).puzzle.value())) {}

  void commit(std::string_view name) {
    std::ranges::find(Game::mistakes(), name, &Mistake<typename Game::Rules>::name)->commit(rules_);
  }

  [[nodiscard]] const typename Game::Model& model() const { return model_; }
  [[nodiscard]] typename Game::Outcome plain() const { return Solver(model_).part1(rules_); }
  [[nodiscard]] typename Game::Outcome at(std::int64_t advantage) const {
    return Solver(model_).part1(with_advantage(rules_, advantage));
  }
  [[nodiscard]] bool wins(std::int64_t advantage) const {
    return !Solver(model_).wins(advantage, advantage, rules_).empty();
  }
  [[nodiscard]] std::int64_t first_win(std::int64_t advantage) const {
    while (!wins(advantage)) {
      ++advantage;
    }
    return advantage;
  }

 private:
  typename Game::Model model_;
  typename Game::Rules rules_;
};

using Cave = Battles<cave::Game>;
using Armies = Battles<armies::Game>;

std::string line(const std::string& label, std::optional<std::int64_t> number) {
  return label + (number ? std::to_string(*number) : "None") + '\n';
}

std::string both_parts(const Armies& battles) {
  return line("Part 1: ", battles.plain().answer) +
         line("Part 2: ", battles.at(battles.first_win(0)).answer);
}

/// `print` crashes by throwing std::runtime_error.
template <Battle Game>
Runner printing(std::function<std::string(Battles<Game>&)> print) {
  return [print = std::move(print)](std::string_view input, Seconds /*limit*/) -> Run {
    Battles<Game> battles(input);
    try {
      return {Run::End::finished, "", print(battles), ""};
    } catch (const std::runtime_error& error) {
      return {Run::End::crashed, "exit status 1", error.what(), ""};
    }
  };
}

template <Battle Game>
CheckOptions<Game> quick() {
  return {.random_inputs = 3, .time_limit = Seconds(500)};
}

Examination<cave::Game> cave_verdict(
    std::function<std::string(Cave&)> print,
    const CheckOptions<cave::Game>& options = quick<cave::Game>()) {
  return check_cave(printing<cave::Game>(std::move(print)), options);
}

Examination<armies::Game> armies_verdict(
    std::function<std::string(Armies&)> print,
    const CheckOptions<armies::Game>& options = quick<armies::Game>()) {
  return check_armies(printing<armies::Game>(std::move(print)), options);
}

CheckOptions<armies::Game> with_real_armies() {
  auto options = quick<armies::Game>();
  options.real_input = Armies(test::contents_of(test::in_project("data/armies.txt"))).model();
  return options;
}

template <Battle Game>
std::vector<Rule> broken_rules(const Examination<Game>& result) {
  std::vector<Rule> rules;
  rules.reserve(result.breaches.size());
  for (const Breach<Game>& breach : result.breaches) {
    rules.push_back(breach.evidence.mistake.breaks);
  }
  return rules;
}

template <Battle Game>
std::vector<Standing> standings_but_search(const Examination<Game>& result) {
  std::vector<Standing> standings;
  for (const auto& [rule, standing] : result.card) {
    if (rule != Rule::search) {
      standings.push_back(standing);
    }
  }
  return standings;
}

TEST(HandSetAdvantage, PassesARightBattleThere) {
  const auto cave = cave_verdict([](Cave& battles) { return line("", battles.at(19).answer); });
  EXPECT_TRUE(cave.passed);
  EXPECT_EQ(cave.hand_set.value().advantage, 19);
  EXPECT_THAT(standings_but_search(cave), Each(Standing::holds));

  for (const std::int64_t boost : {46, 1570}) {
    const auto armies = armies_verdict([&](Armies& battles) {
      return battles.wins(boost) ? line("Left: ", battles.at(boost).answer) : "They lost.\n";
    });
    EXPECT_TRUE(armies.passed) << boost;
    EXPECT_EQ(armies.hand_set.value().advantage, boost);
  }
}

TEST(HandSetAdvantage, IsWhereTheRulesAreChecked) {
  const auto print = [](Cave& battles) {
    battles.commit("clockwise-step");
    return line("", battles.at(25).answer);
  };
  EXPECT_THAT(broken_rules(cave_verdict(print)), ElementsAre(Rule::step));
  auto options = quick<cave::Game>();
  options.advantage = 25;
  EXPECT_THAT(broken_rules(cave_verdict(print, options)), ElementsAre(Rule::step));
}

TEST(HandSetAdvantage, BreaksTheSearchBesideAPartOneAndHidesNoOtherBug) {
  const auto armies = armies_verdict([](Armies& battles) {
    return line("part 1: ", battles.plain().answer) +
           line("part 1: boosted, ", battles.at(33).remaining);
  });
  ASSERT_THAT(broken_rules(armies), ElementsAre(Rule::search));
  EXPECT_EQ(armies.breaches[0].evidence.mistake.number, 33);

  const auto cave = cave_verdict([](Cave& battles) {
    battles.commit("nearest-enemy-tiebreak");
    return line("Part 1: ", battles.plain().answer) + line("Part 2: ", battles.at(19).answer);
  });
  ASSERT_THAT(broken_rules(cave), ElementsAre(Rule::destination, Rule::search));
  EXPECT_EQ(cave.breaches[1].evidence.mistake.number, 19);
}

TEST(BuiltInNumber, IsFittedForTheStartOfASearch) {
  for (const std::int64_t start : {5, 70}) {
    const auto result = armies_verdict(
        [&](Armies& battles) { return line("", battles.at(battles.first_win(start)).answer); });
    ASSERT_THAT(broken_rules(result), ElementsAre(Rule::search)) << start;
    EXPECT_THAT(result.breaches[0].evidence.mistake.does,
                HasSubstr("Starts the search of part 2 at boost " + std::to_string(start)));
    EXPECT_FALSE(result.unexplained);
  }
}

TEST(BuiltInNumber, IsFittedForTheEndOfASearch) {
  const auto result = armies_verdict([](Armies& battles) {
    return battles.first_win(0) < 100 ? both_parts(battles)
                                      : line("Part 1: ", battles.plain().answer);
  });
  ASSERT_THAT(broken_rules(result), ElementsAre(Rule::search));
  EXPECT_THAT(result.breaches[0].evidence.mistake.does, HasSubstr("Ends the search"));
  EXPECT_EQ(result.breaches[0].evidence.mistake.number, 99);
  EXPECT_FALSE(result.unexplained);
}

TEST(BuiltInNumber, IsFittedForALimitOnRounds) {
  const auto result = armies_verdict([](Armies& battles) {
    std::int64_t boost = battles.first_win(0);
    while (battles.at(boost).rounds > 1000) {
      boost = battles.first_win(boost + 1);
    }
    return line("Part 1: ", battles.plain().answer) + line("Part 2: ", battles.at(boost).answer);
  });
  ASSERT_THAT(broken_rules(result), ElementsAre(Rule::ending));
  EXPECT_EQ(result.breaches[0].evidence.mistake.number, 1000);
  EXPECT_FALSE(result.unexplained);
}

TEST(Verdict, FailsAPartTwoThatIsAlwaysWrongAndStillChecksPartOne) {
  const auto with_zero = [](Cave& battles) {
    return line("Part 1: ", battles.plain().answer) + "Part 2: 0\n";
  };
  const auto right = cave_verdict(with_zero);
  EXPECT_TRUE(right.failure);
  EXPECT_THAT(broken_rules(right), IsEmpty());
  EXPECT_THAT(right.suspects, IsEmpty());
  EXPECT_THAT(right.answer_positions[1], HasSubstr("It is 0 for every input."));

  const auto wrong = cave_verdict([&](Cave& battles) {
    battles.commit("first-step-tiebreak");
    return with_zero(battles);
  });
  EXPECT_THAT(broken_rules(wrong), ElementsAre(Rule::destination));
  EXPECT_TRUE(wrong.unexplained);
}

TEST(Verdict, PassesWhatAPersonWouldReadAsRight) {
  EXPECT_TRUE(cave_verdict([](Cave& battles) {
                return line(std::to_string(battles.plain().rounds) + ' ',
                            battles.plain().remaining);
              }).passed);

  const auto line_per_boost = armies_verdict([](Armies& battles) {
    std::string text = line("Puzzle 1 result ", battles.plain().answer);
    for (std::int64_t boost = 0, last = battles.first_win(0); boost <= last; ++boost) {
      const auto outcome = battles.at(boost);
      text +=
          line("Immune score ", outcome.winner == armies::Side::infection ? 0 : outcome.remaining);
    }
    return text;
  });
  EXPECT_TRUE(line_per_boost.passed);
  EXPECT_THAT(line_per_boost.parts, Each(true));
}

TEST(Verdict, GivesRealNumbersOfUnitsToASolverThatNeedsThem) {
  const auto result = cave_verdict([](Cave& battles) {
    if (battles.model().units.size() < 7) {
      throw std::runtime_error("IndexError");
    }
    return line("", battles.plain().answer);
  });
  EXPECT_TRUE(result.passed);
  EXPECT_TRUE(result.presentation.crowded);
}

TEST(Verdict, DoesNotCountARunThatStallsOnce) {
  const Runner right = printing<armies::Game>(both_parts);
  int runs = 0;
  const Runner stalling = [&](std::string_view input, Seconds limit) {
    return ++runs == 9 ? skirmish::Run{Run::End::timed_out, "", "", ""} : right(input, limit);
  };
  EXPECT_TRUE(check_armies(stalling, quick<armies::Game>()).passed);
}

TEST(Verdict, PutsACommonCrashBeforeARareWrongAnswer) {
  const auto result = armies_verdict([](Armies& battles) {
    std::int64_t lost = 0;
    std::int64_t won = 10'000'000;
    std::int64_t last_tried = 0;
    while (won - lost > 1) {
      last_tried = (lost + won) / 2;
      (battles.wins(last_tried) ? won : lost) = last_tried;
    }
    if (last_tried == won) {
      throw std::runtime_error("TypeError");
    }
    return line("", battles.plain().answer) + line("", battles.at(won).answer);
  });
  EXPECT_EQ(result.failure.value().run.end, Run::End::crashed);
  EXPECT_TRUE(result.is_unexplained_first);
}

TEST(Verdict, LetsNoRuleHoldThatAnUnexplainedFailureCouldHide) {
  const auto result = armies_verdict([](Armies& battles) {
    const bool is_spoilt = battles.model().infection.size() == 3;
    return line("", battles.plain().answer.value_or(0) + (is_spoilt ? 100'000 : 0));
  });
  EXPECT_THAT(broken_rules(result), IsEmpty());
  EXPECT_THAT(result.suspects, IsEmpty());
  EXPECT_THAT(standings_but_search(result), Each(Standing::unsure));
}

// The least boost of data/armies.txt is 99, and its answers are in data/answers.tsv.

TEST(RealInput, IsNeverPassedIfItAloneIsWrongOrCrashes) {
  const auto is_real = [](const Armies& battles) { return battles.plain().answer == 24966; };
  const auto wrong = armies_verdict(
      [&](Armies& battles) {
        if (is_real(battles)) {
          battles.commit("stale-attack-power");
        }
        return line("", battles.plain().answer);
      },
      with_real_armies());
  EXPECT_TRUE(wrong.failure);
  EXPECT_THAT(wrong.real_input.value().diagnosis.value().candidates.at(0).mistakes,
              ElementsAre("stale-attack-power"));

  const auto crashing = armies_verdict(
      [&](Armies& battles) {
        return is_real(battles) ? throw std::runtime_error("KeyError") : both_parts(battles);
      },
      with_real_armies());
  EXPECT_EQ(crashing.failure.value().run.end, Run::End::crashed);
}

TEST(RealInput, MayBeAnsweredInOtherWordsThanTheTests) {
  const auto expecting = [](const std::string& on_success) {
    return armies_verdict(
        [&](Armies& battles) {
          const auto answer = battles.plain().answer;
          return answer == 24966 ? on_success : line("Failed: expected 24966 but got ", answer);
        },
        with_real_armies());
  };
  EXPECT_TRUE(expecting("Passed: the output is 24966\n").passed);
  EXPECT_FALSE(expecting("Passed: the output is 24967\n").passed);
  // With more numbers after it, no place that was learnt holds the answer.
  const std::string summary = "7 of 7 tests were run\n1 2 3 4 5\n";
  EXPECT_TRUE(expecting("Passed: the output is 24966\n" + summary).passed);
  EXPECT_FALSE(expecting("Failed: expected 24966 but got None\n" + summary).passed);
}

TEST(RealInput, IsToldOfEachPartAsTheSolverAnsweredIt) {
  const auto starting_at = [](std::int64_t start) {
    return armies_verdict(
        [&](Armies& battles) {
          return line("Part 1: ", battles.plain().answer) +
                 line("Part 2: ", battles.at(battles.first_win(start)).answer);
        },
        with_real_armies());
  };
  const auto harmless = starting_at(50);
  EXPECT_FALSE(harmless.passed);
  EXPECT_TRUE(harmless.real_input.value().attempt.value().passed());
  EXPECT_THAT(harmless.breaches.at(0).spoils_real_parts, ElementsAre(false, false));
  EXPECT_THAT(starting_at(100).breaches.at(0).spoils_real_parts, ElementsAre(false, true));
}

TEST(RealInput, MustBeFinishedOnlyIfTheUserAskedForIt) {
  const Runner right = printing<armies::Game>(both_parts);
  const Runner slow = [&](std::string_view input, Seconds limit) {
    return Armies(input).plain().answer == 24966 ? skirmish::Run{Run::End::timed_out, "", "", ""}
                                                 : right(input, limit);
  };
  auto options = with_real_armies();
  EXPECT_TRUE(check_armies(slow, options).passed);
  options.needs_real_input = true;
  const auto result = check_armies(slow, options);
  EXPECT_FALSE(result.passed);
  EXPECT_FALSE(result.failure);
}

Runner armies_with(std::string_view mistake) {
  return printing<armies::Game>([mistake](Armies& battles) {
    battles.commit(mistake);
    return line("Part 1: ", battles.plain().answer);
  });
}

Examination<armies::Game> verdict_on_cores(std::size_t cores, test::SimulatedCores& machine,
                                           const Runner& solver,
                                           const CheckOptions<armies::Game>& options = {}) {
  app::RunQueue queue(Seconds(500), options.on_progress);
  const auto start = [&](std::string_view input, Seconds limit) {
    return machine.start(solver(input, limit));
  };
  queue.use({start, cores});
  return check_after(app::prove_feed<armies::Game>(queue, {.run_limit = Seconds(10)}), queue,
                     options);
}

TEST(Cores, ShortenTheWaitAndChangeNothingElse) {
  const Runner solver = armies_with("stale-attack-power");
  test::SimulatedCores one;
  test::SimulatedCores four;
  const auto on_one = verdict_on_cores(1, one, solver);
  const auto on_four = verdict_on_cores(4, four, solver);
  EXPECT_THAT(broken_rules(on_four), ElementsAre(Rule::damage));
  EXPECT_EQ(on_four.failure.value().input, on_one.failure.value().input);
  EXPECT_EQ(standings_but_search(on_four), standings_but_search(on_one));
  EXPECT_EQ(on_four.runs, on_one.runs);
  EXPECT_LT(one.runs(), 40U) << "Random inputs could add nothing.";
  EXPECT_LT(2 * four.ticks(), one.ticks());
  EXPECT_TRUE(four.is_idle());
}

TEST(Cores, AreGivenUpForASolverWhoseRunsInterfere) {
  const Runner right = printing<armies::Game>(both_parts);
  for (const std::size_t rarity : {1U, 7U}) {
    test::SimulatedCores machine;
    std::size_t collisions = 0;
    const Runner solver = [&](std::string_view input, Seconds limit) {
      const bool is_disturbed = !machine.is_idle() && ++collisions % rarity == 0;
      return is_disturbed ? skirmish::Run{Run::End::finished, "", "Part 1: 5\nPart 2: 6", ""}
                          : right(input, limit);
    };
    EXPECT_TRUE(verdict_on_cores(2, machine, solver, quick<armies::Game>()).passed) << rarity;
    EXPECT_GE(collisions, rarity);
  }
}

TEST(Progress, OnlyGoesForwardAndTellsAFindingBeforeTheEnd) {
  std::vector<int> runs;
  std::vector<int> left;
  std::vector<std::pair<Rule, std::size_t>> findings;
  CheckOptions<armies::Game> options = {.time_limit = Seconds(500)};
  options.on_progress = [&](std::string_view progress) {
    const std::string text(progress);
    std::smatch match;
    ASSERT_TRUE(std::regex_search(text, match, std::regex(R"(^Run (\d+)(, about (\d+) to go)?)")));
    runs.push_back(std::stoi(match[1]));
    if (match[3].matched) {
      left.push_back(std::stoi(match[3]));
    }
  };
  options.on_broken_rule = [&](Rule rule) { findings.emplace_back(rule, runs.size()); };
  static_cast<void>(check_armies(armies_with("stale-attack-power"), options));
  EXPECT_EQ(std::ranges::adjacent_find(runs, std::greater_equal{}), runs.end());
  EXPECT_THAT(left, testing::SizeIs(testing::Gt(10U)));
  EXPECT_TRUE(std::ranges::is_sorted(left, std::greater{}));
  EXPECT_THAT(findings, ElementsAre(testing::Pair(Rule::damage, testing::Lt(runs.size() - 5))));
}

TEST(EarlierFailures, SpareTheSuiteUntilTheyAreMended) {
  const Runner faulty = armies_with("stale-attack-power");
  auto options = quick<armies::Game>();
  const auto first = check_armies(faulty, options);
  options.earlier_failures = {Armies(first.failure.value().input).model()};
  const auto second = check_armies(faulty, options);
  EXPECT_THAT(broken_rules(second), ElementsAre(Rule::damage));
  EXPECT_LT(second.runs + 8, first.runs);
  EXPECT_TRUE(check_armies(printing<armies::Game>(both_parts), options).passed);
}

}  // namespace
}  // namespace skirmish
