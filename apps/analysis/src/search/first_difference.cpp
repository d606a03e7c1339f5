#include "search/first_difference.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "skirmish/internal/scenario.hpp"

namespace skirmish::app {
namespace {

/// A place among the right events and one among the wrong, each of which may be the end.
using EventPlaces = std::pair<std::ptrdiff_t, std::ptrdiff_t>;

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
EventPlaces first_difference(const std::vector<cave::Turn>& right,
                             const std::vector<cave::Turn>& wrong) {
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
  return {one - right.begin(), other - wrong.begin()};
}

/// Each group's choice or attack is set beside its own, wherever that stands in the order.
EventPlaces first_difference(const std::vector<armies::Event>& right,
                             const std::vector<armies::Event>& wrong) {
  const auto actor = [](const armies::Event& event) {
    return std::pair(event.index(),
                     std::visit([](const auto& each) { return each.attacker; }, event));
  };
  const auto effect = [](const armies::Event& event) {
    const auto* attack = std::get_if<armies::Attack>(&event);
    return attack != nullptr ? std::pair(std::optional(attack->defender), attack->kills)
                             : std::pair(std::get<armies::Choice>(event).target, std::int64_t{0});
  };
  for (auto event = right.begin(); event != right.end(); ++event) {
    const auto same = std::ranges::find(wrong, actor(*event), actor);
    if (same == wrong.end() || effect(*same) != effect(*event)) {
      return {event - right.begin(), same - wrong.begin()};
    }
  }
  const auto extra = std::ranges::find_if(wrong, [&](const armies::Event& event) {
    return std::ranges::find(right, actor(event), actor) == right.end();
  });
  return {std::ssize(right), extra - wrong.begin()};
}

}  // namespace

template <BattleState State>
Divergence<typename State::Game> divergence_in_round(const State& right_before,
                                                     const RulesOf<State>& right,
                                                     const State& wrong_before,
                                                     const RulesOf<State>& wrong, Detail detail,
                                                     Budget& budget) {
  const auto events_after = [&](const State& state, const RulesOf<State>& rules, Detail wanted) {
    return state.ending ? std::vector<typename State::Game::Event>()
                        : play_round(state, rules, wanted, budget).events;
  };
  const auto right_events = events_after(right_before, right, detail);
  const auto wrong_events = events_after(wrong_before, wrong, Detail::actions);
  const auto [right_place, wrong_place] = first_difference(right_events, wrong_events);
  const auto event_at = [](const auto& events, std::ptrdiff_t place) {
    return place < std::ssize(events) ? std::optional(*(events.begin() + place)) : std::nullopt;
  };
  return {right_before.rounds + 1, event_at(right_events, right_place),
          event_at(wrong_events, wrong_place)};
}

template <class Model>
std::optional<LastCommonRound<typename Model::Game::State>> last_common_round(
    const Model& model, const RulesOf<Model>& right, const RulesOf<Model>& wrong, Budget& budget) {
  auto one = start(model, right);
  auto other = start(model, wrong);
  while (!one.ending) {
    auto one_next = step(one, right, {.budget = &budget});
    auto other_next = step(other, wrong, {.budget = &budget});
    const bool has_same_units = look_alike(one_next, other_next);
    if (!has_same_units || one_next.ending || other_next.ending) {
      return {{one, other, has_same_units, one_next.ending == other_next.ending}};
    }
    one = std::move(one_next);
    other = std::move(other_next);
  }
  return std::nullopt;
}

template Divergence<cave::Game> divergence_in_round(const cave::State&, const cave::Rules&,
                                                    const cave::State&, const cave::Rules&, Detail,
                                                    Budget&);
template Divergence<armies::Game> divergence_in_round(const armies::State&, const armies::Rules&,
                                                      const armies::State&, const armies::Rules&,
                                                      Detail, Budget&);
template std::optional<LastCommonRound<cave::State>> last_common_round(const cave::Model&,
                                                                       const cave::Rules&,
                                                                       const cave::Rules&, Budget&);
template std::optional<LastCommonRound<armies::State>> last_common_round(const armies::Model&,
                                                                         const armies::Rules&,
                                                                         const armies::Rules&,
                                                                         Budget&);

}  // namespace skirmish::app
