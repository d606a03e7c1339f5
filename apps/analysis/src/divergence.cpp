#include "skirmish/internal/divergence.hpp"

#include <algorithm>
#include <utility>

namespace skirmish::app {
namespace {

using Turns = std::vector<cave::Turn>;
using Events = std::vector<armies::Event>;

/// A turn in which nothing happens makes no difference, however it came about.
std::pair<std::optional<cave::Turn>, std::optional<cave::Turn>> first_difference(
    const Turns& right, const Turns& wrong) {
  const auto acts = [](const cave::Turn& turn) {
    return turn.to != turn.unit.position || turn.blow;
  };
  auto one = right.begin();
  auto other = wrong.begin();
  while (one != right.end() && other != wrong.end()) {
    if (one->unit == other->unit && one->to == other->to && one->blow == other->blow) {
      ++one;
      ++other;
    } else if (one->unit == other->unit || (acts(*one) && acts(*other))) {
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

}  // namespace

template <Battle Game>
std::optional<Divergence<Game>> first_divergence(const Scenario<Game>& right,
                                                 const typename Game::Rules& wrong) {
  Budget budget = right.budget();
  auto one = start(right.model, right.rules);
  auto other = start(right.model, wrong);
  while (!one.ending) {
    auto one_next = step(one, right.rules, {.budget = &budget});
    auto other_next = step(other, wrong, {.budget = &budget});
    if (one_next.units != other_next.units || one_next.rounds != other_next.rounds) {
      auto [right_event, wrong_event] =
          first_difference(play_round(one, right.rules, Detail::reasons, budget).events,
                           play_round(other, wrong, Detail::reasons, budget).events);
      return Divergence<Game>{one, std::move(right_event), std::move(wrong_event)};
    }
    one = std::move(one_next);
    other = std::move(other_next);
  }
  return std::nullopt;
}

template std::optional<Divergence<cave::Game>> first_divergence(const Scenario<cave::Game>&,
                                                                const cave::Rules&);
template std::optional<Divergence<armies::Game>> first_divergence(const Scenario<armies::Game>&,
                                                                  const armies::Rules&);

}  // namespace skirmish::app
