// The tuned army kernels against the plain round, on random armies at each of their bounds.

#include <cfenv>
#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "armies/lane_layout.hpp"
#include "armies/simulator.hpp"
#include "skirmish/internal/random.hpp"
#include "skirmish/solve.hpp"
#include "tuned_kernels.hpp"

namespace skirmish::test {
namespace {

using armies::tuned::lane_damage_limit;

enum class Numbers : std::uint8_t {
  tied,    ///< Small, so that powers and initiatives are often equal and some groups deal nothing.
  steady,  ///< Many units and few kills, so that rounds repeat.
  huge,    ///< Attacks start on either side of the most that lanes can count.
};

armies::Group group_of(Numbers numbers, armies::Side side, app::Random& random) {
  const auto type = [&] { return "type" + std::to_string(random.between(1, 4)); };
  armies::Group group = {.weak_to = {type()},
                         .immune_to = {type()},
                         .damage_type = type(),
                         .initiative = random.between(0, 30)};
  group.weak_to.resize(random.percent(50) ? 1 : 0);
  group.immune_to.resize(random.percent(30) && group.immune_to != group.weak_to ? 1 : 0);
  const std::int64_t toughness = side == armies::Side::infection ? 2 : 1;
  switch (numbers) {
    case Numbers::tied:
      group.units = 6 * random.between<std::int64_t>(1, 4);
      group.damage = random.percent(2) ? 0 : random.between(1, 3);
      group.hit_points = toughness * random.between(2, 20);
      break;
    case Numbers::steady:
      group.units = random.between(300, 500);
      group.damage = random.between(8, 12);
      group.hit_points = toughness * random.between(1000, 2500);
      break;
    case Numbers::huge:
      group.units = random.between(40, 90);
      group.damage =
          (lane_damage_limit / random.between(2, 3) / group.units) - random.between(-1, 4);
      group.hit_points =
          toughness * random.between(lane_damage_limit / 40, lane_damage_limit * 6 / 10);
      break;
  }
  return group;
}

armies::State armies_of(std::pair<int, int> sizes, Numbers numbers, app::Random& random) {
  armies::Model model = {{}, {}, random.between(0, 9)};
  for (const armies::Side side : armies::Game::sides) {
    for (int number = 1; number <= (side == armies::Side::infection ? sizes.second : sizes.first);
         ++number) {
      model.army(side).emplace_back(group_of(numbers, side, random)).number = number;
    }
  }
  return start(model);
}

/// What a simulator says of one first state, and the work that it charges for that.
struct Findings {
  std::vector<armies::State> states;
  std::optional<armies::State> win;
  std::int64_t work = 0;
};

Findings findings_of(const armies::State& first, Kernel kernel) {
  constexpr std::int64_t boosts = 7;
  const auto simulator = make_simulator(first, kernel);
  Budget budget;
  Findings findings;
  for (const std::int64_t rounds : {1, 2, 32, 33, 70, 1'000'000}) {
    findings.states.push_back(simulator->play(rounds % 2, rounds, budget));
  }
  findings.win = simulator->first_win(0, boosts, {}, budget);
  findings.work = budget.spent();
  return findings;
}

void expect_all_kernels_alike(const armies::State& first) {
  const Findings plain = findings_of(first, Kernel::plain);
  std::optional<std::int64_t> work;
  for (const Kernel kernel : tuned_kernels()) {
    SCOPED_TRACE(testing::Message() << "kernel " << static_cast<int>(kernel));
    const Findings tuned = findings_of(first, kernel);
    EXPECT_TRUE(tuned.states == plain.states && tuned.win == plain.win);
    EXPECT_EQ(tuned.work, work.value_or(tuned.work));
    work = tuned.work;
  }
}

class ArmiesKernels : public testing::TestWithParam<std::tuple<std::pair<int, int>, Numbers>> {};

TEST_P(ArmiesKernels, EqualThePlainRoundAndCountTheSameWork) {
  const auto [sizes, numbers] = GetParam();
  const int battles = (numbers == Numbers::steady ? 60 : 200) / (sizes.first + sizes.second);
  for (int seed = 0; seed <= battles; ++seed) {
    app::Random random(static_cast<std::uint64_t>(seed));
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    expect_all_kernels_alike(armies_of(sizes, numbers, random));
  }
}

std::string name_of_armies(const testing::TestParamInfo<ArmiesKernels::ParamType>& test) {
  const auto [sizes, numbers] = test.param;
  return std::to_string(sizes.first) + "v" + std::to_string(sizes.second) + "_numbers" +
         std::to_string(static_cast<int>(numbers));
}

// The size class changes after 8, 10 and 12 groups, and after 15 there are no more lanes.
INSTANTIATE_TEST_SUITE_P(
    Bounds, ArmiesKernels,
    testing::Combine(testing::ValuesIn(std::vector<std::pair<int, int>>{{1, 1},
                                                                        {3, 2},
                                                                        {8, 8},
                                                                        {9, 8},
                                                                        {8, 10},
                                                                        {8, 9},
                                                                        {10, 10},
                                                                        {11, 9},
                                                                        {12, 12},
                                                                        {13, 11},
                                                                        {15, 15},
                                                                        {16, 14},
                                                                        {15, 16},
                                                                        {24, 20},
                                                                        {70, 3}}),
                     testing::Values(Numbers::tied, Numbers::steady, Numbers::huge)),
    name_of_armies);

/// Sets the rounding mode, as a program that embeds the library might.
class RoundingMode : public testing::TestWithParam<int> {
 protected:
  void SetUp() override { ASSERT_EQ(std::fesetround(GetParam()), 0); }
  void TearDown() override {
    EXPECT_EQ(std::fegetround(), GetParam());
    std::fesetround(FE_TONEAREST);
  }
};

TEST_P(RoundingMode, LanesCountKillsExactlyAroundTheLargestMultipleOfTheHitPoints) {
  app::Random random(1);
  for (int trial = 0; trial < 1000; ++trial) {
    const std::int64_t hit_points = random.between(1, 2 << random.between(1, 22));
    const std::int64_t multiple =
        std::max<std::int64_t>(2, (lane_damage_limit - 1) / hit_points * hit_points);
    const std::int64_t damage = multiple - (trial % 2);
    const std::int64_t units = lane_damage_limit - 1;
    const armies::Model model = {{{1, damage, 1, {}, {"cold"}, 1, "fire", 1}},
                                 {{1, units, hit_points, {}, {}, 1, "cold", 2}},
                                 0};
    for (const Kernel kernel : tuned_kernels()) {
      ASSERT_EQ(Solver(model, {kernel}).state_after(1).units.back(), units - (damage / hit_points))
          << damage << " damage, " << hit_points << " hit points";
    }
  }
}

TEST_P(RoundingMode, ChangesNoBattleAndNoWork) {
  for (const Numbers numbers : {Numbers::tied, Numbers::steady, Numbers::huge}) {
    app::Random random(2);
    expect_all_kernels_alike(armies_of({13, 11}, numbers, random));
  }
}

INSTANTIATE_TEST_SUITE_P(Each, RoundingMode,
                         testing::Values(FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO));

}  // namespace
}  // namespace skirmish::test
