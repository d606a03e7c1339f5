#include <algorithm>
#include <sstream>
#include <string>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/files.hpp"

namespace skirmish::test {
namespace {

TEST(Diagnose, KeepsWithinItsBudgetAndTriesTheLikeliestFirst) {
  const auto diagnosis = [](const std::string& more) {
    return nlohmann::json::parse(
        shell("skirmish generate cave --size 60 >in; n=$(skirmish solve in -q --part 1 --mistake "
              "first-step-tiebreak); skirmish diagnose in --json --budget 400000000 --part1 $n " +
              more)
            .out);
  };
  const auto alone = diagnosis("--threads 1");
  EXPECT_EQ(alone["candidates"][0]["mistakes"][0], "first-step-tiebreak");
  EXPECT_GT(alone["unfinished"], 0);
  EXPECT_EQ(alone, diagnosis("--threads 2"));
}

TEST(Diagnose, CallsARightAnswerRightAndAdmitsWhenNothingFits) {
  EXPECT_EQ(shell("skirmish diagnose data/examples/cave1.txt --part1 27,730").out,
            "Your answer is right.\n\nPart 1: 27730 is right.\n");
  const Output none = shell("skirmish diagnose data/examples/cave1.txt --part1 27731");
  EXPECT_EQ(none.status, 1);
  EXPECT_THAT(none.out, testing::HasSubstr("No known mistake fits"));
  EXPECT_THAT(shell("skirmish diagnose data/cave.txt --part1 1 --budget 300000").out,
              testing::StartsWith("No verdict"));
}

TEST(Diagnose, JudgesABattleAtAHandSetAdvantage) {
  const std::string armies = "skirmish diagnose tests/fixtures/long-battles.txt --part2 21341 ";
  EXPECT_THAT(shell(armies + "--boost 46").out,
              testing::AllOf(testing::HasSubstr("Part 2 at boost 46: 21341 is right.\n"),
                             testing::HasSubstr("12.")));
  EXPECT_THAT(shell(armies + "--boost 46 --no-spoilers").out,
              testing::Not(testing::HasSubstr("12")));
  EXPECT_EQ(shell(armies + "--elf-power 46").status, 2);
}

TEST(Diagnose, KeepsTheAnswersBackWhenAsked) {
  for (const std::string format : {"", " --json"}) {
    const Output output =
        shell("skirmish diagnose data/examples/cave1.txt --no-spoilers --part1 27730 --part2 15" +
              format);
    EXPECT_THAT(output.out, testing::HasSubstr("power-reported"));
    EXPECT_THAT(output.out, testing::Not(testing::ContainsRegex("27730|4988|172 hit")));
  }
}

TEST(Diagnose, FindsTheCausesOfTheWrongAnswersInTheCorpus) {
  if (!corpus()) {
    GTEST_SKIP() << "SKIRMISH_CORPUS names no folder of real inputs";
  }
  std::istringstream table(contents_of(corpus().value() / "wrong-answers.tsv"));
  std::string line;
  for (std::getline(table, line); std::getline(table, line);) {
    std::string file;
    std::string part;
    std::string wrong;
    std::string cause;
    std::istringstream(line) >> file >> part >> wrong >> cause;
    const Output output = shell("skirmish diagnose --json --part" + part + " " + wrong,
                                contents_of(corpus().value() / file));
    nlohmann::json fits = nlohmann::json::parse(output.out)["candidates"];
    fits.erase(fits.begin() + std::min<std::ptrdiff_t>(std::ssize(fits), 3), fits.end());
    const auto is_the_cause = [&](const nlohmann::json& fit) {
      return cause == "unexplained" ? fit["could_be_chance"] == false
                                    : fit["mistakes"] == nlohmann::json::array({cause});
    };
    EXPECT_EQ(std::ranges::count_if(fits, is_the_cause), cause == "unexplained" ? 0 : 1) << line;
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
