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

TEST(Compare, NoticesAPowerThatChangesNoStep) {
  const auto compare = [](const std::string& options) {
    return json::parse(shell("f=data/examples/cave1.txt; skirmish trace $f --elf-power 4 | "
                             "skirmish compare --json $f - " +
                             options)
                           .out);
  };
  EXPECT_EQ(compare("")["battles"][0]["attack_power"], 4);
  EXPECT_EQ(compare("--part 1")["round"], 1);
}

TEST(Compare, FindsThePowerOfMapsThatGoWrongBeforeAnyDeath) {
  const json result =
      compared("data/examples/cave6.txt", "--elf-power 15 --mistake columns-first-destination",
               "grep '^#' | sed 's/   .*//'");
  EXPECT_THAT(result["candidates"].dump(), testing::HasSubstr("columns-first-destination"));
  EXPECT_EQ(result["battles"][0]["attack_power"], 15);
}

TEST(Compare, InfersThePowerOfEachBattle) {
  const json result = json::parse(shell(R"(f=data/examples/cave1.txt
{ skirmish trace $f; skirmish trace $f --elf-power 4 --to 9; skirmish trace $f --elf-power 15; } | skirmish compare --json $f -)")
                                      .out);
  EXPECT_EQ(result["agrees"], true);
  EXPECT_EQ(result["battles"].size(), 3U);
  EXPECT_EQ(result["battles"][2]["attack_power"], 15);
}

TEST(Compare, AgreesWithPartsOfOurOwnTrace) {
  EXPECT_EQ(compared("data/armies.txt", "", "grep attacks")["agrees"], true);
  EXPECT_EQ(compared("data/cave.txt", "--part 2", R"(sed -E 's/ +[EG]\(.*//')")["agrees"], true);
}

/// Layouts that real solvers print. Each wrong log commits one known mistake.
class CompareLayout : public testing::TestWithParam<std::pair<std::string, int>> {};

TEST_P(CompareLayout, TellsTheWrongLogFromTheRight) {
  const auto& [layout, first_shown] = GetParam();
  const bool is_cave = layout.starts_with("cave");
  const auto report_on = [&](const std::string& log) {
    return json::parse(shell("tar -xzf tests/fixtures/layouts.tar.gz && skirmish compare --json " +
                             std::string(is_cave ? "cave.txt " : "armies.txt ") + log)
                           .out);
  };
  EXPECT_EQ(report_on(layout + ".right.log")["agrees"], true);
  const json wrong = report_on(layout + ".wrong.log");
  EXPECT_EQ(wrong["rules"][0], is_cave ? "destination" : "eligible-targets");
  EXPECT_EQ(wrong["candidates"][0]["mistakes"][0],
            is_cave ? "first-step-tiebreak" : "targets-immune");
  if (first_shown > 0) {
    EXPECT_EQ(wrong["earliest_round"], std::min(is_cave ? 5 : 67, first_shown));
    EXPECT_EQ(wrong["round"], first_shown);
  }
}

// With the round of the first line that differs, or 0 where only the ends of battles are logged.
INSTANTIATE_TEST_SUITE_P(Field, CompareLayout,
                         testing::ValuesIn(std::vector<std::pair<std::string, int>>{
                             {"armies-army-totals", 67},
                             {"armies-attacks-name-both-sides", 59},
                             {"armies-bare-count-lists", 67},
                             {"armies-counts-numbered-from-zero", 67},
                             {"armies-groups-left", 69},
                             {"armies-named-by-hit-points", 67},
                             {"armies-one-line-per-boost", 0},
                             {"armies-puzzle-attacks-only", 59},
                             {"armies-side-and-number-counts", 67},
                             {"armies-struct-dump", 67},
                             {"cave-bare-maps-for-each-power", 5},
                             {"cave-blank-floor", 5},
                             {"cave-blows-only", 7},
                             {"cave-dataclasses-below", 5},
                             {"cave-last-map-for-each-power", 0},
                             {"cave-map-after-every-turn", 5},
                             {"cave-row-number-after-coloured-row", 5},
                             {"cave-scoreboard-only", 6},
                             {"cave-square-before-hp-beside", 5}}));

/// The exit status and the line that is marked, for the log that a line of bash prints.
std::pair<int, json> verdict_on(const std::string& file, const std::string& printer) {
  const Output output =
      shell("f=" + file + "; { " + printer + "; } | skirmish compare --json $f -");
  return {output.status, output.status == 1 ? json::parse(output.out)["line"] : json()};
}

const std::pair<int, json> agreement = {0, nullptr};
const std::pair<int, json> no_verdict = {2, nullptr};
std::pair<int, json> departure_in(int line) { return {1, line}; }

constexpr const char* lone_elf = "tests/fixtures/logs/lone-elf.txt";
/// The true battle in that cave, a list of 3-tuples for its start and for each of 31 rounds.
std::string true_lists() { return "head -n 32 tests/fixtures/logs/lone-elf.aborted-trial.log"; }

TEST(Compare, TakesNoTextForTheMapOfASmallCave) {
  EXPECT_EQ(verdict_on("tests/fixtures/cave.txt", R"((cat tests/fixtures/cave.log; echo '   '))"),
            agreement);
}

/// People try the small inputs that `check` shows them.
TEST(Compare, AgreesWithTheTrueBattleOfATinyCave) {
  const std::string as_lists = R"awk( | awk '
    /^After|^At the end/ { is_state = 1; y = 0 }
    is_state && /^#/ {
      word = 2
      for (x = 0; x < length($1); ++x) if (substr($1, x + 1, 1) ~ /[EG]/) {
        hp = $(word++)
        gsub(/[^0-9]/, "", hp)
        list = list (list ? ", (" : "[(") x ", " y ", " hp ")"
      }
      ++y
    }
    !NF && list { print list "]"; list = "" }')awk";
  for (const std::string rows :
       {"#### #EG# ####", "#### ##E# #GG# ####", "### #E# #G# #G# ###", "##### #G.G# #.E.# #####",
        "##### #E.## #..G# #####", "###### #...E# #.G..# #G.E.# ######"}) {
    const std::string line = "tr ' ' '\\n' <<<'" + rows + "' >cave; (skirmish trace cave";
    for (const std::string& layout : {std::string(), as_lists}) {
      const Output output =
          shell(line + layout + "; echo '=== end ==='; echo OK) | skirmish compare cave -");
      EXPECT_EQ(output.status, 0) << rows << layout << output.out << output.err;
    }
  }
}

TEST(Compare, EscapesNoMismatchByALooserMeaningOrAnotherPower) {
  // The goblin should strike as it arrives. These would be right as hit points before each turn.
  EXPECT_EQ(shell("printf '######\\n#E..G#\\n######\\n' >cave; (for hp in $(seq 200 -3 2); do "
                  "echo \"[(2, 1, $hp), (3, 1, $hp)]\"; done; echo '[(2, 1, 2)]') | "
                  "skirmish compare cave -")
                .status,
            1);
  EXPECT_EQ(verdict_on(lone_elf, "cat tests/fixtures/logs/lone-elf.no-attack-after-move.log"),
            departure_in(6));
  EXPECT_EQ(verdict_on("data/examples/cave6.txt",
                       "cat tests/fixtures/logs/cave6.no-attack-after-move.log"),
            departure_in(1));
}

TEST(Compare, HoldsTheLastLineToo) {
  EXPECT_EQ(verdict_on("tests/fixtures/logs/corner.txt",
                       "cat tests/fixtures/logs/corner.dead-unit-acts.log"),
            departure_in(29));
  EXPECT_EQ(verdict_on(lone_elf, "cat tests/fixtures/logs/lone-elf.units-sorted-once.log"),
            departure_in(31));
  EXPECT_EQ(verdict_on(lone_elf, true_lists() + " | sed '$s/119/118/'"), departure_in(32));
  EXPECT_EQ(verdict_on(lone_elf, true_lists() + " | sed '$s/(9, 6/(8, 6/'"), departure_in(32));
}

TEST(Compare, HoldsHitPointsToTheirSquareOrSide) {
  const std::string swapped = true_lists() + " | sed '12s/179/x/; 12s/173/179/; 12s/x/173/'";
  EXPECT_EQ(verdict_on(lone_elf, swapped), departure_in(12));
  const std::string sides = R"(skirmish trace $f | grep -o '[EG]([0-9]*)')";
  EXPECT_EQ(verdict_on("tests/fixtures/cave.txt", sides), agreement);
  EXPECT_EQ(verdict_on("tests/fixtures/cave.txt", sides + " | sed 's/G(170)/E(170)/; 32s/E/G/'"),
            departure_in(31));
}

TEST(Compare, FollowsAListThatKeepsTheDead) {
  EXPECT_EQ(verdict_on(lone_elf, true_lists() + " | sed '$s/]/, (10, 6, -1)]/'"), agreement);
  const std::string trial = "sed -n 34,64p tests/fixtures/logs/lone-elf.aborted-trial.log";
  EXPECT_EQ(
      verdict_on(
          lone_elf,
          trial + "; echo '[(7, 5, 200), (10, 5, 92), (9, 6, 200), (10, 6, -1), (10, 7, 200)]'"),
      agreement);
}

TEST(Compare, LetsATrialStopEarly) {
  EXPECT_EQ(verdict_on(lone_elf, "cat tests/fixtures/logs/lone-elf.aborted-trial.log"), agreement);
}

TEST(Compare, AgreesWithThePublishedLogs) {
  EXPECT_EQ(verdict_on("tests/fixtures/cave.txt", "cat tests/fixtures/cave.log"), agreement);
  EXPECT_EQ(verdict_on("tests/fixtures/armies.txt", "cat tests/fixtures/armies.log"), agreement);
}

TEST(Compare, CannotTellTwoBattlesThatAreMixed) {
  const std::string log = "tests/fixtures/logs/lone-elf.aborted-trial.log";
  EXPECT_EQ(
      verdict_on(lone_elf, "paste -d '\\n' <(head -n 31 " + log + ") <(sed -n 34,64p " + log + ")"),
      no_verdict);
}

TEST(Compare, ReadsThousandsWithCommasAndListsWithoutBlanks) {
  const std::string counts = "skirmish trace $f | grep contains";
  const std::string commas = R"( | sed -E 's/([0-9])([0-9]{3})\b/\1,\2/')";
  EXPECT_EQ(verdict_on("data/examples/armies.txt", counts + commas), agreement);
  EXPECT_EQ(verdict_on("data/examples/armies.txt", counts + " | sed s/4434/4433/" + commas),
            departure_in(7));
  EXPECT_EQ(verdict_on(lone_elf, true_lists() + " | tr -d ' '"), agreement);
}

TEST(Compare, SaysWhatToPrintWhereItCannotTell) {
  const Output output = shell("seq 100 | skirmish compare data/examples/armies.txt -");
  EXPECT_EQ(output.status, 2);
  EXPECT_THAT(output.err, testing::HasSubstr("print([g.units for g in groups])"));
}

TEST(Compare, KeepsTheAnswersOutOnRequest) {
  const auto told = [](const std::string& options) {
    return shell(
               "skirmish trace data/examples/armies.txt | "
               "skirmish compare data/examples/armies.txt - " +
               options)
        .out;
  };
  EXPECT_THAT(told(""), testing::HasSubstr("5216"));
  EXPECT_THAT(told("--no-spoilers"), testing::AllOf(testing::HasSubstr("agrees"),
                                                    testing::Not(testing::HasSubstr("5216"))));
}

}  // namespace
}  // namespace skirmish::test
