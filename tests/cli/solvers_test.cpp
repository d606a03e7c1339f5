// The solvers in tests/solvers are the subjects of other tests, which rely on what is checked here.

#include <gmock/gmock.h>

#include "support/files.hpp"

namespace skirmish::test {
namespace {

TEST(TestSolvers, GiveThePublishedAnswersWithNoBugSwitchedOn) {
  EXPECT_EQ(shell("python3 tests/solvers/cave.py data/examples/cave1.txt").out,
            "Part 1: 27730\nPart 2: 4988\n");
  EXPECT_EQ(shell("python3 tests/solvers/armies.py <data/examples/armies.txt").out,
            "Part 1: 5216\nPart 2: 51\n");
}

TEST(TestSolvers, BreakEveryRuleBetweenThem) {
  const auto rules_of = [](const std::string& battle) {
    return shell("python3 tests/solvers/" + battle + ".py --list | cut -d' ' -f2 | uniq | xargs")
        .out;
  };
  EXPECT_EQ(rules_of("cave"),
            "reading turn-order when-to-move obstacles destination step victim damage death ending "
            "score search\n");
  EXPECT_EQ(rules_of("armies"),
            "reading choosing-order eligible-targets target attack-order damage kills death ending "
            "score search\n");
}

}  // namespace
}  // namespace skirmish::test
