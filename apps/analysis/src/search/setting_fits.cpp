#include "search/setting_fits.hpp"

#include <algorithm>
#include <cmath>
#include <concepts>
#include <iterator>
#include <string>
#include <utility>

#include "skirmish/fold.hpp"

namespace skirmish::app {
namespace {

/// A bound that fewer people than this would choose explains nothing.
constexpr double least_share_of_bounds = 0.0003;
constexpr std::int64_t highest_bound = 100'000;

/// These are estimates, on the scale of a mistake's `solvers_seen`. Only armies have stalemates,
/// which are the usual reason for a limit on rounds.
template <Battle Game>
double weight_of_setting(Setting setting) {
  switch (setting) {
    case Setting::fixed_advantage:
      return 4;
    case Setting::search_start:
      return 2;
    case Setting::search_end:
      return 0.5;
    case Setting::round_limit:
    case Setting::trial_round_limit:
      break;
  }
  return std::same_as<Game, armies::Game> ? 3 : 1;
}

/// Of the people who pick a bound, the share who pick this number: the more, the fewer digits stand
/// before its final zeros.
double share_of_round_number(std::int64_t number) {
  constexpr double share_of_a_power_of_ten = 0.125;
  if (number < 10) {
    return least_share_of_bounds;
  }
  while (number % 10 == 0) {
    number /= 10;
  }
  return share_of_a_power_of_ten / std::pow(static_cast<double>(number), 1.5);
}

/// A loop's bound is often off by one from the number in the code.
double share_of_bound(std::int64_t number) {
  constexpr double off_by_one = 0.2;
  return share_of_round_number(number) +
         (off_by_one * (share_of_round_number(number - 1) + share_of_round_number(number + 1)));
}

/// To its first digit, and zeros.
std::int64_t rounded_down(std::int64_t number) {
  std::int64_t unit = 1;
  while (number / unit >= 10) {
    unit *= 10;
  }
  return number - (number % unit);
}

/// An advantage that was found by hand is no round number, but most are low.
template <Battle Game>
double share_of_advantage(std::int64_t advantage) {
  const double median = static_cast<double>(Game::usual_advantage_limit) / 10;
  return median / std::pow(static_cast<double>(advantage) + median, 2);
}

/// The rounds that a limit must allow for a battle to come to its end.
std::int64_t rounds_begun(const cave::State& last) {
  return last.rounds + (last.cut_short ? 1 : 0);
}
std::int64_t rounds_begun(const armies::State& last) { return last.rounds; }

template <Battle Game>
class SettingFitter {
 public:
  using Rules = typename Game::Rules;

  SettingFitter(const typename Game::Model& model, Rules rules, Reply reply, std::int64_t top,
                const SolverOptions& limits)
      : model_(&model),
        rules_(std::move(rules)),
        reply_(reply),
        top_(top),
        limits_(&limits),
        solver_(model, limits) {}

  void fit_part_1() {
    if (reply_ != hang) {
      fit_round_limit();
      fit_fixed_advantage([&](std::int64_t advantage) {
        return solver_.part1(with_advantage(rules_, advantage)).answer;
      });
    }
  }

  void fit_part_2() {
    const auto least = solver_.part2(rules_);
    if (least && reply_ == hang) {
      offer(Setting::search_end, Game::least_advantage + 1, least->advantage - 1);
    }
    if (reply_ == hang) {
      return;
    }
    fit_fixed_advantage([&](std::int64_t advantage) {
      Rules fixed = rules_;
      mistake_of<Game>(Setting::fixed_advantage, advantage).commit(fixed);
      return solver_.part2(fixed).value().answer;
    });
    if (least) {
      fit_later_wins(solver_.wins(least->advantage, top_, rules_));
    }
  }

  [[nodiscard]] std::vector<SettingFit<Game>> take() { return std::move(fits_); }

 private:
  void fit_round_limit() {
    Budget budget(limits_->budget);
    for (auto state : Timeline(start(*model_, rules_), rules_, &budget)) {
      if (!state.ending) {
        state.ending = Ending::round_limit;
        if (outcome(state, rules_).answer == reply_.number) {
          offer(Setting::round_limit, state.rounds, state.rounds);
        }
      }
    }
  }

  /// Of the advantages that give the reply, it takes the lowest run.
  template <class AnswerAt>
  void fit_fixed_advantage(const AnswerAt& answer_at) {
    const std::int64_t top = std::min(top_, Game::usual_advantage_limit * 2);
    std::int64_t first = Game::least_advantage;
    while (first <= top && answer_at(first) != reply_.number) {
      ++first;
    }
    std::int64_t last = first;
    while (last < top && answer_at(last + 1) == reply_.number) {
      ++last;
    }
    if (first <= top) {
      offer(Setting::fixed_advantage, first, last);
    }
  }

  /// A search reports a later win if it starts above the earlier ones, or breaks them all off.
  void fit_later_wins(const std::vector<Trial<Game>>& wins) {
    const auto found = std::ranges::find(wins, reply_.number, &Trial<Game>::answer);
    if (found == wins.begin() || found == wins.end()) {
      return;
    }
    const auto has_other_answer = [&](const Trial<Game>& win) {
      return win.answer != reply_.number;
    };
    const auto last_alike = std::prev(std::find_if(found, wins.end(), has_other_answer));
    offer(Setting::search_start, std::prev(found)->advantage + 1, last_alike->advantage);

    std::int64_t shortest_before = highest_bound;
    std::for_each(wins.begin(), found, [&](const Trial<Game>& win) {
      shortest_before = std::min(shortest_before, length_of(win));
    });
    offer(Setting::trial_round_limit, length_of(*found), shortest_before - 1);
  }

  std::int64_t length_of(const Trial<Game>& win) {
    return rounds_begun(solver_.last_state(with_advantage(rules_, win.advantage)));
  }

  /// Every number from `first` to `last` fits.
  void offer(Setting kind, std::int64_t first, std::int64_t last) {
    const bool is_bound = kind != Setting::fixed_advantage;
    const auto share_of = is_bound ? share_of_bound : share_of_advantage<Game>;
    std::int64_t likeliest = first;
    double share = 0;
    for (std::int64_t number = first; number <= std::min(last, highest_bound); ++number) {
      share += share_of(number);
      if (share_of(number) > share_of(likeliest)) {
        likeliest = number;
      }
    }
    // Where a search ends changes no answer. The highest end is taken, since an input that is
    // beyond that one is beyond them all.
    const std::int64_t taken = kind == Setting::search_end ? rounded_down(last) : likeliest;
    if (first >= 1 && (!is_bound || share >= least_share_of_bounds)) {
      fits_.push_back({{kind, taken, first, last},
                       mistake_of<Game>(kind, taken),
                       weight_of_setting<Game>(kind) * share});
    }
  }

  const typename Game::Model* model_;
  Rules rules_;
  Reply reply_;
  std::int64_t top_;
  const SolverOptions* limits_;
  Solver<Game> solver_;
  std::vector<SettingFit<Game>> fits_;
};

/// A solver that was edited for part 2 has only that battle to give, whichever part is asked for.
template <Battle Game>
void move_to_part_1(SettingFit<Game>& fixed) {
  const std::int64_t advantage = fixed.setting.number;
  const std::string at =
      (std::same_as<Game, cave::Game> ? "attack power " : "boost ") + std::to_string(advantage);
  fixed.mistake.scope = MistakeScope::battle;
  fixed.mistake.commit = [advantage](typename Game::Rules& rules) {
    rules = with_advantage(rules, advantage);
  };
  fixed.mistake.does = "Fights part 1 at " + at + ", as if it were a battle of part 2.";
  fixed.mistake.rule = "Part 1 is the battle of the input as it is written.";
  fixed.mistake.remedy = "Help neither side in part 1.";
}

}  // namespace

template <class Model>
std::vector<SettingFit<typename Model::Game>> settings_giving(const Model& model,
                                                              const RulesOf<Model>& rules,
                                                              std::size_t part, Reply reply,
                                                              std::int64_t top,
                                                              const SolverOptions& limits) {
  SettingFitter<typename Model::Game> fitter(model, rules, reply, top, limits);
  try {
    if (part == 0) {
      fitter.fit_part_1();
    } else {
      fitter.fit_part_2();
    }
  } catch (const LimitReached&) {  // NOLINT(bugprone-empty-catch)
    // What was found until then stands.
  }
  auto fits = fitter.take();
  for (auto& fit : fits) {
    if (part == 0 && fit.setting.kind == Setting::fixed_advantage) {
      move_to_part_1(fit);
    }
  }
  return fits;
}

template std::vector<SettingFit<cave::Game>> settings_giving(const cave::Model&, const cave::Rules&,
                                                             std::size_t, Reply, std::int64_t,
                                                             const SolverOptions&);
template std::vector<SettingFit<armies::Game>> settings_giving(const armies::Model&,
                                                               const armies::Rules&, std::size_t,
                                                               Reply, std::int64_t,
                                                               const SolverOptions&);

}  // namespace skirmish::app
