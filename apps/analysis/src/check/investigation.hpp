#pragma once

#include <array>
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

/// Decides what a solver is run on: the suite, whatever follows a failure up, larger and random
/// inputs, and the user's own. Its data is all that has been learnt.
template <Battle Game>
struct Investigation {
  using Model = typename Game::Model;

  Investigation(const Runner& runner, const CheckOptions<Game>& check_options)
      : options(&check_options),
        history(runner, check_options, predictions),
        conclusions(predictions) {}

  void conduct();

  [[nodiscard]] std::optional<std::size_t> unexplained_part(std::size_t probe) const {
    return history.unexplained_part(probe, conclusions.mistakes());
  }
  /// The failure to show beside the breaches: one that none of them accounts for.
  [[nodiscard]] std::optional<std::size_t> mystery() const;
  /// Whether a crash that no breach accounts for is what the user is likeliest to meet.
  [[nodiscard]] bool crashes_matter_most() const;
  [[nodiscard]] Coverage coverage();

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
  bool finished_suite = false;
  std::size_t inputs_left_out = 0;

 private:
  [[nodiscard]] bool can_go_on(double share = 1) const;
  [[nodiscard]] bool is_wrong_unaccountably(std::size_t probe);
  [[nodiscard]] std::size_t smallest(std::span<const std::size_t> probes) const;
  [[nodiscard]] std::optional<std::size_t> random_fit_probe(Random& random);

  void adopt(const Calibration& calibration);
  void adopt(const BuiltInNumber& found);
  void find_numbers();
  std::vector<std::size_t> fill_pool(const ProbeSet<Game>& probes);
  void record(std::size_t probe);
  void take(std::size_t probe, std::string_view purpose);
  void take_suite(std::span<const std::size_t> suite);
  void take_missing_tests();
  void take_large_inputs(const std::vector<Model>& models);
  void take_random_inputs();
  void take_real_input();

  /// Runs the solver on new inputs that it would answer otherwise if it had this mistake beside
  /// those given: the mistake's own example, and then random ones.
  void test_for(std::size_t mistake, const MistakeSet& given, int inputs);
  void test_rivals();
  void explain_failures();
  void explain_failures_in(std::size_t parts);
  void look_into(std::size_t probe);
  std::size_t shrink(std::size_t probe);

  Random spare_random_{0};  ///< For all but the random inputs that the user's seed chooses.
  std::size_t hangs_ = 0;
  std::array<int, 2> looked_into_ = {};  ///< Failures after the suite, by part.
};

extern template struct Investigation<cave::Game>;
extern template struct Investigation<armies::Game>;

}  // namespace skirmish::app
