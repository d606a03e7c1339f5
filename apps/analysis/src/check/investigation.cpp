#include "check/investigation.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "inputs/resizing.hpp"

namespace skirmish::app {
namespace {

constexpr std::size_t most_hangs = 12;

cave::Model random_model(cave::Game game, Presentation form, Random& random) {
  constexpr int real_units = 30;
  return form.crowded ? with_real_elves(random_probe(game, real_units, random))
                      : random_probe(game, random.between(5, 12), random);
}
armies::Model random_model(armies::Game game, Presentation /*form*/, Random& random) {
  return random_probe(game, random.between(5, 12), random);
}

}  // namespace

cave::Model as_probe(const cave::Model& model) { return cropped(model); }
armies::Model as_probe(armies::Model model) { return model; }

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

template struct Investigation<cave::Game>;
template struct Investigation<armies::Game>;

}  // namespace skirmish::app
