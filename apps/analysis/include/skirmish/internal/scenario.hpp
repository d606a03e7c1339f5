#pragma once

// One battle to look at, and the ways of walking through it.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "skirmish/fold.hpp"
#include "skirmish/solve.hpp"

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

/// One step, with all that happened in it.
template <Battle Game>
struct Round {
  typename Game::State before;
  std::vector<typename Game::Event> events;
  typename Game::State after;

  [[nodiscard]] std::int64_t number() const { return before.rounds + 1; }
  [[nodiscard]] bool counts() const { return after.rounds > before.rounds; }
  [[nodiscard]] bool is_stalemate() const {
    return after.ending && after.ending != Ending::victory;
  }
};

/// `keep(event)` says which events are worth their memory.
template <BattleState State, class Keep>
[[nodiscard]] Round<typename State::Game> play_round(const State& state,
                                                     const RulesOf<State>& rules, Detail detail,
                                                     Budget& budget, const Keep& keep) {
  Round<typename State::Game> round = {state, {}, {}};
  const auto record = [&](const auto& event) {
    if (keep(event)) {
      round.events.push_back(event);
    }
  };
  round.after = step(state, rules, {record, detail, &budget});
  return round;
}

template <BattleState State>
[[nodiscard]] Round<typename State::Game> play_round(const State& state,
                                                     const RulesOf<State>& rules, Detail detail,
                                                     Budget& budget) {
  return play_round(state, rules, detail, budget, [](const auto& /*event*/) { return true; });
}

/// States from the first to the last, evenly spaced.
template <Battle Game>
struct Film {
  std::vector<typename Game::State> frames;
  std::int64_t stride = 1;  ///< Rounds from one frame to the next; more than 1 if it was thinned.
};

/// Requires `most_frames` of at least 3. Armies' frames may differ in their slots, so read them by
/// `model_of`.
template <Battle Game>
[[nodiscard]] Film<Game> film(const Scenario<Game>& scenario, std::size_t most_frames);

}  // namespace skirmish::app
