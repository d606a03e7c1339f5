#include "divergence.hpp"

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

namespace skirmish::app {
namespace {

using Turns = std::vector<cave::Turn>;
using Events = std::vector<armies::Event>;

/// Attack power is left out, since it shows only in the blows.
auto looks_of(const cave::Unit& unit) {
  return std::tuple(unit.side, unit.position, unit.hit_points);
}

auto deed_of(const cave::Turn& turn) {
  const auto blow = turn.blow
                        ? std::optional(std::tuple(looks_of(turn.blow->victim),
                                                   turn.blow->hit_points_left, turn.blow->fatal))
                        : std::nullopt;
  return std::pair(turn.to, blow);
}

bool look_alike(const cave::State& one, const cave::State& other) {
  return std::ranges::equal(one.units, other.units, {}, looks_of, looks_of);
}
bool look_alike(const armies::State& one, const armies::State& other) {
  return one.units == other.units;
}

/// A turn in which nothing happens makes no difference, however it came about.
std::pair<std::optional<cave::Turn>, std::optional<cave::Turn>> first_difference(
    const Turns& right, const Turns& wrong) {
  const auto acts = [](const cave::Turn& turn) {
    return turn.to != turn.unit.position || turn.blow;
  };
  auto one = right.begin();
  auto other = wrong.begin();
  while (one != right.end() && other != wrong.end()) {
    const bool is_same_unit = looks_of(one->unit) == looks_of(other->unit);
    if (is_same_unit && deed_of(*one) == deed_of(*other)) {
      ++one;
      ++other;
    } else if (is_same_unit || (acts(*one) && acts(*other))) {
      break;
    } else {
      ++(acts(*one) ? other : one);
    }
  }
  return {one == right.end() ? std::nullopt : std::optional(*one),
          other == wrong.end() ? std::nullopt : std::optional(*other)};
}

/// Each group's choice or attack is set beside its own, wherever that stands in the order.
std::pair<std::optional<armies::Event>, std::optional<armies::Event>> first_difference(
    const Events& right, const Events& wrong) {
  const auto actor = [](const armies::Event& event) {
    return std::pair(event.index(),
                     std::visit([](const auto& each) { return each.attacker; }, event));
  };
  const auto effect = [](const armies::Event& event) {
    const auto* attack = std::get_if<armies::Attack>(&event);
    return attack != nullptr ? std::pair(std::optional(attack->defender), attack->kills)
                             : std::pair(std::get<armies::Choice>(event).target, std::int64_t{0});
  };
  for (const armies::Event& event : right) {
    const auto same = std::ranges::find(wrong, actor(event), actor);
    if (same == wrong.end() || effect(*same) != effect(event)) {
      return {event, same == wrong.end() ? std::nullopt : std::optional(*same)};
    }
  }
  const auto extra = std::ranges::find_if(wrong, [&](const armies::Event& event) {
    return std::ranges::find(right, actor(event), actor) == right.end();
  });
  return {std::nullopt, extra == wrong.end() ? std::nullopt : std::optional(*extra)};
}

cave::Position actor_of(const cave::Turn& turn) { return turn.unit.position; }
armies::GroupId actor_of(const armies::Event& event) {
  return std::visit([](const auto& each) { return each.attacker; }, event);
}

template <BattleState State>
auto events_of(const State& state, const RulesOf<State>& rules, Budget& budget) {
  std::vector<typename State::Game::Event> events;
  const auto record = [&](const auto& event) { events.push_back(event); };
  static_cast<void>(step(state, rules, {record, Detail::actions, &budget}));
  return events;
}

/// Only a round that ends differently counts. If none does, it gives the last event of the battle.
template <class Model>
Divergence<typename Model::Game> first_divergence(const Model& model, const RulesOf<Model>& right,
                                                  const RulesOf<Model>& wrong, Budget budget) {
  auto one = start(model, right);
  auto other = start(model, wrong);
  while (!one.ending) {
    auto one_next = step(one, right, {.budget = &budget});
    auto other_next = step(other, wrong, {.budget = &budget});
    if (!look_alike(one_next, other_next)) {
      auto [right_event, wrong_event] =
          first_difference(events_of(one, right, budget), events_of(other, wrong, budget));
      return {one.rounds + 1, std::move(right_event), std::move(wrong_event)};
    }
    if (one_next.ending || other_next.ending) {
      const auto events = events_of(one, right, budget);
      return {one.rounds + 1, events.back(), events.back()};
    }
    one = std::move(one_next);
    other = std::move(other_next);
  }
  return {};
}

template <class Model>
std::optional<Trial<typename Model::Game>> trial_under(const Model& model, int part,
                                                       const RulesOf<Model>& rules,
                                                       const SolverOptions& limits) {
  try {
    Solver solver(model, limits);
    if (part == 2) {
      return solver.part2(rules);
    }
    const auto result = solver.part1(rules);
    return {{0, result, result.answer}};
  } catch (const LimitReached&) {
    return std::nullopt;
  }
}

template <Battle Game>
void locate_turn(Evidence<Game>& evidence, const typename Game::Rules& right,
                 const typename Game::Rules& wrong, const SolverOptions& limits) {
  const Divergence<Game> found =
      first_divergence(evidence.input, right, wrong, Budget(limits.budget));
  if (found.right != found.wrong) {
    evidence.divergence = found;
  }
  const auto& event = found.right ? found.right : found.wrong;
  if (event && !evidence.misread &&
      (evidence.divergence || evidence.mistake.breaks != Rule::search)) {
    evidence.explanation =
        explain(evidence.input, {.rules = right, .round = found.round, .actor = actor_of(*event)});
  }
}

}  // namespace

template <Battle Game>
Evidence<Game> completed(Evidence<Game> evidence, const typename Game::Rules& right,
                         const typename Game::Rules& wrong, const SolverOptions& limits) {
  evidence.right = trial_under(evidence.input, evidence.part, right, limits);
  evidence.wrong = trial_under(evidence.input, evidence.part, wrong, limits);
  if (auto read = model_of(start(evidence.input, wrong));
      evidence.mistake.breaks != Rule::search && read != model_of(start(evidence.input, right))) {
    evidence.misread = std::move(read);
  }
  for (const auto* trial : {&evidence.right, &evidence.wrong}) {
    if (*trial && evidence.part == 2) {
      evidence.advantage = std::min((*trial)->advantage, evidence.advantage.value_or(INT64_MAX));
    }
  }
  const auto armed = [&](const auto& rules) {
    return evidence.advantage ? with_advantage(rules, *evidence.advantage) : rules;
  };
  try {
    locate_turn(evidence, armed(right), armed(wrong), limits);
  } catch (const LimitReached&) {
    evidence.explanation.reset();  // A battle that never ends has no last round to show.
  }
  return evidence;
}

template Evidence<cave::Game> completed(Evidence<cave::Game>, const cave::Rules&,
                                        const cave::Rules&, const SolverOptions&);
template Evidence<armies::Game> completed(Evidence<armies::Game>, const armies::Rules&,
                                          const armies::Rules&, const SolverOptions&);

}  // namespace skirmish::app
