#include "check/investigation.hpp"

#include <algorithm>
#include <concepts>
#include <iterator>
#include <tuple>
#include <utility>

#include "check/plain_inputs.hpp"
#include "inputs/resizing.hpp"
#include "skirmish/read.hpp"

namespace skirmish::app {
namespace {

constexpr int most_follow_ups = 14;
constexpr int most_idle_follow_ups = 2;  ///< In a row, that pass when the rule is already certain.
constexpr int most_shrinking_runs = 40;
constexpr int most_failures_looked_into = 4;
constexpr std::size_t most_hangs = 12;
constexpr std::size_t most_random_inputs_ahead = 100;

constexpr std::array built_in_settings = {Setting::search_start, Setting::round_limit,
                                          Setting::trial_round_limit, Setting::search_end};

constexpr std::string_view testing_the_rules = "testing the rules";
constexpr std::string_view narrowing = "narrowing a failure down";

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

cave::Model random_model(cave::Game game, Presentation form, Random& random) {
  constexpr int real_units = 30;
  return form.crowded ? with_real_elves(random_probe(game, real_units, random))
                      : random_probe(game, random.between(5, 12), random);
}
armies::Model random_model(armies::Game game, Presentation /*form*/, Random& random) {
  return random_probe(game, random.between(5, 12), random);
}

cave::Model as_probe(const cave::Model& example) { return cropped(example); }
armies::Model as_probe(armies::Model example) { return example; }

}  // namespace

template <Battle Game>
void Investigation<Game>::conduct() {
  const ProbeSet<Game> probes = read_probes<Game>();
  adopt(
      calibrate(plain_inputs_for(probes, history.presentation()), *options, history, predictions));
  if (!history.answers(0) && !history.answers(1)) {
    return;
  }
  std::vector<Model> earlier_failures;
  for (const Model& model : options->earlier_failures) {
    earlier_failures.push_back(as_probe(model));
  }
  take_earlier_failures(admit_all(earlier_failures));
  expect_first_runs(probes);
  find_numbers();
  const MistakeSet assumed = conclusions.mistakes();
  const std::vector<std::size_t> suite = fill_pool(probes);
  const bool skips_suite = still_fails_as_before();
  if (skips_suite) {
    queue_->expect_nothing();
  } else {
    take_suite(suite);
    explain_failures();
  }
  expect_real_input();
  if (conclusions.mistakes() != assumed) {
    find_numbers();  // Until now, those mistakes may have spoilt the plain inputs.
  }
  if (!skips_suite) {
    take_missing_tests();
    take_large_inputs(probes.real_sized);
  }
  take_random_inputs();
  test_rivals();
  const bool was_settled = is_verdict_settled();
  take_real_input();
  if (was_settled && !is_verdict_settled()) {
    take_random_inputs();
  }
  settle_unexplained_failures();
}

template <Battle Game>
void Investigation<Game>::settle_unexplained_failures() {
  queue_->estimate_runs_left(0);
  const bool has_passed_any = std::ranges::any_of(
      tested, [&](std::size_t probe) { return !unexplained_part(probe).has_value(); });
  if (const auto probe = unexplained_failure(); probe && has_passed_any) {
    shrink(*probe);
  }
  if (const auto probe = unexplained_failure()) {
    history.repeat_alone(*probe);
  }
  if (real_input && history.has_attempted(*real_input) && unexplained_part(*real_input) &&
      !conclusions.has_unknown_bug()) {
    history.repeat_alone(*real_input);
  }
}

template <Battle Game>
bool Investigation<Game>::can_go_on(double share) const {
  return history.solver().has_time(share) && hangs_ < most_hangs && !history.have_runs_interfered();
}

/// Something has been found, and it accounts for every failure.
template <Battle Game>
bool Investigation<Game>::is_verdict_settled() {
  return (!numbers.empty() || !bugs_to_report().empty()) && !unexplained_failure();
}

template <Battle Game>
std::optional<std::size_t> Investigation<Game>::first_change(std::size_t probe,
                                                             const MistakeSet& one,
                                                             const MistakeSet& other) {
  for (const std::size_t part : {0U, 1U}) {
    if (history.answers(part) &&
        predictions.answer(probe, one, part) != predictions.answer(probe, other, part)) {
      return part;
    }
  }
  return std::nullopt;
}

/// Some mistakes only follow from another bug, as counting the infection's units alone does in a
/// part 1 that the infection should win.
template <Battle Game>
std::vector<ProvedBug> Investigation<Game>::bugs_to_report() {
  std::vector<ProvedBug> reported = conclusions.proved_bugs();
  std::erase_if(reported, [&](const ProvedBug& bug) {
    const auto shows_by_itself = [&](std::size_t probe) {
      return first_change(probe, {}, {*bug.mistake}).has_value();
    };
    return bug.mistake && std::ranges::none_of(bug.proofs, shows_by_itself, &Observation::probe) &&
           std::ranges::none_of(pool, shows_by_itself);
  });
  return reported;
}

template <Battle Game>
void Investigation<Game>::announce(Rule rule) {
  if (std::ranges::count(announced, rule) == 0) {
    announced.push_back(rule);
    if (options->on_broken_rule) {
      options->on_broken_rule(rule);
    }
  }
}

template <Battle Game>
bool Investigation<Game>::is_wrong_unaccountably(std::size_t probe) {
  return first_unexplained_part(predictions, history.observation(probe), conclusions.mistakes())
      .has_value();
}

/// Wrong numbers come before crashes and hangs, since they say more and cost less.
template <Battle Game>
std::size_t Investigation<Game>::smallest(std::span<const std::size_t> probes) const {
  return std::ranges::min(probes, {}, [&](std::size_t probe) {
    const Attempt& attempt = history.attempts().at(probe);
    return std::tuple(attempt.run.end, attempt.is_real_input, predictions.size_of(probe));
  });
}

template <Battle Game>
bool Investigation<Game>::crashes_matter_most() const {
  const auto has_crashed = [&](std::size_t probe) {
    return history.attempts().at(probe).run.end == Run::End::crashed && unexplained_part(probe);
  };
  const auto is_wrong = [&](std::size_t probe) {
    const Attempt& attempt = history.attempts().at(probe);
    return attempt.run.end == Run::End::finished && !attempt.passed();
  };
  if (real_input && history.has_attempted(*real_input) &&
      (has_crashed(*real_input) || is_wrong(*real_input))) {
    return has_crashed(*real_input);
  }
  return std::ranges::count_if(tested, has_crashed) > std::ranges::count_if(tested, is_wrong);
}

template <Battle Game>
std::optional<std::size_t> Investigation<Game>::unexplained_failure() const {
  const bool wants_crash = crashes_matter_most();
  std::vector<std::size_t> probes;
  for (const auto& [probe, attempt] : history.attempts()) {
    const auto part = unexplained_part(probe);
    const bool is_of_unknown_bug = part && attempt.found.at(*part) &&
                                   conclusions.has_unknown_bug(*part) &&
                                   attempt.run.end == Run::End::finished;
    if (part && !is_of_unknown_bug && (!wants_crash || attempt.run.end == Run::End::crashed)) {
      probes.push_back(probe);
    }
  }
  return probes.empty() ? std::nullopt : std::optional(smallest(probes));
}

template <Battle Game>
Coverage Investigation<Game>::coverage() {
  return {predictions, conclusions.mistakes(), pool, {history.answers(0), history.answers(1)}};
}

template <Battle Game>
void Investigation<Game>::adopt(const Calibration& calibration) {
  for (const std::size_t probe : calibration.probes) {
    record(probe);
  }
  if (!calibration.is_hand_set_a_breach) {
    hand_set = calibration.hand_set;
    return;
  }
  const std::size_t proof = std::ranges::min(calibration.probes, {}, [&](std::size_t probe) {
    const Attempt& attempt = history.attempts().at(probe);
    return std::pair(attempt.found[1] == attempt.expected[1], !attempt.found[1]);
  });
  adopt({Setting::fixed_advantage, calibration.hand_set->advantage, calibration.hand_set->alike,
         proof});
}

/// A search that starts elsewhere still fights battles by which the rules can be checked. Beyond a
/// limit, a solver may do anything.
template <Battle Game>
void Investigation<Game>::adopt(const BuiltInNumber& found) {
  numbers.push_back(found);
  announce(mistake_of<Game>(found.setting, found.number).breaks);
  if (found.setting == Setting::fixed_advantage || found.setting == Setting::search_start) {
    conclusions.assume(predictions.add(mistake_of<Game>(found.setting, found.number)));
  } else {
    history.add_bound({found.setting, found.range.least});
  }
  std::erase_if(pool, [&](std::size_t probe) { return history.part_beyond_bounds(probe); });
  for (Observation& seen : observations) {
    seen = history.observation(seen.probe);
    conclusions.observe(seen);
  }
}

template <Battle Game>
void Investigation<Game>::find_numbers() {
  const auto has = [&](Setting setting) {
    return std::ranges::count(numbers, setting, &BuiltInNumber::setting) > 0;
  };
  for (const Setting setting : built_in_settings) {
    const bool needs_search = setting != Setting::round_limit;
    if (has(setting) || (needs_search && has(Setting::fixed_advantage)) || !can_go_on()) {
      continue;
    }
    if (const auto found = find_built_in(setting, conclusions.mistakes(), history, predictions)) {
      adopt(*found);
    }
  }
}

/// Nothing if none is found soon, as under a tight bound.
template <Battle Game>
std::optional<std::size_t> Investigation<Game>::random_fit_probe(Random& random) {
  constexpr int most_tries = 500;
  for (int tries = 0; tries < most_tries; ++tries) {
    const Model model = random_model(Game{}, history.presentation(), random);
    if (const auto probe = history.admit(model, Suitability::suitable)) {
      return probe;
    }
  }
  return std::nullopt;
}

template <Battle Game>
std::vector<std::size_t> Investigation<Game>::admit_all(std::span<const Model> models,
                                                        Suitability needed) {
  std::vector<std::size_t> probes;
  for (const Model& model : models) {
    if (const auto probe = history.admit(model, needed)) {
      probes.push_back(*probe);
    }
  }
  return probes;
}

/// Returns the suite.
template <Battle Game>
std::vector<std::size_t> Investigation<Game>::fill_pool(const ProbeSet<Game>& probes) {
  const std::vector<std::size_t> suite = admit_all(probes.suite, Suitability::special);
  pool = suite;
  std::ranges::copy(admit_all(probes.reserve, Suitability::special), std::back_inserter(pool));
  // Those probes were chosen for the puzzle's own battles. Other battles need more to choose from.
  const bool crowded = history.presentation().crowded;
  if (hand_set || !conclusions.mistakes().empty() || crowded) {
    for (int count = crowded ? 8 : 60; count > 0; --count) {
      if (const auto probe = random_fit_probe(spare_random_)) {
        pool.push_back(*probe);
      }
    }
  }
  return crowded ? pool : suite;
}

/// The inference is slow on a large input, so it is given one only if that has failed.
template <Battle Game>
void Investigation<Game>::record(std::size_t probe) {
  if (std::ranges::count(tested, probe) > 0) {
    return;
  }
  tested.push_back(probe);
  const Attempt& attempt = history.attempts().at(probe);
  hangs_ += attempt.run.has_ended() || attempt.is_large ? 0U : 1U;
  if (!attempt.is_large || is_wrong_unaccountably(probe)) {
    conclusions.observe(observations.emplace_back(history.observation(probe)));
  }
}

template <Battle Game>
void Investigation<Game>::take(std::size_t probe, std::string_view purpose) {
  history.attempt(probe, purpose);
  record(probe);
}

template <Battle Game>
void Investigation<Game>::expect_all(std::span<const std::size_t> probes, InputSize size) {
  for (const std::size_t probe : probes) {
    history.expect(probe, size);
  }
}

template <Battle Game>
void Investigation<Game>::expect_first_runs(const ProbeSet<Game>& probes) {
  for (const Setting setting : built_in_settings) {
    if (const auto probe = first_probe_for(setting, history, predictions)) {
      history.expect(*probe, InputSize::large);
    }
  }
  expect_all(admit_all(probes.suite, Suitability::special));
  expect_all(admit_all(probes.real_sized), InputSize::large);
  queue_->estimate_runs_left(queue_->runs_expected() + random_inputs_left_ +
                             (options->real_input ? 1 : 0));
}

/// One that was saved for a built-in limit is no fair test of a solver's speed.
template <Battle Game>
void Investigation<Game>::take_earlier_failures(std::span<const std::size_t> probes) {
  const auto size_of = [&](std::size_t probe) {
    return suitability_of(predictions.model(probe)) == Suitability::unsuitable ? InputSize::large
                                                                               : InputSize::small;
  };
  for (const std::size_t probe : probes) {
    history.expect(probe, size_of(probe));
  }
  for (const std::size_t probe : probes) {
    if (can_go_on(share_for_the_suite)) {
      const Attempt& attempt = history.attempt(probe, "trying the saved inputs", size_of(probe));
      has_failed_again_ = has_failed_again_ || !(attempt.passed() || attempt.is_unfinished());
      record(probe);
    }
  }
}

/// Whether an input that failed before still does, for reasons that a few more runs have shown.
template <Battle Game>
bool Investigation<Game>::still_fails_as_before() {
  if (has_failed_again_) {
    explain_failures();
  }
  return has_failed_again_ && is_verdict_settled();
}

template <Battle Game>
void Investigation<Game>::take_suite(std::span<const std::size_t> suite) {
  expect_all(suite);
  bool has_failed = false;
  for (const std::size_t probe : suite) {
    if (!can_go_on(has_failed ? share_for_the_suite : 1)) {
      return;
    }
    take(probe, testing_the_rules);
    has_failed = has_failed || unexplained_part(probe).has_value();
    if (announced.empty() && is_wrong_unaccountably(probe)) {
      if (const Assessment now = conclusions.assessment(); conclusions.is_settled(now)) {
        announce(now.rules.front().rule);
      }
    }
  }
  finished_suite = true;
}

/// The suite exposes every known mistake, but not beside another, nor at every advantage.
template <Battle Game>
void Investigation<Game>::take_missing_tests() {
  const std::size_t first_part = history.answers(0) ? 0 : 1;
  if (!conclusions.has_unknown_bug(first_part)) {
    expect_all(coverage().missing_tests(observations));
  }
  for (std::size_t mistake = 0; mistake < predictions.mistakes().size(); ++mistake) {
    if (conclusions.has_unknown_bug(first_part)) {
      return;
    }
    const auto probe = coverage().missing_test(mistake, observations);
    if (!probe || history.has_attempted(*probe)) {
      continue;
    }
    if (!can_go_on(share_for_the_suite)) {
      finished_suite = false;
      return;
    }
    history.attempt(*probe, testing_the_rules);
    look_into(*probe);
  }
}

template <Battle Game>
void Investigation<Game>::take_large_inputs(const std::vector<Model>& models) {
  std::vector<std::size_t> probes;
  for (const auto& [probe, attempt] : history.attempts()) {
    if (attempt.is_large) {
      probes.push_back(probe);
    }
  }
  std::ranges::copy(admit_all(models), std::back_inserter(probes));
  bool is_too_slow = false;
  for (const std::size_t probe : probes) {
    const bool can_run = !is_too_slow && can_go_on(share_before_a_real_input);
    if (!history.has_attempted(probe) && conclusions.has_unknown_bug(0)) {
      return;
    }
    if ((!history.has_attempted(probe) && !can_run) ||
        history.attempt(probe, "trying large inputs", InputSize::large).is_unfinished()) {
      is_too_slow = true;
      ++inputs_left_out;
    } else {
      look_into(probe);
    }
  }
}

template <Battle Game>
void Investigation<Game>::draw_random_inputs() {
  while (next_random_inputs_.size() < std::min(random_inputs_left_, most_random_inputs_ahead)) {
    const auto probe = random_fit_probe(users_random_);
    if (!probe) {
      return;
    }
    history.expect(next_random_inputs_.emplace_back(*probe));
  }
}

template <Battle Game>
void Investigation<Game>::take_random_inputs() {
  const double share = options->real_input ? share_before_a_real_input : share_with_no_real_input;
  const std::size_t first_part = history.answers(0) ? 0 : 1;
  const auto could_show_more = [&] {
    return looked_into_.at(first_part) < most_failures_looked_into &&
           !conclusions.has_unknown_bug(first_part) && !is_verdict_settled();
  };
  for (; random_inputs_left_ > 0 && could_show_more(); --random_inputs_left_) {
    draw_random_inputs();
    if (next_random_inputs_.empty() || !can_go_on(share)) {
      inputs_left_out += std::exchange(random_inputs_left_, 0);
      break;
    }
    const std::size_t probe = next_random_inputs_.front();
    next_random_inputs_.pop_front();
    history.attempt(probe, "trying random inputs");
    look_into(probe);
  }
  next_random_inputs_.clear();
  queue_->expect_nothing();
  expect_real_input();
  queue_->estimate_runs_left(queue_->runs_expected());
}

/// Nothing if the solver has no answer to give there, at its hand-set advantage.
template <Battle Game>
std::optional<InputSize> Investigation<Game>::size_of_real_input() {
  if (!real_input || (hand_set && history.part_beyond_bounds(*real_input) == hand_set->part - 1)) {
    return std::nullopt;
  }
  // A solver that is known to fight on for ever there is not waited for.
  const bool will_hang = std::ranges::any_of(conclusions.proved_bugs(), [&](const auto& each) {
    return each.mistake && history.answers(1) &&
           !predictions.answer(*real_input, {*each.mistake}, 1);
  });
  return will_hang ? InputSize::endless : InputSize::real;
}

/// It takes the longest, so it is begun early.
template <Battle Game>
void Investigation<Game>::expect_real_input() {
  if (options->real_input) {
    real_input = predictions.add(*options->real_input);
  }
  if (const auto size = size_of_real_input()) {
    history.expect(*real_input, *size);
  }
}

/// It may hold a bug that no probe showed.
template <Battle Game>
void Investigation<Game>::take_real_input() {
  const auto size = size_of_real_input();
  if (size && !history.have_runs_interfered()) {
    history.keep(*real_input, history.run(*real_input, "trying your input", *size), *size);
    looked_into_ = {};
    look_into(*real_input);
  }
}

template <Battle Game>
void Investigation<Game>::test_for(std::size_t mistake, const MistakeSet& given, int inputs) {
  const MistakeScope scope = predictions.mistake(mistake).scope;
  const bool spoils_part_1 = scope == MistakeScope::battle || scope == MistakeScope::score;
  const std::size_t part = history.answers(0) && (spoils_part_1 || !history.answers(1)) ? 0 : 1;
  const auto take_if_telling = [&](std::optional<std::size_t> probe) {
    if (!probe || history.has_attempted(*probe) || !can_go_on()) {
      return;
    }
    const Number known = predictions.answer(*probe, conclusions.mistakes(), part);
    const Number instead = predictions.answer(*probe, predictions.with(given, mistake), part);
    if (known && instead && known != instead) {
      pool.push_back(*probe);
      take(*probe, narrowing);
      --inputs;
    }
  };
  if (const auto example = grammar::read_puzzle(predictions.mistake(mistake).example).puzzle) {
    take_if_telling(history.admit(as_probe(std::get<Model>(*example)), Suitability::special));
  }
  const bool is_cheap = part == 0 && !history.presentation().crowded;
  for (int tries = is_cheap ? 600 : 40; tries > 0 && inputs > 0; --tries) {
    take_if_telling(random_fit_probe(spare_random_));
  }
}

/// Two mistakes can agree on all of the suite.
template <Battle Game>
void Investigation<Game>::test_rivals() {
  const std::size_t observed = observations.size();
  for (const ProvedBug& bug : conclusions.proved_bugs()) {
    if (!bug.mistake) {
      continue;
    }
    const MistakeSet others = without(conclusions.mistakes(), *bug.mistake);
    for (const std::size_t rival : conclusions.rivals_of(*bug.mistake)) {
      test_for(rival, others, 1);
    }
  }
  if (observations.size() > observed) {
    explain_failures();
  }
}

template <Battle Game>
void Investigation<Game>::explain_failures() {
  const auto is_unexplained_in = [&](std::size_t part) {
    return std::ranges::any_of(observations, [&](const Observation& seen) {
      return first_unexplained_part(predictions, seen, conclusions.mistakes()) == part;
    });
  };
  explain_failures_in(2);
  if (is_unexplained_in(0) && is_unexplained_in(1) && !conclusions.has_unknown_bug(0)) {
    const MistakeSet before = conclusions.mistakes();
    explain_failures_in(1);
    if (conclusions.mistakes() != before) {
      explain_failures_in(2);
    }
  }
  for (const ProvedBug& bug : bugs_to_report()) {
    announce(bug.rule);
  }
}

/// The runner-up is often the one after it, so a spare core begins on that.
template <Battle Game>
std::optional<std::size_t> Investigation<Game>::next_follow_up(const Assessment& assessment) {
  std::vector<std::size_t> untried = pool;
  std::erase_if(untried, [&](std::size_t probe) { return history.has_attempted(probe); });
  const auto best = most_telling(predictions, assessment, conclusions.mistakes(), untried);
  if (best) {
    std::erase(untried, *best);
    if (const auto next = most_telling(predictions, assessment, conclusions.mistakes(), untried)) {
      history.expect(*next);
    }
  }
  return best;
}

/// Proves one bug after another, until all is explained or nothing more can be shown.
template <Battle Game>
void Investigation<Game>::explain_failures_in(std::size_t parts) {
  constexpr double certain = 0.999;
  int follow_ups = 0;
  int passed_in_a_row = 0;
  bool has_tested_likeliest = false;
  bool has_shrunk = false;
  for (Assessment now = conclusions.assessment(parts); !now.unexplained.empty();
       now = conclusions.assessment(parts)) {
    const bool is_idle =
        passed_in_a_row >= most_idle_follow_ups && now.rules.front().probability > certain;
    const bool wants_more =
        !conclusions.is_settled(now) && !is_idle && follow_ups < most_follow_ups && can_go_on();
    if (const auto probe = wants_more ? next_follow_up(now) : std::nullopt) {
      take(*probe, narrowing);
      ++follow_ups;
      passed_in_a_row = unexplained_part(*probe) ? 0 : passed_in_a_row + 1;
    } else if (conclusions.conclude(now)) {
      follow_ups = passed_in_a_row = 0;
    } else if (is_idle) {
      passed_in_a_row = 0;
    } else if (const auto mistake = now.rules.front().mistake;
               mistake && !std::exchange(has_tested_likeliest, true)) {
      test_for(*mistake, conclusions.mistakes(), 2);
    } else if (!std::exchange(has_shrunk, true) && !conclusions.has_unknown_bug(parts - 1)) {
      std::vector<std::size_t> failures;
      failures.reserve(now.unexplained.size());
      for (const Observation& seen : now.unexplained) {
        failures.push_back(seen.probe);
      }
      record(shrink(smallest(failures)));
      follow_ups = most_follow_ups / 2;
    } else {
      return;
    }
  }
}

/// Records a run, and follows it up if it shows something new.
template <Battle Game>
void Investigation<Game>::look_into(std::size_t probe) {
  const auto part =
      first_unexplained_part(predictions, history.observation(probe), conclusions.mistakes());
  record(probe);
  if (!part || conclusions.has_unknown_bug(*part) ||
      ++looked_into_.at(*part) > most_failures_looked_into) {
    return;
  }
  const auto failures = std::ranges::count_if(observations, [&](const Observation& seen) {
    return first_unexplained_part(predictions, seen, conclusions.mistakes()) == part;
  });
  const bool is_new_kind_of_failure = 2 * failures < std::ssize(observations);
  if (is_new_kind_of_failure) {
    record(shrink(probe));
    explain_failures();
  }
}

/// The smallest input found that fails as this one does.
template <Battle Game>
std::size_t Investigation<Game>::shrink(std::size_t probe) {
  const auto symptom = [&](std::size_t each) {
    return std::tuple(history.attempts().at(each).run.end, unexplained_part(each).has_value(),
                      is_wrong_unaccountably(each));
  };
  history.repeat_alone(probe);
  if (!history.can_shrink()) {
    return probe;
  }
  const auto wanted = symptom(probe);
  const Attempt& original = history.attempts().at(probe);
  const Suitability needed = suitability_of(predictions.model(probe));
  int runs_left = most_shrinking_runs * (original.is_large ? 4 : 1);
  runs_left /= original.run.has_ended() ? 1 : 5;
  static_cast<void>(shrunk(predictions.model(probe), [&](const Model& edit) {
    const auto smaller = runs_left > 0 && can_go_on() ? history.admit(edit, needed) : std::nullopt;
    if (!smaller || !predictions.answer(*smaller, {}, 0) || !predictions.answer(*smaller, {}, 1)) {
      return false;
    }
    runs_left -= history.has_attempted(*smaller) ? 0 : 1;
    history.attempt(*smaller, "shrinking a failure",
                    original.is_large ? InputSize::large : InputSize::small);
    if (symptom(*smaller) != wanted) {
      return false;
    }
    probe = *smaller;
    return true;
  }));
  return probe;
}

template struct Investigation<cave::Game>;
template struct Investigation<armies::Game>;

}  // namespace skirmish::app
