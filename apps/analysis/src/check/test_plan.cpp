#include "check/test_plan.hpp"

#include <algorithm>
#include <iterator>
#include <string_view>
#include <utility>

#include "check/plain_inputs.hpp"
#include "inputs/resizing.hpp"

namespace skirmish::app {
namespace {

constexpr std::size_t most_random_inputs_ahead = 100;
constexpr std::string_view testing_the_rules = "testing the rules";

// Shares of the time. Once something has failed, the rest is for finding out why.
constexpr double share_for_the_suite = 0.65;
constexpr double share_before_a_real_input = 0.5;
constexpr double share_with_no_real_input = 0.8;

std::vector<cave::Model> plain_inputs_for(const ProbeSet<cave::Game>& probes, Presentation form) {
  return form.crowded ? plain_crowded_caves() : probes.plain;
}
std::vector<armies::Model> plain_inputs_for(const ProbeSet<armies::Game>& probes,
                                            Presentation /*form*/) {
  return probes.plain;
}

}  // namespace

template <Battle Game>
void TestPlan<Game>::carry_out() {
  const ProbeSet<Game> probes = read_probes<Game>();
  known_->adopt(calibrate(plain_inputs_for(probes, history_->presentation()), *options_, *history_,
                          *predictions_));
  if (!history_->answers(0) && !history_->answers(1)) {
    return;
  }
  std::vector<Model> earlier_failures;
  earlier_failures.reserve(options_->earlier_failures.size());
  for (const Model& model : options_->earlier_failures) {
    earlier_failures.push_back(as_probe(model));
  }
  take_earlier_failures(admit_all(earlier_failures));
  expect_first_runs(probes);
  known_->find_numbers();
  const MistakeSet assumed = conclusions_->mistakes();
  const std::vector<std::size_t> suite = fill_pool(probes);
  const bool skips_suite = still_fails_as_before();
  if (skips_suite) {
    queue_->expect_nothing();
  } else {
    take_suite(suite);
    follow_ups_.explain_failures();
  }
  expect_real_input();
  if (conclusions_->mistakes() != assumed) {
    known_->find_numbers();  // Until now, those mistakes may have spoilt the plain inputs.
  }
  if (!skips_suite) {
    take_missing_tests();
    take_large_inputs(probes.real_sized);
  }
  take_random_inputs();
  follow_ups_.test_rivals();
  const bool was_settled = known_->is_verdict_settled();
  take_real_input();
  if (was_settled && !known_->is_verdict_settled()) {
    take_random_inputs();
  }
  queue_->estimate_runs_left(0);
  follow_ups_.settle_unexplained_failures();
}

template <Battle Game>
std::vector<std::size_t> TestPlan<Game>::admit_all(std::span<const Model> models,
                                                   Suitability needed) {
  std::vector<std::size_t> probes;
  for (const Model& model : models) {
    if (const auto probe = history_->admit(model, needed)) {
      probes.push_back(*probe);
    }
  }
  return probes;
}

/// Returns the suite.
template <Battle Game>
std::vector<std::size_t> TestPlan<Game>::fill_pool(const ProbeSet<Game>& probes) {
  const std::vector<std::size_t> suite = admit_all(probes.suite, Suitability::special);
  known_->pool = suite;
  std::ranges::copy(admit_all(probes.reserve, Suitability::special),
                    std::back_inserter(known_->pool));
  // Those probes were chosen for the puzzle's own battles. Other battles need more to choose from.
  const bool crowded = history_->presentation().crowded;
  if (known_->hand_set || !conclusions_->mistakes().empty() || crowded) {
    for (int count = crowded ? 8 : 60; count > 0; --count) {
      if (const auto probe = known_->random_fit_probe(known_->spare_random)) {
        known_->pool.push_back(*probe);
      }
    }
  }
  return crowded ? known_->pool : suite;
}

template <Battle Game>
void TestPlan<Game>::expect_all(std::span<const std::size_t> probes, InputSize size) {
  for (const std::size_t probe : probes) {
    history_->expect(probe, size);
  }
}

template <Battle Game>
void TestPlan<Game>::expect_first_runs(const ProbeSet<Game>& probes) {
  for (const Setting setting : built_in_settings) {
    if (const auto probe = first_probe_for(setting, *history_, *predictions_)) {
      history_->expect(*probe, InputSize::large);
    }
  }
  expect_all(admit_all(probes.suite, Suitability::special));
  expect_all(admit_all(probes.real_sized), InputSize::large);
  queue_->estimate_runs_left(queue_->runs_expected() + random_inputs_left_ +
                             (options_->real_input ? 1 : 0));
}

/// One that was saved for a built-in limit is no fair test of a solver's speed.
template <Battle Game>
void TestPlan<Game>::take_earlier_failures(std::span<const std::size_t> probes) {
  const auto size_of = [&](std::size_t probe) {
    return suitability_of(predictions_->model(probe)) == Suitability::unsuitable ? InputSize::large
                                                                                 : InputSize::small;
  };
  for (const std::size_t probe : probes) {
    history_->expect(probe, size_of(probe));
  }
  for (const std::size_t probe : probes) {
    if (known_->can_go_on(share_for_the_suite)) {
      const Attempt& attempt = history_->attempt(probe, "trying the saved inputs", size_of(probe));
      has_failed_again_ = has_failed_again_ || !(attempt.passed() || attempt.is_unfinished());
      known_->record(probe);
    }
  }
}

/// Whether an input that failed before still does, for reasons that a few more runs have shown.
template <Battle Game>
bool TestPlan<Game>::still_fails_as_before() {
  if (has_failed_again_) {
    follow_ups_.explain_failures();
  }
  return has_failed_again_ && known_->is_verdict_settled();
}

template <Battle Game>
void TestPlan<Game>::take_suite(std::span<const std::size_t> suite) {
  expect_all(suite);
  bool has_failed = false;
  for (const std::size_t probe : suite) {
    if (!known_->can_go_on(has_failed ? share_for_the_suite : 1)) {
      return;
    }
    known_->take(probe, testing_the_rules);
    has_failed = has_failed || known_->unexplained_part(probe).has_value();
    if (known_->announced.empty() && known_->is_wrong_unaccountably(probe)) {
      if (const Assessment now = conclusions_->assessment(); conclusions_->is_settled(now)) {
        known_->announce(now.rules.front().rule);
      }
    }
  }
  known_->finished_suite = true;
}

/// The suite exposes every known mistake, but not beside another, nor at every advantage.
template <Battle Game>
void TestPlan<Game>::take_missing_tests() {
  const std::size_t first_part = history_->answers(0) ? 0 : 1;
  if (!conclusions_->has_unknown_bug(first_part)) {
    expect_all(known_->coverage().missing_tests(known_->observations));
  }
  for (std::size_t mistake = 0; mistake < predictions_->mistakes().size(); ++mistake) {
    if (conclusions_->has_unknown_bug(first_part)) {
      return;
    }
    const auto probe = known_->coverage().missing_test(mistake, known_->observations);
    if (!probe || history_->has_attempted(*probe)) {
      continue;
    }
    if (!known_->can_go_on(share_for_the_suite)) {
      known_->finished_suite = false;
      return;
    }
    history_->attempt(*probe, testing_the_rules);
    follow_ups_.look_into(*probe);
  }
}

template <Battle Game>
void TestPlan<Game>::take_large_inputs(const std::vector<Model>& models) {
  std::vector<std::size_t> probes;
  for (const auto& [probe, attempt] : history_->attempts()) {
    if (attempt.is_large) {
      probes.push_back(probe);
    }
  }
  std::ranges::copy(admit_all(models), std::back_inserter(probes));
  bool is_too_slow = false;
  for (const std::size_t probe : probes) {
    const bool can_run = !is_too_slow && known_->can_go_on(share_before_a_real_input);
    if (!history_->has_attempted(probe) && conclusions_->has_unknown_bug(0)) {
      return;
    }
    if ((!history_->has_attempted(probe) && !can_run) ||
        history_->attempt(probe, "trying large inputs", InputSize::large).is_unfinished()) {
      is_too_slow = true;
      ++known_->inputs_left_out;
    } else {
      follow_ups_.look_into(probe);
    }
  }
}

template <Battle Game>
void TestPlan<Game>::draw_random_inputs() {
  while (next_random_inputs_.size() < std::min(random_inputs_left_, most_random_inputs_ahead)) {
    const auto probe = known_->random_fit_probe(users_random_);
    if (!probe) {
      return;
    }
    history_->expect(next_random_inputs_.emplace_back(*probe));
  }
}

template <Battle Game>
void TestPlan<Game>::take_random_inputs() {
  const double share = options_->real_input ? share_before_a_real_input : share_with_no_real_input;
  const std::size_t first_part = history_->answers(0) ? 0 : 1;
  const auto could_show_more = [&] {
    return follow_ups_.can_look_into_more(first_part) &&
           !conclusions_->has_unknown_bug(first_part) && !known_->is_verdict_settled();
  };
  for (; random_inputs_left_ > 0 && could_show_more(); --random_inputs_left_) {
    draw_random_inputs();
    if (next_random_inputs_.empty() || !known_->can_go_on(share)) {
      known_->inputs_left_out += std::exchange(random_inputs_left_, 0);
      break;
    }
    const std::size_t probe = next_random_inputs_.front();
    next_random_inputs_.pop_front();
    history_->attempt(probe, "trying random inputs");
    follow_ups_.look_into(probe);
  }
  next_random_inputs_.clear();
  queue_->expect_nothing();
  expect_real_input();
  queue_->estimate_runs_left(queue_->runs_expected());
}

/// Nothing if the solver has no answer to give there, at its hand-set advantage.
template <Battle Game>
std::optional<InputSize> TestPlan<Game>::size_of_real_input() {
  if (!known_->real_input ||
      (known_->hand_set &&
       history_->part_beyond_bounds(*known_->real_input) == known_->hand_set->part - 1)) {
    return std::nullopt;
  }
  // A solver that is known to fight on for ever there is not waited for.
  const bool will_hang = std::ranges::any_of(conclusions_->proved_bugs(), [&](const auto& each) {
    return each.mistake && history_->answers(1) &&
           !predictions_->answer(*known_->real_input, {*each.mistake}, 1);
  });
  return will_hang ? InputSize::endless : InputSize::real;
}

/// It takes the longest, so it is begun early.
template <Battle Game>
void TestPlan<Game>::expect_real_input() {
  if (options_->real_input) {
    known_->real_input = predictions_->add(*options_->real_input);
  }
  if (const auto size = size_of_real_input()) {
    history_->expect(*known_->real_input, *size);
  }
}

/// It may hold a bug that no probe showed.
template <Battle Game>
void TestPlan<Game>::take_real_input() {
  const auto size = size_of_real_input();
  if (size && !history_->have_runs_interfered()) {
    history_->keep(*known_->real_input,
                   history_->run(*known_->real_input, "trying your input", *size), *size);
    follow_ups_.allow_more();
    follow_ups_.look_into(*known_->real_input);
  }
}

template class TestPlan<cave::Game>;
template class TestPlan<armies::Game>;

}  // namespace skirmish::app
