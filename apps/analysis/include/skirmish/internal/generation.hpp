#pragma once

// Inputs that the real puzzle could pose.

#include <cstddef>
#include <optional>

#include "skirmish/internal/random_inputs.hpp"
#include "skirmish/solve.hpp"

namespace skirmish::app {

/// How closely an input keeps to what real ones are like.
enum class Fairness : std::uint8_t {
  unfair,  ///< A right solver might fail on it: a part has no answer, or one of our own rulings
           ///< matters.
  fair,
  typical,  ///< Also, as in every real input, the side that part 2 helps loses part 1.
};

/// Throws LimitReached if it is too large to tell.
[[nodiscard]] Fairness fairness_of(const cave::Model& model, const SolverOptions& options);
[[nodiscard]] Fairness fairness_of(const armies::Model& model, const SolverOptions& options);

/// A typical input; or with a mistake, a fair one on which that changes an answer. Nothing if no
/// attempt gave one.
template <Battle Game>
[[nodiscard]] std::optional<typename Game::Model> generate(
    Shape shape, Random& random, const Mistake<typename Game::Rules>* to_expose,
    const SolverOptions& options);

}  // namespace skirmish::app
