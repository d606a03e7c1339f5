#pragma once

// The cave while a round is under way: the local, mutable copy that the variant round works on.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "cave/history.hpp"
#include "skirmish/cave/decisions.hpp"
#include "skirmish/cave/state.hpp"

namespace skirmish::cave {

/// An index into a map that has been given a border of wall. Squares compare in reading order.
using Square = std::size_t;

class Board {
 public:
  explicit Board(const Map& map);

  /// Replaces all who are on the board.
  void load(const State& state, const History& history);
  /// Replaces `units` with the living, in reading order.
  void store(std::vector<Unit>& units) const;
  /// Replaces `seniority` with that of each of these living units.
  void store_seniority(std::span<const Unit> units, std::vector<int>& seniority) const;

  [[nodiscard]] std::size_t size() const { return cells_.size(); }
  [[nodiscard]] bool contains(Position at) const {
    return at.x >= 0 && at.y >= 0 && at.x < width_ && at.y < height_;
  }
  [[nodiscard]] Square square_of(Position at) const {
    return (static_cast<Square>(at.y + 1) * stride_) + static_cast<Square>(at.x + 1);
  }
  [[nodiscard]] Square square_of(const Fighter& fighter) const {
    return square_of(fighter.unit.position);
  }
  [[nodiscard]] Position position_of(Square square) const {
    const auto index = static_cast<std::uint32_t>(square);
    return {static_cast<int>(index % stride_) - 1, static_cast<int>(index / stride_) - 1};
  }
  /// Up, left, right, down: reading order.
  [[nodiscard]] std::array<Square, 4> around(Square square) const {
    return {square - stride_, square - 1, square + 1, square + stride_};
  }

  [[nodiscard]] bool is_open(Square square) const { return cells_[square] == open; }
  /// The living unit on a square, or null.
  [[nodiscard]] const Fighter* occupant(Square square) const {
    return cells_[square] < 0 ? nullptr : &fighters_[static_cast<std::size_t>(cells_[square])];
  }

  [[nodiscard]] std::span<const Fighter> fighters() const { return fighters_; }
  /// Those who have died in this round, in that order.
  [[nodiscard]] std::span<const Fighter* const> fallen() const { return fallen_; }
  [[nodiscard]] int living(Side side) const { return living_[static_cast<std::size_t>(side)]; }
  /// Whether an overrule's choice points to one of the fighters.
  [[nodiscard]] bool holds(const Fighter* fighter) const;

  void move(const Fighter& fighter, Square to);
  void wound(const Fighter& fighter, int damage) { own(fighter).unit.hit_points -= damage; }
  void kill(const Fighter& fighter, const Fighter& killer, CorpseEffects corpse);

  /// Makes a square seem open, or not, until `restore_squares`.
  void override_square(Square square, bool is_open);
  void restore_squares();

 private:
  // A cell holds one of these, or the index of a fighter.
  static constexpr std::int32_t open = -1;
  static constexpr std::int32_t blocked = -2;

  [[nodiscard]] Fighter& own(const Fighter& fighter) {
    return fighters_[static_cast<std::size_t>(&fighter - fighters_.data())];
  }

  int width_;
  int height_;
  std::uint32_t stride_;
  std::vector<std::int32_t> cells_;
  std::vector<Fighter> fighters_;
  std::vector<const Fighter*> fallen_;
  std::vector<Square> blocked_by_corpses_;
  std::vector<std::pair<Square, std::int32_t>>
      true_cells_;  ///< Of the squares that are overridden.
  std::array<int, 2> living_ = {};
};

/// Whether the squares beside `other` are destinations for `actor`.
[[nodiscard]] inline bool is_target(const Fighter& other, const Fighter& actor) {
  return other.unit.side != actor.unit.side && (other.is_alive() || other.corpse.attracts);
}

}  // namespace skirmish::cave
