#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>

#include "cave/tuned/geometry.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::cave {

/// Finds steps on a floor that is no wider or higher than a Word has bits, so that a whole half
/// board stays in registers.
template <class Isa, class Word>
class SmallPathfinder {
 public:
  static constexpr int side_length = std::numeric_limits<Word>::digits;

  SmallPathfinder(const Map& map, Box bounds) {
    std::array<std::array<Word, pairs>, 2> floor = {};
    for (std::size_t pair = 0; pair < pairs; ++pair) {
      const Position from = {bounds.first.x, bounds.first.y + static_cast<int>(2 * pair)};
      const auto top = static_cast<Word>(floor_bits(map, from));
      const auto bottom = static_cast<Word>(floor_bits(map, {from.x, from.y + 1}));
      for (const std::size_t colour : {0U, 1U}) {
        floor[colour][lane_of(pair)] = (top & top_row<Word>(colour)) | (bottom & ~top_row<Word>(colour));
      }
      std::array<Word, pairs> only = {};
      only[lane_of(pair)] = ~Word{0};
      only_pair_[pair + 1] = Half::load(only.data());
    }
    floor_ = {Half::load(floor[0].data()), Half::load(floor[1].data())};
  }

  void clear() {
    open_ = floor_;
    units_ = {};
  }
  void occupy(Position at, Side side) { toggle(at, side); }
  void vacate(Position at, Side side) { toggle(at, side); }

  /// Where a unit steps that has no enemy beside it.
  Direction find_step(Position from, Side side, std::int64_t& work) const {
    const Board& enemies = units_[static_cast<std::size_t>(enemy_of(side))];
    const std::size_t own = colour_of(from);
    const Ground even = ground(own, enemies);
    const Ground odd = ground(own ^ 1U, enemies);
    if (!(even.in_range | odd.in_range).any()) {
      return nowhere;
    }
    if constexpr (Half::registers == 1) {
      return search_with_four_floods(from, odd, even, work);
    } else {
      return search_out_and_back(from, odd, even, work);
    }
  }

 private:
  static constexpr std::size_t pairs = side_length / 2;
  static constexpr std::int64_t steps_per_spread = pairs * pairs / 64;
  using Half = Lanes<Isa, Word, pairs>;
  using Board = std::array<Half, 2>;  ///< By colour.

  /// What a flood meets on the squares of one colour.
  struct Ground {
    Half top;  ///< `top_row` in every lane.
    Half open;
    Half in_range;
  };

  /// Pairs are dealt out to the registers in turn. So the pair above or below is in the same lane of
  /// the next register, and only one register in each direction needs its lanes moved.
  static std::size_t lane_of(std::size_t pair) { return (pair % Half::registers * Half::width) + (pair / Half::registers); }

  template <std::size_t... Lane>
  static Half vertical_neighbours(const Half& squares, const Half& top, std::index_sequence<Lane...> /*unused*/) {
    constexpr std::size_t last = Half::registers - 1;
    const typename Half::Register none = {};
    const Half above = Half::from([&](std::size_t r) {
      return r > 0 ? squares.part[r - 1] : __builtin_shufflevector(none, squares.part[last], (Half::width - 1 + Lane)...);
    });
    const Half below = Half::from([&](std::size_t r) {
      return r < last ? squares.part[r + 1] : __builtin_shufflevector(squares.part[0], none, (Lane + 1)...);
    });
    return above.where(top, below);
  }

  /// The open squares of `onto` that are beside any of `squares`.
  static Half spread(const Half& squares, const Ground& onto) {
    const Half vertical = vertical_neighbours(squares, onto.top, std::make_index_sequence<Half::width>{});
    return (((squares + squares) | (squares >> 1) | squares) | vertical) & onto.open;
  }

  [[nodiscard]] Ground ground(std::size_t colour, const Board& enemies) const {
    Ground result = {Half::all(top_row<Word>(colour)), open_[colour], {}};
    result.in_range = spread(enemies[colour ^ 1U], result);
    return result;
  }

  /// Row -1 is allowed, and empty.
  [[nodiscard]] Half only(Position at) const {
    return only_pair_[static_cast<std::size_t>(at.y + 2) / 2] & Half::all(Word{1} << at.x);
  }

  void toggle(Position at, Side side) {
    const Half square = only(at);
    Half& open = open_[colour_of(at)];
    Half& units = units_[static_cast<std::size_t>(side)][colour_of(at)];
    open = open ^ square;
    units = units ^ square;
  }

  /// One square of a half board.
  struct Bit {
    std::size_t pair = 0;
    Word mask = 0;

    [[nodiscard]] bool is_in(const Half& squares) const { return (squares[lane_of(pair)] & mask) != 0; }
  };

  static Bit first_in_reading_order(const Half& squares, const Half& top) {
    const std::size_t lane = Isa::first_nonzero(squares.merged());
    std::size_t first = Half::registers - 1;
    for (std::size_t r = first; r-- > 0;) {
      first = squares[(r * Half::width) + lane] != 0 ? r : first;
    }
    const Word both_rows = squares[(first * Half::width) + lane];
    const Word upper = both_rows & top.part[0][0];
    const Word row = upper != 0 ? upper : both_rows;
    return {(lane * Half::registers) + first, static_cast<Word>(row & (~row + 1))};
  }

  /// The first steps that come before left, before right and before down in reading order.
  [[nodiscard]] std::array<Half, 3> earlier_steps(Position from) const {
    const Half unit = only(from);
    const Half up = only({from.x, from.y - 1});
    return {up, up | (unit >> 1), up | (unit >> 1) | (unit + unit)};
  }

  /// Spreads `reached` from the first steps until it holds a square in range, and returns the ground
  /// that it then stands on, or null if it stops growing first. A flood can always step back, so it
  /// holds all that it held two steps before.
  template <class OnSpread>
  static bool flood(Half& reached, const Ground& odd, const Ground& even, int& distance, const OnSpread& on_spread) {
    for (distance = 1; !(reached & odd.in_range).any(); ++distance) {
      const Half before = reached;
      reached = spread(reached, even);
      on_spread(even);
      if (++distance; (reached & even.in_range).any()) {
        return true;
      }
      reached = spread(reached, odd) | before;
      on_spread(odd);
      if (!reached.differs_from(before)) {
        return false;
      }
    }
    return true;
  }

  /// Beside the flood from all first steps run three from the earlier ones alone. The more of them
  /// arrive at the destination as soon as it does, the earlier the step. Where a half board is one
  /// register, they fit in the time that the first flood spends waiting for its own results.
  Direction search_with_four_floods(Position from, const Ground& odd, const Ground& even, std::int64_t& work) const {
    Half reached = spread(only(from), odd);
    std::array<Half, 3> rivals = earlier_steps(from);
    rivals = {rivals[0] & odd.open, rivals[1] & odd.open, rivals[2] & odd.open};
    int distance = 0;
    const bool found = flood(reached, odd, even, distance, [&](const Ground& onto) {
      rivals = {spread(rivals[0], onto), spread(rivals[1], onto), spread(rivals[2], onto)};
    });
    work += steps_per_spread * distance;
    if (!found) {
      return nowhere;
    }
    const Bit chosen = destination(reached, from, distance, odd, even);
    return Direction{3} - chosen.is_in(rivals[0]) - chosen.is_in(rivals[1]) - chosen.is_in(rivals[2]);
  }

  /// One flood finds the destination, and a second comes back from there to the first steps.
  Direction search_out_and_back(Position from, const Ground& odd, const Ground& even, std::int64_t& work) const {
    Half reached = spread(only(from), odd);
    int distance = 0;
    const bool found = flood(reached, odd, even, distance, [](const Ground&) {});
    work += steps_per_spread * distance;
    if (!found) {
      return nowhere;
    }
    const Bit chosen = destination(reached, from, distance, odd, even);
    Half homeward = only_pair_[chosen.pair + 1] & Half::all(chosen.mask);
    if (distance % 2 == 0) {
      homeward = spread(homeward, odd);
    }
    for (int left = (distance - 1) / 2; left > 0; --left) {
      homeward = spread(spread(homeward, even), odd);
    }
    const std::array<Half, 3> earlier = earlier_steps(from);
    return Direction{3} - (homeward & earlier[0]).any() - (homeward & earlier[1]).any() - (homeward & earlier[2]).any();
  }

  static Bit destination(const Half& reached, Position /*from*/, int distance, const Ground& odd, const Ground& even) {
    return distance % 2 == 0 ? first_in_reading_order(reached & even.in_range, even.top)
                             : first_in_reading_order(reached & odd.in_range, odd.top);
  }

  std::array<Half, pairs + 1> only_pair_ = {};  ///< All bits of one pair, from pair -1 on.
  Board floor_ = {};
  Board open_ = {};
  std::array<Board, 2> units_ = {};  ///< By side.
};

}  // namespace skirmish::cave
