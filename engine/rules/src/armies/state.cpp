#include "skirmish/armies/state.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <span>
#include <utility>

#include "armies/roster.hpp"
#include "armies/state_edits.hpp"
#include "require.hpp"

namespace skirmish::armies {

void require_a_group(const Model& model) {
  require(!model.immune_system.empty() || !model.infection.empty(), "both armies are empty");
}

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

bool State::operator==(const State& other) const {
  const bool same_roster =
      roster == other.roster || (roster && other.roster && roster->groups == other.roster->groups &&
                                 roster->immune_count == other.roster->immune_count);
  return same_roster && boost == other.boost && units == other.units && rounds == other.rounds &&
         ending == other.ending;
}

State state_of(const Model& model) {
  State state;
  state.roster = std::make_shared<const Roster>(model);
  state.units.reserve(state.roster->size());
  for (const Group& group : state.roster->groups) {
    state.units.push_back(group.units);
  }
  state.rounds = model.rounds;
  if (is_an_army_gone(state)) {
    state.ending = Ending::victory;
  }
  return state;
}

State start(const Model& model) {
  require_a_group(model);
  validate(model);
  return state_of(model);
}

State with_boost(State state, std::int64_t boost) {
  require_within(boost, 0, state.roster->max_boost(), "the boost");
  state.boost = boost;
  return state;
}

bool is_an_army_gone(const State& state) {
  return strength(state, Side::immune_system) == 0 || strength(state, Side::infection) == 0;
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

Outcome outcome(const State& state) {
  const std::int64_t immune = strength(state, Side::immune_system);
  Outcome result;
  result.ending = state.ending.value();
  result.rounds = state.rounds;
  result.remaining = immune + strength(state, Side::infection);
  if (result.ending == Ending::victory && result.remaining > 0) {
    result.winner = immune > 0 ? Side::immune_system : Side::infection;
  }
  if (!is_stalemate(result.ending)) {
    result.answer = result.remaining;
  }
  return result;
}

}  // namespace skirmish::armies
