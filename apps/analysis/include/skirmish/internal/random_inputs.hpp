#pragma once

// Random inputs in the style of real ones. Whether they can be solved is not looked into here.

#include <optional>
#include <vector>

#include "skirmish/armies/model.hpp"
#include "skirmish/cave/model.hpp"
#include "skirmish/internal/random.hpp"

namespace skirmish::app {

/// The defaults are the real sizes.
struct Shape {
  int width = 32;
  int height = 32;
  int elves = 10;
  int goblins = 20;
  int groups = 10;  ///< In each army.
};

/// A walled, connected cavern, or nothing if this one came out too small for the units.
[[nodiscard]] std::optional<cave::Model> random_cave(const Shape& shape, Random& random);
[[nodiscard]] std::optional<armies::Model> random_armies(const Shape& shape, Random& random);

/// The largest stretch of floor in which every square can be reached from every other.
[[nodiscard]] std::vector<cave::Position> largest_cavern(const cave::Map& map);

}  // namespace skirmish::app
