#pragma once

// What the runs that went right say of each rule.

#include <array>
#include <cstddef>
#include <optional>
#include <span>

#include "locator/inference.hpp"

namespace skirmish::app {

/// How far some observations test a solver, given the habits that it is known to have.
class Coverage {
 public:
  /// `probes` are all that could be run, and `parts` those that the solver answers.
  Coverage(Oracle& oracle, const Habits& given, std::span<const std::size_t> probes,
           std::array<bool, 2> parts)
      : oracle_(&oracle), given_(&given), probes_(probes), parts_(parts) {}

  /// A probe that would show whether the solver has the habit too. Nothing if none would, or if an
  /// answer has shown that it does not.
  [[nodiscard]] std::optional<std::size_t> missing_test(
      std::size_t habit, std::span<const Observation> observations) const;

  /// Whether the answers in the first `parts` parts rule out each habit of the rule, and would also
  /// have shown a bug in it that no habit describes.
  [[nodiscard]] bool bears_out(Rule rule, std::span<const Observation> observations,
                               std::size_t parts) const;

 private:
  [[nodiscard]] bool is_foretold(const Observation& seen, std::size_t part) const;
  [[nodiscard]] bool shows(std::size_t probe, std::size_t habit, const Habits& given,
                           std::size_t part) const;
  [[nodiscard]] bool rules_out(std::size_t habit, std::span<const Observation> observations,
                               std::size_t parts) const;
  [[nodiscard]] std::optional<std::size_t> probe_showing(std::size_t habit,
                                                         const Habits& given) const;

  Oracle* oracle_;
  const Habits* given_;
  std::span<const std::size_t> probes_;
  std::array<bool, 2> parts_;
};

}  // namespace skirmish::app
