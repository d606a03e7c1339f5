#include "cave/board.hpp"

#include <algorithm>
#include <functional>

namespace skirmish::cave {

Board::Board(const Map& map)
    : width_(map.width),
      height_(map.height),
      stride_(static_cast<std::uint32_t>(map.width) + 2),
      cells_(stride_ * (static_cast<std::size_t>(map.height) + 2), blocked) {
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) {
      cells_[square_of({x, y})] = map.is_wall({x, y}) ? blocked : open;
    }
  }
}

void Board::load(const State& state, const History& history) {
  restore_squares();
  for (const Fighter& fighter : fighters_) {
    cells_[square_of(fighter)] = open;
  }
  for (const Square square : blocked_by_corpses_) {
    cells_[square] = open;
  }
  fighters_.clear();
  fallen_.clear();
  blocked_by_corpses_.clear();
  living_ = {};
  const bool has_seniority = history.seniority.size() == state.units.size();
  for (const Unit& unit : state.units) {
    const auto index = static_cast<int>(fighters_.size());
    cells_[square_of(unit.position)] = index;
    fighters_.push_back(
        {unit, unit.position, has_seniority ? history.seniority[fighters_.size()] : index});
    if (history.last_move && history.last_move->to == unit.position) {
      fighters_.back().before_last_turn = history.last_move->from;
    }
    ++living_[static_cast<std::size_t>(unit.side)];
  }
}

void Board::store(std::vector<Unit>& units) const {
  units.clear();
  for (const Fighter& fighter : fighters_) {
    if (fighter.is_alive()) {
      units.push_back(fighter.unit);
    }
  }
  if (!std::ranges::is_sorted(units, {}, &Unit::position)) {
    std::ranges::sort(units, {}, &Unit::position);
  }
}

void Board::store_seniority(std::span<const Unit> units, std::vector<int>& seniority) const {
  seniority.resize(units.size());
  std::ranges::transform(units, seniority.begin(), [&](const Unit& unit) {
    return occupant(square_of(unit.position))->seniority;
  });
}

bool Board::holds(const Fighter* fighter) const {
  return std::less_equal{}(fighters_.data(), fighter) &&
         std::less{}(fighter, fighters_.data() + fighters_.size());
}

void Board::move(const Fighter& fighter, Square to) {
  if (fighter.is_alive()) {
    cells_[to] = std::exchange(cells_[square_of(fighter)], open);
  }
  own(fighter).unit.position = position_of(to);
}

void Board::kill(const Fighter& fighter, const Fighter& killer, CorpseEffects corpse) {
  cells_[square_of(fighter)] = corpse.blocks ? blocked : open;
  if (corpse.blocks) {
    blocked_by_corpses_.push_back(square_of(fighter));
  }
  own(fighter).killer = &killer;
  own(fighter).corpse = corpse;
  fallen_.push_back(&fighter);
  --living_[static_cast<std::size_t>(fighter.unit.side)];
}

void Board::override_square(Square square, bool is_open) {
  true_cells_.emplace_back(square, std::exchange(cells_[square], is_open ? open : blocked));
}

void Board::restore_squares() {
  for (; !true_cells_.empty(); true_cells_.pop_back()) {
    cells_[true_cells_.back().first] = true_cells_.back().second;
  }
}

}  // namespace skirmish::cave
