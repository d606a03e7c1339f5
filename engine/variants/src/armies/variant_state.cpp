#include "armies/variant_state.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "armies/roster.hpp"
#include "armies/state_edits.hpp"
#include "overrules.hpp"
#include "require.hpp"

namespace skirmish::armies {
namespace {

std::shared_ptr<const Roster> with_infection_boosted(Roster roster, std::int64_t boost) {
  require_within(boost, 0, max_damage, "the infection's boost");
  for (Slot slot = roster.immune_count; slot < roster.size(); ++slot) {
    roster.groups[slot].damage = std::min(roster.groups[slot].damage + boost, max_damage);
    roster.traits[slot].damage = roster.groups[slot].damage;
  }
  return std::make_shared<const Roster>(std::move(roster));
}

State state_as_read(const Model& model, const Rules& rules) {
  auto overrules = overrules_in(rules);
  if (!overrules.asks<Reading>()) {
    return start(model);
  }
  require_a_group(model);
  validate(model);
  Model read = overrules.decide<Reading>(model);
  validate(read);
  read.rounds = model.rounds;
  return state_of(read);
}

}  // namespace

Rules with_advantage(Rules rules, std::int64_t boost) {
  require_within(boost, 0, max_damage, "the boost");
  rules.boost = boost;
  return rules;
}

State strengthened(State state, std::int64_t boost, const Rules& rules) {
  const std::int64_t boost_before = state.boost;
  state = with_boost(std::move(state), boost);
  if (boost > boost_before) {
    const std::int64_t infection_boost =
        overrules_in(rules).decide<EnemyAdvantage>(0, boost - boost_before);
    if (infection_boost != 0) {
      state.roster = with_infection_boosted(*state.roster, infection_boost);
    }
  }
  return state;
}

State validated(State state, const Rules& /*rules*/) {
  require(state.roster != nullptr && state.units.size() == state.roster->size(),
          "a state needs a roster, and a number of units for each of its groups");
  require_within(state.boost, 0, state.roster->max_boost(), "the boost");
  require_within(state.rounds, 0, max_rounds, "the number of rounds");
  for (const std::int64_t units : state.units) {
    require_within(units, 0, max_units, "a group's units");
  }
  require(state.ending || !is_an_army_gone(state),
          "a battle with one army left must have its ending");
  return state;
}

State start(const Model& model, const Rules& rules) {
  return strengthened(state_as_read(model, rules), rules.boost, rules);
}

Outcome outcome(const State& state, const Rules& rules) {
  Outcome result = outcome(state);
  if (result.answer) {
    result.remaining = overrules_in(rules).decide<Sum>(result.remaining, state);
    result.answer = result.remaining;
  }
  return result;
}

}  // namespace skirmish::armies
