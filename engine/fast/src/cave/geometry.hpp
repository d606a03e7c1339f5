#pragma once

// What all the pathfinders know of a map.
//
// Colour the squares like a chessboard. Every step changes colour, so each step of a flood needs
// only half of the map. All keep a word of bits for each *diagonal*, the squares with one value of
// x + y. A diagonal has one colour, and all of its neighbours lie on the two beside it.

#include <array>
#include <cstddef>

#include "skirmish/cave/model.hpp"

namespace skirmish::cave::tuned {

/// An index into `offsets`, or `nowhere`.
using Direction = std::size_t;
/// In reading order.
inline constexpr std::array<Position, 4> offsets = {{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};
inline constexpr Direction nowhere = offsets.size();

[[nodiscard]] constexpr Position beside(Position at, Direction direction) {
  return {at.x + offsets[direction].x, at.y + offsets[direction].y};
}

[[nodiscard]] constexpr std::size_t colour_of(Position at) {
  return static_cast<std::size_t>(at.x + at.y) & 1U;
}

[[nodiscard]] constexpr std::size_t index_of(Side side) { return static_cast<std::size_t>(side); }

/// The smallest rectangle that holds all of a map's floor. The kernels count positions from its
/// corner.
struct Floor {
  explicit Floor(const Map& map);

  [[nodiscard]] bool contains(Position at) const {
    return at.x >= 0 && at.x < width && at.y >= 0 && at.y < height;
  }

  /// Calls `visit(position, whether it is floor)` for each square of the rectangle.
  template <class Visit>
  void for_each_square(const Map& map, const Visit& visit) const {
    for (int y = 0; y < height; ++y) {
      const Terrain* row = &map.squares[map.index_of({corner.x, corner.y + y})];
      for (int x = 0; x < width; ++x) {
        visit(Position{x, y}, row[x] == Terrain::floor);
      }
    }
  }

  Position corner;
  int width = 0;
  int height = 0;
};

}  // namespace skirmish::cave::tuned
