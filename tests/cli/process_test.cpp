#include <sstream>

#include <gmock/gmock.h>

#include "platform/child.hpp"
#include "platform/file_tree.hpp"
#include "support/files.hpp"

namespace skirmish::test {
namespace {

using Ending = skirmish::Run::End;

skirmish::Run run_script(const std::string& script, double limit = 60) {
  const app::ScratchFolder scratch;
  const app::Path input = scratch.path() / "input.txt";
  app::create_file(input, "input\n");
  return app::wait_for(app::start_child(
      {{"sh", "-c", script, "sh", input.string()}, {"PATH=/usr/bin:/bin"}, scratch.path(), input},
      Seconds(limit)));
}

/// In the script, `solver` is right, but its first run notes its id and then waits for a
/// file. Those are in the folder that the script begins in, which is outside the project.
Output beside_patient_solver(const std::string& script) {
  return shell(R"sh(
export NOTES=$PWD
mkdir -p project/.git
cat >project/solver <<'END'
cd "$NOTES"
[ -e id ] || { echo $$ >id.new; mv id.new id; until [ -e go ]; do sleep 0.02; done; touch finished; }
exec skirmish solve -q
END
await() { for _ in $(seq 1500); do "$@" && return; sleep 0.02; done; echo "never: $*"; }
state() { cut -d' ' -f3 "/proc/$1/stat" 2>/dev/null; }
is_stopped() { [[ $(state "$1") == [TD] ]]; } # D: its child was stopped within vfork.
is_gone() { [[ $(state "$1") != [RSTD] ]]; }
check=(env -C project skirmish check armies --json --count 0 --time-limit 0.5)
)sh" + script);
}

TEST(SolverProcess, GetsItsInputAndKeepsTheStreamsApart) {
  const skirmish::Run run = run_script("cat >/dev/stdout; cat \"$1\" >/dev/stderr; exit 3");
  EXPECT_EQ(run.output, "input\n");
  EXPECT_EQ(run.errors, "input\n");
  EXPECT_EQ(run.end, Ending::crashed);
  EXPECT_EQ(run.how, "exit status 3");
  EXPECT_THAT(run_script("kill -TERM $$").how, testing::StartsWith("signal 15, "));
}

TEST(SolverProcess, KeepsAllOfALongOutput) {
  const skirmish::Run run =
      run_script("head -c 3000000 /dev/zero; echo answer; head -c 3000000 /dev/zero");
  EXPECT_EQ(run.end, Ending::finished);
  EXPECT_EQ(run.output.size(), 6'000'007U);
  EXPECT_EQ(run.output.find("answer"), 3'000'000U);
}

TEST(SolverProcess, LetsAProgramThatHangsWriteOutItsBuffer) {
  const skirmish::Run run =
      run_script("trap 'echo part one; exit' INT; while :; do sleep 0.01; done", 0.5);
  EXPECT_EQ(run.end, Ending::timed_out);
  EXPECT_EQ(run.output, "part one\n");
  EXPECT_EQ(run_script("trap '' INT; sleep 600", 0.1).end, Ending::timed_out);
}

TEST(SolverProcess, LeavesNoDescendantBehind) {
  const std::string brood =
      "sleep 600 & echo $!; setsid sh -c 'sleep 600 & echo $! $$; : >\"$0\"; wait' \"$1.up\" & "
      "until [ -e \"$1.up\" ]; do sleep 0.01; done; ";
  for (const skirmish::Run& run : {run_script(brood), run_script(brood + "wait", 1)}) {
    std::istringstream ids(run.output);
    int count = 0;
    for (std::string id; ids >> id; ++count) {
      EXPECT_FALSE(std::filesystem::exists("/proc/" + id)) << id;
    }
    EXPECT_EQ(count, 3);
  }
}

TEST(SolverProcess, EndsOnlyWhatItStarted) {
  EXPECT_THAT(beside_patient_solver(R"sh(touch go
(exec "${check[@]}" -- sh solver > >(cat >log; touch logged))
await test -e logged; cat log)sh")
                  .out,
              testing::HasSubstr("\"passed\""));
}

TEST(SolverProcess, HandsNoIgnoredSignalDown) {
  const Output output = beside_patient_solver(R"sh(touch go; trap '' HUP INT USR1
"${check[@]}" -- sh -c 'grep SigIgn /proc/self/status >"$NOTES/signals"; exec sh solver' >/dev/null
echo $((0x$(cut -f2 signals) & 0x7fffffff)))sh");
  EXPECT_EQ(output.out, "0\n");
}

TEST(SolverProcess, RespectsNohup) {
  const Output output = beside_patient_solver(R"sh(
nohup "${check[@]}" --timeout 60 -- sh solver >log & await test -e id
kill -HUP $!; touch go; wait; cat log)sh");
  EXPECT_THAT(output.out, testing::HasSubstr("\"passed\""));
}

TEST(SolverProcess, TakesTheProgramAndItsFilesAlongWhenWeAreEnded) {
  const Output output = beside_patient_solver(R"sh(mkdir tmp
for signal in TERM KILL; do
  TMPDIR=$PWD/tmp "${check[@]}" --timeout 60 -- sh solver & await test -e id
  kill -$signal $!; wait $!; echo $?; await is_gone "$(cat id)"; rm id
  [[ $signal == KILL ]] || ls tmp
done)sh");
  EXPECT_EQ(output.out, "143\n137\n");
}

TEST(SolverProcess, TimeSpentSuspendedIsNoHang) {
  const Output output = beside_patient_solver(R"sh(set -m
"${check[@]}" --timeout 1.5 -- sh solver >log & us=$!; set +m; await test -e id
kill -TSTP $us; await is_stopped $us; await is_stopped "$(cat id)"; sleep 1.7
kill -CONT $us; sleep 0.1; touch go; await is_gone $us; ls finished)sh");
  EXPECT_EQ(output.out, "finished\n");
}

}  // namespace
}  // namespace skirmish::test
