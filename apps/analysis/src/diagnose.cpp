#include "skirmish/diagnose.hpp"

#include <algorithm>
#include <concepts>
#include <numeric>
#include <ranges>
#include <stdexcept>
#include <utility>

#include "inputs/confirmation.hpp"
#include "search/bug_effect.hpp"
#include "search/first_difference.hpp"
#include "search/one_input.hpp"

namespace skirmish {
namespace app {
namespace {

constexpr std::size_t fits_with_evidence = 3;
// When one answer is explained alone, a wrong other shows that an unknown bug is at work, and a
// right one speaks against whatever would change it.
constexpr double doubt_beside_a_wrong_answer = 5;
constexpr double doubt_beside_a_right_answer = 50;
// Where part 1 is given, one battle rules most sets out. Otherwise each takes a whole search.
constexpr double probability_worth_a_battle = 0.01;
constexpr double probability_worth_a_search = 0.2;

/// Such a fit breaks off some of part 2's trials, even where it reports a battle that is whole.
template <Battle Game>
bool limits_trials(const Fit<Game>& fit) {
  return fit.setting && fit.setting->kind == Setting::trial_round_limit;
}

/// That the cause is in the rules of none of these fits.
double chance_of_none(const std::vector<Ranked>& fits, const std::vector<std::size_t>& places) {
  double weight = 0;
  double total = 0;
  for (auto place = places.begin(); place != places.end(); ++place) {
    const Ranked& fit = fits[*place];
    const auto has_these_rules = [&](std::size_t earlier) {
      return fits[earlier].breaks_same_rules_as(fit);
    };
    if (std::none_of(places.begin(), place, has_these_rules)) {
      weight += fit.weight_of_rules;
      total = std::max(total, fit.total_weight);
    }
  }
  return 1 - (weight / total);
}

template <Battle Game>
class Diagnoser {
 public:
  using Rules = typename Game::Rules;
  using Question = typename AnswersToOneInput<Game>::Question;

  Diagnoser(const typename Game::Model& model, const DiagnoseOptions& options)
      : model_(&model), options_(&options) {
    result_.given = {options.part1, options.part2};
    result_.advantage = options.advantage;
    if (result_.given == Replies{}) {
      throw std::invalid_argument("there is no answer to diagnose");
    }
  }

  Diagnosis<Game> diagnose() {
    find_true_answers();
    if (result_.is_right) {
      return result_;
    }
    const std::vector<Question> questions = questions_to_ask();
    evidence_.emplace(*model_, questions.front(), result_.least_advantage, options_->solver);
    for (const Question& question : questions) {
      progress_.planned += count_of_sets(evidence_->catalogue(), options_for(question));
    }
    explain(questions.front());
    if (result_.candidates.empty() && result_.unfinished == 0) {
      std::for_each(questions.begin() + 1, questions.end(), [&](const Question& one_part) {
        if (result_.findings.empty() || result_.findings.front().could_be_chance) {
          explain(one_part);
        }
      });
    }
    add_evidence();
    add_tests();
    return result_;
  }

 private:
  [[nodiscard]] Rules true_rules() const {
    Rules rules;
    if (options_->advantage && options_->part2) {
      mistake_of<Game>(Setting::fixed_advantage, *options_->advantage).commit(rules);
    } else if (options_->advantage) {
      rules = with_advantage(rules, *options_->advantage);
    }
    return rules;
  }

  void find_true_answers() {
    Solver solver(*model_, options_->solver);
    if (result_.given[0]) {
      result_.answers[0] = solver.part1(true_rules()).answer;
    }
    if (result_.given[1]) {
      if (const auto least = solver.part2()) {
        result_.least_advantage = least->advantage;
      }
      if (const auto trial = solver.part2(true_rules())) {
        result_.answers[1] = trial->answer;
      }
    }
    result_.is_right = !is_wrong(0) && !is_wrong(1);
  }

  [[nodiscard]] bool is_wrong(std::size_t part) const {
    return result_.given.at(part) && result_.given.at(part) != Reply(result_.answers.at(part));
  }

  /// All the answers; and in case nothing fits both of two, each wrong one alone.
  [[nodiscard]] std::vector<Question> questions_to_ask() const {
    Question all = {result_.given, result_.answers, true_rules(), options_->advantage.has_value()};
    // A search for the boost costs a hundred battles, so it is spent only on the named mistakes.
    const bool is_search_costly = std::same_as<Game, armies::Game> && !all.has_advantage;
    all.tries_unnamed = all.given[0] || !is_search_costly;
    std::vector questions = {all};
    for (const std::size_t part : {0U, 1U}) {
      if (is_wrong(part) && result_.given.at(1 - part)) {
        Question& alone = questions.emplace_back(all);
        alone.given.at(1 - part).reset();
        alone.doubt =
            is_wrong(1 - part) ? doubt_beside_a_wrong_answer : doubt_beside_a_right_answer;
        if (part == 0) {  // The advantage was that of part 2.
          alone.true_rules = {};
          alone.has_advantage = false;
        } else {
          // Beside a right part 1, nothing as rare as an unnamed mistake could be more than chance.
          alone.tries_unnamed = is_wrong(0) && !is_search_costly;
        }
      }
    }
    return questions;
  }

  [[nodiscard]] SearchOptions options_for(const Question& question) const {
    double worth_a_try = probability_worth_a_search;
    if (question.given[0]) {
      const bool is_fought_already = question.given != result_.given;
      worth_a_try = is_fought_already ? 0 : probability_worth_a_battle;
    }
    return {.combines_mistakes = true,
            .tries_unnamed = question.tries_unnamed,
            .least_useful_probability = worth_a_try,
            .workers = options_->solver.workers,
            .budget = options_->solver.budget,
            .most_work_on_a_battle = std::max<std::int64_t>(1, evidence_->limits().budget)};
  }

  Ranking search_for(const Question& question) {
    SearchOptions options = options_for(question);
    const std::size_t done_before = progress_.tried;
    if (options_->on_progress) {
      options.on_progress = [&](std::size_t done, const Hypothesis* fit) {
        progress_.tried = done_before + done;
        progress_.fit.clear();
        for (const Mistake<Rules>& bug : bugs_of(fit != nullptr ? *fit : Hypothesis())) {
          progress_.fit.emplace_back(bug.name.empty() ? std::string_view(bug.does) : bug.name);
        }
        return options_->on_progress(progress_);
      };
    }
    evidence_->ask(question);
    Ranking ranking = search(*evidence_, evidence_->catalogue(), options);
    progress_.tried = done_before + count_of_sets(evidence_->catalogue(), options);
    result_.tried += ranking.tried;
    result_.unfinished += ranking.unfinished;
    return ranking;
  }

  /// Makes the fits of this question the result's, unless those that it has are surer.
  void explain(const Question& question) {
    const std::vector<Ranked> all = search_for(question).fits;
    const std::vector<Ranked> listed = worth_listing(all);
    std::vector<Fit<Game>> fits;
    fits.reserve(listed.size());
    for (const Ranked& ranked : listed) {
      Fit<Game>& fit = fits.emplace_back(fit_of(ranked, question));
      fit.is_only_explanation = all.size() == 1 && !fit.could_be_chance;
    }
    std::vector<DiagnoseFinding> findings = findings_among(fits, question);
    for (DiagnoseFinding& finding : findings) {
      finding.chance = chance_of_none(listed, finding.candidates);
      finding.could_be_chance = finding.chance >= doubtful_chance;
    }
    const bool is_surer = !findings.empty() && (result_.findings.empty() ||
                                                findings[0].chance < result_.findings[0].chance);
    if (is_surer) {
      explained_ = question;
      listed_ = listed;
      result_.candidates = std::move(fits);
      result_.findings = std::move(findings);
      if (question.given != result_.given) {
        result_.only_part_explained = question.given[0] ? 1 : 2;
      }
    }
  }

  /// A fit without a name says only which rules it breaks, so it must not repeat an earlier one's.
  [[nodiscard]] std::vector<Ranked> worth_listing(const std::vector<Ranked>& fits) const {
    std::vector<Ranked> listed;
    for (const Ranked& fit : fits) {
      const auto is_repeated = [&](const Ranked& other) { return other.breaks_same_rules_as(fit); };
      if (evidence_->catalogue().is_named(fit.hypothesis) ||
          std::ranges::none_of(listed, is_repeated)) {
        listed.push_back(fit);
      }
    }
    return listed;
  }

  [[nodiscard]] std::vector<Mistake<Rules>> bugs_of(const Hypothesis& hypothesis) const {
    std::vector<Mistake<Rules>> bugs;
    for (const MistakeId mistake : hypothesis.mistakes) {
      bugs.push_back(evidence_->catalogue().mistake(mistake));
    }
    for (const OneOff& misreading : hypothesis.one_offs) {
      bugs.push_back({.decision = misreading.situation.decision,
                      .does = "Misreads one line of the input.",
                      .rule = Game::statements().front().text});
    }
    return bugs;
  }

  [[nodiscard]] Fit<Game> fit_of(const Ranked& ranked, const Question& question) const {
    Fit<Game> fit;
    fit.rules = ranked.rules;
    fit.bugs = bugs_of(ranked.hypothesis);
    fit.wrong_rules = evidence_->catalogue().rules_with(ranked.hypothesis, question.true_rules);
    fit.advantage = ranked.advantage;
    fit.chance = ranked.chance();
    fit.could_be_chance = fit.chance >= doubtful_chance;
    fit.setting = evidence_->setting_in(ranked.hypothesis);
    for (const Mistake<Rules>& bug : fit.bugs) {
      if (!bug.name.empty()) {
        fit.mistakes.emplace_back(bug.name);
      }
    }
    return fit;
  }

  [[nodiscard]] std::vector<DiagnoseFinding> findings_among(const std::vector<Fit<Game>>& fits,
                                                            const Question& question) const {
    std::vector<DiagnoseFinding> findings;
    for (std::size_t place = 0; place < fits.size(); ++place) {
      const auto alike = std::ranges::find_if(findings, [&](const DiagnoseFinding& finding) {
        return fight_alike(fits[finding.candidates.front()], fits[place], question.given);
      });
      (alike == findings.end() ? findings.emplace_back() : *alike).candidates.push_back(place);
    }
    return findings;
  }

  /// Round for round, in each part that is given. Battles that are too long count as different.
  [[nodiscard]] bool fight_alike(const Fit<Game>& one, const Fit<Game>& other,
                                 const Replies& given) const {
    const bool has_no_part_2_to_compare = given[1] && given[0] != hang && !one.advantage;
    if (one.advantage != other.advantage || limits_trials(one) != limits_trials(other) ||
        has_no_part_2_to_compare) {
      return false;
    }
    Budget budget(evidence_->limits().budget);
    const auto go_alike = [&](const Rules& ours, const Rules& theirs) {
      const auto last = last_common_round(*model_, ours, theirs, budget);
      return last && last->has_same_units && last->has_same_ending;
    };
    try {
      return (!given[0] || go_alike(one.wrong_rules, other.wrong_rules)) &&
             (!one.advantage || go_alike(with_advantage(one.wrong_rules, *one.advantage),
                                         with_advantage(other.wrong_rules, *one.advantage)));
    } catch (const LimitReached&) {
      return false;
    }
  }

  void add_evidence() {
    std::vector<std::size_t> shown(std::min(listed_.size(), fits_with_evidence));
    std::iota(shown.begin(), shown.end(), std::size_t{0});
    for (const DiagnoseFinding& finding : std::views::take(result_.findings, fits_with_evidence)) {
      if (finding.candidates.front() >= fits_with_evidence) {
        shown.push_back(finding.candidates.front());
      }
    }
    run_jobs(options_->solver.workers, shown.size(), [&](std::size_t job) {
      Fit<Game>& fit = result_.candidates[shown[job]];
      const Hypothesis& hypothesis = listed_[shown[job]].hypothesis;
      for (const MistakeId mistake : hypothesis.mistakes) {
        fit.evidence.push_back(effect_of({{mistake}}, fit.advantage));
      }
      for (const OneOff& one_off : hypothesis.one_offs) {
        fit.evidence.push_back(effect_of({.one_offs = {one_off}}, fit.advantage));
      }
    });
  }

  /// One bug beside the true battle: in part 1 if it changes that answer. `advantage` is where the
  /// solver's search stopped.
  [[nodiscard]] BugEffect<Game> effect_of(const Hypothesis& one_bug, Number advantage) const {
    const SolverOptions limits = evidence_->limits();
    const Mistake<Rules> bug = bugs_of(one_bug).front();
    Rules wrong = evidence_->catalogue().rules_with(one_bug, explained_.true_rules);
    if (may_stop_at_any_win(bug) && advantage) {
      wrong.overrules.emplace_back("",
                                   [advantage](StoppingPoint& stop) { stop.choice = advantage; });
    }
    const bool is_in_part_1 =
        !explained_.given[1] ||
        (explained_.given[0] && predict(*model_, wrong, 0, limits) != result_.answers[0]);
    return completed<Game>({bug, *model_, is_in_part_1 ? 1 : 2}, explained_.true_rules, wrong,
                           limits);
  }

  void add_tests() {
    // A solver that searches for part 2 has a part 1 to run. One with a fixed advantage may not.
    const bool has_part_1 = explained_.given[0] || !explained_.has_advantage;
    const std::vector<Confirmation> tests = confirmations_of<Game>(
        result_.candidates, explained_.true_rules, has_part_1, explained_.given[1].has_value());
    if (!tests.empty()) {
      result_.test = tests.front();
    }
    if (tests.size() > 1) {
      result_.second_test = tests.back();
    }
  }

  const typename Game::Model* model_;
  const DiagnoseOptions* options_;
  std::optional<AnswersToOneInput<Game>> evidence_;
  DiagnoseProgress progress_;
  Question explained_;          ///< That which the result's candidates answer.
  std::vector<Ranked> listed_;  ///< By candidate.
  Diagnosis<Game> result_;
};

}  // namespace
}  // namespace app

Diagnosis<cave::Game> diagnose(const cave::Model& model, const DiagnoseOptions& options) {
  return app::Diagnoser<cave::Game>(model, options).diagnose();
}

Diagnosis<armies::Game> diagnose(const armies::Model& model, const DiagnoseOptions& options) {
  return app::Diagnoser<armies::Game>(model, options).diagnose();
}

}  // namespace skirmish
