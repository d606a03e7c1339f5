// SKIRMISH_LAYOUTS sets how many layouts each test tries.

#include <algorithm>
#include <cstdlib>
#include <vector>

#include <gmock/gmock.h>

#include "log_layouts.hpp"
#include "skirmish/compare.hpp"
#include "skirmish/generate.hpp"

namespace skirmish::test {
namespace {

std::uint64_t layouts_to_try() {
  const char* const asked = std::getenv("SKIRMISH_LAYOUTS");  // NOLINT(concurrency-mt-unsafe)
  return asked != nullptr ? std::stoull(asked) : 5;
}

template <Battle Game>
typename Game::Model model_for(std::uint64_t seed) {
  if constexpr (std::same_as<Game, cave::Game>) {
    return generate_cave({.seed = seed, .width = 12, .height = 12, .units = 7}).value();
  } else {
    return generate_armies({.seed = seed, .groups = 4}).value();
  }
}

/// The first round that ends otherwise, found without any log.
template <class Model, class Rules>
std::optional<std::int64_t> first_changed_round(const Model& model, const Rules& wrong) {
  for (auto state = start(model); !state.ending; state = step(state)) {
    if (step(state, wrong).units != step(state).units) {
      return state.rounds + 1;
    }
  }
  return std::nullopt;
}

template <class Game>
class CompareLayouts : public testing::Test {};
using Games = testing::Types<cave::Game, armies::Game>;
TYPED_TEST_SUITE(CompareLayouts, Games, );

TYPED_TEST(CompareLayouts, NeverAccusesATrueBattle) {
  using Rules = typename TypeParam::Rules;
  std::uint64_t agreeing = 0;
  for (std::uint64_t seed = 1; seed <= layouts_to_try(); ++seed) {
    const auto model = model_for<TypeParam>(seed);
    const std::vector<std::vector<Rules>> programmes = {
        {{}},
        {{}, with_advantage(Rules{}, 4), with_advantage(Rules{}, 5)},
        {with_advantage(Rules{}, 17)},
        {with_advantage(Rules{}, 40), with_advantage(Rules{}, 10)}};
    const PrintedLog log = print_log(model, programmes[seed % programmes.size()], seed);
    const auto comparison = compare(model, log.text);
    EXPECT_FALSE(comparison.departure) << "seed " << seed;
    agreeing += comparison.agrees ? 1 : 0;
  }
  EXPECT_GE(100 * agreeing, 90 * layouts_to_try());
}

TYPED_TEST(CompareLayouts, FindsTheRoundAndRuleOfAMistake) {
  const auto mistakes = TypeParam::mistakes();
  std::uint64_t planted = 0;
  std::uint64_t caught = 0;
  for (std::uint64_t seed = 1; planted < layouts_to_try(); ++seed) {
    const auto model = model_for<TypeParam>(seed);
    const auto& mistake = mistakes[seed % mistakes.size()];
    typename TypeParam::Rules wrong;
    mistake.commit(wrong);
    const std::optional<std::int64_t> round = first_changed_round(model, wrong);
    if (!round || mistake.breaks == Rule::reading) {
      continue;
    }
    SCOPED_TRACE(std::string(mistake.name) + ", seed " + std::to_string(seed));
    const PrintedLog log = print_log(model, {&wrong, 1}, seed);
    const auto departure = compare(model, log.text).departure;
    ++planted;
    caught += departure ? 1U : 0U;
    if (log.shows_every_state) {
      EXPECT_EQ(departure ? departure->round : 0, round);
      EXPECT_THAT(departure && !departure->faults.empty() ? departure->faults.front().rules
                                                          : std::vector<Rule>(),
                  testing::Contains(mistake.breaks));
    }
  }
  EXPECT_GE(100 * caught, 75 * planted);
}

TEST(CompareProgress, OnlyGoesForward) {
  const auto model = model_for<armies::Game>(1);
  std::vector<std::int64_t> reported;
  CompareOptions<armies::Game> options;
  options.solver.heartbeat = [&](std::int64_t spent) { reported.push_back(spent); };
  EXPECT_FALSE(compare(model, "77777777\n", options).agrees);
  EXPECT_GT(reported.size(), 1U);
  EXPECT_TRUE(std::ranges::is_sorted(reported));
}

}  // namespace
}  // namespace skirmish::test
