#pragma once

// Bayes' rule over what could make a solver answer as it did.
//
// A *cause* is a habit, which predicts exact answers; or a situation or a whole rule, which fails
// at some rate wherever a lapse in it would matter, and gives a lapse's answer or an arbitrary one.
// Beside the cause, bugs that are not yet known spoil a share of all runs. The habits that have
// been found already are *given*: only what they leave unexplained is weighed.

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "locator/oracle.hpp"
#include "skirmish/evidence.hpp"

namespace skirmish::app {

struct Observation {
  std::size_t probe = 0;
  Replies replies;
};

/// The first part in which an observation departs from what the habits give.
[[nodiscard]] std::optional<std::size_t> misfit(Oracle& oracle, const Observation& seen,
                                                const Habits& habits);

[[nodiscard]] bool is_true_answer(Oracle& oracle, const Observation& seen, std::size_t part);

/// Whether a habit or a lapse of the rule gives the reply that the given habits do not.
[[nodiscard]] bool reproduces(Oracle& oracle, const Observation& seen, const Habits& given,
                              Rule rule);

/// The case against one rule.
struct Case {
  Rule rule = Rule::reading;
  double probability = 0;
  std::optional<std::size_t> habit;  ///< Its likeliest, if any gives one of the wrong replies.
  double habit_probability = 0;      ///< Of all its habits together.
};

struct Assessment {
  std::vector<Observation> unexplained;
  std::vector<Case> cases;     ///< The likeliest first.
  std::vector<double> habits;  ///< The probability of each, or of something that acts like it.
};

/// `suspected` rules are known to be broken already, so they are likelier to be so again.
[[nodiscard]] Assessment assess(Oracle& oracle, std::span<const Observation> observations,
                                const Habits& given, std::span<const Rule> suspected = {});

/// Of the candidates, the probe that best tells the likely habits apart in the parts that went
/// wrong. Nothing if none does.
[[nodiscard]] std::optional<std::size_t> most_telling(Oracle& oracle, const Assessment& assessment,
                                                      const Habits& given,
                                                      std::span<const std::size_t> candidates);

}  // namespace skirmish::app
