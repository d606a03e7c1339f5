// The solvers in tests/solvers share no code with the engine, and many of their bugs are in no
// table.

#include <string>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/files.hpp"

namespace skirmish::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view patient_check = "skirmish check --time-limit 500 --count 3 ";

json checked(const std::string& arguments) {
  // The project has the solvers alone: on a real input, a Python one would take a minute.
  const std::string project = "cp -R tests/solvers .; rm data tests;";
  return json::parse(shell(project + std::string(patient_check) + "--json " + arguments).out);
}

/// By its own path, since a version manager's stand-in takes longer than a solver does.
std::string python() {
  static const std::string path =
      shell(R"(python3 -c 'import sys; sys.stdout.write(sys.executable)')").out;
  return "'" + path + "' -S ";
}

std::string with_solver(const std::string& battle, const std::string& switches) {
  return battle + " -- " + python() + "solvers/" + battle + ".py " + switches;
}

TEST(Check, ARightSolverPassesHoweverItTakesItsInput) {
  const json result = checked(with_solver("cave", "chatty examples-first"));
  EXPECT_EQ(result["passed"], true);
  EXPECT_EQ(result["rules"], json::array());
  EXPECT_THAT(result["card"], testing::Each(json("holds")));
  EXPECT_EQ(checked("armies -- skirmish solve -q {}")["passed"], true);
  EXPECT_EQ(shell("echo mine >input.txt; skirmish check armies --count 0 --part 2 --input-name "
                  "input.txt -- skirmish solve input.txt >/dev/null && cat input.txt")
                .out,
            "mine\n");
}

TEST(Check, NoticesWhatASolverNeeds) {
  const json result = checked(with_solver("cave", "part-1-only needs-32x32"));
  EXPECT_EQ(result["passed"], true);
  EXPECT_EQ(result["real_size"], true);
  EXPECT_EQ(result["card"]["search"], "not reached");
  EXPECT_EQ(checked(with_solver("armies", "part-1-only needs-blank-line"))["passed"], true);
  EXPECT_EQ(checked("armies --real-size -- skirmish solve --part 1")["passed"], true);
}

TEST(Check, OpensWithACommonCrashAndThenARareBug) {
  const Output output = shell(std::string(patient_check) + R"(armies -- sh -c '
      answers=$(skirmish solve -q --mistake boost-not-lowest)
      echo "$answers"
      case $answers in *[0-3]) exit 3;; esac')");
  EXPECT_THAT(output.out, testing::StartsWith("Your solver crashes (exit status 3), and it also "
                                              "breaks the rule 'search'."));
}

TEST(Check, OpensWithARightAnswerAndThenAHarmlessBug) {
  const Output output =
      shell(std::string(patient_check) +
            "--input data/cave.txt -- skirmish solve --mistake power-starts-at-3");
  EXPECT_THAT(output.out, testing::StartsWith("Your solver is right on your own input, but it "
                                              "breaks the rule 'search'."));
}

struct Planted {
  std::string battle;
  std::string switches;
  std::vector<std::string> rules;
};

void PrintTo(const Planted& planted, std::ostream* out) { *out << planted.switches; }  // NOLINT

class CheckFinds : public testing::TestWithParam<Planted> {};

TEST_P(CheckFinds, EveryBrokenRuleAndNoOther) {
  const auto& [battle, switches, rules] = GetParam();
  const json result = checked(with_solver(battle, switches));
  EXPECT_THAT(result["rules"].get<std::vector<std::string>>(),
              testing::UnorderedElementsAreArray(rules));
  for (const json& breach : result["broken"]) {
    EXPECT_NE(breach["found"], breach["expected"]);
    EXPECT_THAT(shell("skirmish solve -q", breach["input"].get<std::string>()).out,
                HasSubstr(breach["expected"]["part" + breach["part"].dump()].dump()));
  }
}

INSTANTIATE_TEST_SUITE_P(
    Solvers, CheckFinds,
    testing::Values(Planted{"cave",
                            "part-1-only first-square-found counts-last-round",
                            {"destination", "ending"}},
                    Planted{"cave", "part-1-only victim-by-birth chatty", {"victim"}},
                    Planted{"cave", "even-powers-only", {"search"}},
                    Planted{"armies",
                            "part-1-only picks-the-immune negative-units-attack",
                            {"eligible-targets", "death"}},
                    Planted{"armies", "part-1-only wounds-carry-over", {"kills"}},
                    Planted{"armies", "stalemate-is-a-win", {"ending"}}));

TEST(Check, NamesAKnownMistakeShowsItsTurnAndSavesItsInput) {
  const Output output =
      shell("mkdir kept; echo mine >kept/step.txt; " + std::string(patient_check) +
            "cave --save kept -- skirmish solve --part 1 --mistake clockwise-step;"
            "cat kept/step.txt; skirmish solve kept/step-2.txt | grep -cFf kept/step-2.answers");
  EXPECT_THAT(output.out, HasSubstr("1. step is broken: clockwise-step"));
  EXPECT_THAT(output.out, HasSubstr("broken by reading order"));
  EXPECT_THAT(output.out, testing::EndsWith("mine\n1\n"));
}

TEST(Check, TriesSavedInputsFirstAndSavesNoneTwice) {
  const std::string check =
      std::string(patient_check) +
      "cave --save kept --real-size -- skirmish solve --part 1 --mistake clockwise-step";
  const Output output =
      shell("mkdir -p new/.git; cd new;" + check + ">/dev/null;" + check + "; ls kept");
  EXPECT_THAT(output.out, HasSubstr("step is broken"));
  EXPECT_THAT(output.out, Not(HasSubstr("kept/step.txt"))) << "It is not the user's own input.";
  EXPECT_THAT(output.out, testing::EndsWith("\nstep.answers\nstep.txt\n"));
  EXPECT_THAT(output.err, HasSubstr("The rule 'step' is broken."));
}

TEST(Check, PutsFirstWhatSpoilsTheRealInputAndKeepsItsAnswerBack) {
  // In this example every group has a parenthesis, and both armies can hurt each other.
  const std::string line =
      std::string(patient_check) +
      "armies --input data/examples/armies.txt --no-spoilers --json -- skirmish "
      "solve --part 1 --mistake plain-groups-dropped --mistake kills-round-up";
  const std::string output = shell(line).out;
  const json result = json::parse(output);
  EXPECT_EQ(result["rules"], json({"kills", "reading"}));
  EXPECT_EQ(result["broken"][0]["changes_your_answer"], true);
  EXPECT_EQ(result["broken"][1]["changes_your_answer"], false);
  EXPECT_THAT(output, Not(HasSubstr("5216")));
}

TEST(Check, PutsNoCrashOrHangDownToARule) {
  for (const auto& [solver, failure] : {
           std::pair<std::string, std::string>{"cave -- sh -c 'kill -SEGV $$'", "crash"},
           {"cave --timeout 0.1 -- sleep 60", "hang"},
           {"cave --timeout 0.2 -- yes", "endless_output"},
           {"cave -- true", "no_answer"},
           {"armies -- sh -c 'test $(wc -l <{}) -lt 9 && skirmish solve --part 1'", "crash"},
       }) {
    const json result = checked(solver);
    EXPECT_EQ(result["failure"], failure);
    EXPECT_EQ(result["rules"], json::array()) << solver;
  }
  EXPECT_THAT(shell("skirmish check cave -- false").out, HasSubstr("--input-name"));
}

TEST(Check, ARunThatEndsBeforeTheSuiteIsNoPass) {
  const Output output =
      shell("skirmish check cave --json --time-limit 0.3 -- sh -c 'sleep 0.1; skirmish solve'");
  EXPECT_EQ(output.status, 2);
  EXPECT_EQ(json::parse(output.out)["passed"], false);
}

json quizzed(const std::string& battle, const std::string& switches) {
  const std::string solver = python() + "tests/solvers/" + battle + ".py part-1-only " + switches;
  std::string line = "skirmish quiz --json " + battle;
  for (int asked = 0; asked <= 5; ++asked) {
    json quiz = json::parse(shell(line).out);
    if (!quiz.contains("input")) {
      return quiz;
    }
    line += " --answer " + shell(solver + " | grep -oE '[0-9]+' | tail -1 | tr -d '\\n'",
                                 quiz["input"].get<std::string>())
                               .out;
  }
  return nullptr;
}

TEST(Quiz, NamesABrokenRuleAmongTwoSuspects) {
  EXPECT_THAT(quizzed("cave", "steps-sideways-first")["rules"], testing::Contains(json("step")));
  EXPECT_THAT(quizzed("armies", "picks-the-immune")["rules"],
              testing::Contains(json("eligible-targets")));
}

TEST(Quiz, PassesARightSolverAndRefusesWhatIsNoAnswer) {
  EXPECT_EQ(quizzed("armies", "")["passed"], true);
  for (const std::string answer : {"seven", "1,2,3", "','", "1.5"}) {
    EXPECT_EQ(shell("skirmish quiz cave --answer " + answer).status, 2) << answer;
  }
  EXPECT_EQ(shell("skirmish quiz cave" + std::string(" --answer 1 --answer 1 --answer 1") +
                  " --answer 1 --answer 1 --answer 1")
                .status,
            2);
}

}  // namespace
}  // namespace skirmish::test
