#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/answers/answer_reader.hpp"
#include "check/user_solver.hpp"
#include "inputs/probes.hpp"
#include "search/assessment.hpp"
#include "search/predictions.hpp"
#include "skirmish/settings.hpp"

namespace skirmish::app {

/// A number that a solver has built in. What it answers to an input beyond that says nothing about
/// the other rules.
struct Bound {
  Setting setting = Setting::fixed_advantage;
  std::int64_t number = 0;
  std::size_t part = 1;         ///< Of a fixed advantage: the part that is fought at it.
  bool reports_losses = false;  ///< And whether the solver scores a battle that is lost there.
};

/// Puts probes before a solver in the form that it needs, and keeps what came of each.
template <Battle Game>
class RunHistory {
 public:
  using Model = typename Game::Model;

  RunHistory(RunQueue& queue, const CheckOptions<Game>& options, Presentation presentation,
             Predictions<Game>& predictions)
      : queue_(&queue),
        options_(&options),
        presentation_(presentation),
        predictions_(&predictions),
        solver_(queue, options.run_limit),
        reader_(options.pattern) {}

  /// The probe for an input, as the solver needs it. Nothing if that is less fit than `needed`, too
  /// small for the solver, or beyond one of its bounds.
  [[nodiscard]] std::optional<std::size_t> admit(const Model& model,
                                                 Suitability needed = Suitability::unsuitable);
  /// Whether smaller inputs stay smaller once they are as the solver needs them.
  [[nodiscard]] bool can_shrink() const;

  /// Lets a spare core begin on a probe that is likely to be attempted.
  void expect(std::size_t probe, InputSize size = InputSize::small);
  /// Runs the solver, unless it has had this probe before.
  const Attempt& attempt(std::size_t probe, std::string_view purpose,
                         InputSize size = InputSize::small);
  /// The two halves of that, for runs that are made before their answers can be read.
  [[nodiscard]] Run run(std::size_t probe, std::string_view purpose,
                        InputSize size = InputSize::small);
  const Attempt& keep(std::size_t probe, Run run, InputSize size = InputSize::small);

  /// Makes sure that a failure is not the doing of a run beside it, as with a solver that keeps a
  /// file outside its project. If it is, nothing in this history can be trusted.
  void repeat_alone(std::size_t probe);
  [[nodiscard]] bool have_runs_interfered() const { return have_runs_interfered_; }

  [[nodiscard]] bool has_attempted(std::size_t probe) const { return attempts_.contains(probe); }
  [[nodiscard]] const std::map<std::size_t, Attempt>& attempts() const { return attempts_; }

  /// What an attempt says about the rules. A crash says nothing, beyond the answers before it.
  [[nodiscard]] Observation observation(std::size_t probe) const;
  /// The first part in which an attempt fails in a way that neither a bound nor the mistakes
  /// account for: with a wrong answer, none, a crash or a hang.
  [[nodiscard]] std::optional<std::size_t> unexplained_part(std::size_t probe,
                                                            const MistakeSet& mistakes) const;

  void add_bound(const Bound& bound) { bounds_.push_back(bound); }
  /// The first part of a probe that is beyond a bound.
  [[nodiscard]] std::optional<std::size_t> part_beyond_bounds(std::size_t probe) const;

  [[nodiscard]] bool is_asked(std::size_t part) const;
  [[nodiscard]] bool answers(std::size_t part) const { return reader_.answers(part); }
  [[nodiscard]] AnswerReader& reader() { return reader_; }
  [[nodiscard]] const UserSolver& solver() const { return solver_; }
  [[nodiscard]] const Presentation& presentation() const { return presentation_; }

 private:
  [[nodiscard]] Attempt attempt_from(Run run, std::size_t probe, InputSize size);
  [[nodiscard]] std::string text_of(std::size_t probe, InputSize size) const;
  [[nodiscard]] std::optional<std::size_t> part_beyond_bounds(const Model& model) const;

  RunQueue* queue_;
  const CheckOptions<Game>* options_;
  Presentation presentation_;
  Predictions<Game>* predictions_;
  UserSolver solver_;
  AnswerReader reader_;
  std::vector<Bound> bounds_;
  std::map<std::size_t, Attempt> attempts_;
  bool have_runs_interfered_ = false;
};

/// The first part of an input that is beyond the bound.
template <class Model>
[[nodiscard]] std::optional<std::size_t> part_beyond(const Bound& bound, const Model& model);

extern template class RunHistory<cave::Game>;
extern template class RunHistory<armies::Game>;

}  // namespace skirmish::app
