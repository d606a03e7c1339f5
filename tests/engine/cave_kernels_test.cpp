// The tuned cave kernels against the plain round, on random caves at each of their bounds.

#include <algorithm>
#include <cstdint>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "cave/variant_simulator.hpp"
#include "skirmish/internal/random.hpp"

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

class CaveKernels : public testing::TestWithParam<std::tuple<CaveSize, Walls>> {};

TEST_P(CaveKernels, EqualThePlainRoundAndCountTheSameWork) {
  constexpr int most_rounds = 40;
  const auto [size, walls] = GetParam();
  const int caves = std::clamp(100'000 / (size.width * size.height * size.units), 1, 20);
  for (int seed = 0; seed < caves; ++seed) {
    app::Random random(static_cast<std::uint64_t>(seed));
    const cave::State first = cave_of(size, walls, random);
    const auto plain = make_simulator(*first.map, Kernel::plain);
    const auto portable = make_simulator(*first.map, Kernel::portable);
    const auto widest = make_simulator(*first.map, Kernel::automatic);
    Budget plain_work;
    Budget portable_work;
    Budget widest_work;
    // What a battle that was given up leaves behind must not matter to the next.
    for (const auto& [simulator, work] :
         {std::pair(portable.get(), &portable_work), std::pair(widest.get(), &widest_work)}) {
      simulator->load(first);
      static_cast<void>(simulator->play_without_loss(*work));
      simulator->load(first);
    }
    plain->load(first);
    for (int round = 1; round <= most_rounds && !plain->state().ending; ++round) {
      plain->play(1, plain_work);
      portable->play(1, portable_work);
      widest->play(1, widest_work);
      ASSERT_TRUE(portable->state() == plain->state()) << "seed " << seed << ", round " << round;
      ASSERT_TRUE(widest->state() == plain->state()) << "seed " << seed << ", round " << round;
      ASSERT_EQ(portable_work.spent(), widest_work.spent());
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
    ASSERT_TRUE(state_by(Kernel::portable) == plain) << deviations[row].does;
    ASSERT_TRUE(state_by(Kernel::automatic) == plain) << deviations[row].does;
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
