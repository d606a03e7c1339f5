#pragma once

// The evidence of quiz and check: a solver's answers to several small inputs.
//
// A mistake predicts exact answers. A bug that is only *somewhere* strikes at some rate wherever a
// one-off there would matter, and gives a one-off's answer or an arbitrary one. Beside either,
// other bugs spoil a share of all runs. The mistakes that have been found already are *given*: only
// what they leave unexplained is weighed.

#include <cstddef>
#include <optional>
#include <span>

#include "search/predictor.hpp"
#include "search/search.hpp"
#include "skirmish/evidence.hpp"

namespace skirmish::app {

struct Observation {
  std::size_t probe = 0;
  Replies replies;
};

/// The first part in which an observation departs from what the mistakes give.
[[nodiscard]] std::optional<std::size_t> first_unexplained_part(Predictor& predictor,
                                                                const Observation& seen,
                                                                const MistakeSet& mistakes);
/// The parts before that one: 2 if there is none.
[[nodiscard]] inline std::size_t parts_explained(Predictor& predictor, const Observation& seen,
                                                 const MistakeSet& mistakes) {
  return first_unexplained_part(predictor, seen, mistakes).value_or(2);
}

[[nodiscard]] bool is_true_answer(Predictor& predictor, const Observation& seen, std::size_t part);

/// Whether a mistake or a one-off of the rule gives the reply that the given mistakes do not.
[[nodiscard]] bool reproduces(Predictor& predictor, const Observation& seen,
                              const MistakeSet& given, Rule rule);

/// Searches for one more bug. `suspected` rules are known to be broken already, so they are
/// likelier to be so again.
[[nodiscard]] Ranking rank_next_bug(Predictor& predictor, std::span<const Observation> observations,
                                    const MistakeSet& given, std::span<const Rule> suspected);

}  // namespace skirmish::app
