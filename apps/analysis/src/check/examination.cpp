// Says what an investigation has shown, and no more.

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

#include "check/breaches.hpp"
#include "check/test_plan.hpp"
#include "skirmish/internal/feed_proof.hpp"

namespace skirmish::app {
namespace {

template <Battle Game>
class ExaminationMaker {
 public:
  explicit ExaminationMaker(Investigation<Game>& investigation)
      : known_(&investigation), history_(&investigation.history) {}

  Examination<Game> make() {
    result_.breaches = breaches_in(*known_);
    describe_real_input();
    describe_unexplained();
    fill_in_card();
    describe_runs();
    const bool lacks_real_input = known_->options->needs_real_input && real_attempt() != nullptr &&
                                  real_attempt()->is_unfinished();
    result_.passed = result_.finished_suite && !result_.failure && !lacks_real_input;
    return result_;
  }

 private:
  [[nodiscard]] const Attempt* real_attempt() const {
    const bool was_run = known_->real_input && history_->has_attempted(*known_->real_input);
    return was_run ? &history_->attempts().at(*known_->real_input) : nullptr;
  }

  [[nodiscard]] bool is_broken(Rule rule) const {
    return std::ranges::any_of(result_.breaches, [&](const Breach<Game>& breach) {
      return breach.evidence.mistake.breaks == rule;
    });
  }

  [[nodiscard]] bool searches() const {
    return history_->answers(1) && !known_->predictions.is_fixed(1);
  }

  /// The one number that the solver gave for a part, if it gave no other in many runs.
  [[nodiscard]] Number constant_answer(std::size_t part) const {
    constexpr std::size_t many = 3;
    std::vector<std::int64_t> numbers;
    for (const auto& [probe, attempt] : history_->attempts()) {
      if (const Number found = attempt.found.at(part)) {
        numbers.push_back(*found);
      }
    }
    const bool is_constant =
        numbers.size() >= many && std::ranges::min(numbers) == std::ranges::max(numbers);
    return is_constant ? Number(numbers.front()) : std::nullopt;
  }

  /// A part of the real input that fails all the same.
  [[nodiscard]] std::optional<std::size_t> real_part_that_no_breach_spoils() const {
    const auto part =
        real_attempt() != nullptr ? known_->unexplained_part(*known_->real_input) : std::nullopt;
    const auto is_harmless = [&](const Breach<Game>& breach) {
      return !breach.spoils_real_parts.at(*part).value_or(true);
    };
    return part && std::ranges::all_of(result_.breaches, is_harmless) ? part : std::nullopt;
  }

  void describe_real_input() {
    if (!known_->real_input) {
      return;
    }
    const auto least = Solver(*known_->options->real_input).part2();
    auto& real = result_.real_input.emplace();
    if (least) {
      real.least_advantage = least->advantage;
    }
    if (real_attempt() == nullptr) {
      return;
    }
    real.attempt = *real_attempt();
    const auto part = real_part_that_no_breach_spoils();
    if (part && real.attempt->found.at(*part) && !known_->hand_set) {
      real.diagnosis = diagnosis_of(history_->observation(*known_->real_input).replies);
    }
  }

  [[nodiscard]] Diagnosis<Game> diagnosis_of(const Replies& replies) const {
    constexpr Seconds most_time(10);
    const auto deadline = std::chrono::steady_clock::now() + most_time;
    DiagnoseOptions options = {replies[0], replies[1]};
    options.on_progress = [&](const DiagnoseProgress& /*progress*/) {
      if (known_->options->on_progress) {
        known_->options->on_progress("Last step: diagnosing the answer to your input");
      }
      return std::chrono::steady_clock::now() < deadline;
    };
    return diagnose(*known_->options->real_input, options);
  }

  void describe_unexplained() {
    if (!result_.breaches.empty()) {
      result_.failure = result_.breaches.front().attempt;
    }
    const auto probe = known_->unexplained_failure();
    if (!probe) {
      return;
    }
    result_.unexplained = history_->attempts().at(*probe);
    result_.is_unexplained_first = result_.breaches.empty() || known_->crashes_matter_most() ||
                                   real_part_that_no_breach_spoils().has_value();
    if (result_.is_unexplained_first) {
      result_.failure = result_.unexplained;
    }
    name_suspects(*probe);
  }

  /// Only a wrong number that follows the input has suspects, and none if a rule that is broken
  /// anyway is the likeliest.
  void name_suspects(std::size_t failure) {
    constexpr std::size_t most_suspects = 2;
    const Observation seen = history_->observation(failure);
    const auto part =
        first_unexplained_part(known_->predictions, seen, known_->conclusions.mistakes());
    if (!part || seen.replies.at(*part) == hang || constant_answer(*part)) {
      return;
    }
    known_->conclusions.observe(seen);
    const Assessment assessment = known_->conclusions.assessment(*part + 1);
    if (assessment.rules.empty() || is_broken(assessment.rules.front().rule)) {
      return;
    }
    for (const SuspectedRule& each : assessment.rules) {
      if (result_.suspects.size() < most_suspects && !is_broken(each.rule) &&
          is_supported(each, assessment, seen)) {
        result_.suspects.push_back(each.rule);
      }
    }
  }

  /// The probabilities only rank the rules, and some one-off will give one wrong number of many by
  /// chance. So a suspect must also account for a third of them. A bug that strikes in every round
  /// is like a single one-off only on the smallest input, which is enough for a clear favourite.
  [[nodiscard]] bool is_supported(const SuspectedRule& suspect, const Assessment& assessment,
                                  const Observation& smallest) const {
    constexpr double likely = 0.2;
    constexpr double clear_favourite = 0.9;
    if (suspect.probability < likely || (suspect.rule == Rule::search && !searches())) {
      return false;
    }
    const auto is_accounted_for = [&](const Observation& seen) {
      Predictor& predictor = known_->predictions;
      const MistakeSet& given = known_->conclusions.mistakes();
      const std::size_t part = first_unexplained_part(predictor, seen, given).value();
      for (std::size_t mistake = 0; mistake < predictor.mistakes().size(); ++mistake) {
        // A solver that calls a stalemate too soon prints whatever it has by then.
        if (suspect.rule == Rule::ending && predictor.mistakes()[mistake].rule == Rule::ending &&
            !predictor.answer(seen.probe, predictor.with(given, mistake), part)) {
          return true;
        }
      }
      return reproduces(predictor, seen, given, suspect.rule);
    };
    const auto accounted_for = std::ranges::count_if(assessment.unexplained, is_accounted_for);
    return 3 * accounted_for >= std::ssize(assessment.unexplained) ||
           (suspect.probability > clear_favourite && is_accounted_for(smallest));
  }

  /// A part with a failure that is not accounted for bears nothing out, and nor does one after it.
  void fill_in_card() {
    std::size_t sound_parts = 2;
    for (const auto& [probe, attempt] : history_->attempts()) {
      sound_parts = std::min(sound_parts, known_->unexplained_part(probe).value_or(2));
    }
    const Coverage coverage = known_->coverage();
    const auto standing_of = [&](Rule rule) {
      if (is_broken(rule)) {
        return Standing::broken;
      }
      if (std::ranges::count(result_.suspects, rule) > 0) {
        return Standing::suspected;
      }
      if (rule == Rule::search && !searches()) {
        return Standing::not_reached;
      }
      if (coverage.bears_out(rule, known_->observations, sound_parts)) {
        return Standing::holds;
      }
      return sound_parts < 2 ? Standing::unsure : Standing::not_reached;
    };
    for (const RuleStatement& statement : Game::statements()) {
      result_.card.push_back({statement.rule, standing_of(statement.rule)});
    }
  }

  void describe_runs() {
    for (const std::size_t probe : known_->tested) {
      const Attempt& attempt = history_->attempts().at(probe);
      if (!attempt.is_unfinished()) {
        ++(attempt.passed() ? result_.inputs_passed : result_.inputs_failed);
      }
    }
    result_.runs = history_->solver().runs();
    result_.finished_suite = known_->finished_suite;
    result_.inputs_left_out = known_->inputs_left_out;
    result_.presentation = history_->presentation();
    result_.hand_set = known_->hand_set;
    result_.parts = {history_->answers(0), history_->answers(1)};
    const bool has_one_answer = result_.hand_set && result_.parts[0] != result_.parts[1];
    for (const std::size_t part : {0U, 1U}) {
      if (has_one_answer ? result_.parts.at(part) : history_->is_asked(part)) {
        const std::string name = has_one_answer ? "Its answer" : "Part " + std::to_string(part + 1);
        result_.answer_positions.at(part) = name + ' ' + history_->reader().describe(part) + '.';
      }
      if (const Number constant = constant_answer(part)) {
        result_.answer_positions.at(part) +=
            " It is " + std::to_string(*constant) + " for every input.";
      }
    }
  }

  Investigation<Game>* known_;
  RunHistory<Game>* history_;
  Examination<Game> result_;
};

}  // namespace

template <Battle Game>
Examination<Game> check_after(const FeedProof& proof, RunQueue& queue,
                              const CheckOptions<Game>& options) {
  if (!proof.holds()) {
    Examination<Game> result;
    result.is_fed = false;
    result.runs = queue.runs();
    result.presentation = proof.presentation;
    result.failure = proof.first;
    return result;
  }
  std::optional<Investigation<Game>> investigation;
  TestPlan<Game>(investigation.emplace(queue, options, proof.presentation), queue).carry_out();
  if (investigation->history.have_runs_interfered()) {
    const std::vector<Rule> announced = investigation->announced;
    queue.start_over_one_at_a_time();
    investigation.emplace(queue, options, proof.presentation).announced = announced;
    TestPlan<Game>(*investigation, queue).carry_out();
  }
  queue.expect_nothing();
  Examination<Game> result = ExaminationMaker<Game>(*investigation).make();
  queue.use({});
  return result;
}

template Examination<cave::Game> check_after(const FeedProof&, RunQueue&,
                                             const CheckOptions<cave::Game>&);
template Examination<armies::Game> check_after(const FeedProof&, RunQueue&,
                                               const CheckOptions<armies::Game>&);

}  // namespace skirmish::app
