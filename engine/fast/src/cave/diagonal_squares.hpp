#pragma once

// Sets of squares in the layout of diagonal_layout.hpp, and what a search does with them.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "cave/diagonal_layout.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::cave::tuned::diagonal {

/// One register.
template <class Isa, std::size_t Floods = 1>
using Words = Lanes<Isa, std::uint32_t, Floods * lanes>;

/// The squares of one colour. Those of several floods lie side by side in wider registers.
template <class Isa, std::size_t Floods = 1>
using Half = Lanes<Isa, std::uint32_t, Floods * words / 2, sizeof(Words<Isa, Floods>)>;

/// The whole floor twice, so that a view need not wrap around: register r + 8 is register r, a
/// lane further on.
template <class Isa>
using Board = std::array<typename Half<Isa>::Register, 2 * registers>;

/// Eight registers of a board. A search starts them at the unit's colour, and calls that *even*.
template <class Isa, std::size_t Floods = 1>
struct View {
  const typename Half<Isa>::Register* first = nullptr;

  [[nodiscard]] Half<Isa, Floods> even() const { return half(0); }
  [[nodiscard]] Half<Isa, Floods> odd() const { return half(1); }

 private:
  [[nodiscard]] Half<Isa, Floods> half(std::size_t start) const {
    return Half<Isa, Floods>::from([&](std::size_t r) {
      if constexpr (Floods == 1) {
        return first[start + (2 * r)];
      } else {
        return Isa::repeated(first[start + (2 * r)]);
      }
    });
  }
};

/// The neighbours of two diagonals on the one between them.
template <class Squares>
Squares neighbours(const Squares& before, const Squares& after) {
  if constexpr (Squares::InstructionSet::has_ternary_logic) {
    return ((before + before) | before | after).opaque() | (after >> 1);
  } else {
    const Squares down_and_left = (before + before).opaque() | after;
    return down_and_left | (down_and_left >> 1);
  }
}

template <class Squares>
Squares onto_odd(const Squares& even) {
  const auto& [a, b, c, d] = even.part;
  return neighbours(even, {{b, c, d, Squares::template rotated_in_fours<1>(a)}});
}

template <class Squares>
Squares onto_even(const Squares& odd) {
  const auto& [a, b, c, d] = odd.part;
  return neighbours({{Squares::template rotated_in_fours<lanes - 1>(d), a, b, c}}, odd);
}

/// Fills as much of a board as the views need, from one that begins at `colour`.
template <class Squares>
void store(const Squares& even, const Squares& odd, std::size_t colour, auto& board) {
  board[0] = Squares::template rotated_in_fours<lanes - 1>(odd.part[3]);
  board[registers] = Squares::template rotated_in_fours<1>(even.part[0]);
  for (std::size_t r = 0; r < Squares::registers; ++r) {
    board[colour + (2 * r)] = even.part[r];
    board[colour + (2 * r) + 1] = odd.part[r];
  }
}

/// The four neighbours, in the odd half: all in one flood, or each in its own.
template <class Isa, std::size_t Floods>
Half<Isa, Floods> first_steps(Position from) {
  alignas(Half<Isa, Floods>) static constexpr auto around_row_one =
      tabulate<words, Floods>([](std::size_t own, std::size_t lane, Direction flood) {
        std::uint32_t rows = 0;
        for (Direction step = flood; step < nowhere; step += Floods) {
          const Position at = beside({static_cast<int>(own) + words - 1, 1}, step);
          rows |= word_of(at) == word_in(lane, (own % 2) + 1) ? 1U << at.y : 0U;
        }
        return rows;
      });
  return (Half<Isa, Floods>::load(around_row_one[word_of(from)].data()) << from.y) >> 1;
}

/// In every lane, the bits that are set in any.
template <class Squares>
auto in_any_lane(const Squares& squares) {
  auto bits = squares.merged();
  bits |= Squares::template rotated_in_fours<2>(bits);
  return bits | Squares::template rotated_in_fours<1>(bits);
}

/// Calls `visit(position)` for some squares, in the half that begins at word `first`.
template <class Squares, class Visit>
void for_each_of(const Squares& squares, std::size_t first, const Visit& visit) {
  const std::array by_lane = squares.values();
  const Squares bits = Squares::of_each([](int lane) { return 1U << lane; });
  std::uint32_t holders = in_any_lane(bits & ~squares.equals({}))[0];
  for (; holders != 0; holders &= holders - 1) {
    const auto lane = static_cast<std::size_t>(std::countr_zero(holders));
    for (std::uint32_t rows = by_lane[lane]; rows != 0; rows &= rows - 1) {
      const int y = std::countr_zero(rows);
      visit(Position{(static_cast<int>(word_in(lane, first)) + words - y) % words, y});
    }
  }
}

/// The first of them in reading order.
template <class Squares>
Squares first_of(const Squares& squares, std::size_t first) {
  alignas(Squares) static constexpr auto table = tabulate<3>(
      [](std::size_t start, std::size_t lane, auto) { return 1U << word_in(lane, start); });
  const Squares word_bits = Squares::load(table[first].data());
  const auto rows = in_any_lane(squares);
  const Squares top = squares & Squares::from([&](std::size_t) { return rows & -rows; });
  // Mostly there is only one in that row, and the flood back need not wait to hear so.
  const std::uint32_t holders = in_any_lane(word_bits & ~top.equals({}))[0];
  if ((holders & (holders - 1)) == 0) [[likely]] {
    return top;
  }
  const int y = std::countr_zero(rows[0]);
  const int x = std::countr_zero(std::rotr(holders, y));
  return top & word_bits.equals(Squares::all(1U << word_of({x, y})));
}

/// Of four floods, the first that holds the first of all their squares. Each word's top square
/// gives a key of its row, its column and its flood, and the least key decides.
template <class Isa>
Direction first_to_arrive(const Half<Isa, nowhere>& squares, std::size_t first) {
  using Keys = Half<Isa, nowhere>;
  alignas(Keys) static constexpr auto in_row_zero =
      tabulate<3, nowhere>([](std::size_t start, std::size_t lane, Direction flood) {
        return static_cast<std::uint32_t>((word_in(lane, start) << 2U) | flood);
      });
  constexpr int column_bits = 7;
  const Keys in_column = Keys::all((1U << column_bits) - 1);
  // 32 - y, which is also what the column has grown by; 0 for an empty word.
  const Keys height = Isa::leading_zeros(~squares & (squares - Keys::all(1)));
  const Keys column = Keys::load(in_row_zero[first].data()) + (height << 2);
  return Isa::least_low_half((~(height << column_bits) & ~in_column) | (column & in_column)) %
         nowhere;
}

}  // namespace skirmish::cave::tuned::diagonal
