#pragma once

// What a solver's answers to probes say of each rule, and which probe would say more.

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "search/probe_answers.hpp"

namespace skirmish::app {

struct SuspectedRule {
  Rule rule = Rule::reading;
  double probability = 0;
  std::optional<MistakeId> mistake = {};  ///< Its likeliest, if any gives one of the wrong replies.
  double mistake_probability = 0;         ///< Of all its mistakes together.

  /// Whether a row of the table is likelier to be the cause than an unknown bug in the rule.
  [[nodiscard]] bool has_likely_mistake() const {
    return mistake && mistake_probability > probability / 2;
  }
};

struct Assessment {
  std::vector<Observation> unexplained;
  std::vector<SuspectedRule> rules;  ///< The likeliest first; none if all is explained.
  std::vector<double> mistakes;  ///< The probability of each, or of something that acts like it.
};

/// See `rank_next_bug`.
[[nodiscard]] Assessment assess(Predictor& predictor, std::span<const Observation> observations,
                                const MistakeSet& given, std::span<const Rule> suspected = {});

/// Of the candidates, the probe that best tells the likely mistakes apart in the parts that went
/// wrong. Nothing if none does.
[[nodiscard]] std::optional<std::size_t> most_telling(Predictor& predictor,
                                                      const Assessment& assessment,
                                                      const MistakeSet& given,
                                                      std::span<const std::size_t> candidates);

}  // namespace skirmish::app
