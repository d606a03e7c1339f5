#include <gmock/gmock.h>

#include "skirmish/solve.hpp"
#include "support/files.hpp"

namespace skirmish::test {
namespace {

using testing::HasSubstr;
using testing::PrintToString;

TEST(Printing, ShowsACaveAndItsOutcomes) {
  const auto model = model_from<cave::Model>("After 23 rounds:\n#G.E#   G(200), E(131)\n");
  EXPECT_EQ(PrintToString(model),
            "after 23 rounds, a cave of 5 by 1\n#G.E#\n"
            "goblin at 1,0 with 200 hit points and attack power 3\n"
            "elf at 3,0 with 131 hit points and attack power 3");
  EXPECT_EQ(PrintToString(start(model)), "under way, " + PrintToString(model));
  EXPECT_EQ(PrintToString(Solver(model).part1()),
            "victory for goblins after 67 rounds with 71 hit points left: 4757");
}

TEST(Printing, ShowsArmiesAndTheirOutcomes) {
  const auto model = model_in<armies::Model>("data/examples/armies.txt");
  EXPECT_THAT(
      PrintToString(model),
      HasSubstr("Immune System:\ngroup 1: 17 units with 5390 hit points, weak to "
                "[radiation, bludgeoning], immune to [], 4507 fire damage, initiative 2\n"));
  EXPECT_THAT(PrintToString(start(model)), HasSubstr("units by group: 17 989 801 4485"));
  EXPECT_THAT(PrintToString(Solver(model).part2()),
              HasSubstr("51 at advantage 1570 (victory for immune system"));
}

TEST(Printing, CopesWithAValueThatBreaksItsInvariants) {
  const cave::Model model = {{2, 2, {cave::Terrain::wall}}, {{cave::Side::elves, {1, 1}}}};
  EXPECT_THAT(PrintToString(model), HasSubstr("2 by 2\n#\nelf at 1,1"));
  EXPECT_THAT(PrintToString(cave::State()), HasSubstr("0 by 0"));
}

}  // namespace
}  // namespace skirmish::test
