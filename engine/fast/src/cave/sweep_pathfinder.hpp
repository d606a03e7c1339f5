#pragma once

// Finds steps on a floor of middling size, where it is cheaper to sweep over half of the map at
// each step of a flood than to keep track of where the flood is.
//
// The layout is that of diagonal_layout.hpp, grown and kept in memory. The wrapped diagonals
// are dealt out to as many *columns* as it takes, four to each, so that neighbouring diagonals are
// in the same lane of neighbouring columns. The rows are dealt out likewise to `Planes` words:
// row y is bit y / Planes of plane y % Planes.

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>
#include <vector>

#include "cave/failed_region.hpp"
#include "cave/geometry.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::cave::tuned {

template <class Isa, std::size_t Planes>
class SweepPathfinder {
 public:
  static bool fits(const Floor& floor) {
    return std::max(floor.width, floor.height) < too_large &&
           floor.height < static_cast<int>(Planes) * word_bits;
  }
  [[nodiscard]] int stride() const { return static_cast<int>(columns_ * lanes); }

  SweepPathfinder(const Map& map, const Floor& floor)
      : width_(floor.width),
        columns_(2 * ((static_cast<std::size_t>(floor.width) / (2 * lanes)) + 1)),
        floor_(columns_),
        reached_(columns_),
        failed_{FailedRegion(words()), FailedRegion(words())} {
    assert(fits(floor));
    for (int diagonal = -1; diagonal < floor.width + floor.height; ++diagonal) {
      const auto wrapped = static_cast<std::size_t>((diagonal + stride()) % stride());
      first_words_.push_back((wrapped % columns_ * column_words) + (wrapped / columns_));
    }
    floor.for_each_square(map, [&](Position at, bool is_floor) {
      toggle(floor_, {address_of(at).word, is_floor ? address_of(at).bit : 0});
    });
  }

  void clear() {
    open_ = floor_;
    units_.fill(Board(columns_));
    for (FailedRegion& region : failed_) {
      region.forget();
    }
  }

  void occupy(Position at, Side side) {
    toggle(open_, address_of(at));
    toggle(units_[index_of(side)], address_of(at));
  }

  void vacate(Position at, Side side) {
    occupy(at, side);
    for (FailedRegion& region : failed_) {
      if (!region.empty()) {
        region.forget_if_any_of(addresses_beside(at));
      }
    }
  }

  void move(Position from, Direction direction, Side side) {
    vacate(from, side);
    occupy(beside(from, direction), side);
  }

  /// Where a unit steps that has no enemy beside it. One flood finds the destination, and a second
  /// comes back from there.
  [[gnu::noinline, gnu::flatten]] Direction find_step(Position from, Side side,
                                                      std::int64_t& work) {
    const int distance = search(from, side, work);
    if (distance == 0) {
      return nowhere;
    }
    const std::size_t colour = colour_of({from.x + distance, from.y});
    const unsigned steps =
        find_steps(from, first_of(keep_in_range(colour, side), colour), distance);
    assert(steps != 0);
    return static_cast<Direction>(std::countr_zero(steps));
  }

  /// The first of those floods: visits each of the nearest squares, and returns their distance.
  template <class Visit>
  int find_nearest(Position from, Side side, std::int64_t& work, const Visit& visit) {
    const int distance = search(from, side, work);
    const std::size_t colour = colour_of({from.x + distance, from.y});
    const Rows rows = distance == 0 ? Rows{} : keep_in_range(colour, side);
    for (std::size_t plane = 0; plane < Planes; ++plane) {
      for (Word bits = rows[plane]; bits != 0; bits &= bits - 1) {
        const int y = row_of(bits, plane);
        for (int x = (y + static_cast<int>(colour)) % 2; x < width_; x += 2) {
          if (is_reached({x, y})) {
            visit(Position{x, y});
          }
        }
      }
    }
    return distance;
  }

  /// The second: a bit for each direction that leads to a destination so far away.
  [[nodiscard]] unsigned find_steps(Position from, Position destination, int distance) {
    flood_back(destination, distance - 1);
    return directions_among(addresses_beside(from),
                            [&](std::size_t word) { return at(reached_, word); });
  }

 private:
  using Word = std::uint64_t;
  static constexpr int word_bits = 64;
  /// From here on, the cone is the faster for most searches.
  static constexpr int too_large = 160;
  static constexpr std::size_t lanes = 4;
  static constexpr std::size_t column_words = Planes * lanes;
  static constexpr int sweeps_between_checks = 16;
  static constexpr std::int64_t steps_per_look = 30;
  static constexpr std::size_t steps_per_sweep = 4;

  using Column = Lanes<Isa, Word, column_words>;
  using Rows = std::array<Word, Planes>;
  using Board = std::vector<Column>;  ///< A column's colour is the parity of its index.

  [[nodiscard]] std::size_t words() const { return columns_ * column_words; }
  static Word at(const Board& board, std::size_t word) {
    Word value = 0;
    std::memcpy(&value, reinterpret_cast<const char*>(board.data()) + (word * sizeof value),
                sizeof value);
    return value;
  }
  static void toggle(Board& board, BitAddress address) {
    const Word value = at(board, address.word) ^ address.bit;
    std::memcpy(reinterpret_cast<char*>(board.data()) + (address.word * sizeof value), &value,
                sizeof value);
  }

  /// A position may be one square outside of the floor. Row -1 is the last bit, which is wall.
  [[nodiscard]] BitAddress address_of(Position square) const {
    const int diagonal = square.x + square.y + 1;
    const int shifted = square.y + int{Planes * word_bits};
    const auto row = static_cast<std::size_t>(shifted);
    return {first_words_[static_cast<std::size_t>(diagonal)] + (row % Planes * lanes),
            Word{1} << (row / Planes % word_bits)};
  }
  [[nodiscard]] BitAddresses addresses_beside(Position square) const {
    return {address_of(beside(square, 0)), address_of(beside(square, 1)),
            address_of(beside(square, 2)), address_of(beside(square, 3))};
  }

  /// The neighbours of two columns on the one between them.
  static Column neighbours(const Column& before, const Column& after) {
    constexpr std::size_t plane = Column::registers / Planes;
    constexpr std::size_t last_plane = Column::registers - plane;
    const Column down_and_left =
        after | Column::from([&](std::size_t r) {
          return r < plane ? before.part[r + last_plane] << 1 : before.part[r - plane];
        });
    return down_and_left | Column::from([&](std::size_t r) {
             return r < last_plane ? down_and_left.part[r + plane]
                                   : down_and_left.part[r - last_plane] >> 1;
           });
  }

  /// A board on its way through sweeps. Each waits longest for the column at the other colour's
  /// edge, whose lanes it must rotate; so that one stays in registers.
  struct Sweeper {
    const Column* from = nullptr;
    std::size_t last = 0;
    Column edge;

    /// Calls `visit(index, the squares beside any of from)` for each column of a colour, which
    /// returns the column as it then is.
    template <std::size_t Colour, class Visit>
    void sweep(const Visit& visit) {
      edge = Colour == 0
                 ? visit(0, neighbours(edge.template rotated<lanes, lanes - 1>(), from[1]))
                 : visit(last, neighbours(from[last - 1], edge.template rotated<lanes, 1>()));
#pragma GCC unroll 1
      for (std::size_t index = 2 - Colour; index != last + 1 - Colour; index += 2) {
        visit(index, neighbours(from[index - 1], from[index + 1]));
      }
    }
  };

  [[nodiscard]] Sweeper sweeper(const Board& board, std::size_t from_colour) const {
    return {board.data(), columns_ - 1, board[from_colour * (columns_ - 1)]};
  }

  /// A visit that takes the flood one step further.
  auto spreading() {
    return [open = open_.data(), reached = reached_.data()](std::size_t index, const Column& near) {
      const Column column = near & open[index];
      column.store_in(reached[index]);
      return column;
    };
  }

  /// Starts a flood, and takes it as far as colour 1.
  Sweeper seed(Position square) {
    for (std::size_t index = colour_of(square); index < columns_; index += 2) {
      Column{}.store_in(reached_[index]);
    }
    toggle(reached_, address_of(square));
    Sweeper flood = sweeper(reached_, colour_of(square));
    if (colour_of(square) == 0) {
      flood.template sweep<1>(spreading());
    }
    return flood;
  }

  /// How far the flood came, and whether it holds squares in range. It meets an enemy one step
  /// after it has reached them.
  std::pair<int, bool> flood_out(Position from, const Board& enemies) {
    Sweeper flood = seed(from);
    typename Column::Register met = {};
    const auto visit = [&, spread = spreading(), enemy = enemies.data()](std::size_t index,
                                                                         const Column& near) {
      met |= (near & enemy[index]).merged();
      return spread(index, near);
    };
    for (int distance = colour_of(from) == 0 ? 1 : 0;;) {
      for (const int check = distance + sweeps_between_checks; distance < check; distance += 2) {
        flood.template sweep<0>(visit);
        if (Isa::any(met)) {
          return {distance, true};
        }
        flood.template sweep<1>(visit);
        if (Isa::any(met)) {
          return {distance + 1, true};
        }
      }
      if (!still_grows(enemies)) {
        return {distance, false};
      }
    }
  }

  /// Whether the next sweep, onto colour 0, will find a new square or an enemy.
  [[nodiscard]] bool still_grows(const Board& enemies) const {
    Column news = {};
    sweeper(reached_, 1).template sweep<0>([&](std::size_t index, const Column& near) {
      news = news | (near & ((open_[index] & ~reached_[index]) | enemies[index]));
      return near;
    });
    return news.any();
  }

  /// The distance of the nearest squares in range, which the flood then holds; 0 if there are none.
  int search(Position from, Side side, std::int64_t& work) {
    FailedRegion& failed = failed_[index_of(side)];
    const BitAddresses steps = addresses_beside(from);
    work += steps_per_look;
    const auto worth_a_search = [&](std::size_t word) { return at(open_, word) & ~failed[word]; };
    if (directions_among(steps, worth_a_search) == 0) {
      return 0;
    }
    const auto [distance, found] = flood_out(from, units_[index_of(enemy_of(side))]);
    work += (distance + 1) * static_cast<std::int64_t>(steps_per_sweep + (columns_ * Planes));
    if (found) {
      return distance;
    }
    for (std::size_t word = 0; word < words(); ++word) {
      failed.add(word, at(reached_, word));
    }
    // A first step that leads nowhere has dropped out of the flood.
    for (const BitAddress& step : steps) {
      failed.add(step.word, at(open_, step.word) & step.bit);
    }
    return 0;
  }

  /// Cuts one colour of the flood down to the squares in range, and returns the rows that have any.
  Rows keep_in_range(std::size_t colour, Side side) {
    const Board& enemies = units_[index_of(enemy_of(side))];
    Column all = {};
    const auto keep = [&, reached = reached_.data()](std::size_t index, const Column& near) {
      const Column in_range = near & reached[index];
      in_range.store_in(reached[index]);
      all = all | in_range;
      return in_range;
    };
    if (colour == 0) {
      sweeper(enemies, 1).template sweep<0>(keep);
    } else {
      sweeper(enemies, 0).template sweep<1>(keep);
    }
    Rows rows = {};
    for (std::size_t word = 0; const Word bits : all.values()) {
      rows[word++ / lanes] |= bits;
    }
    return rows;
  }

  /// The first among the bits of a plane.
  static int row_of(Word bits, std::size_t plane) {
    return (std::countr_zero(bits) * int{Planes}) + static_cast<int>(plane);
  }

  [[nodiscard]] bool is_reached(Position square) const {
    const BitAddress address = address_of(square);
    return (at(reached_, address.word) & address.bit) != 0;
  }

  /// The first square in reading order of one colour of the flood, which has these rows.
  [[nodiscard]] Position first_of(const Rows& rows, std::size_t colour) const {
    int y = Planes * word_bits;
    for (std::size_t plane = 0; plane < Planes; ++plane) {
      y = std::min(y, row_of(rows[plane], plane));
    }
    Position square = {(y + static_cast<int>(colour)) % 2, y};
    while (!is_reached(square)) {
      square.x += 2;
    }
    return square;
  }

  /// It may go one step too far, which changes only the other colour.
  void flood_back(Position destination, int distance) {
    Sweeper flood = seed(destination);
    const auto spread = spreading();
    for (distance -= colour_of(destination) == 0 ? 1 : 0; distance > 0; distance -= 2) {
      flood.template sweep<0>(spread);
      flood.template sweep<1>(spread);
    }
  }

  int width_;
  std::size_t columns_;  ///< Even, and enough to leave a wall where the diagonals wrap.
  std::vector<std::size_t> first_words_;  ///< In plane 0, by diagonal from -1 on.
  Board floor_;
  Board open_;
  Board reached_;
  std::array<Board, 2> units_;          ///< By side.
  std::array<FailedRegion, 2> failed_;  ///< By side.
};

}  // namespace skirmish::cave::tuned
