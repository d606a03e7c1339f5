#include "skirmish/quiz.hpp"

#include <algorithm>
#include <concepts>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "inputs/probes.hpp"
#include "search/conclusions.hpp"
#include "search/predictions.hpp"

namespace skirmish {
namespace app {
namespace {

/// A rule that is less likely than this is no suspect.
constexpr double least_suspicion = 0.05;

template <Battle Game>
class Quizmaster {
 public:
  Quizmaster() : conclusions_(predictions_) {
    auto [lessons, suite, reserve, real_sized] = read_probes<Game>();
    for (auto* list : {&suite, &reserve}) {
      for (auto& model : *list) {
        // Elves that need no help show only a mistake that no real input does.
        if (std::same_as<Game, armies::Game> || suitability_of(model) == Suitability::suitable) {
          unasked_.push_back(predictions_.add(std::move(model)));
        }
      }
      screen_ = list == &suite ? unasked_ : screen_;
    }
    unrefuted_.resize(predictions_.mistakes().size());
    std::iota(unrefuted_.begin(), unrefuted_.end(), std::size_t{0});
  }

  Quiz<Game> replay(std::span<const Replies> answers) {
    std::optional<std::size_t> next = unasked_.front();
    for (const Replies& replies : answers) {
      if (!next) {
        throw std::invalid_argument("the quiz was over after " +
                                    std::to_string(result_.answered.size()) + " answers");
      }
      hear(*next, replies);
      next = next_probe();
    }
    if (next) {
      result_.question = text_of_probe(predictions_.model(*next));
    } else {
      conclude();
    }
    return result_;
  }

 private:
  void hear(std::size_t probe, const Replies& replies) {
    if (replies == Replies{}) {
      throw std::invalid_argument("an answer needs at least one part");
    }
    std::erase(unasked_, probe);
    std::erase(screen_, probe);
    std::erase_if(unrefuted_, [&](std::size_t mistake) {
      return first_unexplained_part(predictions_, {probe, replies}, {mistake}).has_value();
    });
    conclusions_.observe({probe, replies});
    result_.answered.push_back(
        {text_of_probe(predictions_.model(probe)),
         {predictions_.answer(probe, {}, 0).value(), predictions_.answer(probe, {}, 1).value()},
         replies,
         !first_unexplained_part(predictions_, {probe, replies}, {})});
    assessment_ = conclusions_.assessment();
  }

  /// Of the suite, the probe that would show the most of the mistakes that are still possible.
  std::size_t most_searching(const Replies& parts_given) {
    return std::ranges::max(screen_, {}, [&](std::size_t probe) {
      const auto changes = [&](std::size_t mistake, std::size_t part) {
        return parts_given.at(part) &&
               predictions_.answer(probe, {mistake}, part) != predictions_.answer(probe, {}, part);
      };
      double weight = 0;
      for (const std::size_t mistake : unrefuted_) {
        // Part 2 is slow to work out, so it counts only for the known mistakes.
        const bool shows = changes(mistake, 0) ||
                           (predictions_.mistakes()[mistake].is_named && changes(mistake, 1));
        weight += shows ? predictions_.mistakes()[mistake].weight : 0;
      }
      return weight;
    });
  }

  /// It searches until an input fails, and from then on asks whatever says most about why.
  std::optional<std::size_t> next_probe() {
    if (result_.answered.size() == max_quiz_inputs) {
      return std::nullopt;
    }
    if (assessment_.unexplained.empty()) {
      return most_searching(result_.answered.back().given);
    }
    return conclusions_.is_settled(assessment_)
               ? std::nullopt
               : most_telling(predictions_, assessment_, {}, unasked_);
  }

  void conclude() {
    result_.passed = assessment_.unexplained.empty();
    const auto is_number = [&](const Observation& seen) {
      return seen.replies.at(first_unexplained_part(predictions_, seen, {}).value()) != hang;
    };
    // Hangs point to a rule only if a known mistake foretells them.
    const bool has_numbers = std::ranges::any_of(assessment_.unexplained, is_number);
    const bool has_part_2 = std::ranges::any_of(
        result_.answered, [](const QuizInput& each) { return each.given[1].has_value(); });
    for (const SuspectedRule& each : assessment_.rules) {
      const bool is_supported =
          each.probability >= least_suspicion && (each.rule != Rule::search || has_part_2);
      const bool has_mistake = each.mistake && each.mistake_probability > each.probability / 2;
      const bool is_foretold = has_mistake && each.probability > 0.5;
      if (result_.suspects.size() < 2 && is_supported && (has_numbers || is_foretold)) {
        result_.suspects.push_back(
            {*std::ranges::find(Game::statements(), each.rule, &RuleStatement::rule),
             has_mistake ? std::optional(Game::deviations()[*each.mistake]) : std::nullopt});
      }
    }
  }

  Predictions<Game> predictions_;
  Conclusions conclusions_;
  std::vector<std::size_t> unasked_;
  std::vector<std::size_t> screen_;  ///< Those of them that are in the suite.
  MistakeSet unrefuted_;
  Assessment assessment_;
  Quiz<Game> result_;
};

}  // namespace
}  // namespace app

Quiz<cave::Game> quiz_cave(std::span<const Replies> answers) {
  return app::Quizmaster<cave::Game>().replay(answers);
}

Quiz<armies::Game> quiz_armies(std::span<const Replies> answers) {
  return app::Quizmaster<armies::Game>().replay(answers);
}

}  // namespace skirmish
