// The armies' round against the worked example in the text of day 24, and against our rulings.

#include <cstdint>
#include <variant>
#include <vector>

#include <gtest/gtest.h>

#include "skirmish/armies/state.hpp"
#include "skirmish/fold.hpp"

namespace skirmish::armies {
namespace {

State example_with_boost(std::int64_t boost) {
  return start({{{1, 17, 5390, {"radiation", "bludgeoning"}, {}, 4507 + boost, "fire", 2},
                 {2, 989, 1274, {"bludgeoning", "slashing"}, {"fire"}, 25 + boost, "slashing", 3}},
                {{1, 801, 4706, {"radiation"}, {}, 116, "bludgeoning", 1},
                 {2, 4485, 2961, {"fire", "cold"}, {"radiation"}, 12, "slashing", 4}}});
}

template <class Kind>
std::vector<Kind> events_after(const State& state) {
  std::vector<Kind> events;
  const auto keep = [&](const Event& event) {
    if (const auto* wanted = std::get_if<Kind>(&event)) {
      events.push_back(*wanted);
    }
  };
  static_cast<void>(step(state, {keep, Detail::reasons}));
  return events;
}

TEST(ArmiesRules, TheStrongestGroupChoosesFirstAndBreaksATieOfDamageByEffectivePower) {
  const Choice first = events_after<Choice>(example_with_boost(0)).front();
  EXPECT_EQ(first.attacker, (GroupId{Side::infection, 1}));
  EXPECT_EQ(first.target, (GroupId{Side::immune_system, 1}));
  EXPECT_EQ(first.reasons->decider, Decider::effective_power);
  for (const Candidate& candidate : first.reasons->candidates) {
    EXPECT_EQ(static_cast<std::int64_t>(candidate.damage), 185832);
  }
}

TEST(ArmiesRules, GroupsAttackByInitiativeWithTheUnitsThatTheyHaveLeft) {
  std::vector<std::int64_t> kills;
  for (const Attack& attack : events_after<Attack>(example_with_boost(0))) {
    kills.push_back(attack.kills);
  }
  EXPECT_EQ(kills, (std::vector<std::int64_t>{84, 4, 51, 17}));
}

TEST(ArmiesRules, TheExampleEndsAsThePuzzleSays) {
  EXPECT_EQ(outcome(fold(example_with_boost(0))),
            (Outcome{Ending::victory, Side::infection, 8, 5216, 5216}));
  const Outcome boosted = outcome(fold(example_with_boost(1570)));
  EXPECT_EQ(boosted.winner, Side::immune_system);
  EXPECT_EQ(boosted.answer, 51);
}

TEST(ArmiesRules, AFightInWhichNoUnitDiesIsAStalemate) {
  const Group tough = {1, 1, 10, {}, {}, 9, "fire", 1};
  EXPECT_EQ(outcome(fold(start({{tough}, {tough}}))), (Outcome{Ending::no_losses, {}, 0, 2, {}}));
  const Group immune = {1, 1, 1, {}, {"fire"}, 9, "fire", 1};
  EXPECT_EQ(fold(start({{immune}, {immune}})).ending, Ending::no_contact);
}

TEST(ArmiesRules, OfEqualInitiativesTheOneWrittenFirstIsTheHigher) {
  const Group first = {1, 1, 1, {}, {}, 1, "fire", 7};
  Group second = first;
  second.number = 2;
  const State state = start({{first}, {first, second}});
  const Choice choice = events_after<Choice>(state).front();
  EXPECT_EQ(choice.attacker, (GroupId{Side::immune_system, 1}));
  EXPECT_EQ(choice.target, (GroupId{Side::infection, 1}));
  EXPECT_EQ(choice.reasons->decider, Decider::order_written);
  EXPECT_EQ(step(state).units, (std::vector<std::int64_t>{1, 0, 1}));
}

}  // namespace
}  // namespace skirmish::armies
