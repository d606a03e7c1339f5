#pragma once

// Finds steps on the largest floors, in time that grows with the distance and not with the map.
//
// Along a diagonal, a square's *place* is (x - y) / 2, rounded down. Its four neighbours are two
// places on each of the diagonals beside it: the same and the one below if its colour is even, and
// the same and the one above if it is odd. The places are cut into *strips* of 64, a word each.
//
// A flood reaches one more diagonal on either side with each step, and touches only that cone. Now
// and then it narrows the cone again to where it still grows.
//
// Four floods run in the lanes of one vector: from all of the unit's first steps, and from only the
// earliest one, two and three. The more of them arrive at once, the earlier the step.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "cave/failed_region.hpp"
#include "cave/geometry.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::cave::tuned {

template <class Isa>
class ConePathfinder {
 public:
  [[nodiscard]] int stride() const { return stride_; }

  ConePathfinder(const Map& map, const Floor& floor)
      : stride_(floor.width + 1),
        diagonals_(floor.width + floor.height + (2 * margin)),
        origin_(2 * (word_bits + (floor.height / 2) + 1)),
        strips_(static_cast<std::size_t>(place_of({floor.width, 0}) / word_bits) + 2),
        lines_(strips_.size() * static_cast<std::size_t>(diagonals_)),
        failed_{FailedRegion(lines_.size()), FailedRegion(lines_.size())} {
    floor.for_each_square(map, [&](Position at, bool is_floor) {
      lines_[line_of(at)].floor |= is_floor ? bit_of(at) : 0;
      Range& extent = strip(place_of(at) / word_bits).extent;
      extent = extent.joined({diagonal_of(at), diagonal_of(at)});
    });
  }

  void clear() {
    for (Line& line : lines_) {
      line.open = line.floor;
      line.units = {};
    }
    for (FailedRegion& region : failed_) {
      region.forget();
    }
  }

  void occupy(Position at, Side side) {
    Line& line = lines_[line_of(at)];
    line.open ^= bit_of(at);
    line.units[index_of(side)] ^= bit_of(at);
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

  /// Where a unit steps that has no enemy beside it.
  [[gnu::noinline, gnu::flatten]] Direction find_step(Position from, Side side,
                                                      std::int64_t& work) {
    FailedRegion& failed = failed_[index_of(side)];
    work += steps_per_look;
    const auto worth_a_search = [&](std::size_t line) { return lines_[line].open & ~failed[line]; };
    if (directions_among(addresses_beside(from), worth_a_search) == 0) {
      return nowhere;
    }
    const std::size_t enemy = index_of(enemy_of(side));
    seed(from);
    const std::optional<std::size_t> colour = flood(colour_of(from), enemy, work);
    const Direction step = colour ? step_to_first_in_range(*colour, enemy) : nowhere;
    if (!colour) {
      seed(from);  // A first step that leads nowhere has dropped out of the flood.
      for_each_touched([&](std::size_t line) { failed.add(line, lines_[line].main_flood()); });
    }
    work += steps_per_search + erase();
    return step;
  }

 private:
  using Word = std::uint64_t;
  using Floods = Lanes<Isa, Word, nowhere>;
  static constexpr int word_bits = std::numeric_limits<Word>::digits;
  static constexpr int margin = 2;  ///< Empty diagonals at each end. There is an empty strip too.
  static constexpr int spreads_between_narrowings = 16;
  static constexpr std::int64_t steps_per_look = 10;
  static constexpr std::int64_t steps_per_search = 50;
  static constexpr std::int64_t steps_per_strip = 10;

  /// One diagonal of one strip.
  struct Line {
    Floods reached = {};  ///< Empty between searches.
    Word floor = 0;
    Word open = 0;
    std::array<Word, 2> units = {};  ///< By side.

    [[nodiscard]] Word main_flood() const { return reached.part[0][0]; }
  };

  /// Of diagonals or of strips, with its bounds. Widening leaves the empty one empty.
  struct Range {
    int first = std::numeric_limits<int>::max() / 2;
    int last = -first;

    [[nodiscard]] Range widened(int by) const { return {first - by, last + by}; }
    [[nodiscard]] Range joined(Range other) const {
      return {std::min(first, other.first), std::max(last, other.last)};
    }
    [[nodiscard]] Range within(Range other) const {
      return {std::max(first, other.first), std::min(last, other.last)};
    }
  };

  struct Strip {
    Range extent;   ///< The diagonals that cross the floor's rectangle.
    Range front;    ///< The tip of the cone.
    Range touched;  ///< Those that may hold something of the flood.
    Range next_front;
  };

  // A position may be one square outside of the floor.
  static int diagonal_of(Position at) { return at.x + at.y + margin; }
  [[nodiscard]] int place_of(Position at) const { return (at.x - at.y + origin_) >> 1; }
  [[nodiscard]] Word bit_of(Position at) const {
    return Word{1} << (place_of(at) & (word_bits - 1));
  }
  [[nodiscard]] std::size_t line_at(int number, int diagonal) const {
    const int line = (number * diagonals_) + diagonal;
    return static_cast<std::size_t>(line);
  }
  [[nodiscard]] std::size_t line_of(Position at) const {
    return line_at(place_of(at) >> std::countr_zero(unsigned{word_bits}), diagonal_of(at));
  }
  Strip& strip(int number) { return strips_[static_cast<std::size_t>(number)]; }

  [[nodiscard]] BitAddresses addresses_beside(Position at) const {
    BitAddresses addresses;
    for (Direction direction = 0; direction != nowhere; ++direction) {
      addresses[direction] = {line_of(beside(at, direction)), bit_of(beside(at, direction))};
    }
    return addresses;
  }

  /// The squares of a line of this colour that are beside any of `squares_of(a line)`.
  template <class Squares>
  [[nodiscard]] auto neighbours(const Line* line, std::size_t colour,
                                const Squares& squares_of) const {
    const auto either_side = [&](const Line* of) { return squares_of(of[-1]) | squares_of(of[1]); };
    const auto same = either_side(line);
    return colour == 0 ? same | (same + same) | (either_side(line - diagonals_) >> (word_bits - 1))
                       : same | (same >> 1) | (either_side(line + diagonals_) << (word_bits - 1));
  }

  /// Calls `visit(line, diagonal)` for those of one colour in a strip, and returns the work.
  template <class Visit>
  int for_each_line(int number, Range diagonals, std::size_t colour, const Visit& visit) {
    const int first = diagonals.first + ((diagonals.first ^ static_cast<int>(colour)) & 1);
    // NOLINTNEXTLINE(misc-const-correctness): some visitors write.
    Line* const lines = &lines_[line_at(number, 0)];
    for (std::ptrdiff_t diagonal = first; diagonal <= diagonals.last; diagonal += 2) {
      visit(lines + diagonal, static_cast<int>(diagonal));
    }
    return std::max(0, diagonals.last - first);
  }

  template <class Visit>
  void for_each_touched(const Visit& visit) {
    for (int number = touched_.first; number <= touched_.last; ++number) {
      const Range diagonals = strip(number).touched;
      for (int diagonal = diagonals.first; diagonal <= diagonals.last; ++diagonal) {
        visit(line_at(number, diagonal));
      }
    }
  }

  /// The diagonals of a strip that the flood can reach in so many spreads.
  Range cone(int number, int spreads) {
    return strip(number).front.widened(spreads).within(strip(number).extent);
  }

  /// The strips that a flood from these squares of one can reach before the next narrowing.
  [[nodiscard]] Range strips_near(int number, Word squares) const {
    constexpr int reach = (spreads_between_narrowings / 2) + 1;
    return Range{number - (squares << (word_bits - reach) != 0 ? 1 : 0),
                 number + (squares >> (word_bits - reach) != 0 ? 1 : 0)}
        .within({1, static_cast<int>(strips_.size()) - 2});
  }

  void seed(Position from) {
    constexpr Word in = ~Word{0};
    static constexpr std::array<std::array<Word, nowhere>, nowhere> floods_from = {
        {{in, in, in, in}, {in, 0, in, in}, {in, 0, 0, in}, {in, 0, 0, 0}}};
    for (Direction direction = 0; direction != nowhere; ++direction) {
      const Position step = beside(from, direction);
      Line& line = lines_[line_of(step)];
      const Floods seeds =
          Floods::all(line.open & bit_of(step)) & Floods::load(floods_from[direction].data());
      (line.reached | seeds).store_in(line.reached);
    }
    growing_ = strips_near(place_of(from) / word_bits, bit_of(from));
    for (int number = growing_.first; number <= growing_.last; ++number) {
      strip(number).front = {diagonal_of(from), diagonal_of(from)};
    }
  }

  /// The colour of the nearest squares in range. The flood meets an enemy one step after them.
  std::optional<std::size_t> flood(std::size_t colour, std::size_t enemy, std::int64_t& work) {
    for (int spreads = 2; growing_.first <= growing_.last; colour ^= 1U) {
      if (colour == 0 ? spread<0>(spreads, enemy, work) : spread<1>(spreads, enemy, work)) {
        note_touched(spreads);
        return colour ^ 1U;
      }
      if (++spreads == spreads_between_narrowings) {
        note_touched(spreads);
        narrow_cones(spreads, colour ^ 1U, enemy, work);
        spreads = 0;
      }
    }
    return std::nullopt;
  }

  /// Takes the floods one step further, and tells whether they met an enemy.
  template <std::size_t Colour>
  bool spread(int spreads, std::size_t enemy, std::int64_t& work) {
    Floods met = {};
    for (int number = growing_.first; number <= growing_.last; ++number) {
      work += steps_per_strip +
              for_each_line(number, cone(number, spreads), Colour, [&](Line* line, int) {
                const Floods near =
                    neighbours(line, Colour, [](const Line& of) { return of.reached; });
                met = met | (near & Floods::all(line->units[enemy]));
                (near & Floods::all(line->open)).store_in(line->reached);
              });
    }
    return met.part[0][0] != 0;
  }

  /// Moves the cones' tips to where the next spread, onto `colour`, will find something new.
  void narrow_cones(int spreads, std::size_t colour, std::size_t enemy, std::int64_t& work) {
    Range growing;
    for (int number = growing_.first; number <= growing_.last; ++number) {
      work += for_each_line(number, cone(number, spreads), colour, [&](Line* line, int diagonal) {
        const Word news = neighbours(line, colour, [](const Line& of) { return of.main_flood(); }) &
                          ((line->open & ~line->main_flood()) | line->units[enemy]);
        if (news != 0) {
          const Range near = strips_near(number, news);
          growing = growing.joined(near);
          for (int other = near.first; other <= near.last; ++other) {
            strip(other).next_front = strip(other).next_front.joined({diagonal, diagonal});
          }
        }
      });
    }
    growing_ = growing;
    for (int number = growing_.first; number <= growing_.last; ++number) {
      strip(number).front = std::exchange(strip(number).next_front, {});
    }
  }

  void note_touched(int spreads) {
    touched_ = touched_.joined(growing_);
    for (int number = growing_.first; number <= growing_.last; ++number) {
      strip(number).touched = strip(number).touched.joined(cone(number, spreads));
    }
  }

  Direction step_to_first_in_range(std::size_t colour, std::size_t enemy) {
    // The row, less a constant, and then the diagonal: a key to reading order. The low bits say
    // where the square is kept.
    constexpr int line_bits = 24;
    constexpr int diagonal_bits = 16;
    auto first = std::numeric_limits<std::int64_t>::max();
    for (int number = touched_.first; number <= touched_.last; ++number) {
      for_each_line(number, strip(number).touched, colour, [&](const Line* line, int diagonal) {
        const Word in_range = line->main_flood() & neighbours(line, colour, [&](const Line& of) {
                                return of.units[enemy];
                              });
        const std::int64_t row =
            (diagonal >> 1) - (number * word_bits) + std::countl_zero(in_range | 1U);
        const std::int64_t key =
            (((row << diagonal_bits) + diagonal) << line_bits) + (line - lines_.data());
        first = std::min(first, in_range != 0 ? key : first);
      });
    }
    const Line& line = lines_[static_cast<std::size_t>(first & ((1 << line_bits) - 1))];
    const Word destination =
        std::bit_floor(line.main_flood() &
                       neighbours(&line, colour, [&](const Line& of) { return of.units[enemy]; }));
    const std::array floods = line.reached.values();
    const auto arrived = [&](std::size_t lane) {
      return Direction{(floods[lane] & destination) != 0};
    };
    return 3 - arrived(1) - arrived(2) - arrived(3);
  }

  /// Returns the work.
  std::int64_t erase() {
    std::int64_t work = 0;
    for_each_touched([&](std::size_t line) {
      lines_[line].reached = {};
      ++work;
    });
    for (int number = touched_.first; number <= touched_.last; ++number) {
      strip(number).touched = {};
    }
    touched_ = {};
    return work;
  }

  int stride_;
  int diagonals_;  ///< In each strip.
  int origin_;     ///< Added to x - y. It is even, and leaves the first strip empty.
  std::vector<Strip> strips_;
  std::vector<Line> lines_;
  std::array<FailedRegion, 2> failed_;  ///< By side.
  Range growing_;                       ///< The strips that have a front.
  Range touched_;
};

}  // namespace skirmish::cave::tuned
