#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "cave/tuned/geometry.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::cave {

/// Finds steps on a floor of any size. Half boards lie in memory, as *strips* of 64 columns with a
/// margin of empty words all round, and a flood touches only the *tiles* that its edge can have
/// reached.
template <class Isa>
class WidePathfinder {
 public:
  WidePathfinder(const Map& map, Box bounds)
      : tiles_{{0, 0}, {(bounds.width() - 1) / tile_width, (bounds.height() - 1) / tile_height}},
        strip_words_(static_cast<std::size_t>(tiles_.height() + 1) * tile_words) {
    const Half empty((strip_words_ * static_cast<std::size_t>(tiles_.width() + 2)) + tile_words);
    floor_ = reached_ = {empty, empty};
    for (int y = 0; y < bounds.height(); ++y) {
      for (int x = 0; x < bounds.width(); x += tile_width) {
        const Word bits = floor_bits(map, {bounds.first.x + x, bounds.first.y + y});
        for (const std::size_t colour : {0U, 1U}) {
          floor_[colour][word_of({x, y})] |= bits & top_row<Word>(colour ^ colour_of({x, y}));
        }
      }
    }
  }

  void clear() {
    open_ = floor_;
    units_ = {reached_, reached_};
    barren_ = {Region{reached_, {}}, Region{reached_, {}}};
  }

  void occupy(Position at, Side side) {
    toggle(open_, at);
    toggle(units_[static_cast<std::size_t>(side)], at);
  }

  void vacate(Position at, Side side) {
    occupy(at, side);
    for (Region& region : barren_) {
      if (!region.tiles.empty() && first_beside(region.squares, at) != nowhere) {
        erase(region.squares, std::exchange(region.tiles, {}));
      }
    }
  }

  /// Where a unit steps that has no enemy beside it.
  [[gnu::noinline, gnu::flatten]] Direction find_step(Position from, Side side,
                                                      std::int64_t& work) {
    Region& barren = barren_[static_cast<std::size_t>(side)];
    if (is_shut_in(from, barren.squares)) {
      return nowhere;
    }
    const std::optional<Destination> chosen =
        flood_out(from, units_[static_cast<std::size_t>(enemy_of(side))], work);
    if (!chosen) {
      toggle(reached_, from);
      add_to(barren);
    }
    erase(reached_, std::exchange(touched_, {}));
    if (!chosen) {
      return nowhere;
    }
    flood_back(*chosen, from, work);
    const Direction step = first_beside(reached_, from);
    erase(reached_, std::exchange(touched_, {}));
    return step;
  }

 private:
  using Word = std::uint64_t;
  static constexpr int tile_width = 64;
  static constexpr int tile_height = 16;
  static constexpr std::size_t tile_words = tile_height / 2;
  static constexpr std::int64_t steps_per_tile = 2;
  static constexpr std::int64_t steps_per_spread = 10;
  using Tile = Lanes<Isa, Word, tile_words>;
  using Half = std::vector<Word>;
  using Board = std::array<Half, 2>;  ///< By colour.

  struct Destination {
    Position square;
    int distance = 0;
  };

  /// Squares from which one side's searches are known to fail. They were open, with no enemy and no
  /// other open square beside them. An enemy could come near only by way of one of them, so that
  /// holds until a square beside them is vacated.
  struct Region {
    Board squares;
    Box tiles;
  };

  /// Row -1 and column -1 are allowed.
  [[nodiscard]] std::size_t word_of(Position at) const {
    return (static_cast<std::size_t>(at.x + tile_width) / tile_width * strip_words_) +
           (static_cast<std::size_t>(at.y + tile_height) / 2);
  }
  static Word bit_of(Position at) { return Word{1} << (static_cast<unsigned>(at.x) % tile_width); }
  [[nodiscard]] bool holds(const Board& board, Position at) const {
    return (board[colour_of(at)][word_of(at)] & bit_of(at)) != 0;
  }
  void toggle(Board& board, Position at) const { board[colour_of(at)][word_of(at)] ^= bit_of(at); }

  [[nodiscard]] Direction first_beside(const Board& board, Position at) const {
    Direction direction = 0;
    while (direction != nowhere && !holds(board, beside(at, direction))) {
      ++direction;
    }
    return direction;
  }

  [[nodiscard]] bool is_shut_in(Position at, const Board& barren) const {
    for (Direction direction = 0; direction != nowhere; ++direction) {
      if (holds(open_, beside(at, direction)) && !holds(barren, beside(at, direction))) {
        return false;
      }
    }
    return true;
  }

  /// The tiles that hold any of these squares.
  [[nodiscard]] Box tiles_of(const Box& squares) const {
    const auto tile = [](Position at) { return Position{at.x / tile_width, at.y / tile_height}; };
    return Box{tile(squares.first), tile(squares.last)}.within(tiles_);
  }

  /// Calls `visit(tile, index of its first word)`.
  template <class Visit>
  void for_each_tile(const Box& tiles, const Visit& visit) const {
    for (int x = tiles.first.x; x <= tiles.last.x; ++x) {
      std::size_t word = word_of({x * tile_width, tiles.first.y * tile_height});
      for (int y = tiles.first.y; y <= tiles.last.y; ++y, word += tile_words) {
        visit(Position{x, y}, word);
      }
    }
  }

  void erase(Board& board, const Box& tiles) const {
    for_each_tile(tiles, [&](Position, std::size_t word) {
      Tile{}.store(&board[0][word]);
      Tile{}.store(&board[1][word]);
    });
  }

  void add_to(Region& region) const {
    region.tiles = region.tiles.joined(touched_);
    for_each_tile(touched_, [&](Position, std::size_t word) {
      for (const std::size_t colour : {0U, 1U}) {
        Word* const squares = &region.squares[colour][word];
        (Tile::load(squares) | Tile::load(&reached_[colour][word])).store(squares);
      }
    });
  }

  /// A tile's squares of `colour` that are beside any of `squares`, the same tile of the other
  /// colour.
  static Tile neighbours(const Word* squares, std::size_t strip_words, std::size_t colour) {
    const Tile same = Tile::load(squares);
    const Tile carried = (Tile::load(squares - strip_words) >> (tile_width - 1)) |
                         (Tile::load(squares + strip_words) << (tile_width - 1));
    const Tile vertical =
        Tile::load(squares - 1).where(Tile::all(top_row<Word>(colour)), Tile::load(squares + 1));
    return (same + same) | (same >> 1) | same | carried | vertical;
  }

  struct Spread {
    Box grown;  ///< The tiles that gained a square.
    bool met_enemy = false;
  };

  /// Takes `reached_` one step further, onto `colour`, within `tiles`.
  Spread spread(const Box& tiles, std::size_t colour, const Board& enemies, std::int64_t& work) {
    const std::size_t strip_words = strip_words_;
    const Word* const from = reached_[colour ^ 1U].data();
    const Word* const open = open_[colour].data();
    const Word* const enemy = enemies[colour].data();
    Word* const onto = reached_[colour].data();
    Spread result;
    Tile met = {};
    for (int x = tiles.first.x; x <= tiles.last.x; ++x) {
      Tile gained = {};
      for_each_tile({{x, tiles.first.y}, {x, tiles.last.y}}, [&](Position, std::size_t word) {
        const Tile near = neighbours(from + word, strip_words, colour);
        const Tile before = Tile::load(onto + word);
        const Tile after = before | (near & Tile::load(open + word));
        after.store(onto + word);
        gained = gained | (after ^ before);
        met = met | (near & Tile::load(enemy + word));
      });
      if (gained.any()) {
        result.grown = result.grown.joined({{x, tiles.first.y}, {x, tiles.last.y}});
      }
    }
    result.met_enemy = met.any();
    touched_ = touched_.joined(tiles);
    work += steps_per_spread + (steps_per_tile * tiles.width() * tiles.height());
    return result;
  }

  static Box widened(const Box& tiles) {
    return {{tiles.first.x - 1, tiles.first.y - 1}, {tiles.last.x + 1, tiles.last.y + 1}};
  }

  /// The flood meets an enemy one step after it has reached the nearest squares in range.
  std::optional<Destination> flood_out(Position from, const Board& enemies, std::int64_t& work) {
    toggle(reached_, from);
    Box edge = tiles_;
    for (int distance = 0; !edge.empty(); ++distance) {
      const Box tiles = tiles_of(Box::around(from, distance + 1)).within(widened(edge));
      const std::size_t colour = colour_of({from.x + distance, from.y});
      const Spread next = spread(tiles, colour ^ 1U, enemies, work);
      if (next.met_enemy) {
        return Destination{first_in_range(tiles, colour, enemies), distance};
      }
      edge = next.grown;
    }
    return std::nullopt;
  }

  [[nodiscard]] Position first_in_range(const Box& tiles, std::size_t colour,
                                        const Board& enemies) const {
    Position first = {max_side_length, max_side_length};
    for_each_tile(tiles, [&](Position tile, std::size_t word) {
      const Tile hits = neighbours(&enemies[colour ^ 1U][word], strip_words_, colour) &
                        Tile::load(&reached_[colour][word]);
      if (!hits.any()) {
        return;
      }
      for (int y = 0; y < tile_height; ++y) {
        if (const Word row =
                hits[static_cast<std::size_t>(y / 2)] & top_row<Word>(colour ^ colour_of({0, y}))) {
          first = std::min(first, Position{(tile.x * tile_width) + std::countr_zero(row),
                                           (tile.y * tile_height) + y});
          return;
        }
      }
    });
    return first;
  }

  /// Leaves in `reached_` those of the unit's neighbours that begin a shortest path. Such a path
  /// keeps close to both of its ends.
  void flood_back(const Destination& chosen, Position unit, std::int64_t& work) {
    toggle(reached_, chosen.square);
    Box edge = touched_ = tiles_of(Box::around(chosen.square, 0));
    for (int distance = 1; distance < chosen.distance; ++distance) {
      const Box squares = Box::around(chosen.square, distance)
                              .within(Box::around(unit, chosen.distance - distance));
      const std::size_t colour = colour_of({chosen.square.x + distance, chosen.square.y});
      edge = spread(tiles_of(squares).within(widened(edge)), colour, open_, work).grown;
    }
  }

  Box tiles_;
  std::size_t strip_words_;
  Board floor_;
  Board open_;
  std::array<Board, 2> units_;    ///< By side.
  std::array<Region, 2> barren_;  ///< By side.
  Board reached_;                 ///< Empty between searches.
  Box touched_;                   ///< The tiles in which `reached_` may hold something.
};

}  // namespace skirmish::cave
