#include "cave/cave.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace skirmish::cave {

Cave::Cave(const State& state, Budget* budget)
    : map_(state.map.get()),
      budget_(budget),
      units_(state.units.begin(), state.units.end()),
      occupants_(map_->squares.size(), nobody) {
  constexpr std::int64_t steps_per_unit = 40;
  charge(std::ssize(occupants_) + (steps_per_unit * std::ssize(units_)));
  for (std::uint32_t place = 0; const Unit& unit : state.units) {
    occupant_of(unit.position) = place++;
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
  if (!map_->contains(at) || occupants_[map_->index_of(at)] == nobody) {
    return std::nullopt;
  }
  return units_[occupants_[map_->index_of(at)]];
}

void Cave::apply(const Turn& turn) {
  const std::uint32_t actor = std::exchange(occupant_of(turn.unit.position), nobody);
  occupant_of(turn.to) = actor;
  units_[actor]->position = turn.to;
  if (!turn.blow) {
    return;
  }
  std::uint32_t& victim = occupant_of(turn.blow->victim.position);
  units_[victim]->hit_points = turn.blow->hit_points_left;
  if (turn.blow->fatal) {
    --living_[static_cast<std::size_t>(turn.blow->victim.side)];
    units_[victim].reset();
    victim = nobody;
  }
}

void Cave::charge(std::int64_t steps) const {
  if (budget_ != nullptr) {
    budget_->spend(steps);
  }
}

}  // namespace skirmish::cave
