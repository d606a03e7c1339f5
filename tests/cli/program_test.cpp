#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "report/layout.hpp"
#include "support/files.hpp"

namespace skirmish::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

bool keeps_to(const std::string& schema_name, const json& value) {
  using valijson::adapters::NlohmannJsonAdapter;
  const json source =
      json::parse(contents_of(in_project("data/schemas/" + schema_name + ".schema.json")));
  valijson::Schema schema;
  valijson::SchemaParser().populateSchema(NlohmannJsonAdapter(source), schema);
  return valijson::Validator().validate(schema, NlohmannJsonAdapter(value), nullptr);
}

TEST(Json, ModelsAndStatesKeepToTheirSchemas) {
  for (const std::string game : {"cave", "armies"}) {
    json model = json::parse(shell("skirmish parse data/" + game + ".txt").out);
    EXPECT_TRUE(keeps_to(game, model));
    model["rounds"] = -1;
    EXPECT_FALSE(keeps_to(game, model));
    EXPECT_TRUE(keeps_to(
        game, json::parse(shell("skirmish trace --json tests/fixtures/" + game + ".txt | tail -1")
                              .out)["state"]));
  }
}

TEST(Solve, ABadFileDoesNotStopTheRestAndResultsKeepTheirOrder) {
  const Output output = shell(
      "skirmish solve --json --threads 3 data/armies.txt missing data - data/examples/cave1.txt",
      "#E#G#");
  std::vector<std::string> files;
  for (const std::string& line : app::lines_of(output.out)) {
    EXPECT_TRUE(keeps_to("solve", json::parse(line))) << line;
    files.push_back(json::parse(line)["file"]);
  }
  EXPECT_THAT(files, testing::ElementsAre("data/armies.txt", "missing", "data", "-",
                                          "data/examples/cave1.txt"));
  EXPECT_THAT(output.err, HasSubstr("data: error: this is a folder"));
  EXPECT_EQ(output.status, 2);
}

TEST(Solve, PrintsBareAnswersAndTimes) {
  EXPECT_EQ(shell("skirmish solve -q data/examples/cave1.txt data/examples/armies.txt").out,
            "27730\n4988\n5216\n51\n");
  EXPECT_EQ(shell("skirmish solve -q --part 1 --elf-power 015 data/examples/cave1.txt").out,
            "4988\n");
  EXPECT_GT(
      json::parse(shell("skirmish solve --json --time data/examples/cave1.txt").out)["median_ns"],
      0);
}

TEST(Program, TroubleHasStatusTwoAndNamesItsCause) {
  const std::vector<std::pair<std::string, std::string>> troubles = {
      {"skirmish slove", "did you mean 'solve'?"},
      {"skirmish solve --jsno data/cave.txt", "did you mean '--json'?"},
      {"skirmish solve --part 3 data/cave.txt", "choose 1 or 2"},
      {"skirmish solve --boost 1 data/cave.txt", "use --elf-power"},
      {"skirmish solve --elf-power 0x10 data/cave.txt", "a whole number"},
      {"skirmish solve --mistake targets-immune data/cave.txt", "the other battle"},
      {"skirmish solve --mistake clockwise-step --mistake backtrace-step data/cave.txt",
       "exclude each other"},
      {"skirmish solve --budget 10 data/cave.txt", "budget of 10 steps"},
      {"skirmish solve data/cave.txt >/dev/full", "No space left"},
      {"yes | skirmish solve", "over the limit"},
      {"skirmish explain data/examples/cave1.txt --round 48", "rounds 1 to 47"},
      {"skirmish explain data/examples/cave1.txt --unit 1,1", "goblin at 2,1"},
      {"skirmish explain data/examples/armies.txt --group immune:3", "immune_system:2"},
      {"skirmish trace data/examples/cave1.txt --from 99", "47 full rounds"},
      {"skirmish sweep data/cave.txt --elf-power 9 --to 5", "would begin at 9 and end at 5"},
      {"skirmish sweep data/cave.txt --from 9 --to 5", "--from is above --to"},
      {"skirmish diagnose data/cave.txt", "--part1"},
      {"echo Loading... | skirmish compare data/cave.txt -", "cannot read this log"},
      {"skirmish check cave -- ./no-such-solver", "not found"},
      {"skirmish check cave --input-name ../x -- true", "within the scratch folder"},
      {"skirmish replay data/cave.txt", "battle.html"},
      {"cp data/cave.txt a.html; skirmish replay a.html -o ./a.html", "overwrite the input"},
      {"skirmish solve $'\\e[2J'", "\u241B[2J"},
  };
  for (const auto& [line, cause] : troubles) {
    const Output output = shell(line);
    EXPECT_EQ(output.status, 2) << line;
    EXPECT_THAT(output.err, HasSubstr(cause)) << line;
  }
}

TEST(Program, AClosedPipeEndsItQuietly) {
  const Output output = shell("skirmish trace data/armies.txt --part 2 | head -1");
  EXPECT_EQ(output.out + output.err, "Immune System:\n");
}

TEST(Program, AFailedWriteLeavesTheOldFile) {
  EXPECT_EQ(shell("echo old >a.html; (ulimit -f 1; skirmish replay data/examples/cave1.txt -o "
                  "a.html 2>/dev/null); echo $?; cat a.html; ls -A")
                .out,
            "2\nold\na.html\ndata\ndocs\ntests\n");
}

TEST(Program, WritesThroughALinkWhoseTargetDoesNotExistYet) {
  EXPECT_EQ(
      shell("mkdir pages; ln -s real.html pages/link.html; ln -s pages/link.html a.html\n"
            "skirmish replay tests/fixtures/cave.txt -o a.html; ls -F pages; readlink a.html\n"
            "ln -s loop.gif loop.gif; skirmish replay data/cave.txt -o loop.gif; echo $?")
          .out,
      "link.html@\nreal.html\npages/link.html\n2\n");
}

TEST(Program, HelpKeepsEachOptionApartFromItsText) {
  EXPECT_NE(shell("skirmish check --help").out.find("--time-limit SECONDS  "), std::string::npos);
}

TEST(Program, JsonKeepsLargeNumbersWholeAndAnyFileNameValid) {
  const std::string group =
      "1000000000 units each with 5 hit points with an attack that does 1000000000001 fire damage "
      "at initiative ";
  const std::string armies = "Immune System:\n" + group + "1\nInfection:\n" + group + "2\n";
  EXPECT_NE(shell("skirmish trace --json", armies).out.find(R"("damage":1000000000001000000000,)"),
            std::string::npos);
  const Output output =
      shell(R"(name=$'{"#":"1"}\xff'; cat >"$name"; skirmish solve --json "$name")", armies);
  EXPECT_EQ(nlohmann::json::parse(output.out).at("file"), "{\"#\":\"1\"}\uFFFD");
}

TEST(Program, BashCompletesCommandsOptionsAndValues) {
  const Output output = shell(R"(source <(skirmish manual bash)
try() { COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _skirmish; echo "${COMPREPLY[@]}"; }
try skirmish so; try skirmish solve --ke; try skirmish solve --mistake clock; try skirmish check a)");
  EXPECT_EQ(output.out, "solve\n--kernel\nclockwise-step\narmies\n");
}

TEST(Trace, PrintsTheLogShapesToTheCharacter) {
  for (const std::string game : {"cave", "armies"}) {
    EXPECT_EQ(shell("skirmish trace tests/fixtures/" + game + ".txt").out,
              contents_of(in_project("tests/fixtures/" + game + ".log")));
  }
}

TEST(Trace, ALineOfJsonOrABlockOfTextResumesTheBattle) {
  EXPECT_EQ(
      shell("skirmish trace data/examples/cave1.txt --from 47 | skirmish solve -q --part 1").out,
      "27730\n");
  EXPECT_EQ(shell("skirmish trace data/examples/armies.txt --boost 1570 --json | sed -n 20p | "
                  "skirmish solve -q --part 1")
                .out,
            "51\n");
  EXPECT_EQ(
      shell("skirmish trace data/examples/cave1.txt --from 23 --to 23 | skirmish solve -q --part 1")
          .out,
      "27730\n");
}

}  // namespace
}  // namespace skirmish::test
