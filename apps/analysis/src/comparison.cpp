#include "skirmish/internal/comparison.hpp"

#include "alignment.hpp"

namespace skirmish::app {
namespace {

template <Battle Game>
using Log = std::span<const Snapshot<Game>>;

template <Battle Game>
std::vector<Log<Game>> split_into_battles(Log<Game> log, const Snapshot<Game>& first_state) {
  // Armies only ever shrink, but a map without numbers can come back to its start with nobody lost.
  const auto is_at_start = [&](const Snapshot<Game>& snapshot) {
    return std::same_as<Game, cave::Game> && distance(snapshot, first_state) == 0;
  };
  const auto begins_anew = [&](const Snapshot<Game>& one, const Snapshot<Game>& next) {
    const bool counts_anew =
        one.labels.round && next.labels.round && *next.labels.round <= 1 && *one.labels.round > 1;
    const bool counts_on = one.labels.round && next.labels.round > one.labels.round;
    return next.labels.is_start || counts_anew || (has_recovered(one, next) && !counts_on) ||
           (is_at_start(next) && !is_at_start(one));
  };
  std::vector<Log<Game>> battles;
  while (!log.empty()) {
    const auto size = std::min(
        log.size(),
        static_cast<std::size_t>(std::ranges::adjacent_find(log, begins_anew) - log.begin()) + 1);
    battles.push_back(log.first(size));
    log = log.subspan(size);
  }
  return battles;
}

template <Battle Game>
class Comparer {
 public:
  using Rules = typename Game::Rules;

  /// What is taken to be in a logged battle.
  struct Reading {
    Rules rules;
    Alignment alignment;
  };

  explicit Comparer(const Scenario<Game>& scenario)
      : scenario_(&scenario), budget_(scenario.budget()) {}

  Reading read(Log<Game> log, const Rules& rules) {
    Course<Game> course(scenario_->model, rules, budget_);
    return {rules, Aligner<Game>(log, course).best()};
  }

  /// Tries the advantage that the log mentions and the one after `previous`, before all others.
  Reading read_at_any_advantage(Log<Game> log, const std::optional<Rules>& previous) {
    const Rules& own = scenario_->rules;
    const std::int64_t usual = std::same_as<Game, cave::Game> ? cave::initial_attack_power : 0;
    const std::optional<std::int64_t> mentioned = log.front().labels.advantage;
    const std::optional<std::int64_t> next =
        previous ? std::optional(advantage_of(*previous).value_or(usual) + 1) : std::nullopt;
    std::optional<Reading> best;
    const auto consider = [&](std::optional<std::int64_t> advantage, std::size_t margin) {
      if ((!best || best->alignment.departs) &&
          (!advantage ||
           (*advantage >= Game::least_advantage && *advantage <= Game::greatest_advantage / 2))) {
        Reading reading =
            read(log, advantage && advantage != usual ? with_advantage(own, *advantage) : own);
        if (!best || !reading.alignment.departs ||
            reading.alignment.steps.size() > best->alignment.steps.size() + margin) {
          best = std::move(reading);
        }
      }
    };
    consider(mentioned ? mentioned : next, 0);
    consider(next, 0);
    consider(std::nullopt, 0);
    // A wrong battle must not pass for a right one at another advantage. So the search is made only
    // where the log has numbers or is a later trial, and no mistake explains it as it is.
    if (best->alignment.departs && (previous || has_numbers(log.back())) &&
        suspects(log, best->rules, 1).empty()) {
      const auto least = scenario_->solver().part2(own);
      const std::int64_t top =
          std::min<std::int64_t>(bisection_top<Game>(least ? least->advantage : 0), 2048);
      for (std::int64_t advantage = usual + 1; advantage <= top; ++advantage) {
        consider(advantage, 1);
      }
      consider(least ? std::optional(least->advantage) : std::nullopt, 1);
    }
    return best.value();
  }

  std::vector<Suspect<Game>> suspects(Log<Game> log, const Rules& rules,
                                      std::size_t most_mistakes) {
    std::vector<Suspect<Game>> fitting;
    for (const Suspect<Game>& suspect : all_suspects<Game>()) {
      const bool is_worth_trying = suspect.mistakes.size() <= most_mistakes &&
                                   suspect == suspect.in_battle() &&
                                   !has_idle_member(suspect, fitting);
      if (is_worth_trying && !read(log, suspect.applied_to(rules)).alignment.departs) {
        fitting.push_back(suspect);
      }
    }
    return fitting;
  }

  Departure<Game> departure(Log<Game> log, const Reading& reading) {
    const std::size_t step = reading.alignment.departs.value();
    Course<Game> course(scenario_->model, reading.rules, budget_);
    Departure<Game> result = {scenario_->model.rounds + static_cast<std::int64_t>(step),
                              log[reading.alignment.steps.size()], course.at(step), reading.rules,
                              suspects(log, reading.rules, 2)};
    if constexpr (std::same_as<Game, armies::Game>) {
      result.round += groups_apart(result.logged, result.truth) == 0
                          ? 1
                          : 0;  // The attacks are those of the next round.
    }
    return result;
  }

  Snapshot<Game> first_state() {
    return Course<Game>(scenario_->model, scenario_->rules, budget_).at(0);
  }

 private:
  const Scenario<Game>* scenario_;
  Budget budget_;
};

}  // namespace

template <Battle Game>
Comparison<Game> compare(const Scenario<Game>& scenario, std::span<const Snapshot<Game>> log,
                         bool advantage_is_fixed) {
  Comparer<Game> comparer(scenario);
  const std::vector<Log<Game>> battles = split_into_battles<Game>(log, comparer.first_state());
  Comparison<Game> comparison = {{}, battles.size(), {}};
  std::optional<typename Game::Rules> previous;
  for (const Log<Game> battle : battles) {
    const auto reading = advantage_is_fixed ? comparer.read(battle, scenario.rules)
                                            : comparer.read_at_any_advantage(battle, previous);
    const std::vector<std::size_t>& steps = reading.alignment.steps;
    const auto round_at = [&](std::size_t step) {
      return scenario.model.rounds + static_cast<std::int64_t>(step);
    };
    comparison.battles.push_back(
        {battle.front().labels.line, battle.size(), steps.size(), advantage_of(reading.rules),
         round_at(steps.empty() ? 0 : steps.front()), round_at(steps.empty() ? 0 : steps.back()),
         reading.alignment.ignores_labels});
    if (reading.alignment.departs) {
      comparison.departure = comparer.departure(battle, reading);
      break;
    }
    previous = reading.rules;
  }
  return comparison;
}

template Comparison<cave::Game> compare(const Scenario<cave::Game>&,
                                        std::span<const grammar::CaveSnapshot>, bool);
template Comparison<armies::Game> compare(const Scenario<armies::Game>&,
                                          std::span<const grammar::ArmiesSnapshot>, bool);

}  // namespace skirmish::app
