#include "skirmish/cave/state.hpp"

#include <algorithm>
#include <functional>
#include <iterator>

#include "cave/progress.hpp"
#include "require.hpp"

namespace skirmish::cave {
namespace {

void validate(const Model& model) {
  const Map& map = model.map;
  require_within(map.width, 1, max_side_length, "a map's width");
  require_within(map.height, 1, max_side_length, "a map's height");
  require(std::ssize(map.squares) == std::ptrdiff_t{map.width} * map.height,
          "a map needs width times height squares");
  require_within(std::ssize(model.units), 1, max_units, "the number of units");
  require_within(model.rounds, 0, max_rounds, "the number of rounds");
  for (const Unit& unit : model.units) {
    require(!map.is_wall(unit.position), "a unit must stand on the floor");
    require_within(unit.hit_points, 1, max_hit_points, "a unit's hit points");
    require_within(unit.attack_power, 1, max_attack_power, "a unit's attack power");
  }
  require(std::ranges::adjacent_find(model.units, std::greater_equal{}, &Unit::position) ==
              model.units.end(),
          "units must be in reading order, each on its own square");
}

bool has_units(const State& state, Side side) {
  return std::ranges::find(state.units, side, &Unit::side) != state.units.end();
}

std::int64_t counted_rounds(const State& state, Rules::RoundCount rule) {
  using enum Rules::RoundCount;
  const std::int64_t fewer = std::max<std::int64_t>(state.rounds - 1, 0);
  switch (rule) {
    case full:
      break;
    case also_partial:
      return state.cut_short ? state.rounds + 1 : state.rounds;
    case never_last:
      return state.cut_short ? state.rounds : fewer;
    case one_more:
      return state.rounds + 1;
    case one_fewer:
      return fewer;
  }
  return state.rounds;
}

}  // namespace

bool State::operator==(const State& other) const {
  return (map == other.map || (map && other.map && *map == *other.map)) && units == other.units &&
         rounds == other.rounds && ending == other.ending && cut_short == other.cut_short &&
         dead_hit_points == other.dead_hit_points;
}

Rules with_advantage(Rules rules, std::int64_t elf_power) {
  require_within(elf_power, 1, max_attack_power, "the elves' attack power");
  rules.elf_power = static_cast<int>(elf_power);
  return rules;
}

State armed(State state, std::optional<int> elf_power) {
  if (elf_power) {
    require_within(*elf_power, 1, max_attack_power, "the elves' attack power");
    for (Unit& unit : state.units) {
      if (unit.side == Side::elves) {
        unit.attack_power = *elf_power;
      }
    }
  }
  return state;
}

State start(const Model& model, const Rules& rules) {
  validate(model);
  State state;
  state.map = std::make_shared<const Map>(model.map);
  state.units = model.units;
  state.rounds = model.rounds;
  if (!has_units(state, Side::elves) || !has_units(state, Side::goblins)) {
    state.ending = Ending::victory;
  }
  return armed(std::move(state), rules.elf_power);
}

Model model_of(const State& state) { return {*state.map, state.units, state.rounds}; }

std::int64_t strength(const State& state, Side side) {
  std::int64_t total = 0;
  for (const Unit& unit : state.units) {
    total += unit.side == side ? unit.hit_points : 0;
  }
  return total;
}

Outcome outcome(const State& state, const Rules& rules) {
  Outcome result;
  result.ending = state.ending.value();
  result.rounds = state.rounds;
  result.remaining = strength(state, Side::elves) + strength(state, Side::goblins);
  if (result.ending != Ending::victory) {
    return result;
  }
  if (!state.units.empty()) {  // Where the dead strike back, the last two can kill each other.
    result.winner = state.units.front().side;
  }
  result.rounds = counted_rounds(state, rules.round_count);
  result.remaining += rules.sum == Rules::Sum::also_dead ? state.dead_hit_points : 0;
  result.answer = result.rounds * result.remaining;
  return result;
}

}  // namespace skirmish::cave
