#pragma once

// The layout of bits that both pathfinders use.
//
// Colour the squares like a chessboard. Every step changes colour, so each step of a flood needs
// only half of the map. A *half board* holds the squares of one colour, a word for each *pair* of
// rows: in column x just one of the pair's two squares has that colour, and bit x stands for it.
//
//     row 2j      a . c . e .
//     row 2j + 1  . b . d . f      word j of one colour:  a b c d e f
//
// A square's neighbours, in the other half board, are then bits x - 1, x and x + 1 of the same
// word, and bit x of the word above (for a square in the pair's top row) or below (in its bottom
// row).

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "skirmish/cave/model.hpp"

namespace skirmish::cave {

/// An index into `offsets`, or `nowhere`.
using Direction = std::size_t;
inline constexpr std::array<Position, 4> offsets = {
    {{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};  // Reading order.
inline constexpr Direction nowhere = offsets.size();

[[nodiscard]] constexpr Position beside(Position at, Direction direction) {
  return {at.x + offsets[direction].x, at.y + offsets[direction].y};
}

[[nodiscard]] constexpr std::size_t colour_of(Position at) {
  return static_cast<std::size_t>(at.x + at.y) & 1U;
}

/// The columns in which a pair's square of this colour is in the top row.
template <class Word>
[[nodiscard]] constexpr Word top_row(std::size_t colour) {
  return static_cast<Word>(0x5555'5555'5555'5555U << colour);
}

/// A rectangle, bounds included.
struct Box {
  Position first = {max_side_length, max_side_length};
  Position last = {-1, -1};

  [[nodiscard]] bool empty() const { return first.x > last.x || first.y > last.y; }
  [[nodiscard]] int width() const { return last.x - first.x + 1; }
  [[nodiscard]] int height() const { return last.y - first.y + 1; }

  [[nodiscard]] static Box around(Position at, int radius) {
    return {{at.x - radius, at.y - radius}, {at.x + radius, at.y + radius}};
  }
  [[nodiscard]] Box joined(const Box& other) const {
    return {{std::min(first.x, other.first.x), std::min(first.y, other.first.y)},
            {std::max(last.x, other.last.x), std::max(last.y, other.last.y)}};
  }
  [[nodiscard]] Box within(const Box& other) const {
    return {{std::max(first.x, other.first.x), std::max(first.y, other.first.y)},
            {std::min(last.x, other.last.x), std::min(last.y, other.last.y)}};
  }
};

/// The smallest box that holds all of the floor. The kernels count positions from its corner.
[[nodiscard]] Box floor_bounds(const Map& map);

/// The floor of up to 64 squares of a row, from `from` on, as bits.
[[nodiscard]] std::uint64_t floor_bits(const Map& map, Position from);

}  // namespace skirmish::cave
