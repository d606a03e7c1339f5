#include "skirmish/diagnose.hpp"

#include <algorithm>
#include <atomic>
#include <functional>
#include <map>
#include <mutex>
#include <numeric>
#include <ranges>
#include <span>
#include <stdexcept>
#include <utility>

#include "diagnosis/chance.hpp"
#include "diagnosis/confirmation.hpp"
#include "diagnosis/lineup.hpp"
#include "diagnosis/same_battle.hpp"
#include "search/bug_effect.hpp"

namespace skirmish {
namespace app {
namespace {

constexpr std::size_t fits_with_evidence = 3;
/// Of the bugs that give a wrong part 1, so many are tried with a setting that gives part 2.
constexpr std::size_t bugs_tried_with_settings = 3;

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
bool bisects(const Suspect<Game>& suspect) {
  return std::ranges::any_of(suspect.mistakes, [](std::size_t row) {
    const std::string_view name = Game::deviations()[row].name;
    return name == "power-not-lowest" || name == "boost-not-lowest";
  });
}

template <Battle Game>
class Diagnostician {
 public:
  using Rules = typename Game::Rules;

  /// Other evidence makes an unknown bug `doubt` times as likely as usual.
  Diagnostician(const typename Game::Model& model, const DiagnoseOptions& options, double doubt = 1)
      : model_(&model),
        options_(&options.solver),
        on_progress_(&options.on_progress),
        doubt_(doubt) {
    result_.given = {options.part1, options.part2};
    result_.advantage = options.advantage;
    if (options.advantage && options.part2) {
      mistake_of<Game>(Setting::fixed_advantage, *options.advantage).commit(true_rules_);
    } else if (options.advantage) {
      true_rules_ = with_advantage(true_rules_, *options.advantage);
    }
  }

  Diagnosis<Game> diagnose() {
    find_true_answers();
    if (result_.is_right) {
      return result_;
    }
    hang_limits_.emplace(*model_, result_.least_advantage, *options_);
    // A search for the boost costs a hundred battles, so it is spent only on the known mistakes.
    const bool is_costly =
        std::same_as<Game, armies::Game> && !result_.given[0] && !result_.advantage;
    try_all(single_suspects(*model_, !is_costly));
    if (!is_stopped_ && !result_.advantage) {
      try_all(suspects_with_settings());
    }
    if (is_in_doubt()) {
      try_all(paired_suspects<Game>());
    }
    if (is_in_doubt() && !is_costly) {
      try_all(unlikely_suspects<Game>());
    }
    for (const Ranked& ranked : ranking_) {
      result_.candidates.push_back(fit_of(ranked));
    }
    group_into_findings();
    add_evidence();
    add_tests();
    result_.tried = suspects_.size();
    return result_;
  }

 private:
  void find_true_answers() {
    Solver solver(*model_, *options_);
    if (result_.given[0]) {
      result_.answers[0] = solver.part1(true_rules_).answer;
    }
    if (result_.given[1]) {
      if (const auto least = solver.part2()) {
        result_.least_advantage = least->advantage;
      }
      if (const auto trial = solver.part2(true_rules_)) {
        result_.answers[1] = trial->answer;
      }
    }
    result_.is_right = is_right(0) && is_right(1);
  }

  [[nodiscard]] bool is_right(std::size_t part) const {
    return !result_.given.at(part) || result_.given.at(part) == Reply(result_.answers.at(part));
  }

  [[nodiscard]] bool is_in_doubt() const {
    return !is_stopped_ && (ranking_.empty() || ranking_.front().chance() >= doubtful_chance);
  }

  /// A setting may give a wrong part 1, or part 2 alone, or part 2 beside a bug that gives part 1.
  [[nodiscard]] std::vector<Suspect<Game>> suspects_with_settings() const {
    std::vector<Suspect<Game>> found;
    const auto fit_beside = [&](const Suspect<Game>& other, std::size_t part, std::int64_t top) {
      for (auto& fit : settings_giving(*model_, other.added_to({}), part, *result_.given.at(part),
                                       top, limits_for_settings())) {
        found.push_back(with_setting(other, std::move(fit)));
      }
    };
    const std::int64_t least = result_.least_advantage.value_or(0);
    if (is_right(0)) {
      fit_beside({}, 1, 2 * bisection_top<Game>(least));
      return found;
    }
    fit_beside({}, 0, Game::usual_advantage_limit / 2);
    if (result_.given[1] && result_.given[0] != hang) {
      // Battles under wrong rules are slow, so these look less far.
      constexpr std::int64_t reach = 64;
      for (const std::size_t suspect : giving_only_part_1()) {
        fit_beside(suspects_[suspect], 1, least + reach);
      }
    }
    return found;
  }

  [[nodiscard]] std::vector<std::size_t> giving_only_part_1() const {
    std::vector<std::size_t> found;
    for (const Ranked& each : rank(testimonies_, {result_.given[0], {}}, result_.answers, 1)) {
      const Testimony& testimony = testimonies_[each.suspect];
      if (testimony.is_one_mistake() && !gives(testimony, result_.given) &&
          found.size() < bugs_tried_with_settings) {
        found.push_back(each.suspect);
      }
    }
    return found;
  }

  [[nodiscard]] SolverOptions limits_for_settings() const {
    SolverOptions allowed = limits(1);
    allowed.budget = share_of_budget();
    return allowed;
  }

  /// Suspects that fight alike share a solver, and with it their battles.
  void try_all(const std::vector<Suspect<Game>>& more) {
    std::vector<std::vector<std::size_t>> groups;
    std::map<MistakeSet, std::size_t> group_of;
    for (const Suspect<Game>& suspect : more) {
      const std::size_t group =
          suspect.one_off || suspect.setting
              ? groups.size()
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
      if (each.is_one_mistake() && each.replies[1] == hang && !each.advantage) {
        hanging_.push_back(each.mistakes.front());
      }
    }
    ranking_ = rank(testimonies_, result_.given, result_.answers, doubt_);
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
        if (first.mistakes.size() == 1 && !first.setting && first.in_battle() == first.mistakes &&
            work[group] > limits(2).budget) {
          hanging_.push_back(first.mistakes.front());
        }
      }
      groups = groups.subspan(work.size());
      spent_ += std::reduce(work.begin(), work.end());
    }
  }

  [[nodiscard]] SolverOptions limits(const Suspect<Game>& suspect) const {
    return limits(suspect.one_off || suspect.setting ? 1 : suspect.in_battle().size(),
                  std::ranges::find_first_of(suspect.mistakes, hanging_) != suspect.mistakes.end());
  }

  [[nodiscard]] SolverOptions limits(std::size_t bugs_in_battle, bool is_hopeless = false) const {
    constexpr std::int64_t least_budget = 30'000'000;
    const std::int64_t times = bugs_in_battle < 2 ? 40 : 6;
    // A battle at an advantage may be far longer than that of part 1.
    SolverOptions limits = hang_limits_->limits(result_.given[1] || result_.advantage ? 1 : 0,
                                                is_hopeless ? 1 : times);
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
    Rules rules = suspect.added_to(true_rules_);
    if (result_.given[0]) {
      testimony.replies[0] = Reply(solver.part1(rules).answer);
    }
    if (!result_.given[1] || testimony.replies[0] != result_.given[0]) {
      return;
    }
    const bool overshoots = bisects(suspect) && !result_.advantage;
    std::optional<Trial<Game>> trial = solver.part2(rules);
    if (overshoots && trial && Reply(trial->answer) != result_.given[1]) {
      // Such a search may stop at any win, though a near one is likelier. Beside another mistake,
      // only a near one is worth its time and says more than chance would.
      std::erase_if(rules.overrules,
                    [](const auto& overrule) { return overrule.template takes<StoppingPoint>(); });
      const std::int64_t least = solver.part2(rules).value().advantage;
      const std::int64_t reach = suspect.mistakes.size() == 1 ? 4096 : 40;
      const auto wins =
          solver.wins(least + 1, std::min(bisection_top<Game>(least), least + reach), rules);
      const auto found = std::ranges::find(wins, result_.given[1]->number, &Trial<Game>::answer);
      if (found != wins.end()) {
        trial = *found;
        testimony.is_picked = true;
      }
      const auto wins_passed = static_cast<double>(1 + (found - wins.begin()));
      testimony.prior /= wins_passed * (wins_passed + 1);
    }
    testimony.replies[1] = Reply(trial ? trial->answer : std::nullopt);
    testimony.advantage = trial ? std::optional(trial->advantage) : std::nullopt;
  }

  [[nodiscard]] Fit<Game> fit_of(const Ranked& ranked) const {
    const Suspect<Game>& suspect = suspects_[ranked.suspect];
    const Testimony& testimony = testimonies_[ranked.suspect];
    Fit<Game> fit;
    fit.rules = testimony.rules;
    fit.bugs = suspect.bugs();
    fit.wrong_rules = suspect.added_to(true_rules_);
    fit.advantage = testimony.advantage;
    fit.chance = ranked.chance();
    fit.could_be_chance = fit.chance >= doubtful_chance;
    fit.is_only_explanation = !ranked.has_rivals && !fit.could_be_chance;
    if (suspect.setting) {
      fit.setting = suspect.setting->setting;
    }
    for (const Mistake<Rules>& bug : fit.bugs) {
      if (!bug.name.empty()) {
        fit.mistakes.emplace_back(bug.name);
      }
    }
    return fit;
  }

  void group_into_findings() {
    const std::vector<Fit<Game>>& fits = result_.candidates;
    for (std::size_t fit = 0; fit < fits.size(); ++fit) {
      const auto alike = std::ranges::find_if(result_.findings, [&](const DiagnoseFinding& each) {
        return fight_the_same_battle(*model_, fits[each.candidates.front()], fits[fit],
                                     result_.given, limits(1).budget);
      });
      (alike == result_.findings.end() ? result_.findings.emplace_back() : *alike)
          .candidates.push_back(fit);
    }
    for (DiagnoseFinding& finding : result_.findings) {
      std::vector<Ranked> members;
      members.reserve(finding.candidates.size());
      for (const std::size_t fit : finding.candidates) {
        members.push_back(ranking_[fit]);
      }
      finding.chance = chance_of_none(testimonies_, members);
      finding.could_be_chance = finding.chance >= doubtful_chance;
    }
  }

  void add_evidence() {
    std::vector<std::size_t> shown(std::min(ranking_.size(), fits_with_evidence));
    std::iota(shown.begin(), shown.end(), std::size_t{0});
    for (const DiagnoseFinding& finding : std::views::take(result_.findings, fits_with_evidence)) {
      if (finding.candidates.front() >= fits_with_evidence) {
        shown.push_back(finding.candidates.front());
      }
    }
    run_jobs(options_->workers, shown.size(), [&](std::size_t job) {
      Fit<Game>& fit = result_.candidates[shown[job]];
      const Suspect<Game>& suspect = suspects_[ranking_[shown[job]].suspect];
      for (std::size_t bug = 0; bug < fit.bugs.size(); ++bug) {
        fit.evidence.push_back(evidence_of(suspect.only(bug), fit.advantage));
      }
    });
  }

  /// One bug beside the true battle: in part 1 if it changes that answer. `advantage` is where the
  /// solver's search stopped.
  [[nodiscard]] BugEffect<Game> evidence_of(const Suspect<Game>& bug,
                                            std::optional<std::int64_t> advantage) const {
    const SolverOptions allowed = limits(1);
    Rules wrong = bug.added_to(true_rules_);
    if (bisects(bug) && advantage) {
      wrong.overrules.emplace_back("",
                                   [advantage](StoppingPoint& stop) { stop.choice = advantage; });
    }
    const bool is_in_part_1 =
        !result_.given[1] ||
        (result_.given[0] && predict(*model_, wrong, 0, allowed) != result_.answers[0]);
    return completed<Game>({bug.bugs().front(), *model_, is_in_part_1 ? 1 : 2}, true_rules_, wrong,
                           allowed);
  }

  void add_tests() {
    // A solver that searches for part 2 has a part 1 to run. One with a fixed advantage may not.
    const bool has_part_1 = result_.given[0] || !result_.advantage;
    const std::vector<Confirmation> tests = confirmations_of<Game>(
        result_.candidates, true_rules_, has_part_1, result_.given[1].has_value());
    if (!tests.empty()) {
      result_.test = tests.front();
    }
    if (tests.size() > 1) {
      result_.second_test = tests.back();
    }
  }

  const typename Game::Model* model_;
  const SolverOptions* options_;
  const std::function<bool(const DiagnoseProgress&)>* on_progress_;
  double doubt_;
  Rules true_rules_;  ///< With the advantage that was given.
  std::mutex mutex_;  ///< Guards `heard_` and the calls of `on_progress_`.
  std::size_t heard_ = 0;
  std::int64_t spent_ = 0;
  std::atomic<bool> is_stopped_ = false;
  std::optional<HangLimits> hang_limits_;
  std::vector<Suspect<Game>> suspects_;
  std::vector<Testimony> testimonies_;  ///< By suspect.
  std::vector<Ranked> ranking_;
  /// Those that alone never win part 2, or not within the work that a pair is allowed; so they
  /// hardly will with another.
  MistakeSet hanging_;
  Diagnosis<Game> result_;
};

/// When nothing fits both answers: takes over the candidates of the wrong answer that is explained
/// best alone.
template <Battle Game>
void explain_one_part(const typename Game::Model& model, const DiagnoseOptions& options,
                      Diagnosis<Game>& both) {
  // The other answer shows that an unknown bug is at work; or, if it is right, speaks against
  // whatever would change it.
  constexpr double doubt_beside_a_wrong_answer = 5;
  constexpr double doubt_beside_a_right_answer = 50;
  const auto is_wrong = [&](std::size_t part) {
    return both.given.at(part) != Reply(both.answers.at(part));
  };
  for (const std::size_t part : {0U, 1U}) {
    const bool is_explained = !both.findings.empty() && !both.findings.front().could_be_chance;
    if (!is_wrong(part) || is_explained) {
      continue;
    }
    DiagnoseOptions one = options;
    if (part == 0) {
      one.part2.reset();
      one.advantage.reset();
    } else {
      one.part1.reset();
    }
    const double doubt =
        is_wrong(1 - part) ? doubt_beside_a_wrong_answer : doubt_beside_a_right_answer;
    Diagnosis<Game> alone = Diagnostician<Game>(model, one, doubt).diagnose();
    both.unfinished += alone.unfinished;
    both.tried += alone.tried;
    const bool is_better =
        !alone.findings.empty() &&
        (both.findings.empty() || alone.findings.front().chance < both.findings.front().chance);
    if (is_better) {
      both.candidates = std::move(alone.candidates);
      both.findings = std::move(alone.findings);
      both.test = std::move(alone.test);
      both.second_test = std::move(alone.second_test);
      both.only_part_explained = static_cast<int>(part) + 1;
    }
  }
}

template <class Model>
Diagnosis<typename Model::Game> diagnose_model(const Model& model, const DiagnoseOptions& options) {
  if (!options.part1 && !options.part2) {
    throw std::invalid_argument("there is no answer to diagnose");
  }
  auto diagnosis = Diagnostician<typename Model::Game>(model, options).diagnose();
  const bool nothing_fits =
      !diagnosis.is_right && diagnosis.candidates.empty() && diagnosis.unfinished == 0;
  if (nothing_fits && options.part1 && options.part2) {
    explain_one_part(model, options, diagnosis);
  }
  return diagnosis;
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
