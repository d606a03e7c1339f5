// `check` on made-up projects: one for each way to take an input, and for each way not to.

#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/files.hpp"

namespace skirmish::test {
namespace {

/// The lines run in an empty repository. `put FILE TEXT` makes a file, and `$cave`, `$armies` and
/// `$example` are paths of inputs outside it. The module `standin` solves a text by asking
/// skirmish. `check` also says if any file of the project has changed, or any of its own is left.
Output in_new_project(const std::string& lines) {
  // By its own path, since a version manager's stand-in takes longer than a solver does.
  static const std::string python = shell("python3 -c 'import sys; print(sys.executable)'").out;
  return shell("python=" + python + R"sh(
cave=$PWD/data/cave.txt armies=$PWD/data/armies.txt example=$PWD/data/examples/cave1.txt
export PYTHONPATH=$PWD/tests/standin NODE_PATH=$PWD/tests/standin TMPDIR=$PWD/tmp
mkdir -p tmp project/.git; cd project; root=$PWD
put() { mkdir -p "$(dirname "$1")"; printf '%s\n' "${@:2}" >"$1"; }
py() { put "$1" 'import os, sys' 'from standin import show, solve' "${@:2}"; }
state() { find "$root" -printf '%p %s %T@\n' | sort; ls -A "$TMPDIR"; }
check() {
  local before=$(state)
  skirmish check --count 0 --time-limit 500 "$@"; local status=$?
  [[ $(state) == "$before" ]] || echo "files have changed" >&2
  return $status
}
)sh" + lines);
}

struct MadeUpProject {
  std::string name;
  std::string set_up;
  std::string arguments;
  std::string expected;  ///< The files in which the tests are read; or what the obstacle is.
};

void PrintTo(const MadeUpProject& project, std::ostream* out) { *out << project.name; }  // NOLINT

Output checked_project(const MadeUpProject& project) {
  return in_new_project(project.set_up + "\ncheck --json " + project.arguments);
}

std::string files_in(const nlohmann::json& places) {
  std::string files;
  for (const nlohmann::json& place : places) {
    files += (files.empty() ? "" : " ") + place["file"].get<std::string>();
  }
  return files;
}

// clang-format off
std::vector<MadeUpProject> fed_projects() {
  return {
      {"standard_input", "py day15.py 'show(sys.stdin.read())'", "-- $python -S day15.py", ""},
      {"argument",
       "py solve.py 'show(open(sys.argv[1]).read())'; mkdir inputs; cp $armies inputs/mine.txt; cp $cave inputs/a.txt",
       "-- $python -S solve.py inputs/mine.txt", "inputs/mine.txt"},
      {"file_with_crlf_and_no_last_break",
       R"(py 15/main.py 'rows = open("input", newline="").read().split("\r\n")' 'assert len(rows) > 1 and rows[-1]' 'show("\n".join(rows))'
          cd 15; sed 's/$/\r/' $cave | head -c -2 >input)",
       "-- $python -S main.py", "input"},
      {"beside_script",
       R"sh(put 2018/24/index.js "require('standin').show(require('fs').readFileSync(__dirname + '/input.txt'))"; cp $armies 2018/24/input.txt)sh",
       "-- node 2018/24/index.js", "2018/24/input.txt"},
      {"inputs_and_library_elsewhere",
       R"(py python/2018/day15.py 'sys.path.append("../lib")' 'from loader import load' 'show(load(2018, 15))'
          put python/lib/loader.py 'load = lambda year, day: open(f"../../inputs/{year}/{day}.txt").read()'
          mkdir -p inputs/2018; cp $cave inputs/2018/15.txt; cd python/2018)",
       "-- $python -S day15.py", "../../inputs/2018/15.txt"},
      {"absolute_path", R"sh(py day15.py "show(open('$root/data/15.txt').read())"; mkdir data; cp $cave data/15.txt)sh",
       "-- $python -S day15.py", "data/15.txt"},
      {"runner_with_examples",
       R"(py run.py 'assert solve(open(f"in/{sys.argv[1]}-example.txt").read())[0] == "27730"' 'show(open(f"in/{sys.argv[1]}.txt").read())'
          mkdir in; cp $cave in/15.txt; cp $armies in/24.txt; cp $example in/15-example.txt; tac $cave >in/15-friend.txt)",
       "-- $python -S run.py 15", "in/15.txt"},
      {"literal_in_module",
       R"sh(py day15.py 'from puzzle import CAVE' 'show(CAVE)'; put puzzle.py "CAVE = '''$(cat $cave)'''")sh",
       "-- $python -S day15.py", "puzzle.py"},
      {"quoted_rows",
       R"sh(put day15.js 'const rows = [' "$(sed "s/.*/  '&',/" $cave)" '];' "require('standin').show(rows.join('\n'));")sh",
       "-- node day15.js", "day15.js"},
      {"one_escaped_string", R"sh(py day24.py "show('$(sed -z 's/\n/\\n/g' $armies)')")sh",
       "-- $python -S day24.py", "day24.py"},
      {"two_files_with_no_headings",
       R"(py day24.py 'show("Immune System:\n" + open("good.txt").read() + "Infection:\n" + open("bad.txt").read())'
          grep units $armies | head >good.txt; grep units $armies | tail >bad.txt)",
       "-- $python -S day24.py", "good.txt bad.txt"},
      {"ten_groups_each_with_no_headings",
       R"(py day24.py 'g = open("input.txt").readlines()' 'show("".join(["Immune System:\n", *g[:10], "Infection:\n", *g[10:]]))'
          grep units $armies >input.txt)",
       "-- $python -S day24.py", "input.txt"},
      {"compiled_in_and_built",
       R"(put Makefile 'run: day15' $'\t./day15' 'day15: cave.inc' $'\techo "skirmish solve -q <<END" | cat - cave.inc >day15; chmod +x day15'
          cp $cave cave.inc; echo END >>cave.inc; make -s day15)",
       "-- make -s run", "cave.inc"},
      {"saves_its_answer",
       R"(put day15.sh '[ -e answer.txt ] || skirmish solve -q input.txt >answer.txt' 'cat answer.txt'; cp $cave input.txt)",
       "-- sh day15.sh", "input.txt"},
      {"has_saved_its_answer",
       R"(put day15.sh '[ -e answer.txt ] || skirmish solve -q input.txt >answer.txt' 'cat answer.txt'; cp $cave input.txt; sh day15.sh >/dev/null)",
       "-- sh day15.sh", "input.txt"},
      {"left_reading_an_example", "cp $cave input.txt; cp $example sample.txt; put day15.sh 'skirmish solve -q sample.txt'",
       "-- sh day15.sh", "sample.txt"},
      {"checks_another_real_input_first",
       R"(cp $cave a.txt; tac $cave >b.txt; put day15.sh 'skirmish solve -q a.txt | grep -q 201428 && skirmish solve -q b.txt')",
       "-- sh day15.sh", "b.txt"},
      {"both_days_and_no_hint", "cp $cave a.txt; cp $armies b.txt; put main.sh 'skirmish solve -q b.txt'",
       "-- sh main.sh", "b.txt"},
      {"empty_parentheses_added_by_hand",
       R"(sed 's/points with/points () with/' $armies >input.txt; put main.sh '! grep -q "points with" input.txt && skirmish solve -q input.txt')",
       "-- sh main.sh", "input.txt"},
      {"writes_through_links",
       R"(mkdir ../elsewhere; ln -s ../elsewhere inputs; cp $cave inputs/15.txt; put main.sh 'skirmish solve -q inputs/15.txt; : >inputs/15.txt'; root=$root/../elsewhere)",
       "-- sh main.sh", "inputs/15.txt"},
      {"input_outside_the_project",
       R"sh(mkdir ../downloads; cp $cave ../downloads/input; put main.sh "skirmish solve -q '${PWD%/*}/downloads/input'")sh",
       "-- sh main.sh", "../downloads/input"},
      {"in_the_home_folder",
       R"(export HOME=$PWD; mkdir puzzles .secret; cp $cave puzzles/a.txt; put main.sh '[ ! -e .secret ] && skirmish solve -q puzzles/a.txt')",
       "-- sh main.sh", "puzzles/a.txt"},
      {"among_thousands_of_files",
       R"(mkdir a; (cd a; seq 10000 13000 | xargs touch); truncate -s 5G film; cp $cave a/z15.txt; put main.sh 'skirmish solve -q a/z*')",
       "-- sh main.sh", "a/z15.txt"},
  };
}

std::vector<MadeUpProject> unfed_projects() {
  return {
      {"asserts_own_answer",
       R"(py day15.py 'one, two = solve(open("input.txt").read())' 'print(one, two)' 'assert int(one) == 201_428'; cp $cave input.txt)",
       "-- $python -S day15.py", "day15.py:5 asserts your own answer"},
      {"crashes_before_it_asserts", R"(py day15.py 'assert solve(open("lost.txt").read())[0] == "201428"'; cp $cave input.txt)",
       "-- $python -S day15.py", "fails_anyway"},
      {"compiled_in_beforehand",
       R"(put main.cpp '#include <cstdio>' 'int main() { std::fputs(' '#include "cave.inc"' ', stderr); std::puts("201428"); }'
          sed 's/.*/"&\\n"/' $cave >cave.inc; c++ main.cpp -o day15)",
       "-- ./day15", "compiled into day15"},
      {"retyped_as_code", "put day24.py 'GROUPS = [(17, 5390), (801, 4706)]' 'print(max(GROUPS)[0])'",
       "-- $python -S day24.py", "retyped as code"},
      {"no_entry_point", "py day15.py 'def main(): show(open(\"input.txt\").read())'; cp $cave input.txt",
       "-- $python -S day15.py", "no entry point"},
      {"prints_only_the_time", "cp $cave input.txt; put day15.sh 'echo 201428; date +%N'",
       "-- sh day15.sh", "does not change with the input"},
      {"writes_and_crashes", "cp $cave input.txt; put day15.sh 'echo started >log.txt; exit 3'",
       "-- sh day15.sh", "exit status 3"},
  };
}
// clang-format on

class FedProject : public testing::TestWithParam<MadeUpProject> {};
class UnfedProject : public testing::TestWithParam<MadeUpProject> {};

TEST_P(FedProject, PassesAndStaysAsItWas) {
  if (GetParam().arguments.starts_with("-- node") && shell("command -v node").status != 0) {
    GTEST_SKIP() << "Node.js is not installed";
  }
  const Output output = checked_project(GetParam());
  ASSERT_EQ(output.status, 0) << output.out << output.err;
  EXPECT_EQ(output.err, "");
  EXPECT_EQ(files_in(nlohmann::json::parse(output.out)["feed"]["swapped"]), GetParam().expected);
}

TEST_P(UnfedProject, GetsNoVerdictButWhatToChange) {
  const Output output = checked_project(GetParam());
  ASSERT_EQ(output.status, 2) << output.out << output.err;
  EXPECT_EQ(output.err, "");
  const auto result = nlohmann::json::parse(output.out);
  EXPECT_THAT(result["rules"], testing::IsEmpty());
  EXPECT_THAT(result["feed"]["obstacle"].dump(), testing::HasSubstr(GetParam().expected));
}

INSTANTIATE_TEST_SUITE_P(MadeUp, FedProject, testing::ValuesIn(fed_projects()),
                         [](const auto& each) { return each.param.name; });
INSTANTIATE_TEST_SUITE_P(MadeUp, UnfedProject, testing::ValuesIn(unfed_projects()),
                         [](const auto& each) { return each.param.name; });

TEST(Project, WithNothingThatTellsTheBattleTheUserIsAsked) {
  const Output output = in_new_project("check -- skirmish solve");
  EXPECT_EQ(output.status, 2);
  EXPECT_THAT(output.err, testing::HasSubstr("name it: 'cave' or 'armies'"));
}

TEST(Project, ADayNamesItsBattle) {
  EXPECT_EQ(in_new_project("check day24 -- skirmish solve").status, 0);
  EXPECT_EQ(shell("skirmish generate 15").out, shell("skirmish generate cave").out);
  EXPECT_EQ(shell("skirmish quiz --json 24").out, shell("skirmish quiz --json armies").out);
}

TEST(Project, OnlyTheUserCanSayWhichOfTwoInputsIsTheirs) {
  const std::string two_inputs = "cp $cave a.txt; tac $cave >b.txt; check ";
  EXPECT_THAT(in_new_project(two_inputs + "-- skirmish solve").out,
              testing::HasSubstr("There are inputs for the cave (day 15) in a.txt and b.txt"));
  EXPECT_THAT(in_new_project(two_inputs + "--input b.txt -- skirmish solve").out,
              testing::HasSubstr("Your input is the cave (day 15) in b.txt."));
  EXPECT_THAT(in_new_project(two_inputs + "-- skirmish solve <b.txt").out,
              testing::HasSubstr("Your input is the cave (day 15) in <stdin>."));
}

TEST(Project, StandardInputHasTheStyleOfTheUsersOwn) {
  const Output output = in_new_project(R"sh(sed 's/$/\r/' $cave | head -c -2 >own.txt
put main.sh 'cat >seen; grep -q "$(printf "\r")" seen && [ "$(tail -c 1 seen)" = "#" ] && skirmish solve seen'
check --input own.txt -- sh main.sh)sh");
  EXPECT_EQ(output.status, 0) << output.out;
}

TEST(Project, ACommandThatWorksOnlyWhereItStandsIsRunThere) {
  const Output output = in_new_project(R"(mkdir target; truncate -s 1G target/big
put main.sh 'ls target/* >/dev/null && skirmish solve'; check cave -- sh main.sh)");
  EXPECT_EQ(output.status, 0) << output.out;
  EXPECT_THAT(output.out,
              testing::AllOf(testing::HasSubstr("in place"), testing::HasSubstr("target/big")));
}

TEST(Project, ABuildToolBuildsOnlyOnce) {
  const Output output = in_new_project(R"(export BUILDS=$PWD/../builds
put Makefile 'run: build/solver' $'\tsh build/solver' 'build/solver:' $'\techo >>$$BUILDS; mkdir build; echo skirmish solve >$@'
check cave -- make -s run >/dev/null && wc -l <$BUILDS)");
  EXPECT_EQ(output.out, "1\n");
}

TEST(Project, RunsAtTheSameTimeHaveACopyEach) {
  const Output output = in_new_project(R"(export SEEN=$PWD/../seen; cp $armies input.txt
put main.sh 'mkdir lock || exit 1' 'pwd >>"$SEEN"' 'skirmish solve -q input.txt'
check --threads 3 -- sh main.sh >/dev/null && sort -u $SEEN | wc -l)");
  EXPECT_EQ(output.out, "3\n");
}

TEST(Project, ASolverThatKeepsAFileOutsideItStillPasses) {
  const Output output = in_new_project(R"(export SHARED=$PWD/../shared
check armies --threads 4 -- sh -c 'cat >"$SHARED"; sleep 0.02; skirmish solve -q "$SHARED"')");
  EXPECT_EQ(output.status, 0) << output.out;
}

TEST(Project, WhatIsWrittenAmongNodePackagesStaysInTheCopy) {
  const Output output = in_new_project(R"(put node_modules/small/solve.sh 'skirmish solve -q'
put node_modules/.cache/old 'Part 1: 1'; put node_modules/large/index.js ''; truncate -s 1G node_modules/large/data
put main.sh 'cd node_modules; mkdir .cache && touch new small/new && ls large/data && sh small/solve.sh'
check cave -- sh main.sh)");
  EXPECT_EQ(output.status, 0) << output.out;
  EXPECT_EQ(output.err, "");
}

TEST(Project, OthersCannotReadTheCopy) {
  const Output output = in_new_project(R"(export SEEN=$PWD/../seen; umask 0
check cave -- sh -c 'stat -c %a "$TMPDIR"/* >"$SEEN"; skirmish solve' >/dev/null; cat $SEEN)");
  EXPECT_EQ(output.out, "700\n");
}

TEST(Project, AStackTraceHasTheUsersOwnPathAndLine) {
  const Output output = in_new_project(R"sh(put day15.py "CAVE = '''$(cat $cave)'''" 'CAVE[2000]'
check -- $python -S day15.py)sh");
  EXPECT_THAT(output.out, testing::HasSubstr("/work/project/day15.py\", line 33"));
  EXPECT_THAT(output.out, testing::Not(testing::HasSubstr("/p/")));
}

}  // namespace
}  // namespace skirmish::test
