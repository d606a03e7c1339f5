#include <algorithm>
#include <array>
#include <concepts>
#include <optional>
#include <utility>

#include "check/plain_inputs.hpp"
#include "feed/large_numbers.hpp"
#include "inputs/probes.hpp"
#include "inputs/resizing.hpp"
#include "search/prediction.hpp"
#include "skirmish/internal/feed_proof.hpp"

namespace skirmish::app {
namespace {

constexpr auto presentations_to_try =
    std::to_array<Presentation>({{false, Presentation::End::line_break},
                                 {true, Presentation::End::line_break},
                                 {false, Presentation::End::blank_line},
                                 {false, Presentation::End::no_line_break},
                                 {true, Presentation::End::blank_line},
                                 {true, Presentation::End::no_line_break},
                                 {true, Presentation::End::line_break, true}});

/// For a solver that has hung twice, or after its answer: one that ends at all ends sooner.
constexpr Seconds brief_run_limit(2);
constexpr double share_for_the_proof = 0.6;

/// What a solver printed for an input, from worst to best.
enum class OutputQuality : std::uint8_t {
  no_number,
  number_then_crash,
  number,
  answer_then_crash,
  answer,
};

NumberSet numbers_printed_in(const Run& run) {
  return large_numbers_in(run.output + '\n' + run.errors);
}

/// One run of the proof.
struct ProofRun {
  Attempt attempt;
  Seconds limit = {};
  NumberSet printed = {};
  NumberSet answers = {};   ///< Of those, the ones that the rules or a known mistake give.
  NumberSet computed = {};  ///< And those that come neither from the input nor from a stack trace.

  [[nodiscard]] OutputQuality quality() const {
    const bool has_crashed = attempt.run.end == Run::End::crashed;
    if (!answers.empty()) {
      return has_crashed ? OutputQuality::answer_then_crash : OutputQuality::answer;
    }
    if (!computed.empty()) {
      return has_crashed ? OutputQuality::number_then_crash : OutputQuality::number;
    }
    return OutputQuality::no_number;
  }
};

template <Battle Game>
class FeedProver {
 public:
  using Model = typename Game::Model;

  FeedProver(RunQueue& queue, const ProofOptions& options)
      : queue_(&queue),
        options_(options),
        time_for_the_rest_((1 - share_for_the_proof) * queue.time_left()) {
    // The first inputs are plain. The suite's inputs are for a solver whose bug spoils them all.
    static const ProbeSet<Game> probes = read_probes<Game>();
    inputs_ = probes.plain;
    inputs_.insert(inputs_.end(), probes.suite.begin(), probes.suite.end());
    inputs_.resize(std::min(inputs_.size(), options.most_inputs));
  }

  FeedProof prove() {
    std::vector<ProofRun> runs = {run_in_best_presentation()};
    proof_.first = runs.front().attempt;
    while (!proof_.holds() && runs.size() < inputs_.size() && (runs.size() < 2 || has_time())) {
      runs.push_back(run_on(runs.size(), proof_.presentation));
      compare_last(runs);
    }
    for (ProofRun& each : runs) {
      queue_->put_back(each.attempt.input, each.limit, std::move(each.attempt.run));
    }
    return std::move(proof_);
  }

 private:
  [[nodiscard]] bool has_time() const { return queue_->time_left() > time_for_the_rest_; }

  [[nodiscard]] NumberSet likely_answers(const Model& model) const {
    Solver solver(model);
    const auto least = solver.part2();
    const HangLimits hang_limits(model, least ? std::optional(least->advantage) : std::nullopt, {});
    std::vector<std::int64_t> answers;
    const auto add = [&](const typename Game::Rules& rules, std::size_t part) {
      answers.push_back(predict(model, rules, part, hang_limits.limits(part)).value_or(0));
    };
    add({}, 0);
    add({}, 1);
    if (options_.advantage) {
      add(with_advantage(typename Game::Rules{}, *options_.advantage), 0);
    }
    for (const auto& mistake : Game::mistakes()) {
      // A line that is lost for want of a line break must not pass for a likely bug.
      if (mistake.breaks != Rule::reading) {
        typename Game::Rules rules;  // NOLINT(misc-const-correctness): commit changes it.
        mistake.commit(rules);
        add(rules, 0);
        add(rules, 1);
      }
    }
    return as_set(std::move(answers));
  }

  [[nodiscard]] Model input_for(std::size_t index, Presentation presentation) const {
    if constexpr (std::same_as<Game, cave::Game>) {
      if (presentation.crowded) {
        const std::vector<Model> crowded = plain_crowded_caves();
        return at_real_size(crowded[index % crowded.size()]);
      }
    }
    return presentation.real_size ? at_real_size(inputs_[index]) : inputs_[index];
  }

  ProofRun run_on(std::size_t index, Presentation presentation) {
    const Model model = input_for(index, presentation);
    const Seconds limit =
        is_brief_ ? std::min(options_.run_limit, brief_run_limit) : options_.run_limit;
    ProofRun result = {{.input = with_end(text_of_probe(model), presentation.end)}, limit};
    Attempt& attempt = result.attempt;
    attempt.run = queue_->run_alone(attempt.input, limit, "seeing how it takes its input");
    const Run& run = attempt.run;

    result.printed = numbers_printed_in(run);
    result.computed =
        in_first_only(run.end == Run::End::finished ? result.printed : large_numbers_in(run.output),
                      large_numbers_in(attempt.input));
    attempt.expected = {predict(model, {}, 0, {}), predict(model, {}, 1, {})};
    result.answers = in_both(
        result.printed, as_set({attempt.expected[0].value_or(0), attempt.expected[1].value_or(0)}));
    if (result.answers.empty() && !result.computed.empty()) {
      result.answers = in_both(result.computed, likely_answers(model));
    }

    proof_.always_crashed = proof_.always_crashed && run.end == Run::End::crashed;
    if (!run.has_ended()) {
      is_brief_ = is_brief_ || has_hung_ || !result.answers.empty();
      has_hung_ = true;
    }
    return result;
  }

  ProofRun run_in_best_presentation() {
    std::optional<ProofRun> best;
    for (const Presentation& each : presentations_to_try) {
      if (best && (best->quality() == OutputQuality::answer || !has_time())) {
        break;
      }
      const bool is_allowed = (each.real_size || !options_.real_size) &&
                              (!each.crowded || std::same_as<Game, cave::Game>) &&
                              (each.end == Presentation::End::line_break || options_.varies_end);
      if (!is_allowed) {
        continue;
      }
      if (ProofRun run = run_on(0, each); !best || run.quality() > best->quality()) {
        best = std::move(run);
        proof_.presentation = each;
      }
    }
    return std::move(best).value();
  }

  void mark(const ProofRun& marked, const ProofRun& other, NumberSet marks) {
    if (!proof_.holds()) {
      proof_.marks = std::move(marks);
      proof_.marked_input = marked.attempt.input;
      proof_.other_input = other.attempt.input;
    }
  }

  /// Looks for a proof in the last run and each before it. An answer that comes and goes with its
  /// input is one. Any other number may be a clock's, so it must come again.
  void compare_last(const std::vector<ProofRun>& runs) {
    const std::size_t last = runs.size() - 1;
    for (std::size_t earlier = 0; earlier < last && !proof_.holds(); ++earlier) {
      const ProofRun& one = runs[earlier];
      const ProofRun& other = runs[last];
      const NumberSet its_answers = in_first_only(one.answers, other.printed);
      const NumberSet others_answers = in_first_only(other.answers, one.printed);
      // A run that was cut off may lack a number only because it did not come so far.
      const bool both_finished =
          one.attempt.run.end == Run::End::finished && other.attempt.run.end == Run::End::finished;
      if (both_finished || (!its_answers.empty() && !others_answers.empty())) {
        mark(one, other, its_answers);
        mark(other, one, others_answers);
      }
      const NumberSet its_own = in_first_only(one.computed, other.printed);
      const NumberSet others_own = in_first_only(other.computed, one.printed);
      if (!proof_.holds() && !its_own.empty() && !others_own.empty()) {
        const NumberSet again = run_on(earlier, proof_.presentation).printed;
        const NumberSet other_again = run_on(last, proof_.presentation).printed;
        if (!in_first_only(in_both(others_own, other_again), again).empty()) {
          mark(one, other, in_first_only(in_both(its_own, again), other_again));
        }
      }
    }
  }

  RunQueue* queue_;
  ProofOptions options_;
  Seconds time_for_the_rest_;
  std::vector<Model> inputs_;
  FeedProof proof_;
  bool has_hung_ = false;
  bool is_brief_ = false;
};

}  // namespace

bool FeedProof::is_marked(const Run& run) const {
  return !in_both(marks, numbers_printed_in(run)).empty();
}

std::string with_end(std::string text, Presentation::End end) {
  if (end == Presentation::End::no_line_break) {
    text.pop_back();
  } else if (end == Presentation::End::blank_line) {
    text += '\n';
  }
  return text;
}

template <Battle Game>
FeedProof prove_feed(RunQueue& queue, const ProofOptions& options) {
  return FeedProver<Game>(queue, options).prove();
}

template FeedProof prove_feed<cave::Game>(RunQueue&, const ProofOptions&);
template FeedProof prove_feed<armies::Game>(RunQueue&, const ProofOptions&);

}  // namespace skirmish::app
