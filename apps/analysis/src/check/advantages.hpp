#pragma once

// Telling from a solver's number at which attack power or boost it fought.

#include <concepts>
#include <cstdint>
#include <numeric>
#include <vector>

#include "check/plain_inputs.hpp"
#include "check/run_history.hpp"

namespace skirmish::app {

/// In rising order.
using Advantages = std::vector<std::int64_t>;

/// That of part 1.
template <Battle Game>
inline constexpr std::int64_t no_advantage = std::same_as<Game, cave::Game> ? 3 : 0;

/// Those that somebody might type into a program.
template <Battle Game>
[[nodiscard]] Advantages likely_advantages() {
  Advantages all(std::same_as<Game, cave::Game> ? 197 : 5000);
  std::iota(all.begin(), all.end(), no_advantage<Game> + 1);
  return all;
}

/// The candidates at which the battle under these rules gives the number.
template <class Model>
[[nodiscard]] Advantages advantages_giving(Number number, Advantages candidates, const Model& model,
                                           const RulesOf<Model>& rules) {
  Solver solver(model, {.budget = Budget::max_limit});
  std::erase_if(candidates, [&](std::int64_t advantage) {
    return !number || solver.part1(with_advantage(rules, advantage)).answer != number;
  });
  return candidates;
}

/// Beyond some boost an input is won in the first round, so higher ones are told apart on tougher
/// inputs. `answer_to(probe)` asks the solver.
template <Battle Game>
[[nodiscard]] Advantages narrowed_down(Advantages candidates, const typename Game::Rules& rules,
                                       RunHistory<Game>& history, Predictions<Game>& predictions,
                                       const auto& answer_to) {
  for (std::size_t before = 0; candidates.size() > 1 && candidates.size() != before;) {
    before = candidates.size();
    const auto probe = history.admit(plain_input_needing(Game{}, (candidates.front() + 1) / 2));
    if (!probe) {
      break;
    }
    Advantages kept =
        advantages_giving(answer_to(*probe), candidates, predictions.model(*probe), rules);
    if (!kept.empty()) {
      candidates = std::move(kept);
    }
  }
  return candidates;
}

}  // namespace skirmish::app
