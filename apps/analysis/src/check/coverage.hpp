#pragma once

// What the runs that went right say of each rule.

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "search/assessment.hpp"

namespace skirmish::app {

/// How far some observations test a solver, given the mistakes that it is known to have.
class Coverage {
 public:
  /// `probes` are all that could be run, and `parts` those that the solver answers.
  Coverage(Predictor& predictor, const MistakeSet& given, std::span<const std::size_t> probes,
           std::array<bool, 2> parts)
      : predictor_(&predictor), given_(&given), probes_(probes), parts_(parts) {}

  /// A probe that would show whether the solver has the mistake too. Nothing if none would, or if
  /// an answer has shown that it does not.
  [[nodiscard]] std::optional<std::size_t> missing_test(
      std::size_t mistake, std::span<const Observation> observations) const;

  /// All that would be asked for in turn, if the solver answered each as the given mistakes
  /// foretell.
  [[nodiscard]] std::vector<std::size_t> missing_tests(std::vector<Observation> observations) const;

  /// Whether the answers in the first `parts` parts rule out each mistake of the rule, and would
  /// also have shown a bug in it that no mistake describes.
  [[nodiscard]] bool bears_out(Rule rule, std::span<const Observation> observations,
                               std::size_t parts) const;

 private:
  [[nodiscard]] bool is_foretold(const Observation& seen, std::size_t part) const;
  [[nodiscard]] bool shows(std::size_t probe, std::size_t mistake, const MistakeSet& given,
                           std::size_t part) const;
  [[nodiscard]] bool rules_out(std::size_t mistake, std::span<const Observation> observations,
                               std::size_t parts) const;
  [[nodiscard]] std::optional<std::size_t> probe_showing(std::size_t mistake,
                                                         const MistakeSet& given) const;

  Predictor* predictor_;
  const MistakeSet* given_;
  std::span<const std::size_t> probes_;
  std::array<bool, 2> parts_;
};

}  // namespace skirmish::app
