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

constexpr std::size_t most_quiz_suspects = 2;
/// A rule that is less likely than this is no suspect.
constexpr double least_suspicion = 0.05;

template <Battle Game>
class QuizSession {
 public:
  QuizSession() : conclusions_(predictions_) {
    const ProbeSet<Game> probes = read_probes<Game>();
    add_questions(probes.suite);
    unasked_of_suite_ = unasked_;
    add_questions(probes.reserve);
    unrefuted_.resize(predictions_.mistakes().size());
    std::iota(unrefuted_.begin(), unrefuted_.end(), MistakeId{0});
  }

  Quiz<Game> replay(std::span<const Replies> answers) {
    std::optional<std::size_t> next = unasked_.front();
    for (const Replies& replies : answers) {
      if (!next) {
        throw std::invalid_argument("the quiz was over after " +
                                    std::to_string(result_.answered.size()) + " answers");
      }
      record({*next, replies});
      next = next_probe();
    }
    if (next) {
      result_.question = text_of_probe(predictions_.model(*next));
    } else {
      name_suspects();
    }
    return result_;
  }

 private:
  void add_questions(const std::vector<typename Game::Model>& models) {
    for (const auto& model : models) {
      // Elves that need no help show only a mistake that no real input does.
      if (std::same_as<Game, armies::Game> || suitability_of(model) == Suitability::suitable) {
        unasked_.push_back(predictions_.add(model));
      }
    }
  }

  void record(const Observation& seen) {
    if (seen.replies == Replies{}) {
      throw std::invalid_argument("an answer needs at least one part");
    }
    std::erase(unasked_, seen.probe);
    std::erase(unasked_of_suite_, seen.probe);
    std::erase_if(unrefuted_, [&](MistakeId mistake) { return !explains({mistake}, seen); });
    conclusions_.observe(seen);
    const auto right = [&](std::size_t part) {
      return predictions_.answer(seen.probe, {}, part).value();
    };
    result_.answered.push_back({text_of_probe(predictions_.model(seen.probe)),
                                {right(0), right(1)},
                                seen.replies,
                                explains({}, seen)});
    assessment_ = conclusions_.assessment();
  }

  bool explains(const MistakeSet& mistakes, const Observation& seen) {
    return !first_unexplained_part(predictions_, seen, mistakes);
  }

  /// The weight of the mistakes that are still possible and that a probe would show.
  double weight_shown_by(std::size_t probe, const Replies& parts_given) {
    const auto changes = [&](MistakeId mistake, std::size_t part) {
      return parts_given.at(part) &&
             predictions_.answer(probe, {mistake}, part) != predictions_.answer(probe, {}, part);
    };
    double weight = 0;
    for (const MistakeId mistake : unrefuted_) {
      const MistakeTraits& traits = predictions_.mistakes()[mistake];
      // Part 2 is slow to work out, so it counts only for the named mistakes.
      if (changes(mistake, 0) || (traits.is_named && changes(mistake, 1))) {
        weight += traits.weight;
      }
    }
    return weight;
  }

  /// It looks for an input that fails, and from then on asks whatever says most about why.
  std::optional<std::size_t> next_probe() {
    if (result_.answered.size() == max_quiz_inputs) {
      return std::nullopt;
    }
    if (assessment_.unexplained.empty()) {
      return std::ranges::max(unasked_of_suite_, {}, [&](std::size_t probe) {
        return weight_shown_by(probe, result_.answered.back().given);
      });
    }
    return conclusions_.is_settled(assessment_)
               ? std::nullopt
               : most_telling(predictions_, assessment_, {}, unasked_);
  }

  void name_suspects() {
    result_.passed = assessment_.unexplained.empty();
    const bool has_wrong_number =
        std::ranges::any_of(assessment_.unexplained, [&](const Observation& seen) {
          return seen.replies.at(parts_explained(predictions_, seen, {})) != hang;
        });
    for (const SuspectedRule& each : assessment_.rules) {
      // Hangs point to a rule only if a mistake of the table would hang there.
      const bool is_foretold = each.has_likely_mistake() && each.probability > 0.5;
      if (result_.suspects.size() < most_quiz_suspects && each.probability >= least_suspicion &&
          (has_wrong_number || is_foretold)) {
        result_.suspects.push_back(
            {*std::ranges::find(Game::statements(), each.rule, &RuleStatement::rule),
             each.has_likely_mistake() ? std::optional(predictions_.mistake(*each.mistake))
                                       : std::nullopt});
      }
    }
  }

  Predictions<Game> predictions_;
  Conclusions conclusions_;
  std::vector<std::size_t> unasked_;
  std::vector<std::size_t> unasked_of_suite_;
  MistakeSet unrefuted_;
  Assessment assessment_;
  Quiz<Game> result_;
};

}  // namespace
}  // namespace app

Quiz<cave::Game> quiz_cave(std::span<const Replies> answers) {
  return app::QuizSession<cave::Game>().replay(answers);
}

Quiz<armies::Game> quiz_armies(std::span<const Replies> answers) {
  return app::QuizSession<armies::Game>().replay(answers);
}

}  // namespace skirmish
