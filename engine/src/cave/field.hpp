#pragma once

// The cave while a round is under way: the local, mutable copy that the plain step works on.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "skirmish/cave/model.hpp"

namespace skirmish::cave {

/// An index into a map that has been given a border of wall. Squares compare in reading order.
using Square = std::size_t;

struct Fighter {
  Unit unit;
  Square square = 0;
  bool alive = true;
};

class Field {
 public:
  explicit Field(const Map& map);

  /// Replaces all who are on the field.
  void deploy(std::span<const Unit> units);

  [[nodiscard]] std::size_t size() const { return cells_.size(); }
  [[nodiscard]] Square square_of(Position at) const {
    return (static_cast<Square>(at.y + 1) * stride_) + static_cast<Square>(at.x + 1);
  }
  [[nodiscard]] Position position_of(Square square) const {
    return {static_cast<int>(square % stride_) - 1, static_cast<int>(square / stride_) - 1};
  }
  /// Up, left, right, down: reading order.
  [[nodiscard]] std::array<Square, 4> around(Square square) const {
    return {square - stride_, square - 1, square + 1, square + stride_};
  }

  [[nodiscard]] bool is_open(Square square) const { return cells_[square] == open; }
  /// The living unit on a square, or null.
  [[nodiscard]] Fighter* occupant(Square square) {
    return cells_[square] < 0 ? nullptr : &fighters_[static_cast<std::size_t>(cells_[square])];
  }

  /// All who began the round, dead or alive, in the order in which they were deployed.
  [[nodiscard]] std::span<Fighter> fighters() { return fighters_; }
  [[nodiscard]] std::span<const Fighter> fighters() const { return fighters_; }
  [[nodiscard]] int living(Side side) const { return living_[static_cast<std::size_t>(side)]; }
  /// The living, in reading order.
  [[nodiscard]] std::vector<Unit> survivors() const;

  void move(Fighter& fighter, Square to);
  void kill(Fighter& fighter, bool corpse_blocks);

 private:
  // A cell holds one of these, or the index of a fighter.
  static constexpr std::int32_t open = -1;
  static constexpr std::int32_t blocked = -2;

  std::size_t stride_;
  std::vector<std::int32_t> cells_;
  std::vector<Fighter> fighters_;
  std::array<int, 2> living_ = {};
};

}  // namespace skirmish::cave
