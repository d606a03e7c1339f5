#pragma once

// Random models for RapidCheck properties, on both sides of each kernel's bounds.

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include <rapidcheck.h>

#include "skirmish/internal/random.hpp"
#include "skirmish/solve.hpp"

namespace skirmish::test {

inline int pick(int least, int most) {
  return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

template <class T>
T one_of(std::vector<T> values) {
  return values[static_cast<std::size_t>(pick(0, static_cast<int>(values.size()) - 1))];
}

/// The shape is drawn from RapidCheck, so that it shrinks; the many details come from one seed.
inline cave::Model arbitrary(cave::Game /*game*/, bool small) {
  const auto side = [&] {
    return small ? pick(1, 9) : one_of<int>({1, 2, 5, 9, 17, 31, 32, 33, 63, 64, 65, 70, 130});
  };
  cave::Model model = {{side(), side(), {}}, {}, one_of<int>({0, 0, 23})};
  const int walls = one_of<int>({0, 10, 25, 40});
  const int squares = model.map.width * model.map.height;
  const int units = pick(2, small ? 7 : 40);
  const int hit_points = one_of<int>({20, 200, 0});
  const bool equal_powers = pick(0, 3) > 0;
  app::Random random(static_cast<std::uint64_t>(pick(0, 1'000'000)));
  for (int square = 0; square < squares; ++square) {
    const bool has_unit =
        random.between(1, squares) <= units || (square == squares - 1 && model.units.empty());
    model.map.squares.push_back(!has_unit && random.percent(walls) ? cave::Terrain::wall
                                                                   : cave::Terrain::floor);
    if (has_unit) {
      model.units.push_back({random.percent(45) ? cave::Side::elves : cave::Side::goblins,
                             {square % model.map.width, square / model.map.width},
                             hit_points > 0 ? hit_points : random.between(1, 60),
                             equal_powers ? 3 : random.between(1, 9)});
    }
  }
  return model;
}

inline armies::Model arbitrary(armies::Game /*game*/, bool small) {
  const auto size = [&] {
    return small ? pick(1, 3) : one_of<int>({1, 3, 8, 9, 10, 11, 13, 15, 16, 70});
  };
  const std::array sizes = {size(), size()};
  // The middle two straddle the damage up to which lanes count kills exactly.
  const std::int64_t scale =
      small ? 1 : one_of<std::int64_t>({1, 1, 100, 10'000, 11'000, 10'000'000});
  const int types = one_of<int>({2, 5, 5, 100});
  const int least_damage = one_of<int>({0, 1, 1, 1});
  app::Random random(static_cast<std::uint64_t>(pick(0, 1'000'000)));
  const auto type = [&] { return "type" + std::to_string(random.between(1, types)); };
  armies::Model model;
  for (const armies::Side side : armies::Game::sides) {
    for (int number = 1; number <= sizes.at(static_cast<std::size_t>(side)); ++number) {
      armies::Group group = {
          number,
          random.between(1, 40),
          random.between(scale, (side == armies::Side::infection ? 80 : 40) * scale),
          {type()},
          {type()},
          random.between(least_damage, 5) * scale,
          type(),
          random.between(0, 40)};
      group.weak_to.resize(random.percent(60) ? 1 : 0);
      group.immune_to.resize(random.percent(40) && group.immune_to != group.weak_to ? 1 : 0);
      model.army(side).push_back(group);
    }
  }
  return model;
}

inline std::vector<Kernel> available_kernels() {
  std::vector kernels = {Kernel::plain, Kernel::portable, Kernel::avx2, Kernel::avx512};
  std::erase_if(kernels, [](Kernel kernel) { return !is_available(kernel); });
  return kernels;
}

}  // namespace skirmish::test
