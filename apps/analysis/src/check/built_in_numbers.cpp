#include "check/built_in_numbers.hpp"

#include <algorithm>
#include <array>
#include <concepts>

#include "check/advantages.hpp"

namespace skirmish::app {
namespace {

/// Of the numbers in the range, the one that a person is likeliest to have typed.
std::int64_t roundest_in(NumberRange range) {
  for (const std::int64_t step : {10'000, 1000, 500, 100, 50, 10, 5}) {
    if (const std::int64_t round = range.most / step * step; round >= range.least && round > 0) {
      return round;
    }
  }
  return range.least;
}

// From what every solver can do, to the most that some 60 real inputs need.
template <Battle Game>
constexpr NumberRange real_advantages =
    std::same_as<Game, cave::Game> ? NumberRange{4, 40} : NumberRange{1, 250};
template <Battle Game>
constexpr NumberRange real_rounds =
    std::same_as<Game, cave::Game> ? NumberRange{67, 145} : NumberRange{20, 8000};

constexpr std::string_view looking_for_limits = "looking for built-in limits";

template <Battle Game>
class NumberFinder {
 public:
  NumberFinder(Setting setting, const MistakeSet& given, RunHistory<Game>& history,
               Predictions<Game>& predictions)
      : setting_(setting),
        part_(setting == Setting::round_limit ? 0 : 1),
        given_(&given),
        history_(&history),
        predictions_(&predictions) {}

  std::optional<std::size_t> first_probe() {
    if (!history_->answers(part_) || predictions_->is_fixed(part_)) {
      return std::nullopt;
    }
    return probe_at(setting_ == Setting::search_start ? real_range().least : real_range().most);
  }

  std::optional<BuiltInNumber> find() {
    if (!first_probe()) {
      return std::nullopt;
    }
    return setting_ == Setting::search_start ? find_start() : find_limit();
  }

 private:
  /// A run on a plain input.
  struct Sample {
    std::size_t probe = 0;
    std::int64_t measure = 0;  ///< The least winning advantage, or the rounds.
    bool fails = false;
  };

  [[nodiscard]] bool counts_rounds() const {
    return setting_ == Setting::round_limit || setting_ == Setting::trial_round_limit;
  }

  [[nodiscard]] NumberRange real_range() const {
    return counts_rounds() ? real_rounds<Game> : real_advantages<Game>;
  }

  std::optional<std::size_t> probe_at(std::int64_t target) {
    return history_->admit(counts_rounds() ? plain_input_lasting(Game{}, target)
                                           : plain_input_needing(Game{}, target));
  }

  /// Where the least win is below the start, the solver reports the battle at its start.
  std::optional<BuiltInNumber> find_start() {
    const auto lowest = sample_at(real_range().least);
    if (!lowest || !lowest->fails) {
      return std::nullopt;
    }
    const auto answer_to = [&](std::size_t probe) {
      return history_->attempt(probe, looking_for_limits).found[1];
    };
    const auto rules = predictions_->rules_for(*given_, 1);
    Advantages starts = advantages_giving(answer_to(lowest->probe), likely_advantages<Game>(),
                                          predictions_->model(lowest->probe), rules);
    if (starts.empty()) {
      return std::nullopt;
    }
    starts = narrowed_down(starts, rules, *history_, *predictions_, answer_to);
    // A search that strides, or reports a neighbouring battle, misses the least win there too.
    const auto at_start = sample_at(starts.back());
    const auto past_start = sample_at(starts.back() + 1);
    if (!at_start || at_start->fails || !past_start || past_start->fails) {
      return std::nullopt;
    }
    const NumberRange range = {starts.front(), starts.back()};
    return BuiltInNumber{setting_, roundest_in(range), range, lowest->probe};
  }

  /// Whatever a solver does beyond its limit, it fails there and passes within it.
  std::optional<BuiltInNumber> find_limit() {
    const NumberRange real = real_range();
    const auto extreme = sample_at(real.most);
    if (!extreme || !extreme->fails || is_given_by_a_known_mistake(extreme->probe)) {
      return std::nullopt;
    }
    const auto modest = sample_at(real.least);
    if (!modest || modest->fails) {
      return std::nullopt;
    }
    Sample passing = *modest;
    Sample failing = *extreme;
    for (NumberRange untried = real; untried.least + 1 < untried.most;) {
      const std::int64_t middle = (untried.least + untried.most) / 2;
      const auto sample = sample_at(middle);
      if (!sample) {
        return std::nullopt;
      }
      (sample->fails ? failing : passing) = *sample;
      (sample->fails ? untried.most : untried.least) = middle;
    }
    // Halving finds a boundary in any failures, even ones that have nothing to do with the measure.
    const NumberRange range = {passing.measure, failing.measure - 1};
    if (range.least > range.most || !all_go(true, {failing.measure, 2 * failing.measure}) ||
        !all_go(false, {passing.measure / 2, passing.measure})) {
      return std::nullopt;
    }
    return BuiltInNumber{setting_, roundest_in(range), range, failing.probe};
  }

  /// Whether three inputs within the range all fail, or all pass.
  bool all_go(bool fails, NumberRange range) {
    return std::ranges::all_of(std::array{1, 2, 3}, [&](std::int64_t quarters) {
      const auto sample = sample_at(range.least + ((range.most - range.least) * quarters / 4));
      return sample && sample->fails == fails;
    });
  }

  bool is_given_by_a_known_mistake(std::size_t probe) {
    const Number found = history_->attempts().at(probe).found.at(part_);
    for (std::size_t mistake = 0; found && mistake < predictions_->mistakes().size(); ++mistake) {
      if (predictions_->answer(probe, predictions_->with(*given_, mistake), part_) == found) {
        return true;
      }
    }
    return false;
  }

  /// Nothing if there is no time, or if the run says nothing about this part.
  std::optional<Sample> sample_at(std::int64_t target) {
    const auto probe = probe_at(target);
    if (!probe || !predictions_->answer(*probe, *given_, 0) ||
        !predictions_->answer(*probe, *given_, 1) ||
        (!history_->has_attempted(*probe) && !history_->solver().has_time())) {
      return std::nullopt;
    }
    const Attempt& attempt = history_->attempt(*probe, looking_for_limits, InputSize::large);
    const auto unexplained = history_->unexplained_part(*probe, *given_);
    if (attempt.is_unfinished() || unexplained.value_or(part_) < part_) {
      return std::nullopt;
    }
    Solver solver(predictions_->model(*probe));
    const Trial<Game> least = solver.part2().value();
    const std::int64_t rounds = part_ == 0 ? solver.part1().rounds : least.outcome.rounds;
    return Sample{*probe, counts_rounds() ? rounds : least.advantage, unexplained == part_};
  }

  Setting setting_;
  std::size_t part_;
  const MistakeSet* given_;
  RunHistory<Game>* history_;
  Predictions<Game>* predictions_;
};

}  // namespace

template <Battle Game>
std::optional<BuiltInNumber> find_built_in(Setting setting, const MistakeSet& given,
                                           RunHistory<Game>& history,
                                           Predictions<Game>& predictions) {
  return NumberFinder<Game>(setting, given, history, predictions).find();
}

template <Battle Game>
std::optional<std::size_t> first_probe_for(Setting setting, RunHistory<Game>& history,
                                           Predictions<Game>& predictions) {
  return NumberFinder<Game>(setting, {}, history, predictions).first_probe();
}

template std::optional<std::size_t> first_probe_for(Setting, RunHistory<cave::Game>&,
                                                    Predictions<cave::Game>&);
template std::optional<std::size_t> first_probe_for(Setting, RunHistory<armies::Game>&,
                                                    Predictions<armies::Game>&);
template std::optional<BuiltInNumber> find_built_in(Setting, const MistakeSet&,
                                                    RunHistory<cave::Game>&,
                                                    Predictions<cave::Game>&);
template std::optional<BuiltInNumber> find_built_in(Setting, const MistakeSet&,
                                                    RunHistory<armies::Game>&,
                                                    Predictions<armies::Game>&);

}  // namespace skirmish::app
