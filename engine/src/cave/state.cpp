#include "skirmish/cave/state.hpp"

#include <algorithm>
#include <functional>
#include <iterator>

#include "cave/round_end.hpp"
#include "overrules.hpp"
#include "require.hpp"
#include "skirmish/cave/round.hpp"

namespace skirmish::cave {
namespace {

void validate(const Model& model, int least_units = 1, int least_hit_points = 1) {
  const Map& map = model.map;
  require_within(map.width, 1, max_side_length, "a map's width");
  require_within(map.height, 1, max_side_length, "a map's height");
  require(std::ssize(map.squares) == std::ptrdiff_t{map.width} * map.height,
          "a map needs width times height squares");
  require_within(std::ssize(model.units), least_units, max_units, "the number of units");
  require_within(model.rounds, 0, max_rounds, "the number of rounds");
  for (const Unit& unit : model.units) {
    require(!map.is_wall(unit.position), "a unit must stand on the floor");
    require_within(unit.hit_points, least_hit_points, max_hit_points, "a unit's hit points");
    require_within(unit.attack_power, 1, max_attack_power, "a unit's attack power");
  }
  require(std::ranges::adjacent_find(model.units, std::greater_equal{}, &Unit::position) ==
              model.units.end(),
          "units must be in reading order, each on its own square");
}

bool has_units(const State& state, Side side) {
  return std::ranges::find(state.units, side, &Unit::side) != state.units.end();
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

State strengthened(State state, std::int64_t elf_power, const Rules& rules) {
  require_within(elf_power, 1, max_attack_power, "the elves' attack power");
  const std::int64_t goblin_power = overrules_in(rules).decide<EnemyAdvantage>(0, elf_power);
  require_within(goblin_power, 0, max_attack_power, "the goblins' attack power");
  for (Unit& unit : state.units) {
    const std::int64_t power = unit.side == Side::elves ? elf_power : goblin_power;
    unit.attack_power = power == 0 ? unit.attack_power : static_cast<int>(power);
  }
  return state;
}

State validated(State state, const Rules& rules) {
  require(state.map != nullptr, "a state needs a map");
  validate(model_of(state), 0, overrules_in(rules).asks<Death>() ? -2 * max_attack_power : 1);
  require(state.ending || (has_units(state, Side::elves) && has_units(state, Side::goblins)),
          "a battle with one side left must have its ending");
  return state;
}

State start(const Model& model, const Rules& rules) {
  validate(model);
  auto overrules = overrules_in(rules);
  Model read = overrules.decide<Reading>(model);
  if (overrules.asks<Reading>()) {
    validate(read, 0);
  }
  State state;
  state.map = std::make_shared<const Map>(std::move(read.map));
  state.units = std::move(read.units);
  state.rounds = read.rounds;
  if (!has_units(state, Side::elves) || !has_units(state, Side::goblins)) {
    state.ending = Ending::victory;
  }
  return rules.elf_power ? strengthened(std::move(state), *rules.elf_power, rules) : state;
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
  if (is_stalemate(result.ending)) {
    return result;
  }
  // Where the dead strike back, the last two can kill each other.
  if (result.ending == Ending::victory && !state.units.empty()) {
    result.winner = state.units.front().side;
  }
  auto overrules = overrules_in(rules);
  result.rounds = overrules.decide<RoundCount>(result.rounds, state);
  result.remaining = overrules.decide<Sum>(result.remaining, state);
  constexpr std::int64_t most_hit_points = std::int64_t{max_units} * max_hit_points;
  require_within(result.rounds, 0, max_rounds + 2, "the rounds that count");
  require_within(result.remaining, -most_hit_points, most_hit_points, "the sum of hit points");
  result.answer = result.rounds * result.remaining;
  return result;
}

}  // namespace skirmish::cave
