#pragma once

// Finds steps on a floor of up to 31 by 31 squares, with floods that stay in four registers.

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>

#include "cave/diagonal_squares.hpp"
#include "cave/geometry.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::cave::tuned::diagonal {

template <class Isa>
class Pathfinder {
 public:
  static bool fits(const Floor& floor) { return floor.width < words && floor.height < words; }
  static constexpr int stride() { return words; }

  Pathfinder(const Map& map, const Floor& floor) {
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
    has_failed_ = {};
  }
  void occupy(Position at, Side side) { toggle(word_of(at), Words<Isa>::all(1U << at.y), side); }
  void vacate(Position at, Side side) { occupy(at, side); }

  /// It writes to both words beside the unit. So no address depends on the direction, and the next
  /// search need not wait for that to load the rest of the board.
  void move(Position from, Direction direction, Side side) {
    alignas(Squares) static constexpr auto from_row_one =
        tabulate<nowhere>([](Direction step, std::size_t lane, auto) {
          return lane / lanes == step / 2 ? 1U << (1 + offsets[step].y) : 0U;
        });
    const auto rows = [&](std::size_t later) {
      return (Words<Isa>::load(&from_row_one[direction][later * lanes]) << from.y) >> 1;
    };
    vacate(from, side);
    toggle((word_of(from) - 1) % words, rows(0), side);
    toggle((word_of(from) + 1) % words, rows(1), side);
  }

  /// Where a unit steps that has no enemy beside it. If the registers have room, each first step
  /// has a flood of its own. If not, one finds the destination, and a second comes back from there.
  Direction find_step(Position from, Side side, std::int64_t& work) {
    constexpr bool has_room = Isa::register_bytes >= nowhere * sizeof(Words<Isa>);
    Direction step = nowhere;
    flood_out<has_room ? nowhere : 1>(
        from, side, work,
        [&](const auto& nearest, [[maybe_unused]] int distance, std::size_t first) {
          if constexpr (has_room) {
            step = first_to_arrive<Isa>(nearest, first);
          } else {
            const auto steps = flood_back(first_of(nearest, first), distance, from);
            assert(steps != 0);
            step = static_cast<Direction>(std::countr_zero(steps)) % nowhere;
          }
        });
    return step;
  }

  /// The first of those two: visits each of the nearest squares, and returns their distance.
  template <class Visit>
  int find_nearest(Position from, Side side, std::int64_t& work, const Visit& visit) {
    int found_at = 0;
    flood_out<1>(from, side, work, [&](const Squares& nearest, int distance, std::size_t first) {
      for_each_of(nearest, first, visit);
      found_at = distance;
    });
    return found_at;
  }

  /// The second: a bit for each direction that leads to a destination so far away.
  [[nodiscard]] unsigned find_steps(Position from, Position destination, int distance) const {
    static constexpr auto lone = tabulate<words / 2>(
        [](std::size_t row, std::size_t lane, auto) { return row == lane ? 1U : 0U; });
    const std::size_t first = colour_of(from) + (static_cast<std::size_t>(distance) % 2);
    return flood_back(
        Squares::load(lone[lane_of(word_of(destination), first)].data()) << destination.y, distance,
        from);
  }

 private:
  /// Few floods fail, so it does not pay to look early or often at whether one still grows.
  static constexpr int spreads_before_a_check = 13;
  static constexpr std::int64_t steps_per_search = 30;
  static constexpr std::int64_t steps_per_spread = 5;

  using Squares = Half<Isa>;

  /// Calls `arrive(nearest, distance, first)` if there is a way, with the half that begins at word
  /// `first`.
  template <std::size_t Floods, class Arrive>
  void flood_out(Position from, Side side, std::int64_t& work, const Arrive& arrive) {
    const View<Isa> enemies = {units_[index_of(enemy_of(side))].data()};
    store(onto_even(enemies.odd()), onto_odd(enemies.even()), 0, in_range_);
    work += steps_per_search;
    if (has_failed_[index_of(side)] && is_shut_in(from, side, work)) {
      return;
    }
    const std::size_t colour = colour_of(from);
    // NOLINTBEGIN(misc-const-correctness): the asm below claims to change them.
    View<Isa, Floods> open = {&open_[colour]};
    View<Isa, Floods> in_range = {&in_range_[colour]};
    // NOLINTEND(misc-const-correctness)
    auto reached = first_steps<Isa, Floods>(from) & open.odd();
    int distance = 1;
    for (;; distance += 2) {
      // Or else g++ would load both boards ahead of the loop, and run out of registers.
      asm("" : "+r"(open.first), "+r"(in_range.first));
      if ((reached & in_range.odd()).any()) {
        arrive(reached & in_range.odd(), distance, colour + 1);
        break;
      }
      if (distance >= spreads_before_a_check && !still_grows(reached, distance)) [[unlikely]] {
        remember_failure(joined(reached), side, colour);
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
  [[nodiscard]] unsigned flood_back(Squares reached, int distance, Position from) const {
    const View<Isa> open = {&open_[colour_of(from)]};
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

  /// What any of some floods has reached.
  template <class Floods>
  static Squares joined(const Floods& floods) {
    if constexpr (Floods::width == lanes) {
      return floods;
    } else {
      return Squares::from([&](std::size_t r) { return Isa::joined(floods.part[r]); });
    }
  }

  /// Compares every other odd half of a flood with the one before.
  template <class Floods>
  bool still_grows(const Floods& odd, int distance) {
    if (distance % 4 == spreads_before_a_check % 4) {
      earlier_ = joined(odd);
      return true;
    }
    return (joined(odd) & ~earlier_).any();
  }

  /// Whether a search fails that begins in or beside the region that the side's last failed search
  /// filled. To flood on from all of it takes few steps. If that finds a square in range, the
  /// region is forgotten and nothing is known; so it may be any set of squares.
  [[gnu::noinline, gnu::flatten]] bool is_shut_in(Position from, Side side, std::int64_t& work) {
    const std::size_t colour = colour_of(from);
    const View<Isa> open = {&open_[colour]};
    const View<Isa> in_range = {&in_range_[colour]};
    const Squares region = View<Isa>{&failed_[index_of(side)][colour]}.odd() & open.odd();
    Squares reached = first_steps<Isa, 1>(from) & open.odd();
    if (!(reached & region).any()) {
      return !reached.any();
    }
    for (reached = reached | region;; work += steps_per_spread) {
      const Squares between = onto_even(reached) & open.even();
      if (((reached & in_range.odd()) | (between & in_range.even())).any()) {
        has_failed_[index_of(side)] = false;
        return false;
      }
      const Squares further = onto_odd(between) & open.odd();
      if (!(further & ~reached).any()) {
        store(between, reached, colour, failed_[index_of(side)]);
        return true;
      }
      reached = further;
    }
  }

  void remember_failure(const Squares& odd, Side side, std::size_t colour) {
    store(onto_even(odd) & View<Isa>{&open_[colour]}.even(), odd, colour, failed_[index_of(side)]);
    has_failed_[index_of(side)] = true;
  }

  /// Fills or empties some rows of a word, which are given in every lane.
  void toggle(std::size_t word, const Words<Isa>& rows, Side side) {
    const auto squares = (rows & Words<Isa>::only(word / registers)).part[0];
    open_[word % registers] ^= squares;
    open_[(word % registers) + registers] ^= Squares::template rotated_in_fours<1>(squares);
    units_[index_of(side)][word % registers] ^= squares;
  }

  Board<Isa> floor_ = {};
  Board<Isa> open_ = {};
  std::array<Board<Isa>, 2> units_ = {};   ///< By side, and only the first eight registers.
  Board<Isa> in_range_ = {};               ///< In the search under way, whether open or not.
  Squares earlier_ = {};                   ///< For `still_grows`.
  std::array<Board<Isa>, 2> failed_ = {};  ///< By side: what its last failed search filled.
  std::array<bool, 2> has_failed_ = {};
};

}  // namespace skirmish::cave::tuned::diagonal
