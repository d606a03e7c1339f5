#pragma once

// The evidence of diagnose: a solver's answers to one input, which a hypothesis must give exactly.

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "search/coincidence.hpp"
#include "search/prediction.hpp"
#include "search/search.hpp"
#include "skirmish/diagnose.hpp"

namespace skirmish::app {

/// Whether it is the mistake of a search that may stop at any win.
template <class Rules>
[[nodiscard]] bool may_stop_at_any_win(const Mistake<Rules>& mistake) {
  return mistake.name == "power-not-lowest" || mistake.name == "boost-not-lowest";
}

template <Battle Game>
class AnswersToOneInput final : public Evidence {
 public:
  using Rules = typename Game::Rules;

  /// The answers that are to be explained, and what goes with them.
  struct Question {
    Replies given;
    std::array<Number, 2> right;
    Rules true_rules;  ///< With the advantage that the solver is said to have, if any.
    bool has_advantage = false;
    double doubt = 1;  ///< Other evidence makes an unknown bug so many times likelier than usual.
    bool tries_unnamed = true;
  };

  /// `least_win` is that of the true rules, if part 2 is given.
  AnswersToOneInput(const typename Game::Model& model, Question question, Number least_win,
                    const SolverOptions& options);

  /// Turns to some of the answers alone. The battles that have been fought are not fought again.
  void ask(Question question);

  [[nodiscard]] std::vector<Support> support(std::span<const Hypothesis> alike) override;
  [[nodiscard]] std::vector<Hypothesis> leads() override;
  [[nodiscard]] double log_likelihood_by_chance(std::span<const Rule> rules) override;

  [[nodiscard]] const GameCatalogue<Game>& catalogue() const { return catalogue_; }
  [[nodiscard]] std::optional<FittedSetting> setting_in(const Hypothesis& hypothesis) const;
  /// For all that is fought under one bug.
  [[nodiscard]] SolverOptions limits() const { return limits(1, last_part_); }

 private:
  using Solvers = std::array<Solver<Game>, 2>;  ///< By part, since each has limits of its own.

  struct Prediction {
    Replies replies;  ///< Part 2 is fought only if part 1 fits.
    Number advantage;
    /// If its win was picked from many to match the user's: the probability of stopping there.
    std::optional<double> picked;
  };

  /// For one part, under so many bugs that change the course of its battles.
  [[nodiscard]] SolverOptions limits(std::size_t bugs, std::size_t part) const;
  [[nodiscard]] bool is_cut_by_budget(std::size_t bugs, std::size_t part) const;
  [[nodiscard]] bool is_ruled_out(const Hypothesis& hypothesis);
  [[nodiscard]] Support support_of(const Hypothesis& hypothesis, Solvers& solvers,
                                   std::size_t bugs);
  void predict_with(Solvers& solvers, const Hypothesis& hypothesis, Prediction& found) const;
  void pick_later_win(Solver<Game>& solver, const Hypothesis& hypothesis, Prediction& found) const;
  [[nodiscard]] bool gives_the_answers(const Hypothesis& hypothesis, const Replies& replies) const;
  [[nodiscard]] std::vector<MistakeId> rows_giving_only_part_1() const;
  void add_settings(std::vector<Hypothesis>& found);

  const typename Game::Model* model_;
  Question question_;
  Number least_win_;
  const SolverOptions* options_;
  HangLimits hang_limits_;
  std::size_t last_part_;
  GameCatalogue<Game> catalogue_;
  std::map<MistakeId, FittedSetting> settings_;
  std::vector<Replies> replies_of_rows_;  ///< Of each alone.
  std::optional<Coincidence> coincidence_;
  /// For the battle of each row alone and, last, the true one. Sets of bugs come back to these.
  std::vector<std::optional<Solvers>> solvers_;
  std::mutex mutex_;  ///< Guards the next.
  std::set<MistakeSet> sets_with_other_part_1_;
};

extern template class AnswersToOneInput<cave::Game>;
extern template class AnswersToOneInput<armies::Game>;

}  // namespace skirmish::app
