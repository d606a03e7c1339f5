#include <algorithm>
#include <set>
#include <stdexcept>

#include <gtest/gtest.h>

#include "skirmish/fold.hpp"
#include "skirmish/solve.hpp"
#include "support/files.hpp"

namespace skirmish::test {
namespace {

cave::Model pincer() { return model_from<cave::Model>("#####\n#GEG#\n#####\n"); }

armies::Model tough_duel() {
  return {{{1, 1, 10, {}, {"cold"}, 5, "fire", 1}}, {{1, 3, 1'000'000, {}, {}, 1, "cold", 2}}, 0};
}

template <class Game>
typename Game::Rules with_mistake(std::string_view name) {
  typename Game::Rules rules;
  std::ranges::find(Game::mistakes(), name, &Mistake<typename Game::Rules>::name)->commit(rules);
  return rules;
}

TEST(Decisions, AHouseRuleDecidesEveryTime) {
  cave::Rules rules;
  rules.overrules.emplace_back("Elves hit for 100.", [](cave::Damage& blow) {
    blow.choice = blow.actor.unit.side == cave::Side::elves ? 100 : blow.choice;
  });
  // The elf takes 2 blows in each of the first 2 rounds, and 1 in the third. It kills the second
  // goblin in round 4, before that one's turn.
  const cave::Outcome result = Solver(pincer()).part1(rules);
  EXPECT_EQ(result.rounds, 4);
  EXPECT_EQ(result.remaining, 200 - (5 * 3));
}

TEST(Decisions, OneChoiceCanBeOverruledAndItsEventSaysSo) {
  cave::Rules rules;
  rules.overrules.emplace_back("Turns round.", [](cave::Victim& victim) {
    if (victim.moment == Moment{2, 1}) {
      victim.choice = victim.alternatives().front().choice;
    }
  });
  std::vector<cave::Turn> overruled;
  const auto listen = [&](const cave::Turn& turn) {
    overruled.insert(overruled.end(), turn.overruled.size(), turn);
  };
  const cave::State after = step(step(start(pincer()), rules, {listen}), rules, {listen});
  EXPECT_EQ(after.units.front().hit_points, 197);
  EXPECT_EQ(after.units.back().hit_points, 197);
  ASSERT_EQ(overruled.size(), 1);
  EXPECT_EQ(overruled[0].overruled[0], (Overruled{Rule::victim, "victim", "Turns round."}));
}

TEST(Decisions, AChoiceThatCannotBeCarriedOutIsRefused) {
  const auto model = model_from<cave::Model>("######\n#G..E#\n######\n");
  for (const cave::Overrule& overrule : {
           cave::Overrule("", [](cave::Step& step) { step.choice = {3, 1}; }),
           cave::Overrule("", [](cave::Destination& goal) { goal.choice = {{0, 0}}; }),
           cave::Overrule("", [](cave::Victim& victim) { victim.choice = nullptr; }),
           cave::Overrule("", [](cave::TurnOrder& turns) { turns.choice.push_back(nullptr); }),
           cave::Overrule("", [](cave::Reading& map) { map.choice.map.squares.clear(); }),
       }) {
    EXPECT_THROW(static_cast<void>(Solver(model).part1({.overrules = {overrule}})),
                 std::invalid_argument);
  }
}

TEST(Decisions, AReadingMayLoseEverything) {
  cave::Rules rules;
  rules.overrules.emplace_back("", [](cave::Reading& map) {
    std::ranges::fill(map.choice.map.squares, cave::Terrain::wall);
    map.choice.units.clear();
  });
  EXPECT_EQ(Solver(pincer()).part1(rules).answer, 0);
  EXPECT_FALSE(Solver(pincer()).part2(rules));
  armies::Rules blind;
  blind.overrules.emplace_back("", [](armies::Reading& groups) { groups.choice = {}; });
  EXPECT_FALSE(Solver(tough_duel(), {.last_advantage = 9}).part2(blind));
}

TEST(Decisions, WinsThatAreFoughtAlikeAreStillScoredApart) {
  // The goblin falls to the second blow at each of these powers, and keeps 0, -2 and -4.
  const auto wins = Solver(model_from<cave::Model>("####\n#EG#\n####\n"))
                        .wins(100, 102, with_mistake<cave::Game>("dead-hp-summed"));
  ASSERT_EQ(wins.size(), 3);
  EXPECT_EQ(wins[0].answer, 2 * 197);
  EXPECT_EQ(wins[2].answer, 2 * (197 - 4));
}

TEST(Decisions, TheSearchLeapsOnlyWhereTheTableAllowsIt) {
  EXPECT_EQ(
      Solver(tough_duel()).part2(with_mistake<armies::Game>("targets-immune")).value().advantage,
      999'995);
  // This rule wins at one boost alone, which any leap would miss.
  armies::Rules lucky;
  lucky.overrules.emplace_back(
      "", [](armies::Kills& kills) { kills.choice += kills.actor.damage == 3005 ? 1 : 0; });
  EXPECT_EQ(Solver(tough_duel()).part2(lucky).value().advantage, 3000);
}

TEST(Decisions, PartTwoLooksNoFurtherThanItIsTold) {
  EXPECT_FALSE(Solver(tough_duel(), {.last_advantage = 999'994}).part2());
  EXPECT_TRUE(Solver(tough_duel(), {.last_advantage = 999'995}).part2());
}

template <class Game>
void expect_a_sound_table() {
  std::set<std::string_view> accounts;
  std::set<Rule> broken;
  for (const auto& row : Game::deviations()) {
    EXPECT_TRUE(accounts.insert(row.does).second) << row.does;
    EXPECT_EQ(row.name.empty(), row.example.empty()) << row.does;
    EXPECT_FALSE(row.decision.empty() || row.rule.empty()) << row.does;
    broken.insert(row.breaks);
  }
  EXPECT_EQ(broken.size(), Game::statements().size());
}

TEST(Decisions, EveryRuleHasDeviationsAndEachSaysWhatItDoes) {
  expect_a_sound_table<cave::Game>();
  expect_a_sound_table<armies::Game>();
}

TEST(Decisions, AScanOfBattlesThatAreOverAsTheyBeginSpendsTheBudget) {
  armies::Rules rules;
  rules.overrules.emplace_back("",
                               [](armies::Reading& groups) { groups.choice.immune_system = {}; });
  rules.overrules.emplace_back("", [](armies::Kills& /*kills*/) {});  // It allows no leap.
  EXPECT_THROW(static_cast<void>(Solver(tough_duel(), {.budget = 100'000}).part2(rules)),
               BudgetSpent);
}

TEST(Decisions, ASolverAndAFoldRememberTheSameOfEarlierRounds) {
  const auto model = model_from<cave::Model>("#####\n#EGG#\n#...#\n#E..#\n#####\n");
  for (const std::string_view name : {"units-sorted-once", "last-mover-stale-order"}) {
    const cave::Rules rules = with_mistake<cave::Game>(name);
    const cave::State last = fold(start(model), rules);
    EXPECT_NE(last, fold(start(model))) << name;
    for (std::int64_t steps = 0; steps < last.rounds; ++steps) {
      EXPECT_EQ(fold(Solver(model).state_after(steps, rules), rules), last) << name;
    }
  }
}

}  // namespace
}  // namespace skirmish::test
