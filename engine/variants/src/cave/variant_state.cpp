#include "cave/variant_state.hpp"

#include <utility>

#include "cave/state_edits.hpp"
#include "overrules.hpp"
#include "require.hpp"

namespace skirmish::cave {

Rules with_advantage(Rules rules, std::int64_t elf_power) {
  require_within(elf_power, 1, max_attack_power, "the elves' attack power");
  rules.elf_power = static_cast<int>(elf_power);
  return rules;
}

State strengthened(State state, std::int64_t elf_power, const Rules& rules) {
  state = with_attack_power(std::move(state), Side::elves, elf_power);
  const std::int64_t goblin_power = overrules_in(rules).decide<EnemyAdvantage>(0, elf_power);
  if (goblin_power != 0) {
    state = with_attack_power(std::move(state), Side::goblins, goblin_power);
  }
  return state;
}

State validated(State state, const Rules& rules) {
  require(state.map != nullptr, "a state needs a map");
  const bool may_outlive_zero = overrules_in(rules).asks<Death>();
  validate(model_of(state),
           {.units = 0, .hit_points = may_outlive_zero ? least_hit_points_left : 1});
  const bool has_both_sides =
      count_units(state, Side::elves) > 0 && count_units(state, Side::goblins) > 0;
  require(state.ending || has_both_sides, "a battle with one side left must have its ending");
  return state;
}

State start(const Model& model, const Rules& rules) {
  validate(model);
  auto overrules = overrules_in(rules);
  Model read = overrules.decide<Reading>(model);
  if (overrules.asks<Reading>()) {
    validate(read, {.units = 0});
  }
  State state = state_of(std::move(read));
  if (rules.elf_power) {
    state = strengthened(std::move(state), *rules.elf_power, rules);
  }
  return state;
}

Outcome outcome(const State& state, const Rules& rules) {
  Outcome result = outcome(state);
  if (!result.answer) {
    return result;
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
