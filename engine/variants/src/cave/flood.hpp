#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "cave/board.hpp"

namespace skirmish::cave {

/// A breadth-first search over open squares, taken one distance at a time.
class Flood {
 public:
  static constexpr int unreached = -1;

  explicit Flood(const Board& board) : distances_(board.size(), unreached), queue_(board.size()) {}

  /// Forgets the last search, and begins one with `sources` at distance 0.
  void begin(std::span<const Square> sources) {
    for (const Square square : reached()) {
      distances_[square] = unreached;
    }
    front_ = end_ = 0;
    radius_ = 0;
    for (const Square square : sources) {
      reach(square);
    }
  }

  /// Reaches the open squares that are one step further. False if there are none.
  bool spread(const Board& board) {
    return spread(board, [&](Square square) { return board.is_open(square); });
  }

  /// The same, over the squares that `admits` lets in.
  template <class Admits>
  bool spread(const Board& board, const Admits& admits) {
    const std::span<const Square> from = frontier();
    front_ = end_;
    ++radius_;
    for (const Square square : from) {
      for (const Square next : board.around(square)) {
        if (admits(next) && distances_[next] == unreached) {
          reach(next);
        }
      }
    }
    return front_ != end_;
  }

  void spread_fully(const Board& board) {
    while (spread(board)) {
    }
  }

  [[nodiscard]] int distance(Square square) const { return distances_[square]; }
  [[nodiscard]] std::span<const Square> reached() const { return std::span(queue_).first(end_); }
  /// The squares at the greatest distance so far.
  [[nodiscard]] std::span<const Square> frontier() const { return reached().subspan(front_); }

 private:
  void reach(Square square) {
    distances_[square] = radius_;
    queue_[end_++] = square;
  }

  std::vector<std::int32_t> distances_;
  std::vector<Square> queue_;
  std::size_t front_ = 0;
  std::size_t end_ = 0;
  int radius_ = 0;
};

}  // namespace skirmish::cave
