#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "skirmish/internal/answer_finder.hpp"
#include "support/files.hpp"

namespace skirmish::test {
namespace {

using nlohmann::json;

json checked(const std::string& arguments) {
  return json::parse(shell("skirmish check --json --time-limit 500 --count 3 " + arguments).out);
}

TEST(Check, ARightSolverPassesHoweverItTakesItsInput) {
  for (const std::string battle : {"cave", "armies"}) {
    const json result = checked(battle + " -- skirmish solve");
    EXPECT_EQ(result["passed"], true);
    EXPECT_EQ(result["finished_suite"], true);
  }
  EXPECT_EQ(checked("armies -- skirmish solve -q {}")["passed"], true);
  EXPECT_EQ(shell("echo mine >input.txt; skirmish check armies --count 0 --part 2 --input-name "
                  "input.txt -- skirmish solve input.txt >/dev/null && cat input.txt")
                .out,
            "mine\n");
}

TEST(Check, NamesAPlantedMistakeFirstAndShrinksTheInput) {
  for (const auto& [battle, mistake] :
       {std::pair<std::string, std::string>{"cave", "clockwise-step"},
        {"armies", "targets-immune"}}) {
    const json result = checked(battle + " -- skirmish solve -q --mistake " + mistake);
    EXPECT_EQ(result["candidates"][0]["mistakes"], json::array({mistake}));
    const std::string input = result["input"];
    EXPECT_LE(std::ranges::count(input, '\n'), 8);
    EXPECT_NE(shell("skirmish solve -q", input).out,
              shell("skirmish solve -q --mistake " + mistake, input).out);
  }
}

TEST(Check, SaysHowASolverBreaks) {
  EXPECT_EQ(checked("cave -- sh -c 'kill -SEGV $$'")["failure"], "crash");
  EXPECT_EQ(checked("cave --timeout 0.2 -- sleep 60")["failure"], "hang");
  EXPECT_EQ(checked("cave --timeout 0.5 -- yes")["failure"], "endless_output");
  EXPECT_EQ(checked("cave -- true")["failure"], "no_answer");
  EXPECT_THAT(shell("skirmish check cave -- false").out, testing::HasSubstr("--real-size"));
}

TEST(Check, NoChildOutlivesIt) {
  const Output output = shell(
      R"(skirmish check cave --timeout 0.3 -- sh -c 'setsid sleep 60 & echo $! >>ids; sleep 60 & echo $! >>ids; wait' >/dev/null
for id in $(cat ids); do test -e /proc/$id && echo alive || echo gone; done | sort -u)");
  EXPECT_EQ(output.out, "gone\n");
}

TEST(AnswerFinder, FindsWrongAnswersWithNothingLearnt) {
  for (const char* const output :
       {"27730\n4988\n", "27730 4988", "Part 1: 27730.0\nPart 2: 4988.0",
        "Part 1: 27730\nPart 2: 4988 (power 15)\nTook 31337 ms", "Day 15.1: 27730\nDay 15.2: 4988",
        "part two\n4988\npart one\n27730", "p1=27730 p2=4988 [0.25s]",
        "Part 1: 47 * 590 = 27,730\n\x1B[32mPart 2\x1B[0m: 4988",
        "reading 7 rows\n27730\n4988\ndone in 12ms"}) {
    EXPECT_EQ(app::AnswerFinder(std::nullopt).find(output, {1, 2}), (app::Claims{27730, 4988}))
        << output;
  }
}

TEST(AnswerFinder, LearnsWhereTheAnswersStandAndHoldsTheSolverToIt) {
  app::AnswerFinder finder(std::nullopt);
  EXPECT_EQ(finder.find("score 27730 in 47 rounds\nbest 4988 at 15\nbye 0", {27730, 4988}),
            (app::Claims{27730, 4988}));
  EXPECT_EQ(finder.find("score 1234 in 5678 rounds\nbest 9 at 15\nbye 0", {5678, 9}),
            (app::Claims{1234, 9}));
}

TEST(AnswerFinder, ASmallAnswerIsNoLabel) {
  EXPECT_EQ(app::AnswerFinder(std::nullopt).find("answer 3\nanswer 1", {3, 1}),
            (app::Claims{3, 1}));
}

TEST(AnswerFinder, TakesAPattern) {
  EXPECT_EQ(app::AnswerFinder(R"(<(\d+)>)").find("1 <22> 3\n<44> 5", {1, 2}),
            (app::Claims{22, 44}));
}

}  // namespace
}  // namespace skirmish::test
