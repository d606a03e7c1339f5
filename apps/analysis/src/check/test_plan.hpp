#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "check/follow_ups.hpp"
#include "check/investigation.hpp"

namespace skirmish::app {

/// Decides what a solver is run on, and in which order: the suite, larger and random inputs, and
/// the user's own. It tells the queue what to expect, so that spare cores can work ahead.
template <Battle Game>
class TestPlan {
 public:
  TestPlan(Investigation<Game>& known, RunQueue& queue)
      : known_(&known), queue_(&queue), follow_ups_(known) {}

  void carry_out();

 private:
  using Model = typename Game::Model;

  [[nodiscard]] std::vector<std::size_t> admit_all(std::span<const Model> models,
                                                   Suitability needed = Suitability::unsuitable);
  std::vector<std::size_t> fill_pool(const ProbeSet<Game>& probes);
  void expect_all(std::span<const std::size_t> probes, InputSize size = InputSize::small);
  void expect_first_runs(const ProbeSet<Game>& probes);
  void take_earlier_failures(std::span<const std::size_t> probes);
  [[nodiscard]] bool still_fails_as_before();
  void take_suite(std::span<const std::size_t> suite);
  void take_missing_tests();
  void take_large_inputs(const std::vector<Model>& models);
  void draw_random_inputs();
  void take_random_inputs();
  [[nodiscard]] std::optional<InputSize> size_of_real_input();
  void expect_real_input();
  void take_real_input();

  Investigation<Game>* known_;
  RunHistory<Game>* history_ = &known_->history;
  Predictions<Game>* predictions_ = &known_->predictions;
  Conclusions* conclusions_ = &known_->conclusions;
  const CheckOptions<Game>* options_ = known_->options;
  RunQueue* queue_;
  FollowUps<Game> follow_ups_;
  Random users_random_{options_->seed};
  std::deque<std::size_t> next_random_inputs_;
  std::size_t random_inputs_left_ = options_->random_inputs;
  bool has_failed_again_ = false;
};

extern template class TestPlan<cave::Game>;
extern template class TestPlan<armies::Game>;

}  // namespace skirmish::app
