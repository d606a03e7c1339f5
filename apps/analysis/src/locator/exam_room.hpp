#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "locator/dossier.hpp"
#include "locator/examinee.hpp"
#include "locator/laboratory.hpp"
#include "locator/probes.hpp"

namespace skirmish::app {

/// Puts probes before a solver in the form that it needs, and keeps what came of each.
template <Battle Game>
class ExamRoom {
 public:
  using Model = typename Game::Model;

  ExamRoom(const Runner& runner, const CheckOptions<Game>& options, Laboratory<Game>& laboratory)
      : options_(&options),
        laboratory_(&laboratory),
        examinee_(runner, options.presentation.value(), options.pattern, options.run_limit,
                  options.time_limit) {}

  /// Learns how to deal with the solver, and returns the lessons' probes.
  std::vector<std::size_t> get_to_know(const std::vector<Model>& lessons);

  /// The probe for an input, as the solver needs it; nothing if that is less fit than `needed`.
  [[nodiscard]] std::optional<std::size_t> admit(const Model& model, Fitness needed);
  /// Whether smaller inputs stay smaller once they are as the solver needs them.
  [[nodiscard]] bool can_shrink() const;

  /// Runs the solver, unless it has had this probe before.
  const Attempt& attempt(std::size_t probe, std::string_view purpose, bool is_real_input = false);
  [[nodiscard]] bool has_attempted(std::size_t probe) const { return attempts_.contains(probe); }
  [[nodiscard]] const std::map<std::size_t, Attempt>& attempts() const { return attempts_; }
  /// What an attempt says about the rules. A crash says nothing, beyond the answers before it.
  [[nodiscard]] Observation observation(std::size_t probe) const;

  [[nodiscard]] const Examinee& examinee() const { return examinee_; }

 private:
  [[nodiscard]] bool is_asked(std::size_t part) const;
  [[nodiscard]] Examinee::Exercise exercise_for(std::size_t probe, bool real_size);

  const CheckOptions<Game>* options_;
  Laboratory<Game>* laboratory_;
  Examinee examinee_;
  std::map<std::size_t, Attempt> attempts_;
};

extern template class ExamRoom<cave::Game>;
extern template class ExamRoom<armies::Game>;

}  // namespace skirmish::app
