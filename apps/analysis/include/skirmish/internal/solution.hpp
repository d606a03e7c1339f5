#pragma once

// The answers to a puzzle, as far as they can be worked out.

#include <exception>
#include <optional>

#include "skirmish/solve.hpp"

namespace skirmish::app {

struct WantedParts {
  bool first = true;
  bool second = true;
};

template <Battle Game>
struct Solution {
  std::optional<typename Game::Outcome> part1;
  bool has_part2 = false;
  std::optional<Trial<Game>> part2;  ///< With `has_part2`, nothing means that no advantage wins.
  std::exception_ptr limit;          ///< The LimitReached that ended the work early.

  [[nodiscard]] bool lacks_an_answer() const {
    return (part1 && !part1->answer) || (has_part2 && !(part2 && part2->answer));
  }
};

template <Battle Game>
[[nodiscard]] Solution<Game> solution_of(const typename Game::Model& model,
                                         const typename Game::Rules& rules, WantedParts wanted,
                                         const SolverOptions& options) {
  Solution<Game> solution;
  try {
    Solver<Game> solver(model, options);
    if (wanted.first) {
      solution.part1 = solver.part1(rules);
    }
    if (wanted.second) {
      solution.part2 = solver.part2(rules);
      solution.has_part2 = true;
    }
  } catch (const LimitReached&) {
    solution.limit = std::current_exception();
  }
  return solution;
}

}  // namespace skirmish::app
