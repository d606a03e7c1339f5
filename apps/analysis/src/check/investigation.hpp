#pragma once

#include <array>
#include <cstddef>
#include <deque>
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

/// Decides what a solver is run on: the suite, whatever follows a failure up, larger and random
/// inputs, and the user's own. Its data is all that has been learnt.
template <Battle Game>
struct Investigation {
  using Model = typename Game::Model;

  Investigation(RunQueue& queue, const CheckOptions<Game>& check_options, Presentation presentation)
      : options(&check_options),
        history(queue, check_options, presentation, predictions),
        conclusions(predictions),
        queue_(&queue),
        users_random_(check_options.seed) {}

  void conduct();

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

 private:
  [[nodiscard]] bool can_go_on(double share = 1) const;
  [[nodiscard]] bool is_verdict_settled();
  [[nodiscard]] bool is_wrong_unaccountably(std::size_t probe);
  [[nodiscard]] std::size_t smallest(std::span<const std::size_t> probes) const;
  [[nodiscard]] std::optional<std::size_t> random_fit_probe(Random& random);

  [[nodiscard]] std::vector<std::size_t> admit_all(std::span<const Model> models,
                                                   Suitability needed = Suitability::unsuitable);
  [[nodiscard]] std::optional<InputSize> size_of_real_input();

  void announce(Rule rule);
  void adopt(const Calibration& calibration);
  void adopt(const BuiltInNumber& found);
  void find_numbers();
  std::vector<std::size_t> fill_pool(const ProbeSet<Game>& probes);
  void record(std::size_t probe);
  void take(std::size_t probe, std::string_view purpose);
  void expect_all(std::span<const std::size_t> probes, InputSize size = InputSize::small);
  void expect_first_runs(const ProbeSet<Game>& probes);
  void take_earlier_failures(std::span<const std::size_t> probes);
  [[nodiscard]] bool still_fails_as_before();
  void take_suite(std::span<const std::size_t> suite);
  void take_missing_tests();
  void take_large_inputs(const std::vector<Model>& models);
  void draw_random_inputs();
  void take_random_inputs();
  void expect_real_input();
  void take_real_input();
  void settle_unexplained_failures();

  /// Runs the solver on new inputs that it would answer otherwise if it had this mistake beside
  /// those given: the mistake's own example, and then random ones.
  void test_for(std::size_t mistake, const MistakeSet& given, int inputs);
  void test_rivals();
  [[nodiscard]] std::optional<std::size_t> next_follow_up(const Assessment& assessment);
  void explain_failures();
  void explain_failures_in(std::size_t parts);
  void look_into(std::size_t probe);
  std::size_t shrink(std::size_t probe);

  RunQueue* queue_;
  Random users_random_;     ///< For the random inputs.
  Random spare_random_{0};  ///< For all else.
  std::deque<std::size_t> next_random_inputs_;
  std::size_t random_inputs_left_ = options->random_inputs;
  bool has_failed_again_ = false;
  std::size_t hangs_ = 0;
  std::array<int, 2> looked_into_ = {};  ///< Failures after the suite, by part.
};

extern template struct Investigation<cave::Game>;
extern template struct Investigation<armies::Game>;

}  // namespace skirmish::app
