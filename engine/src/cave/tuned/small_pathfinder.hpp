#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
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
        floor[colour][lane_of(pair)] =
            (top & top_row<Word>(colour)) | (bottom & ~top_row<Word>(colour));
      }
      std::array<Word, pairs> only = {};
      only[lane_of(pair)] = ~Word{0};
      only_pair_[pair + 1] = Half::load(only.data());
    }
    for (const std::size_t colour : {0U, 1U}) {
      floor_[colour] = Half::load(floor[colour].data());
      has_above_[colour] = Half::all(top_row<Word>(colour)) & ~only_pair_[1];
      has_below_[colour] = ~Half::all(top_row<Word>(colour)) & ~only_pair_[pairs];
    }
  }

  void clear() {
    open_ = floor_;
    units_ = barren_ = {};
  }
  void occupy(Position at, Side side) { toggle(at, side); }
  void vacate(Position at, Side side) { toggle(at, side); }

  /// Where a unit steps that has no enemy beside it.
  Direction find_step(Position from, Side side, std::int64_t& work) {
    const std::size_t own = colour_of(from);
    const Board& enemies = units_[static_cast<std::size_t>(enemy_of(side))];
    const Search search = {from, ground(own ^ 1U, enemies), ground(own, enemies)};
    const Half first_steps = spread(only(from), search.odd);
    Board& barren = barren_[static_cast<std::size_t>(side)];
    if (!(search.even.in_range | search.odd.in_range).any() ||
        is_shut_in(first_steps, barren[own ^ 1U], search)) {
      return nowhere;
    }
    Flood flood = {first_steps};
    const Direction step = Half::registers == 1 ? search_with_four_floods(flood, search)
                                                : search_out_and_back(flood, search);
    work += steps_per_spread * flood.distance;
    if (step == nowhere) {
      barren[own ^ 1U] = flood.reached;
      barren[own] = spread(flood.reached, search.even);
    }
    return step;
  }

 private:
  static constexpr std::size_t pairs = side_length / 2;
  static constexpr std::int64_t steps_per_spread = pairs * pairs / 64;
  using Half = Lanes<Isa, Word, pairs>;
  using Board = std::array<Half, 2>;  ///< By colour.

  /// What a flood meets on the squares of one colour.
  struct Ground {
    Word top = 0;  ///< Its `top_row`.
    Half open;
    Half open_to_above;  ///< The open squares that border on the pair above.
    Half open_to_below;
    Half in_range;
  };

  struct Search {
    Position from;
    Ground odd;  ///< At odd distances from the unit.
    Ground even;
  };

  struct Flood {
    Half reached;
    int distance = 1;
  };

  /// Pairs are dealt out to the registers in turn. So the pair above or below is in the same lane
  /// of the next register, and only one register in each direction needs its lanes moved.
  static std::size_t lane_of(std::size_t pair) {
    return (pair % Half::registers * Half::width) + (pair / Half::registers);
  }

  /// For each pair, the pair above it and the pair below. The first and the last wrap around.
  template <std::size_t... Lane>
  static std::array<Half, 2> neighbouring_pairs(const Half& squares,
                                                std::index_sequence<Lane...> /*unused*/) {
    constexpr std::size_t last = Half::registers - 1;
    constexpr std::size_t width = Half::width;
    const auto& part = squares.part;
    return {Half::from([&](std::size_t r) {
              return r > 0 ? part[r - 1]
                           : __builtin_shufflevector(part[last], part[last],
                                                     ((Lane + width - 1) % width)...);
            }),
            Half::from([&](std::size_t r) {
              return r < last ? part[r + 1]
                              : __builtin_shufflevector(part[0], part[0], ((Lane + 1) % width)...);
            })};
  }

  /// The open squares of `onto` that are beside any of `squares`. A flood waits for each step's
  /// result, so the terms are grouped to keep the longest chain short.
  static Half spread(const Half& squares, const Ground& onto) {
    const auto [above, below] =
        neighbouring_pairs(squares, std::make_index_sequence<Half::width>{});
    if constexpr (Half::registers == 1) {
      const Half level = ((squares + squares) | (squares >> 1) | squares).settled() & onto.open;
      return ((above & onto.open_to_above) | level.settled()).settled() |
             (below & onto.open_to_below);
    } else {
      const Half level = ((squares + squares) | (squares >> 1)) & onto.open;
      const Half upright =
          ((squares & onto.open) | (above & onto.open_to_above)) | (below & onto.open_to_below);
      return level.settled() | upright.settled();
    }
  }

  [[nodiscard]] Ground ground(std::size_t colour, const Board& enemies) const {
    const Half& open = open_[colour];
    Ground result = {
        top_row<Word>(colour), open, open & has_above_[colour], open & has_below_[colour], {}};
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

    [[nodiscard]] bool is_in(const Half& squares) const {
      return (squares[lane_of(pair)] & mask) != 0;
    }
  };

  static Bit first_in_reading_order(const Half& squares, Word top) {
    const std::size_t lane = Isa::first_nonzero(squares.merged());
    std::size_t first = Half::registers - 1;
    for (std::size_t r = first; r-- > 0;) {
      first = squares[(r * Half::width) + lane] != 0 ? r : first;
    }
    const Word both_rows = squares[(first * Half::width) + lane];
    const Word upper = both_rows & top;
    const Word row = upper != 0 ? upper : both_rows;
    return {(lane * Half::registers) + first, static_cast<Word>(row & (~row + 1))};
  }

  /// The first steps that come before left, before right and before down in reading order.
  [[nodiscard]] std::array<Half, 3> earlier_steps(Position from) const {
    const Half unit = only(from);
    const Half up = only({from.x, from.y - 1});
    return {up, up | (unit >> 1), up | (unit >> 1) | (unit + unit)};
  }

  /// Whether a search must fail because it begins within `region`, which a failed search once
  /// filled, and which still has no way out and no square in range. The test needs nothing of how
  /// the region came about.
  static bool is_shut_in(const Half& first_steps, const Half& region, const Search& search) {
    if ((first_steps & ~region).any()) {
      return false;
    }
    const Half between = spread(region, search.even);
    return !((spread(between, search.odd) & ~region) | (region & search.odd.in_range) |
             (between & search.even.in_range))
                .any();
  }

  /// Spreads the flood until it holds a square in range, and returns the first of those; or
  /// nothing, if it stops growing first.
  template <class OnSpread>
  static std::optional<Bit> find_destination(Flood& flood, const Search& search,
                                             const OnSpread& on_spread) {
    Half& reached = flood.reached;
    while (!(reached & search.odd.in_range).any()) {
      const Half before = reached;
      reached = spread(reached, search.even);
      on_spread(search.even);
      ++flood.distance;
      if ((reached & search.even.in_range).any()) {
        return first_in_reading_order(reached & search.even.in_range, search.even.top);
      }
      reached = spread(reached, search.odd);
      on_spread(search.odd);
      ++flood.distance;
      if (!(reached & ~before).any()) {
        reached = before;
        return std::nullopt;
      }
    }
    return first_in_reading_order(reached & search.odd.in_range, search.odd.top);
  }

  /// Beside the flood from all first steps run three from the earlier ones alone. The more of them
  /// arrive at the destination as soon as it does, the earlier the step. Where a half board is one
  /// register, they fit in the time that the first flood spends waiting for its own results.
  Direction search_with_four_floods(Flood& flood, const Search& search) const {
    std::array<Half, 3> rivals = earlier_steps(search.from);
    rivals = {rivals[0] & search.odd.open, rivals[1] & search.odd.open,
              rivals[2] & search.odd.open};
    const std::optional<Bit> chosen = find_destination(flood, search, [&](const Ground& onto) {
      rivals = {spread(rivals[0], onto), spread(rivals[1], onto), spread(rivals[2], onto)};
    });
    return chosen ? Direction{3} - chosen->is_in(rivals[0]) - chosen->is_in(rivals[1]) -
                        chosen->is_in(rivals[2])
                  : nowhere;
  }

  /// One flood finds the destination, and a second comes back from there to the first steps.
  Direction search_out_and_back(Flood& flood, const Search& search) const {
    const std::optional<Bit> chosen = find_destination(flood, search, [](const Ground&) {});
    if (!chosen) {
      return nowhere;
    }
    Half homeward = only_pair_[chosen->pair + 1] & Half::all(chosen->mask);
    if (flood.distance % 2 == 0) {
      homeward = spread(homeward, search.odd);
    }
    for (int left = (flood.distance - 1) / 2; left > 0; --left) {
      homeward = spread(spread(homeward, search.even), search.odd);
    }
    const std::array<Half, 3> earlier = earlier_steps(search.from);
    return Direction{3} - (homeward & earlier[0]).any() - (homeward & earlier[1]).any() -
           (homeward & earlier[2]).any();
  }

  std::array<Half, pairs + 1> only_pair_ = {};  ///< All bits of one pair, from pair -1 on.
  Board has_above_ = {};
  Board has_below_ = {};
  Board floor_ = {};
  Board open_ = {};
  std::array<Board, 2> units_ = {};   ///< By side.
  std::array<Board, 2> barren_ = {};  ///< By side: what its last failed search filled.
};

}  // namespace skirmish::cave
