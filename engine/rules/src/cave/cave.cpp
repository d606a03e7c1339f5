#include "cave/cave.hpp"

#include <algorithm>
#include <iterator>

namespace skirmish::cave {

Cave::Cave(const State& state, Budget* budget)
    : row_length_(static_cast<std::size_t>(state.map->width) + 2),
      budget_(budget),
      units_(state.units.begin(), state.units.end()),
      occupants_(row_length_ * (static_cast<std::size_t>(state.map->height) + 2), nobody),
      is_open_(occupants_.size()) {
  constexpr std::int64_t steps_per_unit = 40;
  charge(std::ssize(occupants_) + (steps_per_unit * std::ssize(units_)));
  for (int y = 0; y < state.map->height; ++y) {
    for (int x = 0; x < state.map->width; ++x) {
      is_open_[number_of({x, y})] = state.map->is_wall({x, y}) ? 0 : 1;
    }
  }
  for (std::uint32_t place = 0; const Unit& unit : state.units) {
    set_occupant(unit.position, place++);
    ++living_[static_cast<std::size_t>(unit.side)];
  }
}

std::vector<Unit> Cave::living_units() const {
  std::vector<Unit> living;
  living.reserve(units_.size());
  for (const std::optional<Unit>& unit : units_) {
    if (unit) {
      living.push_back(*unit);
    }
  }
  std::ranges::sort(living, {}, &Unit::position);
  return living;
}

std::optional<Unit> Cave::unit_at(Position at) const {
  return occupant_of(at) == nobody ? std::nullopt : units_[occupant_of(at)];
}

void Cave::set_occupant(Position at, std::uint32_t occupant) {
  occupants_[number_of(at)] = occupant;
  is_open_[number_of(at)] = occupant == nobody ? 1 : 0;
}

void Cave::apply(const Turn& turn) {
  const std::uint32_t actor = occupant_of(turn.unit.position);
  set_occupant(turn.unit.position, nobody);
  set_occupant(turn.to, actor);
  units_[actor]->position = turn.to;
  if (!turn.blow) {
    return;
  }
  const std::uint32_t victim = occupant_of(turn.blow->victim.position);
  units_[victim]->hit_points = turn.blow->hit_points_left;
  if (turn.blow->fatal) {
    --living_[static_cast<std::size_t>(turn.blow->victim.side)];
    units_[victim].reset();
    set_occupant(turn.blow->victim.position, nobody);
  }
}

void Cave::charge(std::int64_t steps) const {
  if (budget_ != nullptr) {
    budget_->spend(steps);
  }
}

}  // namespace skirmish::cave
