#pragma once

// What a solver with certain mistakes would answer.

#include <cstddef>
#include <cstdint>
#include <optional>

#include "skirmish/solve.hpp"

namespace skirmish::app {

/// An answer; nothing if the solver would come to none.
using Number = std::optional<std::int64_t>;

/// Wrong rules can fight for ever. These limits lie far beyond what an input's true battles need,
/// and whatever passes them is taken to hang.
class HangLimits {
 public:
  /// `least_win` is that of the true rules, if part 2 is of interest.
  template <class Model>
  HangLimits(const Model& model, std::optional<std::int64_t> least_win,
             const SolverOptions& options);

  /// For one part, counted from 0: so many times the true work.
  [[nodiscard]] SolverOptions limits(std::size_t part, std::int64_t times = 12) const;

 private:
  std::int64_t battle_steps_ = 0;
  std::int64_t trials_ = 0;
  std::int64_t last_advantage_ = 0;
};

/// The battle that a part reports, counted from 0. Nothing if there is none within the limits.
template <class Model>
[[nodiscard]] std::optional<Trial<typename Model::Game>> reported_trial(
    const Model& model, const RulesOf<Model>& rules, std::size_t part,
    const SolverOptions& limits) {
  try {
    Solver solver(model, limits);
    if (part == 1) {
      return solver.part2(rules);
    }
    const auto outcome = solver.part1(rules);
    return {{0, outcome, outcome.answer}};
  } catch (const LimitReached&) {
    return std::nullopt;
  }
}

template <class Model>
[[nodiscard]] Number predict(const Model& model, const RulesOf<Model>& rules, std::size_t part,
                             const SolverOptions& limits) {
  const auto trial = reported_trial(model, rules, part, limits);
  return trial ? trial->answer : std::nullopt;
}

}  // namespace skirmish::app
