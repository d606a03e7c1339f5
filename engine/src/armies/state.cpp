#include "skirmish/armies/state.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <span>
#include <utility>

#include "armies/roster.hpp"
#include "armies/round_end.hpp"
#include "overrules.hpp"
#include "require.hpp"
#include "skirmish/armies/round.hpp"

namespace skirmish::armies {
namespace {

void validate(const Model& model) {
  require_within(model.rounds, 0, max_rounds, "the number of rounds");
  for (const Side side : {Side::immune_system, Side::infection}) {
    require_within(std::ssize(model.army(side)), 0, max_groups, "the number of groups in an army");
    int number_before = 0;
    for (const Group& group : model.army(side)) {
      require(group.number > std::exchange(number_before, group.number),
              "groups must have rising numbers from 1 up");
      require_within(group.units, 1, max_units, "a group's units");
      require_within(group.hit_points, 1, max_hit_points, "a group's hit points");
      require_within(group.damage, 0, max_damage, "a group's damage");
      require_within(group.initiative, 0, max_initiative, "a group's initiative");
    }
  }
}

}  // namespace

bool State::operator==(const State& other) const {
  const bool same_roster =
      roster == other.roster || (roster && other.roster && roster->groups == other.roster->groups &&
                                 roster->immune_count == other.roster->immune_count);
  return same_roster && boost == other.boost && units == other.units && rounds == other.rounds &&
         ending == other.ending;
}

Rules with_advantage(Rules rules, std::int64_t boost) {
  require_within(boost, 0, max_damage, "the boost");
  rules.boost = boost;
  return rules;
}

State strengthened(State state, std::int64_t boost, const Rules& rules) {
  require_within(boost, 0, state.roster->max_boost(), "the boost");
  const std::int64_t more = boost - std::exchange(state.boost, boost);
  if (const std::int64_t enemys =
          more > 0 ? overrules_in(rules).decide<EnemyAdvantage>(0, more) : 0) {
    require_within(enemys, 0, max_damage, "the infection's boost");
    Roster roster = *state.roster;
    for (Slot slot = roster.immune_count; slot < roster.size(); ++slot) {
      roster.traits[slot].damage = roster.groups[slot].damage =
          std::min(roster.groups[slot].damage + enemys, max_damage);
    }
    state.roster = std::make_shared<const Roster>(std::move(roster));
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
  require(state.ending ||
              (strength(state, Side::immune_system) > 0 && strength(state, Side::infection) > 0),
          "a battle with one army left must have its ending");
  return state;
}

State start(const Model& model, const Rules& rules) {
  require(!model.immune_system.empty() || !model.infection.empty(), "both armies are empty");
  validate(model);
  State state;
  if (auto overrules = overrules_in(rules); overrules.asks<Reading>()) {
    const Model read = overrules.decide<Reading>(model);
    validate(read);
    state.roster = std::make_shared<const Roster>(read);
  } else {
    state.roster = std::make_shared<const Roster>(model);
  }
  state.units.reserve(state.roster->size());
  for (const Group& group : state.roster->groups) {
    state.units.push_back(group.units);
  }
  state.rounds = model.rounds;
  if (strength(state, Side::immune_system) == 0 || strength(state, Side::infection) == 0) {
    state.ending = Ending::victory;
  }
  return strengthened(std::move(state), rules.boost, rules);
}

Model model_of(const State& state) {
  const Roster& roster = *state.roster;
  Model model;
  model.rounds = state.rounds;
  for (Slot slot = 0; slot < roster.size(); ++slot) {
    if (state.units[slot] > 0) {
      Group& group = model.army(roster.traits[slot].side).emplace_back(roster.groups[slot]);
      group.units = state.units[slot];
      group.damage = roster.unit_damage(slot, state.boost);
    }
  }
  return model;
}

std::int64_t strength(const State& state, Side side) {
  const Slots army = state.roster->army(side);
  const auto units = std::span(state.units).subspan(army.first, army.size());
  return std::reduce(units.begin(), units.end());
}

Outcome outcome(const State& state, const Rules& rules) {
  const std::int64_t immune = strength(state, Side::immune_system);
  Outcome result;
  result.ending = state.ending.value();
  result.rounds = state.rounds;
  result.remaining = immune + strength(state, Side::infection);
  if (is_stalemate(result.ending)) {
    return result;
  }
  // Where the dead strike back, both armies can be wiped out.
  if (result.ending == Ending::victory && result.remaining > 0) {
    result.winner = immune > 0 ? Side::immune_system : Side::infection;
  }
  result.remaining = overrules_in(rules).decide<Sum>(result.remaining, state);
  result.answer = result.remaining;
  return result;
}

}  // namespace skirmish::armies
