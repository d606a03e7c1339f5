#include "cave/field.hpp"

#include <algorithm>
#include <utility>

namespace skirmish::cave {

Field::Field(const Map& map)
    : stride_(static_cast<std::size_t>(map.width) + 2),
      cells_(stride_ * (static_cast<std::size_t>(map.height) + 2), blocked) {
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) {
      cells_[square_of({x, y})] = map.is_wall({x, y}) ? blocked : open;
    }
  }
}

void Field::deploy(std::span<const Unit> units) {
  for (const Fighter& fighter : fighters_) {
    cells_[fighter.square] = open;
  }
  fighters_.clear();
  living_ = {};
  for (const Unit& unit : units) {
    cells_[square_of(unit.position)] = static_cast<std::int32_t>(fighters_.size());
    fighters_.push_back({unit, square_of(unit.position)});
    ++living_[static_cast<std::size_t>(unit.side)];
  }
}

std::vector<Unit> Field::survivors() const {
  std::vector<Unit> units;
  units.reserve(fighters_.size());
  for (const Fighter& fighter : fighters_) {
    if (fighter.alive) {
      units.push_back(fighter.unit);
    }
  }
  std::ranges::sort(units, {}, &Unit::position);
  return units;
}

void Field::move(Fighter& fighter, Square to) {
  cells_[to] = std::exchange(cells_[fighter.square], open);
  fighter.square = to;
  fighter.unit.position = position_of(to);
}

void Field::kill(Fighter& fighter, bool corpse_blocks) {
  cells_[fighter.square] = corpse_blocks ? blocked : open;
  fighter.alive = false;
  --living_[static_cast<std::size_t>(fighter.unit.side)];
}

}  // namespace skirmish::cave
