#include "skirmish/internal/examination.hpp"

#include <algorithm>
#include <chrono>

#include "shrinking.hpp"
#include "skirmish/internal/answer_finder.hpp"
#include "skirmish/internal/evidence.hpp"
#include "skirmish/internal/generation.hpp"
#include "skirmish/write.hpp"

namespace skirmish::app {
namespace {

/// Real caves are square, so a solver that mixes width and height up is right on them.
cave::Model squared(cave::Model model) {
  const cave::Map map = std::move(model.map);
  const int side = std::max(map.width, map.height);
  model.map = {side, side, {}};
  for (int square = 0; square < side * side; ++square) {
    model.map.squares.push_back(map.is_wall({square % side, square / side}) ? cave::Terrain::wall
                                                                            : cave::Terrain::floor);
  }
  return model;
}

armies::Model squared(armies::Model model) { return model; }

template <Battle Game>
class Exam {
 public:
  using Model = typename Game::Model;

  explicit Exam(const Examiner& examiner)
      : examiner_(&examiner), finder_(examiner.pattern), run_limit_(examiner.run_limit) {}

  Examination<Game> conduct() {
    take_suite();
    Dice dice(examiner_->seed);
    for (std::size_t count = 1;
         count <= examiner_->random_inputs && !result_.failure && has_time(testing_share);
         ++count) {
      // Some bugs need room to show, but a slow solver cannot afford it.
      const bool is_roomy = count % 5 == 0 && slowest_ < Seconds(0.3);
      take(generate<Game>(
          is_roomy && !examiner_->real_size ? Shape{16, 16, 4, 8, 6, false} : shape(dice), dice,
          nullptr, examiner_->options));
    }
    if (result_.failure && result_.failure->run.end != Run::End::flooded &&
        (result_.passed > 0 || !cases_.empty())) {
      shrink(*result_.failure);
    }
    if (std::ranges::any_of(cases_, [&](const Case<Game>& each) { return is_wrong(each); })) {
      examiner_->on_progress("Looking for the mistakes that fit");
      std::ranges::partition(cases_, [&](const Case<Game>& each) { return is_wrong(each); });
      result_.suspects = suspects_fitting<Game>(cases_, examiner_->options);
    }
    if (const auto& failure = result_.failure;
        failure && result_.suspects.empty() && is_wrong({failure->input, failure->found})) {
      result_.leads = suspects_fitting<Game>(std::array{Case<Game>{failure->input, failure->found}},
                                             examiner_->options);
    }
    return result_;
  }

 private:
  using Clock = std::chrono::steady_clock;
  /// Of the time limit; the rest is for shrinking.
  static constexpr double testing_share = 0.6;
  static constexpr std::size_t most_broken_runs = 3;
  static constexpr std::size_t most_shrinking_runs = 300;

  [[nodiscard]] Shape shape(Dice& dice) const {
    return examiner_->real_size ? Shape{} : small_shape(dice);
  }
  [[nodiscard]] bool has_time(double share) const {
    return Clock::now() - start_ + slowest_ < share * examiner_->time_limit;
  }

  [[nodiscard]] bool is_wrong(const Case<Game>& each) const {
    const Claims right = answers_to<Game>({each.model});
    return (each.claims[0] && each.claims[0] != right[0]) ||
           (each.claims[1] && each.claims[1] != right[1]);
  }

  /// It goes on after a wrong answer, since each further answer helps to tell mistakes apart.
  void take_suite() {
    Dice dice(0);
    // Large answers come first, so that their place in the output can be learnt.
    take(input_with_large_answers(dice));
    std::vector<Model> suite;
    bool is_complete = true;
    for (const auto& mistake : Game::mistakes()) {
      if (!has_time(result_.failure ? testing_share : 1) || broken_runs_ >= most_broken_runs) {
        return;
      }
      const std::optional<Model> input = input_exposing(mistake, dice);
      is_complete = is_complete && input;
      if (input && std::ranges::find(suite, *input) == suite.end()) {
        take(suite.emplace_back(*input));
      }
    }
    result_.finished_suite = is_complete;
  }

  std::optional<Model> input_exposing(const Mistake<typename Game::Rules>& mistake,
                                      Dice& dice) const {
    constexpr int shapes_tried = 5;
    std::optional<Model> input = squared(example_of<Game>(mistake));
    if (examiner_->real_size || fairness_of(*input, {}) != Fairness::typical) {
      input.reset();
    }
    for (int tried = 0; !input && tried < shapes_tried; ++tried) {
      input = generate<Game>(shape(dice), dice, &mistake, examiner_->options);
    }
    return input;
  }

  Model input_with_large_answers(Dice& dice) const {
    constexpr std::int64_t large = 1000;
    for (;;) {
      Shape roomy = shape(dice);
      roomy.small_numbers = false;
      const std::optional<Model> input = generate<Game>(roomy, dice, nullptr, examiner_->options);
      const Claims right = input ? answers_to<Game>({*input}) : Claims{};
      if (right[0] >= large && right[1] >= large) {
        return *input;
      }
    }
  }

  Attempt<Game> attempt(const Model& input) {
    Attempt<Game> result = {input,
                            answers_to<Game>({input}),
                            {},
                            examiner_->run(grammar::write_text(input), run_limit_)};
    for (std::size_t part = 0; part < result.expected.size(); ++part) {
      result.expected.at(part) =
          examiner_->parts.at(part) ? result.expected.at(part) : std::nullopt;
    }
    if (result.run.end == Run::End::finished) {
      result.found = finder_.find(result.run.output, result.expected);
      if (result.found == Claims{}) {
        result.found = finder_.find(result.run.errors, result.expected);
      }
      slowest_ = std::max(slowest_, result.run.time);
    }
    if (result.found != Claims{}) {
      cases_.push_back({input, result.found});
    } else if (result.run.end != Run::End::crashed) {
      // Once it has hung, a run that takes far longer than any that ended is taken to hang too.
      run_limit_ = std::min(run_limit_, std::max(Seconds(1), 10 * slowest_));
    }
    return result;
  }

  void take(const std::optional<Model>& input) {
    if (!input) {
      return;
    }
    examiner_->on_progress("Testing: " + std::to_string(result_.passed) + " passed, " +
                           std::to_string(result_.failed) + " failed");
    Attempt<Game> result = attempt(*input);
    ++(result.passed() ? result_.passed : result_.failed);
    broken_runs_ += result.found == Claims{} ? 1U : 0U;
    if (!result.passed() && !result_.failure) {
      result_.failure = std::move(result);
    }
  }

  void shrink(Attempt<Game>& failure) {
    const Fairness needed = fairness_of(failure.input, {});
    const auto kind = [](const Attempt<Game>& each) {
      return std::tuple(each.passed(), each.run.end, each.found[0].has_value(),
                        each.found[1].has_value());
    };
    std::vector<Model> untried = simpler(failure.input, examiner_->real_size);
    std::size_t next = 0;
    for (std::size_t runs = 0;
         next < untried.size() && has_time(1) && runs < most_shrinking_runs;) {
      const Model input = untried[next++];
      if (fairness_of(input, {}) < needed) {
        continue;
      }
      examiner_->on_progress("Shrinking the failure: run " + std::to_string(++runs));
      if (Attempt<Game> smaller = attempt(input); kind(smaller) == kind(failure)) {
        failure = std::move(smaller);
        untried = simpler(failure.input, examiner_->real_size);
        next = 0;
      }
    }
  }

  const Examiner* examiner_;
  AnswerFinder finder_;
  Clock::time_point start_ = Clock::now();
  Seconds run_limit_;
  Seconds slowest_ = {};
  std::size_t broken_runs_ = 0;
  std::vector<Case<Game>> cases_;
  Examination<Game> result_;
};

}  // namespace

template <Battle Game>
Examination<Game> examine(const Examiner& examiner) {
  return Exam<Game>(examiner).conduct();
}

template Examination<cave::Game> examine(const Examiner&);
template Examination<armies::Game> examine(const Examiner&);

}  // namespace skirmish::app
