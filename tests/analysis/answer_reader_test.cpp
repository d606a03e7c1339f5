#include "check/answers/answer_reader.hpp"

#include <map>
#include <sstream>

#include <gmock/gmock.h>

namespace skirmish::app {
namespace {

using Answers = AnswerReader::Answers;
using End = Run::End;
constexpr std::nullopt_t absent = std::nullopt;

/// What a made-up solver works out for one input.
struct Figures {
  std::int64_t part1;
  std::int64_t part2;
  int rounds;
  int power;
  const char* winner;
};

constexpr std::array<Figures, 3> taught = {{{27730, 4988, 47, 9, "Goblins"},
                                            {18740, 11400, 20, 12, "Goblins"},
                                            {39514, 31284, 46, 7, "Goblins"}}};
constexpr Figures unseen = {12, 7, 1500, 15, "Elves"};

/// Fills in a layout. A line that begins with '*' is repeated for each round, and one that begins
/// with '+' for each trial of part 2 that fails; <n> differs each time.
std::string filled(const std::string& layout, const Figures& figures) {
  std::string text;
  std::istringstream lines(layout);
  for (std::string line; std::getline(lines, line);) {
    const std::map<char, int> repeats = {{'*', figures.rounds}, {'+', figures.power - 4}};
    const bool is_repeated = repeats.contains(line[0]);
    for (int time = 0; time < (is_repeated ? repeats.at(line[0]) : 1); ++time) {
      std::string copy = line.substr(is_repeated ? 1 : 0);
      for (const auto& [name, value] : std::map<std::string, std::string>{
               {"<1>", std::to_string(figures.part1)},
               {"<2>", std::to_string(figures.part2)},
               {"<n>", std::to_string(20000 + (figures.rounds * 101) + time)},
               {"<rounds>", std::to_string(figures.rounds)},
               {"<power>", std::to_string(figures.power)},
               {"<winner>", figures.winner}}) {
        for (std::size_t at = 0; (at = copy.find(name)) != std::string::npos;) {
          copy.replace(at, name.size(), value);
        }
      }
      text += copy + '\n';
    }
  }
  return text;
}

Run printing(std::string output, End end = End::finished) {
  return {end, "", std::move(output), ""};
}

/// The runs of a solver whose answers are all too high by `error`. 500 is a plausible error.
std::vector<CalibrationRun> runs_printing(const std::string& layout, int error = 0) {
  std::vector<CalibrationRun> runs;
  for (Figures figures : taught) {
    CalibrationRun& calibration = runs.emplace_back();
    calibration.parts = {CalibrationRun::Answer{figures.part1, {figures.part1 + 500}},
                         CalibrationRun::Answer{figures.part2, {figures.part2 + 500}}};
    calibration.other_figures = {figures.rounds};
    calibration.advantage = figures.power;
    figures.part1 += error;
    figures.part2 += error;
    calibration.run = printing(filled(layout, figures));
  }
  return runs;
}

AnswerReader taught_by(const std::vector<CalibrationRun>& runs,
                       const std::optional<std::string>& pattern = absent) {
  AnswerReader reader(pattern);
  reader.learn(runs);
  return reader;
}

Answers read_after_learning(const std::string& layout, int error = 0,
                            const std::optional<std::string>& pattern = absent) {
  return taught_by(runs_printing(layout, error), pattern).read(printing(filled(layout, unseen)));
}

TEST(AnswerReader, FindsBothPartsOfARightOrPlausiblyWrongSolver) {
  for (const char* const layout : {
           "<1>\n<2>",
           "<2>\n<1>",
           "<1> <2>",
           "(<1>, <2>)",
           "*<n>\n<1>\n<2>",
           "Part 1: <1>.0\r\nPart 2: <2>.0 (power <power>)\r\nTook <n> ms\r",
           "\x1B[1;32m<1>\x1B[0m\n\x1B[31m<2>\x1B[0m in 0.25s",
           "<winner> win with <1> after <rounds> rounds\nElves win with <2> after 9 rounds",
           "*#G.E# E(<n>)\nOut: <rounds> * 5 = <1>\n+Out: 3 * 4 = <n>\nOut: 5 * 6 = <2>",
           "Part 1: 36334\nPart 2: 6474\nPart 1: <1>\nPart 2: <2>",
           "score 36334\nscore 6474\nscore <1>\n+score <n>\nscore <2>\nat power <power>",
           "*<n>\nfirst:\n<1>\n*<n>\nsecond:\n<2>\n*<n>",
           "Part 1: <1>\n+{ part1: <n>, losses: 1 }\n{ part1: <2>, losses: 0 }",
           "d15part1: <rounds>x5 = <1> (took 1.5ms)\nd15part2: 3x4 = <2> (took 2s)",
           "*<n>\n*hp <n> left\nfirst <1> <winner> <rounds>\nsecond <2>\n*<n>",
       }) {
    EXPECT_EQ(read_after_learning(layout), (Answers{12, 7})) << layout;
    EXPECT_EQ(read_after_learning(layout, 500), (Answers{12, 7})) << layout;
  }
}

TEST(AnswerReader, KnowsWhichPartsASolverAnswers) {
  for (const int error : {0, 500}) {
    EXPECT_EQ(read_after_learning("<1>\n<rounds>\nPart 2: None", error), (Answers{12, absent}));
    EXPECT_EQ(read_after_learning("<1>\nLeast power: <power>", error), (Answers{12, absent}));
    EXPECT_EQ(read_after_learning("<1>\n<n> ms", error), (Answers{12, absent}));
    EXPECT_EQ(read_after_learning("<1>\nElapsed: <n>", error), (Answers{12, absent}));
    EXPECT_EQ(read_after_learning("+Outcome: <n>\nOutcome: <2>", error), (Answers{absent, 7}));
  }
  AnswerReader reader = taught_by(runs_printing("<1>"));
  EXPECT_TRUE(reader.answers(0));
  EXPECT_FALSE(reader.answers(1));
}

TEST(AnswerReader, TakesWhatIsGivenOutAsAnAnswerHoweverUnlikely) {
  EXPECT_EQ(read_after_learning("<1>\n<rounds>\nPart 2: 0"), (Answers{12, 0}));
  for (const std::string name : {"part_2", "Second star", "Answer 2", "least is <2>\nPart 2"}) {
    EXPECT_EQ(read_after_learning("<1>\n" + name + ": 0"), (Answers{12, 0})) << name;
  }
  EXPECT_EQ(read_after_learning("Part 1: 0\nPart 2: <2>"), (Answers{0, 7}));
  EXPECT_EQ(read_after_learning("Part 1: <1>\nPart 2: <power>"), (Answers{12, 15}));
  EXPECT_EQ(read_after_learning("<1>\n<power>"), (Answers{12, 15}));
}

TEST(AnswerReader, MultipliesRoundsAndHitPointsUnlessTheSolverDoes) {
  const auto taught_with = [](const std::string& ending) {
    std::vector<CalibrationRun> runs = runs_printing("");
    for (std::size_t index = 0; index < runs.size(); ++index) {
      const Figures& figures = taught.at(index);
      runs[index].run.output = filled("After <rounds> rounds\n1 2 3\nHit points: " +
                                          std::to_string(figures.part1 / figures.rounds) + ending,
                                      figures);
    }
    return taught_by(runs);
  };
  EXPECT_EQ(taught_with("").read(printing("After 6 rounds\n4 5\nHit points: 7")),
            (Answers{42, absent}));
  EXPECT_FALSE(taught_with(", so <n> or so").answers(0));
}

TEST(AnswerReader, KeepsEachPositionThatTheRunsCannotTellApart) {
  AnswerReader reader = taught_by(runs_printing("is <1>\n+next\nis <2>"));
  EXPECT_EQ(reader.read(printing("is 5\nis 6"), {5, 6}), (Answers{5, 6}));
  // That run has shown that the line before does not count.
  EXPECT_EQ(reader.read(printing("is 5\nis 7"), {5, 6}), (Answers{5, 7}));
}

TEST(AnswerReader, LooksAmongAListOfTrials) {
  const std::string trials = "try <n>\ntry <n>\ntry <n>\ntry <n>\ntry <n>\n";
  AnswerReader reader =
      taught_by(runs_printing("first <1>\n+try <n>\ntry <2>\n*try <n>\n" + trials));
  EXPECT_EQ(reader.read(printing("first 5\ntry 8\ntry 6\ntry 9"), {5, 6}), (Answers{5, 6}));
  EXPECT_EQ(reader.read(printing("first 5\ntry 8\ntry 9"), {5, 6}), (Answers{5, absent}));
}

TEST(AnswerReader, FindsUnforeseenAnswersOnlyWhereTheyArePlain) {
  const std::vector<std::pair<std::string, Answers>> cases = {
      {"<1>\n<2>", {12, 7}},
      {"<1> <2>", {12, 7}},
      {"*hp <n>\nSurviving units: <1>", {12, absent}},
      {"Part 1: <rounds> * 90 = <1>\nPart 2: boost <n>, <2> left\ndone in <n> ms", {12, 7}},
      {"part two\n<2>\npart one\n<1>\nbye 0", {12, 7}},
      {"Part 1: 36334\nPart 1: <1>", {12, absent}},
      {"p1=<1> p2=<2> [0.25s]", {12, 7}},
      {"+Outcome: <n>\nOutcome: <2>", {absent, absent}},
      {"<n> against <1>", {absent, absent}},
      {"least boost: <n>", {absent, absent}},
      {"<n> rounds", {absent, absent}},
      {"27000", {absent, absent}},
      {"", {absent, absent}}};
  for (const auto& [layout, answers] : cases) {
    EXPECT_EQ(read_after_learning(layout, 77), answers) << layout;
  }
}

TEST(AnswerReader, BelievesALabelThoughTheRightNumberStandsElsewhere) {
  AnswerReader reader = taught_by(runs_printing("sum <1>\nPart 1: <n>"));
  EXPECT_EQ(reader.read(printing("sum 5\nPart 1: 6")), (Answers{6, absent}));
}

TEST(AnswerReader, PrefersTheResultToItsWorkingsAndARightNumberToAPlausibleOne) {
  EXPECT_EQ(taught_by(runs_printing("sum <1>\nresult <1>")).read(printing("sum 5\nresult 6")),
            (Answers{6, absent}));
  std::vector<CalibrationRun> runs = runs_printing("result <1>");
  for (CalibrationRun& each : runs) {
    each.run.output += "or else " + std::to_string(each.parts[0]->plausible.front());
  }
  EXPECT_EQ(taught_by(runs).read(printing("result 5\nor else 6")), (Answers{5, absent}));
}

TEST(AnswerReader, NeedsASecondRunToConfirmAPosition) {
  std::vector<CalibrationRun> runs = runs_printing("<rounds> of <power> and so on");
  runs[0].run.output = "27730 of 9 and so on";
  EXPECT_FALSE(taught_by(runs).answers(0));
}

TEST(AnswerReader, TakesTheWinnersUnitsWhoeverWins) {
  for (const std::string gap : {", ", "\n"}) {
    AnswerReader reader = taught_by(runs_printing("Immune System: 0" + gap + "Infection: <1>"));
    EXPECT_EQ(reader.read(printing("Immune System: 51" + gap + "Infection: 0")),
              (Answers{51, absent}));
  }
}

TEST(AnswerReader, ReadsNumbersAsPeopleWriteThem) {
  AnswerReader reader = taught_by(runs_printing("answer <1>\nanswer <2>"));
  EXPECT_EQ(reader.read(printing("answer 1,234,567\nanswer -15")), (Answers{1234567, -15}));
  EXPECT_EQ(reader.read(printing("answer 2\nanswer 1")), (Answers{2, 1}));
  EXPECT_EQ(reader.read(printing("answer 0\nanswer 12.5")), (Answers{0, absent}));
  EXPECT_EQ(reader.read(printing("answer 3\nanswer 99999999999999999999")), (Answers{3, absent}));
}

TEST(AnswerReader, GivesNothingWhereThePositionIsAbsent) {
  EXPECT_EQ(taught_by(runs_printing("<1>\n<2>")).read(printing("5")), (Answers{5, absent}));
  EXPECT_EQ(taught_by(runs_printing("Part 1: <1>\nPart 2: <2>"))
                .read(printing("Part 1: None\nPart 2: 8")),
            (Answers{absent, 8}));
}

TEST(AnswerReader, KeepsPartOneButNoTrialOfARunThatBreaksOff) {
  AnswerReader reader = taught_by(runs_printing("score <1>\n+score <n>\nscore <2>"));
  for (const End end : {End::crashed, End::timed_out, End::flooded}) {
    EXPECT_EQ(reader.read(printing("score 5\nscore 6\nscore 7", end)), (Answers{5, absent}));
  }
}

TEST(AnswerReader, LearnsFromASolverThatAlwaysEndsBadly) {
  const auto read = [](End end) {
    std::vector<CalibrationRun> runs = runs_printing("score <1>\n+score <n>\nscore <2>");
    for (CalibrationRun& calibration : runs) {
      calibration.run.end = end;
    }
    return taught_by(runs).read(printing("score 5\nscore 6\nscore 7", end));
  };
  EXPECT_EQ(read(End::crashed), (Answers{5, 7}));
  EXPECT_EQ(read(End::timed_out), (Answers{5, absent}));
}

TEST(AnswerReader, LooksOnStandardErrorToo) {
  std::vector<CalibrationRun> runs = runs_printing("Part 1: <1>");
  for (CalibrationRun& calibration : runs) {
    calibration.run.errors = std::exchange(calibration.run.output, "7 rows");
  }
  AnswerReader reader = taught_by(runs);
  EXPECT_EQ(reader.read({End::finished, "", "9 rows", "Part 1: 4"}), (Answers{4, absent}));
  EXPECT_THAT(reader.describe(0), testing::EndsWith(", on standard error"));
}

TEST(AnswerReader, SaysWhatItLearnt) {
  AnswerReader reader = taught_by(
      runs_printing("+\x1B[1mOutcome\x1B[0m: 3 * 4 = <n>\n\x1B[1mOutcome\x1B[0m: 5 * 6 = <2>"));
  EXPECT_EQ(reader.describe(0), "was not found in its output");
  EXPECT_EQ(reader.describe(1), "is the last number in the last line like 'Outcome: # * # = #'");
}

TEST(AnswerReader, TakesAPatternsMatchesInOrderIfThereIsOneForEachPart) {
  const std::string pattern = R"(is (\d+))";
  EXPECT_EQ(read_after_learning("1 is <1> 3\nis <2> 5", 77, pattern), (Answers{12, 7}));
  EXPECT_EQ(read_after_learning("is <2>\nis <1>", 0, pattern), (Answers{7, 12}));
  EXPECT_EQ(read_after_learning("<1>/<2>", 77, R"((\d+)/(\d+))"), (Answers{12, 7}));
  EXPECT_THROW(AnswerReader("("), std::invalid_argument);
}

TEST(AnswerReader, TakesTheLastOfAPatternsManyMatches) {
  const std::string pattern = R"(is (\d+))";
  EXPECT_EQ(read_after_learning("+is <n>\nis <1>\nis <2>", 77, pattern), (Answers{12, 7}));
  EXPECT_EQ(read_after_learning("is <1>\n+is <n>\nis <2>", 0, pattern), (Answers{12, 7}));
  EXPECT_EQ(read_after_learning("*is <n>\nis <1>", 0, pattern), (Answers{12, absent}));
  EXPECT_EQ(read_after_learning("+is <n>\nis <2>", 0, pattern), (Answers{absent, 7}));
  std::vector<CalibrationRun> runs = runs_printing("*is <n>\nis <1>", 77);
  for (CalibrationRun& calibration : runs) {
    calibration.parts[1].reset();
  }
  EXPECT_EQ(taught_by(runs, pattern).read(printing("is 1\nis 2\nis 3")), (Answers{3, absent}));
}

}  // namespace
}  // namespace skirmish::app
