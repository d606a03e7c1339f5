#include "search/one_input.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "search/one_offs.hpp"
#include "search/setting_fits.hpp"

namespace skirmish::app {

template <Battle Game>
AnswersToOneInput<Game>::AnswersToOneInput(const typename Game::Model& model, Question question,
                                           Number least_win, const SolverOptions& options)
    : model_(&model),
      question_(std::move(question)),
      least_win_(least_win),
      options_(&options),
      hang_limits_(model, least_win, options),
      last_part_(question_.given[1] ? 1 : 0),
      replies_of_rows_(catalogue_.size()) {
  // A solver's memory grows with its input.
  constexpr std::int64_t longest_battle_kept = 20'000'000;
  if (hang_limits_.limits(0, 1).budget <= longest_battle_kept) {
    solvers_.resize(catalogue_.size() + 1);
  }
}

template <Battle Game>
void AnswersToOneInput<Game>::ask(Question question) {
  question_ = std::move(question);
  std::ranges::fill(replies_of_rows_, Replies{});
  coincidence_.reset();
}

template <Battle Game>
SolverOptions AnswersToOneInput<Game>::limits(std::size_t bugs, std::size_t part) const {
  constexpr std::int64_t least_budget = 30'000'000;
  const std::int64_t times_the_true_work = bugs < 2 ? 40 : 6;
  // A battle at an advantage may be far longer than that of part 1.
  SolverOptions limits =
      hang_limits_.limits(question_.has_advantage ? 1 : part, times_the_true_work);
  limits.budget = bugs == 0 ? Budget::max_limit : std::max(limits.budget, least_budget);
  limits.budget = std::min(limits.budget, options_->budget / 10);
  limits.kernel = options_->kernel;
  limits.heartbeat = options_->heartbeat;
  return limits;
}

/// Whether the user's budget ends such battles before they can be taken to hang.
template <Battle Game>
bool AnswersToOneInput<Game>::is_cut_by_budget(std::size_t bugs, std::size_t part) const {
  const std::int64_t allowed = limits(bugs, part).budget;
  return bugs == 0 ||
         (allowed == limits(0, part).budget && allowed < hang_limits_.limits(part).budget);
}

template <Battle Game>
std::vector<Support> AnswersToOneInput<Game>::support(std::span<const Hypothesis> alike) {
  const MistakeSet in_battle = catalogue_.in_battle(alike.front().mistakes);
  const std::size_t bugs = in_battle.size() + alike.front().one_offs.size();
  const bool is_one_row =
      bugs == 1 && in_battle.size() == 1 && !catalogue_[in_battle.front()].is_setting;
  const bool is_kept = !solvers_.empty() && (bugs == 0 || is_one_row);
  std::optional<Solvers> temporary;
  std::optional<Solvers>& solvers =
      is_kept ? solvers_[is_one_row ? in_battle.front() : solvers_.size() - 1] : temporary;
  if (!solvers) {
    solvers = {Solver(*model_, limits(bugs, 0)), Solver(*model_, limits(bugs, 1))};
  }
  std::vector<Support> supports;
  supports.reserve(alike.size());
  for (const Hypothesis& each : alike) {
    supports.push_back(is_ruled_out(each) ? Support() : support_of(each, *solvers, bugs));
  }
  return supports;
}

/// By an earlier question.
template <Battle Game>
bool AnswersToOneInput<Game>::is_ruled_out(const Hypothesis& hypothesis) {
  const std::scoped_lock lock(mutex_);
  return question_.given[0] && sets_with_other_part_1_.contains(hypothesis.mistakes);
}

template <Battle Game>
Support AnswersToOneInput<Game>::support_of(const Hypothesis& hypothesis, Solvers& solvers,
                                            std::size_t bugs) {
  const auto spent = [&] { return solvers[0].steps_spent() + solvers[1].steps_spent(); };
  const std::int64_t spent_before = spent();
  Support support;
  Prediction found;
  try {
    predict_with(solvers, hypothesis, found);
  } catch (const LimitReached&) {
    const std::size_t part = question_.given[0] && !found.replies[0] ? 0 : 1;
    support.is_unfinished = is_cut_by_budget(bugs, part);
    found.replies.at(part) = support.is_unfinished ? std::nullopt : std::optional(hang);
  }
  support.work = spent() - spent_before;
  support.advantage = found.advantage;
  if (gives_the_answers(hypothesis, found.replies)) {
    support.log_likelihood = std::log(found.picked.value_or(1));
  }
  // A reply that was picked to match says nothing of how often replies match by chance.
  if (hypothesis.mistakes.size() == 1 && !setting_in(hypothesis) && !found.picked) {
    replies_of_rows_[hypothesis.mistakes.front()] = found.replies;
  }
  if (hypothesis.mistakes.size() > 1 && found.replies[0] != question_.given[0]) {
    const std::scoped_lock lock(mutex_);
    sets_with_other_part_1_.insert(hypothesis.mistakes);
  }
  return support;
}

template <Battle Game>
void AnswersToOneInput<Game>::predict_with(Solvers& solvers, const Hypothesis& hypothesis,
                                           Prediction& found) const {
  const Replies& given = question_.given;
  const Rules rules = catalogue_.rules_with(hypothesis, question_.true_rules);
  if (given[0]) {
    found.replies[0] = Reply(solvers[0].part1(rules).answer);
  }
  if (!given[1] || found.replies[0] != given[0]) {
    return;
  }
  const std::optional<Trial<Game>> trial = solvers[1].part2(rules);
  found.replies[1] = Reply(trial ? trial->answer : std::nullopt);
  found.advantage = trial ? Number(trial->advantage) : std::nullopt;
  const bool may_overshoot = std::ranges::any_of(hypothesis.mistakes, [&](MistakeId mistake) {
    return may_stop_at_any_win(catalogue_.mistake(mistake));
  });
  if (may_overshoot && trial && found.replies[1] != given[1] && !question_.has_advantage) {
    pick_later_win(solvers[1], hypothesis, found);
  }
}

/// A near win is likelier than a far one. Beside another mistake, only a near one is worth its time
/// and says more than chance would.
template <Battle Game>
void AnswersToOneInput<Game>::pick_later_win(Solver<Game>& solver, const Hypothesis& hypothesis,
                                             Prediction& found) const {
  Rules rules = catalogue_.rules_with(hypothesis);
  std::erase_if(rules.overrules,
                [](const auto& overrule) { return overrule.template takes<StoppingPoint>(); });
  const std::int64_t least = solver.part2(rules).value().advantage;
  const std::int64_t reach = hypothesis.mistakes.size() == 1 ? 4096 : 40;
  const auto wins =
      solver.wins(least + 1, std::min(bisection_top<Game>(least), least + reach), rules);
  const auto win = std::ranges::find(wins, question_.given[1]->number, &Trial<Game>::answer);
  if (win != wins.end()) {
    const auto wins_passed = static_cast<double>(1 + (win - wins.begin()));
    found.replies[1] = question_.given[1];
    found.advantage = win->advantage;
    found.picked = 1 / (wins_passed * (wins_passed + 1));
  }
}

template <Battle Game>
bool AnswersToOneInput<Game>::gives_the_answers(const Hypothesis& hypothesis,
                                                const Replies& replies) const {
  const Replies& given = question_.given;
  // Nothing is heard of part 2 from a solver that hangs in part 1.
  const bool gives_part_2 = given[0] == hang || !given[1] || replies[1] == given[1];
  // Most unnamed ways to end a battle too soon leave it with no answer, which is not a hang.
  const bool only_ends_too_soon =
      std::ranges::count(given, hang) > 0 && !catalogue_.is_named(hypothesis) &&
      catalogue_.rules_broken_by(hypothesis) == std::vector{Rule::ending};
  return replies[0] == given[0] && gives_part_2 && !only_ends_too_soon;
}

template <Battle Game>
std::vector<Hypothesis> AnswersToOneInput<Game>::leads() {
  constexpr std::size_t most_actors_misread = 64;
  std::vector<Hypothesis> found;
  if (question_.tries_unnamed && start(*model_).units.size() <= most_actors_misread) {
    for (const OneOff& misreading : one_offs_in_reading(*model_)) {
      found.push_back({.one_offs = {misreading}});
    }
  }
  if (!question_.has_advantage) {
    add_settings(found);
  }
  return found;
}

/// A setting may give a wrong part 1, or part 2 alone, or part 2 beside a bug that gives part 1.
template <Battle Game>
void AnswersToOneInput<Game>::add_settings(std::vector<Hypothesis>& found) {
  const Replies& given = question_.given;
  const auto fit_beside = [&](const Hypothesis& others, std::size_t part, std::int64_t top) {
    for (auto& fit : settings_giving(*model_, catalogue_.rules_with(others), part, *given.at(part),
                                     top, limits(0, part))) {
      const MistakeId setting = catalogue_.add(std::move(fit.mistake), fit.weight);
      settings_.emplace(setting, fit.setting);
      found.emplace_back(others).mistakes.push_back(setting);
    }
  };
  const std::int64_t least = least_win_.value_or(0);
  if (!given[0] || given[0] == Reply(question_.right[0])) {
    fit_beside({}, 1, 2 * bisection_top<Game>(least));
    return;
  }
  fit_beside({}, 0, Game::usual_advantage_limit / 2);
  if (given[1] && given[0] != hang) {
    // Battles under wrong rules are slow, so these look less far.
    constexpr std::int64_t reach = 64;
    for (const MistakeId row : rows_giving_only_part_1()) {
      fit_beside({{row}}, 1, least + reach);
    }
  }
}

/// The likeliest few.
template <Battle Game>
std::vector<MistakeId> AnswersToOneInput<Game>::rows_giving_only_part_1() const {
  constexpr std::size_t most_rows = 3;
  std::vector<MistakeId> rows;
  for (MistakeId row = 0; row < replies_of_rows_.size(); ++row) {
    if (replies_of_rows_[row][0] == question_.given[0] &&
        replies_of_rows_[row][1] != question_.given[1]) {
      rows.push_back(row);
    }
  }
  std::ranges::stable_sort(rows, std::greater(),
                           [&](MistakeId row) { return catalogue_[row].weight; });
  rows.resize(std::min(rows.size(), most_rows));
  return rows;
}

template <Battle Game>
double AnswersToOneInput<Game>::log_likelihood_by_chance(std::span<const Rule> rules) {
  if (!coincidence_) {
    coincidence_.emplace(catalogue_, replies_of_rows_, question_.given, question_.right);
  }
  return std::log(question_.doubt * coincidence_->outside(rules));
}

template <Battle Game>
std::optional<FittedSetting> AnswersToOneInput<Game>::setting_in(
    const Hypothesis& hypothesis) const {
  const bool has_setting =
      !hypothesis.mistakes.empty() && catalogue_[hypothesis.mistakes.back()].is_setting;
  return has_setting ? std::optional(settings_.at(hypothesis.mistakes.back())) : std::nullopt;
}

template class AnswersToOneInput<cave::Game>;
template class AnswersToOneInput<armies::Game>;

}  // namespace skirmish::app
