// Solvers with the habits of real people's programs, and the verdict that each should get.

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <string>

#include <gmock/gmock.h>

#include "skirmish/check.hpp"
#include "skirmish/read.hpp"
#include "support/files.hpp"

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
    EXPECT_FALSE(result.mystery);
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
  EXPECT_FALSE(result.mystery);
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
  EXPECT_FALSE(result.mystery);
}

TEST(Verdict, FailsAPartTwoThatIsAlwaysWrongAndStillChecksPartOne) {
  const auto with_zero = [](Cave& battles) {
    return line("Part 1: ", battles.plain().answer) + "Part 2: 0\n";
  };
  const auto right = cave_verdict(with_zero);
  EXPECT_TRUE(right.failure);
  EXPECT_THAT(broken_rules(right), IsEmpty());
  EXPECT_THAT(right.suspects, IsEmpty());
  EXPECT_THAT(right.places[1], HasSubstr("It is 0 for every input."));

  const auto wrong = cave_verdict([&](Cave& battles) {
    battles.commit("first-step-tiebreak");
    return with_zero(battles);
  });
  EXPECT_THAT(broken_rules(wrong), ElementsAre(Rule::destination));
  EXPECT_TRUE(wrong.mystery);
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
  EXPECT_TRUE(result.is_mystery_first);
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

}  // namespace
}  // namespace skirmish
