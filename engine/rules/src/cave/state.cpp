#include "skirmish/cave/state.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <string>
#include <utility>

#include "cave/state_edits.hpp"
#include "require.hpp"

namespace skirmish::cave {

bool State::operator==(const State& other) const {
  const bool has_same_map = map == other.map || (map && other.map && *map == *other.map);
  return has_same_map && units == other.units && rounds == other.rounds && ending == other.ending &&
         cut_short == other.cut_short && dead_hit_points == other.dead_hit_points;
}

void validate(const Model& model, Minimums least) {
  const Map& map = model.map;
  require_within(map.width, 1, max_side_length, "a map's width");
  require_within(map.height, 1, max_side_length, "a map's height");
  require(std::ssize(map.squares) == std::ptrdiff_t{map.width} * map.height,
          "a map needs width times height squares");
  require_within(std::ssize(model.units), least.units, max_units, "the number of units");
  require_within(model.rounds, 0, max_rounds, "the number of rounds");
  for (const Unit& unit : model.units) {
    require(!map.is_wall(unit.position), "a unit must stand on the floor");
    require_within(unit.hit_points, least.hit_points, max_hit_points, "a unit's hit points");
    require_within(unit.attack_power, 1, max_attack_power, "a unit's attack power");
  }
  require(std::ranges::adjacent_find(model.units, std::greater_equal{}, &Unit::position) ==
              model.units.end(),
          "units must be in reading order, each on its own square");
}

State state_of(Model model) {
  State state;
  state.map = std::make_shared<const Map>(std::move(model.map));
  state.units = std::move(model.units);
  state.rounds = model.rounds;
  if (count_units(state, Side::elves) == 0 || count_units(state, Side::goblins) == 0) {
    state.ending = Ending::victory;
  }
  return state;
}

State start(const Model& model) {
  validate(model);
  return state_of(model);
}

Model model_of(const State& state) { return {*state.map, state.units, state.rounds}; }

std::int64_t count_units(const State& state, Side side) {
  return std::ranges::count(state.units, side, &Unit::side);
}

std::int64_t strength(const State& state, Side side) {
  std::int64_t total = 0;
  for (const Unit& unit : state.units) {
    if (unit.side == side) {
      total += unit.hit_points;
    }
  }
  return total;
}

State with_attack_power(State state, Side side, std::int64_t power) {
  require_within(power, 1, max_attack_power,
                 side == Side::elves ? "the elves' attack power" : "the goblins' attack power");
  for (Unit& unit : state.units) {
    if (unit.side == side) {
      unit.attack_power = static_cast<int>(power);
    }
  }
  return state;
}

void refuse_more_rounds() {
  throw LimitReached("the battle outlasts the limit of " + std::to_string(max_rounds) + " rounds");
}

Outcome outcome(const State& state) {
  Outcome result;
  result.ending = state.ending.value();
  result.rounds = state.rounds;
  result.remaining = strength(state, Side::elves) + strength(state, Side::goblins);
  if (result.ending == Ending::victory && !state.units.empty()) {
    result.winner = state.units.front().side;
  }
  if (!is_stalemate(result.ending)) {
    result.answer = result.rounds * result.remaining;
  }
  return result;
}

}  // namespace skirmish::cave
