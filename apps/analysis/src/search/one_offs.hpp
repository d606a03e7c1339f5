#pragma once

// The ways to decide otherwise just once. Each list is in the order in which its decisions arise.

#include <cstddef>
#include <span>
#include <vector>

#include "search/hypothesis.hpp"
#include "skirmish/solve.hpp"

namespace skirmish::app {

template <class Rules>
[[nodiscard]] Rules with_one_off(Rules rules, const OneOff& one_off);

template <class Model>
[[nodiscard]] std::vector<OneOff> one_offs_in_reading(const Model& model);

/// Those of the round that follows a state. Of a huge round, only the first 20,000 or so.
template <BattleState State>
[[nodiscard]] std::vector<OneOff> one_offs_in_round(const State& state,
                                                    const RulesOf<State>& rules);

/// Those of the battle that the rules fight, from its reading to its score. Throws LimitReached.
template <class Model>
[[nodiscard]] std::vector<OneOff> one_offs_in_battle(const Model& model,
                                                     const RulesOf<Model>& rules,
                                                     const SolverOptions& limits);

/// Those of stopping part 2's search. Throws LimitReached.
template <Battle Game>
[[nodiscard]] std::vector<OneOff> one_offs_in_search(Solver<Game>& solver,
                                                     const typename Game::Rules& rules);

/// A list for each situation that occurs.
[[nodiscard]] std::vector<std::vector<OneOff>> by_situation(std::span<const OneOff> one_offs);

}  // namespace skirmish::app
