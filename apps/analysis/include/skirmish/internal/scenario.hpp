#pragma once

// One battle to look at, and the ways of walking through it.

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "skirmish/fold.hpp"
#include "skirmish/solve.hpp"
#include "skirmish/trace.hpp"

namespace skirmish::app {

template <Battle Game>
struct Scenario {
  typename Game::Model model;
  typename Game::Rules rules = {};
  SolverOptions options = {};

  [[nodiscard]] Solver<Game> solver() const { return Solver<Game>(model, options); }
  [[nodiscard]] Budget budget() const { return Budget(options.budget, options.heartbeat); }
  [[nodiscard]] Scenario under(const typename Game::Rules& other) const {
    return {model, other, options};
  }
};

/// The attack power or boost that the rules set.
[[nodiscard]] inline std::optional<std::int64_t> advantage_of(const cave::Rules& rules) {
  return rules.elf_power;
}
[[nodiscard]] inline std::optional<std::int64_t> advantage_of(const armies::Rules& rules) {
  return rules.boost == 0 ? std::nullopt : std::optional(rules.boost);
}

[[nodiscard]] inline const std::vector<Overruled>& overruled_in(const cave::Event& turn) {
  return turn.overruled;
}
[[nodiscard]] inline const std::vector<Overruled>& overruled_in(const armies::Event& event) {
  return std::visit([](const auto& each) -> const auto& { return each.overruled; }, event);
}

/// Takes a timeline's iterator through its next round. `keep(event)` says which events are worth
/// their memory.
template <class Iterator, class Rules, class Keep>
[[nodiscard]] Round<typename Rules::Game> next_round(Iterator& now, const Rules& rules,
                                                     Detail detail, Budget& budget,
                                                     const Keep& keep) {
  Round<typename Rules::Game> round = {*now, {}, {}};
  const auto record = [&](const auto& event) {
    if (keep(event)) {
      round.events.push_back(event);
    }
  };
  now.advance({record, detail, &budget});
  round.after = *now;
  if (round.after.ending) {
    round.outcome = outcome(round.after, rules);
  }
  return round;
}

inline constexpr auto every_event = [](const auto& /*event*/) { return true; };

/// The round that follows a state.
template <BattleState State>
[[nodiscard]] Round<typename State::Game> play_round(const State& state,
                                                     const RulesOf<State>& rules, Detail detail,
                                                     Budget& budget) {
  auto now = Timeline(state, rules).begin();
  return next_round(now, rules, detail, budget, every_event);
}

}  // namespace skirmish::app
