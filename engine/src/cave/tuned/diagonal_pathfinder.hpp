#pragma once

// Finds steps on a floor of up to 31 by 31 squares, with half of the map in four 128-bit registers.
//
// Bit y of word d stands for the square in row y with x + y = d, modulo 32. The 32nd column is
// wall, so a diagonal may wrap around. Bit y has its neighbours at
//
//     up:  bit y - 1 of word d - 1        right:  bit y     of word d + 1
//     left:  bit y   of word d - 1        down:   bit y + 1 of word d + 1
//
// Register r holds the words r, r + 8, r + 16 and r + 24. So neighbouring words are in the same
// lane of neighbouring registers, and a step of a flood rotates the lanes of just one.

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "cave/tuned/geometry.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::cave::tuned {

template <class Isa>
class DiagonalPathfinder {
 public:
  static bool fits(const Floor& floor) { return floor.width < words && floor.height < words; }
  static constexpr int stride() { return words; }

  DiagonalPathfinder(const Map& map, const Floor& floor) {
    assert(fits(floor));
    std::array<std::uint32_t, words> diagonals = {};
    floor.for_each_square(map, [&](Position at, bool is_floor) {
      diagonals[word_of(at)] |= static_cast<std::uint32_t>(is_floor) << at.y;
    });
    for (std::size_t r = 0; r < floor_.size(); ++r) {
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        floor_[r][lane] = diagonals[(r + (lane * registers)) % words];
      }
    }
  }

  void clear() {
    open_ = floor_;
    units_ = {};
    has_barren_ = {};
  }
  void occupy(Position at, Side side) { toggle(at, side); }
  void vacate(Position at, Side side) { toggle(at, side); }

  /// Where a unit steps that has no enemy beside it. One flood finds the destination, and a second
  /// comes back from there.
  Direction find_step(Position from, Side side, std::int64_t& work) {
    Direction step = nowhere;
    flood_out(from, side, work, [&](const Half& nearest, int distance, std::size_t first) {
      const auto steps = flood_back(first_of(nearest, first), distance, from);
      assert(steps != 0);
      step = static_cast<Direction>(std::countr_zero(steps)) % nowhere;
    });
    return step;
  }

  /// The first of those floods: visits each of the nearest squares, and returns their distance.
  template <class Visit>
  int find_nearest(Position from, Side side, std::int64_t& work, const Visit& visit) {
    int found_at = 0;
    flood_out(from, side, work, [&](const Half& nearest, int distance, std::size_t first) {
      const std::array by_lane = nearest.values();
      constexpr auto bits = tabulate<1>([](std::size_t, std::size_t lane) { return 1U << lane; });
      std::uint32_t holders = in_any_lane(Half::load(bits[0].data()) & ~nearest.equals({}))[0];
      for (; holders != 0; holders &= holders - 1) {
        const auto lane = static_cast<std::size_t>(std::countr_zero(holders));
        for (std::uint32_t rows = by_lane[lane]; rows != 0; rows &= rows - 1) {
          const int y = std::countr_zero(rows);
          visit(Position{(static_cast<int>(word_in(lane, first)) + words - y) % words, y});
        }
      }
      found_at = distance;
    });
    return found_at;
  }

  /// The second: a bit for each direction that leads to a destination so far away.
  [[nodiscard]] unsigned find_steps(Position from, Position destination, int distance) const {
    static constexpr auto lone = tabulate<words / 2>(
        [](std::size_t row, std::size_t lane) { return row == lane ? 1U : 0U; });
    const std::size_t first = colour_of(from) + (static_cast<std::size_t>(distance) % 2);
    return flood_back(
        Half::load(lone[lane_of(word_of(destination), first)].data()) << destination.y, distance,
        from);
  }

 private:
  static constexpr int words = 32;
  static constexpr std::size_t lanes = 4;
  static constexpr std::size_t registers = words / lanes;
  /// Few floods fail, so it does not pay to look early or often at whether one still grows.
  static constexpr int spreads_before_a_check = 13;
  static constexpr std::int64_t steps_per_search = 30;
  static constexpr std::int64_t steps_per_spread = 5;

  /// The squares of one colour.
  using Half = Lanes<Isa, std::uint32_t, words / 2, lanes * sizeof(std::uint32_t)>;
  using Words = typename Half::Register;
  /// Two turns of the wheel: register r + 8 is register r, a lane further on.
  using Board = std::array<Words, 2 * registers>;

  /// Eight registers of a board. A search starts them at the unit's colour, and calls that *even*.
  struct View {
    const Words* first = nullptr;

    [[nodiscard]] Half even() const { return {{first[0], first[2], first[4], first[6]}}; }
    [[nodiscard]] Half odd() const { return {{first[1], first[3], first[5], first[7]}}; }
  };

  static std::size_t word_of(Position at) { return static_cast<std::size_t>(at.x + at.y) % words; }

  /// The word in a lane of the half that begins at word `first`, and the reverse.
  static constexpr std::size_t word_in(std::size_t lane, std::size_t first) {
    return (first + (lane / lanes * 2) + (lane % lanes * registers)) % words;
  }
  static constexpr std::size_t lane_of(std::size_t word, std::size_t first) {
    const std::size_t later = (word - first) % words;
    return (later % registers / 2 * lanes) + (later / registers);
  }

  /// Rows of a half each, whose lanes are `value(row, lane)`.
  template <std::size_t Rows>
  static consteval auto tabulate(auto value) {
    std::array<std::array<std::uint32_t, words / 2>, Rows> table = {};
    for (std::size_t row = 0; row < Rows; ++row) {
      for (std::size_t lane = 0; lane < words / 2; ++lane) {
        table[row][lane] = value(row, lane);
      }
    }
    return table;
  }

  static Words later(Words some) { return __builtin_shufflevector(some, some, 1, 2, 3, 0); }
  static Words earlier(Words some) { return __builtin_shufflevector(some, some, 3, 0, 1, 2); }

  /// The neighbours of two diagonals on the one between them.
  static Half neighbours(const Half& before, const Half& after) {
    const Half down_and_left = (before + before).settled() | after;
    return down_and_left | (down_and_left >> 1);
  }
  static Half onto_odd(const Half& even) {
    return neighbours(even, {{even.part[1], even.part[2], even.part[3], later(even.part[0])}});
  }
  static Half onto_even(const Half& odd) {
    return neighbours({{earlier(odd.part[3]), odd.part[0], odd.part[1], odd.part[2]}}, odd);
  }

  /// Fills as much of a board as the views need, from one that begins at `colour`.
  static void store(const Half& even, const Half& odd, std::size_t colour, Board& board) {
    board[0] = earlier(odd.part[3]);
    board[registers] = later(even.part[0]);
    for (std::size_t r = 0; r < Half::registers; ++r) {
      board[colour + (2 * r)] = even.part[r];
      board[colour + (2 * r) + 1] = odd.part[r];
    }
  }

  void find_in_range(const Board& enemies) {
    const View view = {enemies.data()};
    store(onto_even(view.odd()), onto_odd(view.even()), 0, in_range_);
  }

  /// The four neighbours, in the odd half.
  static Half first_steps(Position from) {
    alignas(Half) static constexpr auto around_row_one = tabulate<words>([](std::size_t own,
                                                                            std::size_t lane) {
      const std::size_t word = word_in(lane, (own % 2) + 1);
      return ((word + 1) % words == own ? 0b011U : 0U) | (word == (own + 1) % words ? 0b110U : 0U);
    });
    return (Half::load(around_row_one[word_of(from)].data()) << from.y) >> 1;
  }

  /// Calls `arrive(nearest, distance, first)` if there is a way, with the half that begins at word
  /// `first`.
  template <class Arrive>
  void flood_out(Position from, Side side, std::int64_t& work, const Arrive& arrive) {
    find_in_range(units_[index_of(enemy_of(side))]);
    work += steps_per_search;
    if (has_barren_[index_of(side)] && is_shut_in(from, side, work)) {
      return;
    }
    const std::size_t colour = colour_of(from);
    // NOLINTBEGIN(misc-const-correctness): the asm below claims to change them.
    View open = {&open_[colour]};
    View in_range = {&in_range_[colour]};
    // NOLINTEND(misc-const-correctness)
    Half reached = first_steps(from) & open.odd();
    int distance = 1;
    for (;; distance += 2) {
      // Or else g++ would load both boards ahead of the loop, and run out of registers.
      asm("" : "+r"(open.first), "+r"(in_range.first));
      if ((reached & in_range.odd()).any()) {
        arrive(reached & in_range.odd(), distance, colour + 1);
        break;
      }
      if (distance >= spreads_before_a_check && !still_grows(reached, distance)) [[unlikely]] {
        remember_barren(reached, side, colour);
        break;
      }
      reached = onto_even(reached) & open.even();
      if ((reached & in_range.even()).any()) {
        arrive(reached & in_range.even(), distance + 1, colour);
        break;
      }
      reached = onto_odd(reached) & open.odd();
    }
    work += steps_per_spread * distance;
  }

  /// A bit for each direction from `from` that leads to some squares so far away.
  [[nodiscard]] unsigned flood_back(Half reached, int distance, Position from) const {
    const View open = {&open_[colour_of(from)]};
    if (distance % 2 == 0) {
      reached = onto_odd(reached) & open.odd();
    }
    for (; distance > 2; distance -= 2) {
      reached = onto_odd(onto_even(reached) & open.even()) & open.odd();
    }
    const std::array by_lane = reached.values();
    const std::size_t first = colour_of(from) + 1;
    const std::uint32_t up_and_left = (2 * by_lane[lane_of(word_of(from) - 1, first)]) >> from.y;
    const std::uint32_t right_and_down = by_lane[lane_of(word_of(from) + 1, first)] >> from.y;
    return (up_and_left % 4) | (right_and_down % 4 * 4);
  }

  /// In every lane, the bits that are set in any.
  static Words in_any_lane(const Half& squares) {
    Words bits = squares.merged();
    bits |= __builtin_shufflevector(bits, bits, 2, 3, 0, 1);
    return bits | later(bits);
  }

  /// The first in reading order of some squares, in the half that begins at word `first`.
  static Half first_of(const Half& squares, std::size_t first) {
    alignas(Half) static constexpr auto table =
        tabulate<3>([](std::size_t start, std::size_t lane) { return 1U << word_in(lane, start); });
    const Half word_bits = Half::load(table[first].data());
    const Words rows = in_any_lane(squares);
    const Half top = squares & Half::from([&](std::size_t) { return rows & -rows; });
    // Mostly there is only one in that row, and the flood back need not wait to hear so.
    const std::uint32_t holders = in_any_lane(word_bits & ~top.equals({}))[0];
    if ((holders & (holders - 1)) == 0) [[likely]] {
      return top;
    }
    const int y = std::countr_zero(rows[0]);
    const int x = std::countr_zero(std::rotr(holders, y));
    return top & word_bits.equals(Half::all(1U << word_of({x, y})));
  }

  /// Compares every other odd half of a flood with the one before.
  bool still_grows(const Half& odd, int distance) {
    if (distance % 4 == spreads_before_a_check % 4) {
      earlier_ = odd;
      return true;
    }
    return (odd & ~earlier_).any();
  }

  /// Whether a search fails that begins in or beside the region that the side's last failed search
  /// filled. To flood on from all of it takes few steps. If that finds a square in range, the
  /// region is forgotten and nothing is known; so it may be any set of squares.
  [[gnu::noinline, gnu::flatten]] bool is_shut_in(Position from, Side side, std::int64_t& work) {
    const std::size_t colour = colour_of(from);
    const View open = {&open_[colour]};
    const View in_range = {&in_range_[colour]};
    const Half region = View{&barren_[index_of(side)][colour]}.odd() & open.odd();
    Half reached = first_steps(from) & open.odd();
    if (!(reached & region).any()) {
      return !reached.any();
    }
    for (reached = reached | region;; work += steps_per_spread) {
      const Half between = onto_even(reached) & open.even();
      if (((reached & in_range.odd()) | (between & in_range.even())).any()) {
        has_barren_[index_of(side)] = false;
        return false;
      }
      const Half further = onto_odd(between) & open.odd();
      if (!(further & ~reached).any()) {
        store(between, reached, colour, barren_[index_of(side)]);
        return true;
      }
      reached = further;
    }
  }

  void remember_barren(const Half& odd, Side side, std::size_t colour) {
    store(onto_even(odd) & View{&open_[colour]}.even(), odd, colour, barren_[index_of(side)]);
    has_barren_[index_of(side)] = true;
  }

  void toggle(Position at, Side side) {
    alignas(Half) static constexpr auto in_row =
        tabulate<words>([](std::size_t y, std::size_t lane) {
          return lane / lanes == lane % lanes ? 1U << y : 0U;
        });
    const std::size_t word = word_of(at);
    Words square;
    std::memcpy(&square, &in_row[static_cast<std::size_t>(at.y)][word / registers * lanes],
                sizeof square);
    open_[word % registers] ^= square;
    open_[(word % registers) + registers] ^= later(square);
    units_[index_of(side)][word % registers] ^= square;
  }

  Board floor_ = {};
  Board open_ = {};
  std::array<Board, 2> units_ = {};   ///< By side, and only the first turn of the wheel.
  Board in_range_ = {};               ///< In the search under way, whether open or not.
  Half earlier_ = {};                 ///< For `still_grows`.
  std::array<Board, 2> barren_ = {};  ///< By side: what its last failed search filled.
  std::array<bool, 2> has_barren_ = {};
};

}  // namespace skirmish::cave::tuned
