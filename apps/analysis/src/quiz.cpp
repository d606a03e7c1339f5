#include "skirmish/quiz.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "locator/dossier.hpp"
#include "locator/laboratory.hpp"
#include "locator/probes.hpp"

namespace skirmish {
namespace app {
namespace {

template <Battle Game>
class Quizmaster {
 public:
  Quizmaster() : dossier_(lab_) {
    auto [lessons, suite, reserve] = read_probes<Game>();
    for (auto* list : {&suite, &reserve}) {
      for (auto& model : *list) {
        // Nobody should have to wait for a hang that the quiz itself provokes.
        if (fitness_of(model) == Fitness::fit) {
          unasked_.push_back(lab_.add(std::move(model)));
        }
      }
    }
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
      result_.question = text_of_probe(lab_.model(*next));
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
    dossier_.observe({probe, replies});
    result_.answered.push_back(
        {text_of_probe(lab_.model(probe)),
         {lab_.answer(probe, {}, 0).value(), lab_.answer(probe, {}, 1).value()},
         replies,
         !misfit(lab_, {probe, replies}, {})});
    assessment_ = dossier_.assessment();
  }

  /// The suite's next until one fails, and from then on whichever says most about why.
  std::optional<std::size_t> next_probe() {
    if (result_.answered.size() == max_quiz_inputs) {
      return std::nullopt;
    }
    if (assessment_.unexplained.empty()) {
      return unasked_.front();
    }
    return dossier_.is_settled(assessment_) ? std::nullopt
                                            : most_telling(lab_, assessment_, {}, unasked_);
  }

  void conclude() {
    result_.passed = assessment_.unexplained.empty();
    const auto is_number = [&](const Observation& seen) {
      return seen.replies.at(misfit(lab_, seen, {}).value()) != hang;
    };
    // Hangs point to a rule only if a known mistake foretells them.
    const bool has_numbers = std::ranges::any_of(assessment_.unexplained, is_number);
    for (const Case& each : assessment_.cases) {
      const bool has_habit = each.habit && each.habit_probability > each.probability / 2;
      const bool is_foretold = has_habit && each.probability > 0.5;
      if (result_.suspects.size() < 2 && (has_numbers || is_foretold)) {
        result_.suspects.push_back(
            {*std::ranges::find(Game::statements(), each.rule, &RuleStatement::rule),
             has_habit ? std::optional(Game::deviations()[*each.habit]) : std::nullopt});
      }
    }
  }

  Laboratory<Game> lab_;
  Dossier dossier_;
  std::vector<std::size_t> unasked_;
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
