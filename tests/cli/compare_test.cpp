#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/files.hpp"

namespace skirmish::test {
namespace {

using nlohmann::json;

json compared(const std::string& file, const std::string& options, const std::string& filter) {
  return json::parse(shell("skirmish trace " + file + " " + options + " | " + filter +
                           " | skirmish compare --json " + file + " -")
                         .out);
}

/// The first round whose state differs, found with diff and not by `compare`.
int first_wrong_round(const std::string& file, const std::string& mistake) {
  const std::string states =
      "skirmish trace --json " + file + " $1 | grep -o '\"rounds\":[0-9]*,\"[mi].*'";
  return std::stoi(shell("states() { " + states + "; }; diff <(states) <(states '--mistake " +
                         mistake + "') | grep -m1 -o '^[0-9]*'")
                       .out) -
         1;
}

void expect_found(const std::string& file, const std::string& mistake,
                  const std::vector<std::string>& filters) {
  const int round = first_wrong_round(file, mistake);
  for (const std::string& filter : filters) {
    EXPECT_EQ(compared(file, "", filter)["agrees"], true) << filter;
    const json wrong = compared(file, "--mistake " + mistake, filter);
    EXPECT_EQ(wrong["round"], round) << filter;
    EXPECT_THAT(wrong["candidates"].dump(), testing::HasSubstr(mistake)) << filter;
  }
}

TEST(Compare, ReadsUntidyLogsOfACave) {
  expect_found(
      "data/cave.txt", "corpse-blocks",
      {"cat", "sed 's/   .*//'", "grep '^#'", "grep '^#' | sed 's/   .*//'",
       R"(sed -E 's/([EG]\([0-9]+\)), (.*)/\2, \1/')", R"(sed -E 's/[EG]\(([0-9]+)\)/\1/g')",
       "grep -v '^#*$' | sed 's/^#//'", R"(awk '/^After/ { $0 = "== Round " $2 - 1 " ==" } 1')",
       R"(sed 's/G/\x1b[31mG\x1b[0m/g; s/^$/Thinking.../; s/^/[debug] /')", "tail -n +120",
       "head -n 2000", "sed 's/$/\\r/' | iconv -t UTF-16"});
}

TEST(Compare, ReadsUntidyLogsOfArmies) {
  expect_found("data/examples/armies.txt", "stale-attack-power",
               {"cat", "grep -v group", "grep -v would", "grep attacks", "sed 's/^/DEBUG: /'"});
}

TEST(Compare, SeesThroughWhatABugDoesToALog) {
  const std::string cave = "data/examples/cave1.txt";
  EXPECT_EQ(compared(cave, "", "sed '/After 24 /,$s/^#.#G#G#/#.G.#G#/'")["round"], 24);
  EXPECT_EQ(compared(cave, "", "sed '/After 10 /,/^$/s/G(200)/G(230)/'")["battles"].size(), 1U);
  EXPECT_EQ(compared(cave, "", "awk '/^After/ { $2 *= 2 } 1'")["battles"][0]["misnumbered"], true);
  EXPECT_EQ(compared("data/examples/armies.txt", "",
                     "sed 's/roup 1/roup 0/g; s/roup 2/roup 1/g'")["agrees"],
            true);
}

TEST(Compare, ReadsOnlySomeRounds) {
  const std::string every_tenth = R"(awk -v RS= '/^After [0-9]*0 rounds/ { print $0 "\n" }')";
  for (const std::string& filter : {every_tenth, every_tenth + " | grep -v After"}) {
    EXPECT_EQ(compared("data/cave.txt", "", filter)["agrees"], true);
    EXPECT_EQ(compared("data/cave.txt", "--mistake attack-first-adjacent", filter)["agrees"],
              false);
  }
}

TEST(Compare, InfersThePowerOfEachBattle) {
  const json result = json::parse(shell(R"(f=data/examples/cave1.txt
{ skirmish trace $f; skirmish trace $f --elf-power 4 --to 9; skirmish trace $f --elf-power 15; } | skirmish compare --json $f -)")
                                      .out);
  EXPECT_EQ(result["agrees"], true);
  EXPECT_EQ(result["battles"].size(), 3U);
  EXPECT_EQ(result["battles"][2]["attack_power"], 15);
}

}  // namespace
}  // namespace skirmish::test
