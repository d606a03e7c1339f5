#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "skirmish/cave/state.hpp"

namespace skirmish::cave {

/// Up, left, right and down: reading order.
[[nodiscard]] constexpr std::array<Position, 4> squares_beside(Position at) {
  return {{{at.x, at.y - 1}, {at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y + 1}}};
}

/// Who stands where while a round is under way: the round's local copy of a state.
class Cave {
 public:
  /// The budget, if there is one, is charged for the work done on it.
  Cave(const State& state, Budget* budget);

  /// Squares are numbered in reading order, with a border of wall. So the four beside any square of
  /// the map have numbers too.
  [[nodiscard]] std::size_t number_of(Position at) const {
    return (static_cast<std::size_t>(at.y + 1) * row_length_) + static_cast<std::size_t>(at.x + 1);
  }
  [[nodiscard]] Position position_of(std::size_t square) const {
    return {static_cast<int>(square % row_length_) - 1, static_cast<int>(square / row_length_) - 1};
  }
  [[nodiscard]] std::array<std::size_t, 4> numbers_beside(std::size_t square) const {
    return {square - row_length_, square - 1, square + 1, square + row_length_};
  }

  /// All who began the round, in the reading order of where they did. The dead leave a gap.
  [[nodiscard]] std::span<const std::optional<Unit>> units() const { return units_; }
  /// In the reading order of where they are now.
  [[nodiscard]] std::vector<Unit> living_units() const;
  [[nodiscard]] bool has_living(Side side) const {
    return living_[static_cast<std::size_t>(side)] > 0;
  }

  /// By number: 1 if a square is floor with no living unit on it, or else 0.
  [[nodiscard]] const std::vector<std::uint8_t>& open_squares() const { return is_open_; }
  [[nodiscard]] bool is_open(Position at) const { return is_open_[number_of(at)] != 0; }
  [[nodiscard]] std::optional<Unit> unit_at(Position at) const;

  /// Carries out the step and the blow of a turn.
  void apply(const Turn& turn);

  void charge(std::int64_t steps) const;

 private:
  static constexpr std::uint32_t nobody = UINT32_MAX;

  [[nodiscard]] std::uint32_t occupant_of(Position at) const { return occupants_[number_of(at)]; }
  void set_occupant(Position at, std::uint32_t occupant);

  std::size_t row_length_;
  Budget* budget_;
  std::vector<std::optional<Unit>> units_;
  std::vector<std::uint32_t> occupants_;  ///< By square: a place in `units_`, or `nobody`.
  std::vector<std::uint8_t> is_open_;
  std::array<int, 2> living_ = {};  ///< By side.
};

}  // namespace skirmish::cave
