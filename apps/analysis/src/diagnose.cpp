#include "skirmish/diagnose.hpp"

#include <algorithm>
#include <atomic>
#include <functional>
#include <map>
#include <mutex>
#include <numeric>
#include <span>
#include <stdexcept>
#include <utility>

#include "diagnosis/chance.hpp"
#include "diagnosis/confirmation.hpp"
#include "diagnosis/lineup.hpp"
#include "divergence.hpp"

namespace skirmish {
namespace app {
namespace {

constexpr std::size_t fits_with_evidence = 3;

void run_jobs(const Workers& workers, std::size_t count, const Workers::Job& job) {
  if (workers.run) {
    workers.run(count, job);
    return;
  }
  for (std::size_t index = 0; index < count; ++index) {
    job(index);
  }
}

template <Battle Game>
class Diagnostician {
 public:
  using Rules = typename Game::Rules;

  Diagnostician(const typename Game::Model& model, const DiagnoseOptions& options)
      : model_(&model), options_(&options.solver), on_progress_(&options.on_progress) {
    result_.given = {options.part1, options.part2};
  }

  Diagnosis<Game> diagnose() {
    Solver solver(*model_, *options_);
    const auto least = result_.given[1] ? solver.part2() : std::nullopt;
    result_.answers = {result_.given[0] ? solver.part1().answer : std::nullopt,
                       least ? least->answer : std::nullopt};
    result_.is_right = is_right(0) && is_right(1);
    if (result_.is_right) {
      return result_;
    }
    patience_.emplace(*model_, least ? std::optional(least->advantage) : std::nullopt, *options_);
    // A search for the boost costs a hundred battles, so it is spent only on the known mistakes.
    const bool is_costly = std::same_as<Game, armies::Game> && !result_.given[0];
    try_all(single_suspects(*model_, !is_costly));
    if (is_in_doubt()) {
      try_all(paired_suspects<Game>());
    }
    if (is_in_doubt() && !is_costly) {
      try_all(unlikely_suspects<Game>());
    }
    for (const Ranked& ranked : ranking_) {
      result_.candidates.push_back(fit_of(ranked));
    }
    run_jobs(options_->workers, std::min(ranking_.size(), fits_with_evidence),
             [&](std::size_t rank) {
               add_evidence(result_.candidates[rank], suspects_[ranking_[rank].suspect]);
             });
    result_.test = confirmation_of<Game>(result_.candidates, result_.given[1].has_value());
    result_.tried = suspects_.size();
    return result_;
  }

 private:
  [[nodiscard]] bool is_right(std::size_t part) const {
    return !result_.given.at(part) || result_.given.at(part) == Reply(result_.answers.at(part));
  }

  [[nodiscard]] bool is_in_doubt() const {
    return !is_stopped_ && (ranking_.empty() || ranking_.front().chance >= doubtful_chance);
  }

  /// Suspects that fight alike share a solver, and with it their battles.
  void try_all(const std::vector<Suspect<Game>>& more) {
    std::vector<std::vector<std::size_t>> groups;
    std::map<Habits, std::size_t> group_of;
    for (const Suspect<Game>& suspect : more) {
      const std::size_t group =
          suspect.lapse ? groups.size()
                        : group_of.try_emplace(suspect.in_battle(), groups.size()).first->second;
      groups.resize(std::max(groups.size(), group + 1));
      groups[group].push_back(suspects_.size());
      suspects_.push_back(suspect);
    }
    testimonies_.resize(suspects_.size());
    std::ranges::stable_sort(groups, std::greater(), [&](const std::vector<std::size_t>& group) {
      return suspects_[group.front()].prior;
    });
    try_groups(groups);
    result_.unfinished =
        static_cast<std::size_t>(std::ranges::count(testimonies_, true, &Testimony::is_unfinished));
    for (const Testimony& each : testimonies_) {
      if (each.habits.size() == 1 && each.replies[1] == hang && !each.advantage) {
        hanging_.push_back(each.habits.front());
      }
    }
    ranking_ = rank(testimonies_, result_.given, result_.answers);
  }

  /// A batch takes groups until their limits add up to what is left of the budget. So where that
  /// runs out does not depend on the threads.
  void try_groups(std::span<const std::vector<std::size_t>> groups) {
    while (!groups.empty()) {
      std::vector<std::int64_t> work;
      for (std::int64_t left = options_->budget - spent_;
           work.size() < groups.size() && (left >= 0 || work.size() < 2);) {
        left -= limits(suspects_[groups[work.size()].front()]).budget;
        work.push_back(0);
      }
      run_jobs(options_->workers, work.size(),
               [&](std::size_t group) { work[group] = try_group(groups[group]); });
      for (std::size_t group = 0; group < work.size(); ++group) {
        const Suspect<Game>& first = suspects_[groups[group].front()];
        if (first.habits.size() == 1 && first.in_battle() == first.habits &&
            work[group] > limits(2).budget) {
          hanging_.push_back(first.habits.front());
        }
      }
      groups = groups.subspan(work.size());
      spent_ += std::reduce(work.begin(), work.end());
    }
  }

  [[nodiscard]] SolverOptions limits(const Suspect<Game>& suspect) const {
    return limits(suspect.lapse ? 1 : suspect.in_battle().size(),
                  std::ranges::find_first_of(suspect.habits, hanging_) != suspect.habits.end());
  }

  [[nodiscard]] SolverOptions limits(std::size_t bugs_in_battle, bool is_hopeless = false) const {
    constexpr std::int64_t least_budget = 30'000'000;
    const std::int64_t times = bugs_in_battle < 2 ? 40 : 6;
    SolverOptions limits = patience_->limits(result_.given[1] ? 1 : 0, is_hopeless ? 1 : times);
    limits.budget = bugs_in_battle == 0 ? Budget::max_limit : std::max(limits.budget, least_budget);
    limits.budget = std::min(limits.budget, share_of_budget());
    limits.kernel = options_->kernel;
    limits.heartbeat = options_->heartbeat;
    return limits;
  }

  [[nodiscard]] std::int64_t share_of_budget() const { return options_->budget / 10; }

  /// Returns its work.
  std::int64_t try_group(const std::vector<std::size_t>& group) {
    const SolverOptions allowed = limits(suspects_[group.front()]);
    Solver solver(*model_, allowed);
    for (const std::size_t index : group) {
      Testimony& testimony = testimonies_[index] = suspects_[index].introduction();
      if (is_stopped_ || spent_ > options_->budget) {
        testimony.is_unfinished = true;
        continue;
      }
      try {
        hear(solver, suspects_[index], testimony);
      } catch (const LimitReached&) {
        const std::size_t part = result_.given[0] && !testimony.replies[0] ? 0 : 1;
        testimony.is_unfinished = allowed.budget == share_of_budget();
        testimony.replies.at(part) = testimony.is_unfinished ? std::nullopt : std::optional(hang);
      }
      announce(index);
    }
    return solver.steps_spent();
  }

  void announce(std::size_t index) {
    if (!*on_progress_) {
      return;
    }
    const std::scoped_lock lock(mutex_);
    DiagnoseProgress progress = {++heard_, suspects_.size()};
    if (gives(testimonies_[index], result_.given)) {
      for (const Mistake<Rules>& bug : suspects_[index].bugs()) {
        progress.fit.emplace_back(bug.name.empty() ? std::string_view(bug.does) : bug.name);
      }
    }
    is_stopped_ = is_stopped_ || !(*on_progress_)(progress);
  }

  void hear(Solver<Game>& solver, const Suspect<Game>& suspect, Testimony& testimony) const {
    Rules rules = suspect.rules();
    if (result_.given[0]) {
      testimony.replies[0] = Reply(solver.part1(rules).answer);
    }
    if (!result_.given[1] || testimony.replies[0] != result_.given[0]) {
      return;
    }
    const bool overshoots = rules.search == Search::bisect;
    std::optional<Trial<Game>> trial = solver.part2(rules);
    if (overshoots && trial && Reply(trial->answer) != result_.given[1]) {
      // Such a search may stop at any win, though a near one is likelier. Beside another mistake,
      // only a near one is worth its time and says more than chance would.
      rules.search = Search::scan;
      const std::int64_t least = solver.part2(rules).value().advantage;
      const std::int64_t reach = suspect.habits.size() == 1 ? 4096 : 40;
      const auto wins =
          solver.wins(least + 1, std::min(bisection_top<Game>(least), least + reach), rules);
      const auto found = std::ranges::find(wins, result_.given[1]->number, &Trial<Game>::answer);
      trial = found == wins.end() ? trial : *found;
      testimony.prior /= static_cast<double>(2 + (found - wins.begin()));
    }
    testimony.replies[1] = Reply(trial ? trial->answer : std::nullopt);
    testimony.advantage = trial ? std::optional(trial->advantage) : std::nullopt;
  }

  [[nodiscard]] Fit<Game> fit_of(const Ranked& ranked) const {
    const Suspect<Game>& suspect = suspects_[ranked.suspect];
    const Testimony& testimony = testimonies_[ranked.suspect];
    Fit<Game> fit = {{},
                     testimony.rules,
                     suspect.bugs(),
                     suspect.rules(),
                     testimony.advantage,
                     ranked.chance,
                     ranked.chance >= doubtful_chance,
                     {}};
    for (const Mistake<Rules>& bug : fit.bugs) {
      fit.mistakes.insert(fit.mistakes.end(), bug.name.empty() ? 0 : 1, std::string(bug.name));
    }
    return fit;
  }

  /// Each bug is shown beside the others, in part 1 if it changes that.
  void add_evidence(Fit<Game>& fit, const Suspect<Game>& suspect) const {
    const SolverOptions allowed = limits(1);
    const auto rules_of = [&](const Suspect<Game>& some) {
      Rules rules = some.rules();
      if (rules.search == Search::bisect && fit.advantage) {
        rules.overrules.emplace_back(
            "", [at = fit.advantage](StoppingPoint& stop) { stop.choice = at; });
      }
      return rules;
    };
    for (std::size_t bug = 0; bug < fit.bugs.size(); ++bug) {
      const Rules right = rules_of(suspect.without(bug));
      const bool is_in_part_1 =
          !result_.given[1] ||
          (result_.given[0] && Reply(predict(*model_, right, 0, allowed)) != result_.given[0]);
      fit.evidence.push_back(completed<Game>({fit.bugs[bug], *model_, is_in_part_1 ? 1 : 2}, right,
                                             rules_of(suspect), allowed));
    }
  }

  const typename Game::Model* model_;
  const SolverOptions* options_;
  const std::function<bool(const DiagnoseProgress&)>* on_progress_;
  std::mutex mutex_;  ///< Guards `heard_` and the calls of `on_progress_`.
  std::size_t heard_ = 0;
  std::int64_t spent_ = 0;
  std::atomic<bool> is_stopped_ = false;
  std::optional<Patience> patience_;
  std::vector<Suspect<Game>> suspects_;
  std::vector<Testimony> testimonies_;  ///< By suspect.
  std::vector<Ranked> ranking_;
  /// Those that alone never win part 2, or not within the work that a pair is allowed; so they
  /// hardly will with another.
  Habits hanging_;
  Diagnosis<Game> result_;
};

template <class Model>
Diagnosis<typename Model::Game> diagnose_model(const Model& model, const DiagnoseOptions& options) {
  if (!options.part1 && !options.part2) {
    throw std::invalid_argument("there is no answer to diagnose");
  }
  return Diagnostician<typename Model::Game>(model, options).diagnose();
}

}  // namespace
}  // namespace app

Diagnosis<cave::Game> diagnose(const cave::Model& model, const DiagnoseOptions& options) {
  return app::diagnose_model(model, options);
}

Diagnosis<armies::Game> diagnose(const armies::Model& model, const DiagnoseOptions& options) {
  return app::diagnose_model(model, options);
}

}  // namespace skirmish
