#pragma once

// Bayes' rule over what could make a solver answer as it did.
//
// A *cause* is a mistake, which predicts exact answers; or a situation or a whole rule, which fails
// at some rate wherever a one-off in it would matter, and gives a one-off's answer or an arbitrary
// one. Beside the cause, bugs that are not yet known spoil a share of all runs. The mistakes that
// have been found already are *given*: only what they leave unexplained is weighed.

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "search/predictor.hpp"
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

[[nodiscard]] bool is_true_answer(Predictor& predictor, const Observation& seen, std::size_t part);

/// Whether a mistake or a one-off of the rule gives the reply that the given mistakes do not.
[[nodiscard]] bool reproduces(Predictor& predictor, const Observation& seen,
                              const MistakeSet& given, Rule rule);

/// The case against one rule.
struct SuspectedRule {
  Rule rule = Rule::reading;
  double probability = 0;
  std::optional<std::size_t> mistake;  ///< Its likeliest, if any gives one of the wrong replies.
  double mistake_probability = 0;      ///< Of all its mistakes together.
};

struct Assessment {
  std::vector<Observation> unexplained;
  std::vector<SuspectedRule> cases;  ///< The likeliest first.
  std::vector<double> mistakes;  ///< The probability of each, or of something that acts like it.
};

/// `suspected` rules are known to be broken already, so they are likelier to be so again.
[[nodiscard]] Assessment assess(Predictor& predictor, std::span<const Observation> observations,
                                const MistakeSet& given, std::span<const Rule> suspected = {});

/// Of the candidates, the probe that best tells the likely mistakes apart in the parts that went
/// wrong. Nothing if none does.
[[nodiscard]] std::optional<std::size_t> most_telling(Predictor& predictor,
                                                      const Assessment& assessment,
                                                      const MistakeSet& given,
                                                      std::span<const std::size_t> candidates);

}  // namespace skirmish::app
