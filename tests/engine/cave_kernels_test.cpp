// The tuned cave kernels against the plain round, on random caves at each of their bounds.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include <gtest/gtest.h>

#include "cave/variant_simulator.hpp"
#include "skirmish/internal/random.hpp"
#include "tuned_kernels.hpp"

namespace skirmish::test {
namespace {

enum class Walls : std::uint8_t { few, many, winding };

struct CaveSize {
  int width = 0;
  int height = 0;
  int units = 0;
};

bool is_wall(cave::Position at, Walls walls, int width, app::Random& random) {
  if (walls == Walls::winding) {
    return at.y % 3 == 2 && at.x != (at.y % 2 == 0 ? 0 : width - 1) && random.percent(99);
  }
  return random.percent(walls == Walls::few ? 5 : 35);
}

/// Its corners are floor, so the floor is as large as the map. Few hit points keep battles short.
cave::State cave_of(CaveSize size, Walls walls, app::Random& random) {
  cave::Model model = {{size.width, size.height, {}}, {}, 0};
  int units_left = size.units;
  for (int square = 0, squares = size.width * size.height; square < squares; ++square) {
    const cave::Position at = {square % size.width, square / size.width};
    const bool has_unit = random.between(1, squares - square) <= units_left;
    const bool is_floor =
        has_unit || square == 0 || square == squares - 1 || !is_wall(at, walls, size.width, random);
    model.map.squares.push_back(is_floor ? cave::Terrain::floor : cave::Terrain::wall);
    if (has_unit) {
      --units_left;
      const bool is_elf = units_left == 0 || (units_left > 1 && random.percent(40));
      model.units.push_back({is_elf ? cave::Side::elves : cave::Side::goblins, at,
                             random.between(1, 30), random.between(1, 5)});
    }
  }
  return start(model);
}

/// The state after each of a battle's first rounds, and the work charged by then.
struct Opening {
  std::vector<cave::State> states;
  std::vector<std::int64_t> work;
};

Opening opening_of(const cave::State& first, Kernel kernel) {
  constexpr int most_rounds = 40;
  const auto simulator = make_simulator(*first.map, kernel);
  Budget budget;
  if (kernel != Kernel::plain) {
    // What a battle that was given up leaves behind must not matter to the next.
    simulator->load(first);
    static_cast<void>(simulator->play_without_loss(budget));
  }
  simulator->load(first);
  Opening opening;
  for (int round = 1; round <= most_rounds && !simulator->state().ending; ++round) {
    simulator->play(1, budget);
    opening.states.push_back(simulator->state());
    opening.work.push_back(budget.spent());
  }
  return opening;
}

class CaveKernels : public testing::TestWithParam<std::tuple<CaveSize, Walls>> {};

TEST_P(CaveKernels, EqualThePlainRoundAndCountTheSameWork) {
  const auto [size, walls] = GetParam();
  const int caves = std::clamp(100'000 / (size.width * size.height * size.units), 1, 20);
  for (int seed = 0; seed < caves; ++seed) {
    app::Random random(static_cast<std::uint64_t>(seed));
    const cave::State first = cave_of(size, walls, random);
    const Opening plain = opening_of(first, Kernel::plain);
    std::optional<std::vector<std::int64_t>> work;
    for (const Kernel kernel : tuned_kernels()) {
      SCOPED_TRACE(testing::Message()
                   << "seed " << seed << ", kernel " << static_cast<int>(kernel));
      const Opening tuned = opening_of(first, kernel);
      ASSERT_TRUE(tuned.states == plain.states);
      ASSERT_EQ(tuned.work, work.value_or(tuned.work));
      work = tuned.work;
    }
  }
}

TEST_P(CaveKernels, RouteTheVariantRoundAsItsOwnSearchDoes) {
  const auto [size, walls] = GetParam();
  const auto deviations = cave::Game::deviations();
  const int work_in_a_round = size.width * size.height * size.units;
  const std::size_t stride = 1 + (static_cast<std::size_t>(work_in_a_round) / 5000);
  app::Random random(static_cast<std::uint64_t>(size.width));
  for (std::size_t row = 0; row < deviations.size(); row += stride) {
    cave::Rules rules;
    deviations[row].commit(rules);
    const cave::State first = cave_of(size, walls, random);
    const auto state_by = [&](Kernel kernel) {
      const auto simulator = make_simulator(*first.map, rules, kernel);
      Budget work;
      simulator->load(first);
      simulator->play(20, work);
      return simulator->state();
    };
    const cave::State plain = state_by(Kernel::plain);
    for (const Kernel kernel : tuned_kernels()) {
      ASSERT_TRUE(state_by(kernel) == plain) << deviations[row].does;
    }
  }
}

std::string name_of_cave(const testing::TestParamInfo<CaveKernels::ParamType>& test) {
  const auto [size, walls] = test.param;
  return std::to_string(size.width) + "x" + std::to_string(size.height) + "_units" +
         std::to_string(size.units) + "_walls" + std::to_string(static_cast<int>(walls));
}

// Up to 32 units are sorted in registers. The pathfinder changes at heights of 32, 64, 128 and 160,
// and at widths of 32 and 160; in between, it takes more columns at each multiple of 8.
INSTANTIATE_TEST_SUITE_P(
    Bounds, CaveKernels,
    testing::Combine(testing::ValuesIn(std::vector<CaveSize>{
                         {8, 8, 32},   {8, 8, 33},  {31, 31, 3}, {31, 31, 32}, {1, 31, 4},
                         {31, 1, 4},   {1, 32, 4},  {32, 1, 4},  {7, 32, 70},  {32, 31, 8},
                         {39, 63, 6},  {40, 64, 6}, {8, 127, 8}, {15, 128, 8}, {9, 159, 40},
                         {9, 160, 40}, {159, 9, 6}, {160, 9, 6}, {160, 70, 4}, {400, 3, 4}}),
                     testing::Values(Walls::few, Walls::many, Walls::winding)),
    name_of_cave);

}  // namespace
}  // namespace skirmish::test
