#pragma once

// Deciding otherwise just once.

#include <cstddef>
#include <vector>

#include "locator/oracle.hpp"

namespace skirmish::app {

template <Battle Game>
struct Lapse {
  Moment moment;
  std::size_t alternative = 0;
  typename Game::Overrule (*overrule_for)(Moment, std::size_t) = nullptr;

  [[nodiscard]] typename Game::Rules added_to(typename Game::Rules rules) const {
    rules.overrules.push_back(overrule_for(moment, alternative));
    return rules;
  }
};

/// Every lapse that one situation allows.
template <Battle Game>
struct Occasions {
  Situation situation;
  std::vector<Lapse<Game>> lapses;
};

/// Those of the battle that the rules fight, and of its score. Throws LimitReached.
template <class Model>
[[nodiscard]] std::vector<Occasions<typename Model::Game>> lapses_in_battle(
    const Model& model, const RulesOf<Model>& rules, const SolverOptions& limits);

/// Those of reading the input.
template <class Model>
[[nodiscard]] std::vector<Occasions<typename Model::Game>> lapses_in_reading(const Model& model);

/// Those of stopping part 2's search. Throws LimitReached.
template <Battle Game>
[[nodiscard]] std::vector<Occasions<Game>> lapses_in_search(Solver<Game>& solver,
                                                            const typename Game::Rules& rules);

}  // namespace skirmish::app
