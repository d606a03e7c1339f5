#include "armies/least_win_search.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "armies/leap.hpp"
#include "armies/roster.hpp"
#include "armies/state_edits.hpp"
#include "overrules.hpp"
#include "require.hpp"

namespace skirmish::armies {
namespace {

/// A scan is far faster than a leap, and real inputs win well within this.
constexpr std::int64_t boosts_scanned_first = 2048;
/// After a shorter leap than this, scanning is the faster way on.
constexpr std::int64_t leap_worth_trying = 64;
constexpr std::int64_t boosts_per_scan = 256;

struct Boosts {
  std::int64_t first = 0;
  std::int64_t last = 0;
};

/// The rules must outlive it.
WinTest win_test_of(const Rules& trials) {
  if (trials.overrules.empty()) {
    return {};
  }
  const auto accepts = [&trials](const State& last) {
    return overrules_in(trials).decide<Verdict>(is_won_by_immune_system(last), last);
  };
  return {accepts, allows(trials, shortcut::giving_up)};
}

}  // namespace

LeastWinSearch::LeastWinSearch(State first, Rules rules, const SolverOptions& options,
                               Budget& budget)
    : rules_(std::move(rules)),
      options_(&options),
      budget_(&budget),
      first_(std::move(first)),
      last_boost_(first_.roster->max_boost()),
      simulator_(make_simulator(first_, rules_, options.kernel)) {}

std::optional<Win<State>> LeastWinSearch::as_win(std::optional<State> last) const {
  return last ? std::optional(Win<State>{last->boost - first_.boost, std::move(*last)})
              : std::nullopt;
}

State LeastWinSearch::state_after(std::int64_t steps, std::optional<std::int64_t> boost) {
  require_within(boost.value_or(0), 0, last_advantage(), "the boost");
  const std::int64_t whole = first_.boost + boost.value_or(0);
  return simulator_->play(whole, steps, *budget_);
}

std::optional<Win<State>> LeastWinSearch::win_at(std::int64_t boost, const Rules& trials) {
  require_within(boost, 0, last_advantage(), "the boost");
  const std::int64_t whole = first_.boost + boost;
  return as_win(simulator_->first_win(whole, whole, win_test_of(trials), *budget_));
}

std::optional<Win<State>> LeastWinSearch::scan(std::int64_t first, std::int64_t last,
                                               const Rules& trials) {
  // Small armies are fought several boosts at a time; a large one is work enough for a thread.
  const auto groups = std::ssize(first_.units);
  const auto batch =
      std::clamp<std::int64_t>(100'000 / ((groups * groups) + 1), 1, boosts_per_scan);
  auto next = [&, from = first]() mutable -> std::optional<Boosts> {
    if (from > last) {
      return std::nullopt;
    }
    const std::int64_t to = std::min(last, from + batch - 1);
    return Boosts{std::exchange(from, to + 1), to};
  };
  const WinTest test = win_test_of(trials);
  const auto try_batch = [&](Boosts boosts, Budget& budget, bool alone) {
    const auto own = alone ? nullptr : make_simulator(first_, rules_, options_->kernel);
    return as_win((alone ? *simulator_ : *own).first_win(boosts.first, boosts.last, test, budget));
  };
  return first_success(next, try_batch, *budget_, options_->workers);
}

std::optional<Win<State>> LeastWinSearch::least_win(std::int64_t first, const Rules& trials) {
  // Winning is not monotone in boost, so every boost that could make a difference is tried.
  const std::int64_t last =
      first_.boost + std::min(last_advantage(), options_->last_advantage.value_or(max_damage));
  std::int64_t lost_up_to = first_.boost + first - 1;
  for (std::int64_t count = boosts_scanned_first; lost_up_to < last;) {
    const std::int64_t scanned = std::min(lost_up_to + count, last);
    if (auto win = scan(lost_up_to + 1, scanned, trials)) {
      return win;
    }
    lost_up_to = allows(trials, shortcut::leaps)
                     ? last_lost_alike(with_boost(first_, scanned), trials, *budget_)
                     : scanned;
    count = lost_up_to - scanned < leap_worth_trying ? boosts_per_scan : 1;
  }
  if (lost_up_to == any_boost || last < last_boost_) {
    return std::nullopt;
  }
  throw LimitReached("no boost wins within the limit of " + std::to_string(max_damage) + " damage");
}

}  // namespace skirmish::armies
