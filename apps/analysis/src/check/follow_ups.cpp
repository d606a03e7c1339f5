#include "check/follow_ups.hpp"

#include <algorithm>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "inputs/resizing.hpp"
#include "skirmish/read.hpp"

namespace skirmish::app {
namespace {

constexpr int most_follow_ups = 14;
constexpr int most_idle_follow_ups = 2;  ///< In a row, that pass when the rule is already certain.
constexpr int most_shrinking_runs = 40;
constexpr int most_failures_looked_into = 4;

constexpr std::string_view narrowing = "narrowing a failure down";

}  // namespace

template <Battle Game>
bool FollowUps<Game>::can_look_into_more(std::size_t part) const {
  return looked_into_.at(part) < most_failures_looked_into;
}

template <Battle Game>
void FollowUps<Game>::explain_failures() {
  const auto is_unexplained_in = [&](std::size_t part) {
    return std::ranges::any_of(known_->observations, [&](const Observation& seen) {
      return first_unexplained_part(*predictions_, seen, conclusions_->mistakes()) == part;
    });
  };
  explain_failures_in(2);
  if (is_unexplained_in(0) && is_unexplained_in(1) && !conclusions_->has_unknown_bug(0)) {
    const MistakeSet before = conclusions_->mistakes();
    explain_failures_in(1);
    if (conclusions_->mistakes() != before) {
      explain_failures_in(2);
    }
  }
  for (const ProvedBug& bug : known_->bugs_to_report()) {
    known_->announce(bug.rule);
  }
}

/// Proves one bug after another, until all is explained or nothing more can be shown.
template <Battle Game>
void FollowUps<Game>::explain_failures_in(std::size_t parts) {
  constexpr double certain = 0.999;
  int follow_ups = 0;
  int passed_in_a_row = 0;
  bool has_tested_likeliest = false;
  bool has_shrunk = false;
  for (Assessment now = conclusions_->assessment(parts); !now.unexplained.empty();
       now = conclusions_->assessment(parts)) {
    const bool is_idle =
        passed_in_a_row >= most_idle_follow_ups && now.rules.front().probability > certain;
    const bool wants_more = !conclusions_->is_settled(now) && !is_idle &&
                            follow_ups < most_follow_ups && known_->can_go_on();
    if (const auto probe = wants_more ? next_follow_up(now) : std::nullopt) {
      known_->take(*probe, narrowing);
      ++follow_ups;
      passed_in_a_row = known_->unexplained_part(*probe) ? 0 : passed_in_a_row + 1;
    } else if (conclusions_->conclude(now)) {
      follow_ups = passed_in_a_row = 0;
    } else if (is_idle) {
      passed_in_a_row = 0;
    } else if (const auto mistake = now.rules.front().mistake;
               mistake && !std::exchange(has_tested_likeliest, true)) {
      test_for(*mistake, conclusions_->mistakes(), 2);
    } else if (!std::exchange(has_shrunk, true) && !conclusions_->has_unknown_bug(parts - 1)) {
      std::vector<std::size_t> failures;
      failures.reserve(now.unexplained.size());
      for (const Observation& seen : now.unexplained) {
        failures.push_back(seen.probe);
      }
      known_->record(shrink(known_->smallest(failures)));
      follow_ups = most_follow_ups / 2;
    } else {
      return;
    }
  }
}

/// The runner-up is often the one after it, so a spare core begins on that.
template <Battle Game>
std::optional<std::size_t> FollowUps<Game>::next_follow_up(const Assessment& assessment) {
  std::vector<std::size_t> untried = known_->pool;
  std::erase_if(untried, [&](std::size_t probe) { return history_->has_attempted(probe); });
  const auto best = most_telling(*predictions_, assessment, conclusions_->mistakes(), untried);
  if (best) {
    std::erase(untried, *best);
    if (const auto next =
            most_telling(*predictions_, assessment, conclusions_->mistakes(), untried)) {
      history_->expect(*next);
    }
  }
  return best;
}

template <Battle Game>
void FollowUps<Game>::look_into(std::size_t probe) {
  const auto part =
      first_unexplained_part(*predictions_, history_->observation(probe), conclusions_->mistakes());
  known_->record(probe);
  if (!part || conclusions_->has_unknown_bug(*part) ||
      ++looked_into_.at(*part) > most_failures_looked_into) {
    return;
  }
  const auto failures = std::ranges::count_if(known_->observations, [&](const Observation& seen) {
    return first_unexplained_part(*predictions_, seen, conclusions_->mistakes()) == part;
  });
  const bool is_new_kind_of_failure = 2 * failures < std::ssize(known_->observations);
  if (is_new_kind_of_failure) {
    known_->record(shrink(probe));
    explain_failures();
  }
}

/// Two mistakes can agree on all of the suite.
template <Battle Game>
void FollowUps<Game>::test_rivals() {
  const std::size_t observed = known_->observations.size();
  for (const ProvedBug& bug : conclusions_->proved_bugs()) {
    if (!bug.mistake) {
      continue;
    }
    const MistakeSet others = without(conclusions_->mistakes(), *bug.mistake);
    for (const std::size_t rival : conclusions_->rivals_of(*bug.mistake)) {
      test_for(rival, others, 1);
    }
  }
  if (known_->observations.size() > observed) {
    explain_failures();
  }
}

template <Battle Game>
void FollowUps<Game>::test_for(std::size_t mistake, const MistakeSet& given, int inputs) {
  const MistakeScope scope = predictions_->mistake(mistake).scope;
  const bool spoils_part_1 = scope == MistakeScope::battle || scope == MistakeScope::score;
  const std::size_t part = history_->answers(0) && (spoils_part_1 || !history_->answers(1)) ? 0 : 1;
  const auto take_if_telling = [&](std::optional<std::size_t> probe) {
    if (!probe || history_->has_attempted(*probe) || !known_->can_go_on()) {
      return;
    }
    const Number known = predictions_->answer(*probe, conclusions_->mistakes(), part);
    const Number instead = predictions_->answer(*probe, predictions_->with(given, mistake), part);
    if (known && instead && known != instead) {
      known_->pool.push_back(*probe);
      known_->take(*probe, narrowing);
      --inputs;
    }
  };
  if (const auto example = grammar::read_puzzle(predictions_->mistake(mistake).example).puzzle) {
    take_if_telling(history_->admit(as_probe(std::get<Model>(*example)), Suitability::special));
  }
  const bool is_cheap = part == 0 && !history_->presentation().crowded;
  for (int tries = is_cheap ? 600 : 40; tries > 0 && inputs > 0; --tries) {
    take_if_telling(known_->random_fit_probe(known_->spare_random));
  }
}

template <Battle Game>
void FollowUps<Game>::settle_unexplained_failures() {
  const bool has_passed_any = std::ranges::any_of(known_->tested, [&](std::size_t probe) {
    return !known_->unexplained_part(probe).has_value();
  });
  if (const auto probe = known_->unexplained_failure(); probe && has_passed_any) {
    shrink(*probe);
  }
  if (const auto probe = known_->unexplained_failure()) {
    history_->repeat_alone(*probe);
  }
  if (known_->real_input && history_->has_attempted(*known_->real_input) &&
      known_->unexplained_part(*known_->real_input) && !conclusions_->has_unknown_bug()) {
    history_->repeat_alone(*known_->real_input);
  }
}

/// The smallest input found that fails as this one does.
template <Battle Game>
std::size_t FollowUps<Game>::shrink(std::size_t probe) {
  const auto symptom = [&](std::size_t each) {
    return std::tuple(history_->attempts().at(each).run.end,
                      known_->unexplained_part(each).has_value(),
                      known_->is_wrong_unaccountably(each));
  };
  history_->repeat_alone(probe);
  if (!history_->can_shrink()) {
    return probe;
  }
  const auto wanted = symptom(probe);
  const Attempt& original = history_->attempts().at(probe);
  const Suitability needed = suitability_of(predictions_->model(probe));
  int runs_left = most_shrinking_runs * (original.is_large ? 4 : 1);
  runs_left /= original.run.has_ended() ? 1 : 5;
  static_cast<void>(shrunk(predictions_->model(probe), [&](const Model& edit) {
    const auto smaller =
        runs_left > 0 && known_->can_go_on() ? history_->admit(edit, needed) : std::nullopt;
    if (!smaller || !predictions_->answer(*smaller, {}, 0) ||
        !predictions_->answer(*smaller, {}, 1)) {
      return false;
    }
    runs_left -= history_->has_attempted(*smaller) ? 0 : 1;
    history_->attempt(*smaller, "shrinking a failure",
                      original.is_large ? InputSize::large : InputSize::small);
    if (symptom(*smaller) != wanted) {
      return false;
    }
    probe = *smaller;
    return true;
  }));
  return probe;
}

template class FollowUps<cave::Game>;
template class FollowUps<armies::Game>;

}  // namespace skirmish::app
