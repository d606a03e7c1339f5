#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "check/built_in_numbers.hpp"
#include "check/calibration.hpp"
#include "check/coverage.hpp"
#include "check/run_history.hpp"
#include "search/conclusions.hpp"

namespace skirmish::app {

/// An input of somebody else's, without what plays no part in its battle.
[[nodiscard]] cave::Model as_probe(const cave::Model& model);
[[nodiscard]] armies::Model as_probe(armies::Model model);

/// All that has been learnt about a solver. A `TestPlan` and its `FollowUps` add to it.
template <Battle Game>
struct Investigation {
  using Model = typename Game::Model;

  Investigation(RunQueue& queue, const CheckOptions<Game>& check_options, Presentation presentation)
      : options(&check_options),
        history(queue, check_options, presentation, predictions),
        conclusions(predictions) {}

  /// Runs the solver on a small probe, and records what comes of it.
  void take(std::size_t probe, std::string_view purpose);
  void record(std::size_t probe);
  void adopt(const Calibration& calibration);
  void find_numbers();
  void announce(Rule rule);
  [[nodiscard]] std::optional<std::size_t> random_fit_probe(Random& random);

  /// Within a share of the time limit.
  [[nodiscard]] bool can_go_on(double share = 1) const;
  [[nodiscard]] bool is_verdict_settled();
  [[nodiscard]] bool is_wrong_unaccountably(std::size_t probe);
  [[nodiscard]] std::size_t smallest(std::span<const std::size_t> probes) const;
  [[nodiscard]] std::optional<std::size_t> unexplained_part(std::size_t probe) const {
    return history.unexplained_part(probe, conclusions.mistakes());
  }
  /// The failure to show beside the breaches: one that none of them accounts for.
  [[nodiscard]] std::optional<std::size_t> unexplained_failure() const;
  /// Whether a crash that no breach accounts for is what the user is likeliest to meet.
  [[nodiscard]] bool crashes_matter_most() const;
  [[nodiscard]] Coverage coverage();
  /// The first part that is checked and in which two sets of mistakes answer differently.
  [[nodiscard]] std::optional<std::size_t> first_change(std::size_t probe, const MistakeSet& one,
                                                        const MistakeSet& other);
  [[nodiscard]] std::vector<ProvedBug> bugs_to_report();

  const CheckOptions<Game>* options;
  Predictions<Game> predictions;
  RunHistory<Game> history;
  Conclusions conclusions;

  std::optional<HandSet> hand_set;  ///< Unless it is a breach, which is among the numbers.
  std::vector<BuiltInNumber> numbers;
  std::vector<std::size_t> pool;          ///< Small probes to choose from.
  std::vector<std::size_t> tested;        ///< Those that were run, other than to shrink a failure.
  std::vector<Observation> observations;  ///< Of the small ones among them, and of failures.
  std::optional<std::size_t> real_input;
  std::vector<Rule> announced;
  bool finished_suite = false;
  std::size_t inputs_left_out = 0;
  Random spare_random{0};  ///< For all but the random inputs, which follow the user's seed.

 private:
  void adopt(const BuiltInNumber& found);

  std::size_t hangs_ = 0;
};

extern template struct Investigation<cave::Game>;
extern template struct Investigation<armies::Game>;

}  // namespace skirmish::app
