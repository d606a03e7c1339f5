#pragma once

// A floor of up to 31 by 31 squares, as 32 words in eight 128-bit registers.
//
// Bit y of word d stands for the square in row y with x + y = d, modulo 32. The 32nd column is
// wall, so a diagonal may wrap around. Bit y has its neighbours at
//
//     up:  bit y - 1 of word d - 1        right:  bit y     of word d + 1
//     left:  bit y   of word d - 1        down:   bit y + 1 of word d + 1
//
// Register r holds the words r, r + 8, r + 16 and r + 24. So neighbouring words are in the same
// lane of neighbouring registers, and a step of a flood rotates the lanes of just one. Every other
// register makes a *half*: the squares of one colour.

#include <array>
#include <cstddef>
#include <cstdint>

#include "cave/geometry.hpp"

namespace skirmish::cave::tuned::diagonal {

inline constexpr int words = 32;
inline constexpr std::size_t lanes = 4;
inline constexpr std::size_t registers = words / lanes;

[[nodiscard]] constexpr std::size_t word_of(Position at) {
  return static_cast<std::size_t>(at.x + at.y) % words;
}

/// The word in a lane of the half that begins at word `first`, and the reverse.
[[nodiscard]] constexpr std::size_t word_in(std::size_t lane, std::size_t first) {
  return (first + (lane / lanes * 2) + (lane % lanes * registers)) % words;
}
[[nodiscard]] constexpr std::size_t lane_of(std::size_t word, std::size_t first) {
  const std::size_t later = (word - first) % words;
  return (later % registers / 2 * lanes) + (later / registers);
}

/// Rows of so many halves side by side, whose lanes are `value(row, lane, which half)`.
template <std::size_t Rows, std::size_t Floods = 1>
consteval auto tabulate(auto value) {
  std::array<std::array<std::uint32_t, Floods * words / 2>, Rows> table = {};
  for (std::size_t row = 0; row < Rows; ++row) {
    for (std::size_t cell = 0; cell < table[row].size(); ++cell) {
      const std::size_t lane = (cell / lanes / Floods * lanes) + (cell % lanes);
      table[row][cell] = value(row, lane, cell / lanes % Floods);
    }
  }
  return table;
}

}  // namespace skirmish::cave::tuned::diagonal
