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
  /// The state must outlive it. The budget, if there is one, is charged for the work done on it.
  Cave(const State& state, Budget* budget);

  [[nodiscard]] const Map& map() const { return *map_; }

  /// All who began the round, in the reading order of where they did. The dead leave a gap.
  [[nodiscard]] std::span<const std::optional<Unit>> units() const { return units_; }
  /// In the reading order of where they are now.
  [[nodiscard]] std::vector<Unit> living_units() const;
  [[nodiscard]] bool has_living(Side side) const {
    return living_[static_cast<std::size_t>(side)] > 0;
  }

  /// Whether a square is floor with no living unit on it.
  [[nodiscard]] bool is_open(Position at) const {
    return !map_->is_wall(at) && occupants_[map_->index_of(at)] == nobody;
  }
  [[nodiscard]] std::optional<Unit> unit_at(Position at) const;

  /// Carries out the step and the blow of a turn.
  void apply(const Turn& turn);

  void charge(std::int64_t steps) const;

 private:
  static constexpr std::uint32_t nobody = UINT32_MAX;

  [[nodiscard]] std::uint32_t& occupant_of(Position at) { return occupants_[map_->index_of(at)]; }

  const Map* map_;
  Budget* budget_;
  std::vector<std::optional<Unit>> units_;
  std::vector<std::uint32_t> occupants_;  ///< By square: a place in `units_`, or `nobody`.
  std::array<int, 2> living_ = {};        ///< By side.
};

}  // namespace skirmish::cave
