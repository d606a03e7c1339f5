#include "search/assessment.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <iterator>
#include <map>
#include <numeric>
#include <utility>

namespace skirmish::app {
namespace {

struct Level {
  double rate = 0;
  double prior = 0;
};

/// How often other bugs spoil a run.
constexpr std::array<Level, 4> noise_levels = {
    {{0.004, 0.5}, {0.08, 0.25}, {0.3, 0.15}, {0.6, 0.1}}};
/// How often a mistake is not followed: it is their very bug, or only like it.
constexpr std::array<Level, 2> slip_levels = {{{0.01, 0.75}, {0.3, 0.25}}};
/// How often a situation goes wrong where it matters.
constexpr std::array<Level, 3> failure_levels = {{{0.97, 0.33}, {0.6, 0.33}, {0.2, 0.33}}};

// The shares of a rule's prior, and that of a cause which is in no rule that we know.
constexpr double mistakes_share = 0.5;
constexpr double situations_share = 0.35;
constexpr double whole_rule_share = 0.15;
constexpr double unknown_prior = 0.15;
constexpr double suspected_factor = 10;

/// That a bug gives one particular number for no reason that we can follow.
constexpr double arbitrary_number = 1.0 / 300;
/// A hang says little, since anything that is slow looks like one.
constexpr double arbitrary_hang = 0.3;

/// A situation, or with no decision a whole rule.
bool covers(const Situation& cause, const Situation& situation) {
  return cause.decision.empty() ? cause.rule == situation.rule : cause == situation;
}

/// What is needed of one observation, under the given mistakes.
class Clue {
 public:
  Clue(Predictor& predictor, const Observation& seen, const MistakeSet& given)
      : predictor_(&predictor),
        seen_(&seen),
        given_(&given),
        part_(first_unexplained_part(predictor, seen, given)) {
    for (std::size_t part = 0; part <= part_.value_or(1); ++part) {
      if (seen.replies.at(part)) {
        // Where a situation matters hardly depends on the mistakes, and the true battle is known.
        one_offs_.at(part) = part == part_
                                 ? predictor.one_offs(seen.probe, given, part, thorough_samples)
                                 : predictor.one_offs(seen.probe, {}, part, quick_samples);
      }
    }
    if (part_) {
      gather_mistakes();
    }
  }

  [[nodiscard]] bool is_unexplained() const { return part_.has_value(); }
  [[nodiscard]] const auto& one_offs() const { return one_offs_; }

  /// Whether the mistake gives the very reply that is unexplained.
  [[nodiscard]] bool is_given_by(std::size_t mistake) const {
    const auto shares_its_decision = [&](std::size_t other) {
      return predictor_->mistakes()[other].decision == predictor_->mistakes()[mistake].decision;
    };
    return part_ && (!is_right_ || std::ranges::any_of(*given_, shares_its_decision)) &&
           (reply() || predictor_->mistakes()[mistake].is_named) &&
           first_unexplained_part(*predictor_, *seen_, predictor_->with(*given_, mistake))
                   .value_or(2) > *part_ &&
           (!reply() || by_mistake_[mistake] == reply());
  }

  /// The probability of the observation if only other bugs are at work.
  [[nodiscard]] double by_noise(double noise) const {
    return part_ ? noise * commonness_ : 1 - noise;
  }

  /// If this mistake is at work too: apart from noise, when it is followed and when it slips.
  [[nodiscard]] std::pair<double, double> by_mistake(std::size_t mistake) const {
    if (!part_) {
      return {
          first_unexplained_part(*predictor_, *seen_, predictor_->with(*given_, mistake)) ? 0 : 1,
          1};
    }
    const bool matters = by_mistake_[mistake] != expected_;
    // A solver that notices a stalemate prints something of its own.
    const double improvised = matters && !by_mistake_[mistake] ? commonness_ / 2 : 0;
    return {is_given_by(mistake) ? 1 : improvised, matters ? commonness_ : commonness_ / 4};
  }

  /// If this situation or rule fails at this rate, apart from noise.
  [[nodiscard]] double by_situation(const Situation& cause, double rate) const {
    if (is_right_) {
      const auto is_in_the_rule = [&](std::size_t mistake) {
        return predictor_->mistakes()[mistake].rule == cause.rule;
      };
      return std::ranges::any_of(*given_, is_in_the_rule) ? commonness_ : 0;
    }
    double probability = 1;
    for (std::size_t part = 0; part < part_.value_or(2); ++part) {
      probability *= 1 - (rate * exposure(cause, part));
    }
    return part_ ? probability * rate * exposure(cause, *part_) * share_of_reply(cause)
                 : probability;
  }

 private:
  [[nodiscard]] Number reply() const { return seen_->replies.at(*part_)->number; }

  void gather_mistakes() {
    expected_ = predictor_->answer(seen_->probe, *given_, *part_);
    is_right_ = is_true_answer(*predictor_, *seen_, *part_);
    double changed = 1;
    double matching = 0;
    for (std::size_t mistake = 0; mistake < predictor_->mistakes().size(); ++mistake) {
      by_mistake_.push_back(
          predictor_->answer(seen_->probe, predictor_->with(*given_, mistake), *part_));
      changed += by_mistake_.back() != expected_ ? 1 : 0;
      matching += by_mistake_.back() == reply() ? 1 : 0;
    }
    for (const OneOffResults& each : one_offs_.at(*part_)) {
      const auto tried = static_cast<double>(each.tried);
      changed += static_cast<double>(each.answers.size()) / tried;
      matching += static_cast<double>(std::ranges::count(each.answers, reply())) / tried;
    }
    commonness_ =
        reply() && !is_right_ ? ((matching / changed) + arbitrary_number) / 2 : arbitrary_hang;
  }

  /// How surely a bug in this situation would change the part's answer.
  [[nodiscard]] double exposure(const Situation& cause, std::size_t part) const {
    double most = 0.003;
    for (const OneOffResults& each : one_offs_.at(part)) {
      if (covers(cause, each.situation)) {
        const double share =
            static_cast<double>(each.answers.size()) / static_cast<double>(each.tried);
        most = std::max(most, each.answers.empty() ? 0.06 : 0.4 + (0.6 * share));
      }
    }
    return most;
  }

  /// Given that the situation went wrong: the probability of this very reply.
  [[nodiscard]] double share_of_reply(const Situation& cause) const {
    if (!reply()) {
      return arbitrary_hang / 10;
    }
    double changed = 0;
    double matching = 0;
    double decisive = 0;
    for (const OneOffResults& each : one_offs_.at(*part_)) {
      if (covers(cause, each.situation)) {
        const auto tried = static_cast<double>(each.tried);
        changed += static_cast<double>(each.answers.size()) / tried;
        matching += static_cast<double>(std::ranges::count(each.answers, reply())) / tried;
        decisive += static_cast<double>(each.answers.size() * each.occasions) / tried;
      }
    }
    const Catalogue& mistakes = predictor_->mistakes();
    double siblings = 0;
    for (MistakeId mistake = 0; mistake < mistakes.size(); ++mistake) {
      siblings += mistakes[mistake].rule == cause.rule ? 1 : 0;
    }
    for (std::size_t mistake = 0; mistake < mistakes.size(); ++mistake) {
      if (mistakes[mistake].rule == cause.rule && by_mistake_[mistake] != expected_) {
        changed += 1 / siblings;
        matching += by_mistake_[mistake] == reply() ? 1 / siblings : 0;
      }
    }
    // The more often a situation is decisive, the less a single one-off can account for.
    const double arbitrary =
        cause.rule == Rule::search
            ? 0.3
            : std::min(0.8, 1 - (0.85 / std::pow(std::max(decisive, 1.0), 0.4)));
    return ((1 - arbitrary) * (changed > 0 ? matching / changed : 0)) +
           (arbitrary * arbitrary_number);
  }

  Predictor* predictor_;
  const Observation* seen_;
  const MistakeSet* given_;
  std::optional<std::size_t> part_;  ///< That is unexplained.
  std::array<std::span<const OneOffResults>, 2> one_offs_;
  Number expected_;
  /// The solver is right where a given mistake would be wrong. That speaks only of that mistake.
  bool is_right_ = false;
  std::vector<Number> by_mistake_;
  double commonness_ = 0;  ///< That any bug which spoils this part gives this reply.
};

/// The probability of all clues, given that of each under a cause alone. It is summed over the
/// levels of noise, and held as a logarithm.
double log_likelihood(std::span<const Clue> clues,
                      const std::function<double(const Clue&)>& alone) {
  std::array<double, noise_levels.size()> sums = {};
  for (const Clue& clue : clues) {
    const double probability = alone(clue);
    for (std::size_t level = 0; level < sums.size(); ++level) {
      const double noise = noise_levels.at(level).rate;
      sums.at(level) += std::log(((1 - noise) * probability) +
                                 (clue.is_unexplained() ? clue.by_noise(noise) : 1e-9));
    }
  }
  const double most = std::ranges::max(sums);
  double total = 0;
  for (std::size_t level = 0; level < sums.size(); ++level) {
    total += noise_levels.at(level).prior * std::exp(sums.at(level) - most);
  }
  return most + std::log(total);
}

struct Cause {
  std::optional<Rule> rule;
  std::optional<std::size_t> mistake;
  double weight = 0;  ///< A logarithm, until all are known.
};

double prior_of(Rule rule, const std::map<Rule, double>& weights) {
  double total = 0;
  for (const auto& [other, weight] : weights) {
    total += std::sqrt(weight);
  }
  return std::sqrt(weights.at(rule)) / total;
}

void weigh_mistakes(std::vector<Cause>& hypotheses, const Catalogue& mistakes,
                    std::span<const Clue> clues) {
  const std::map<Rule, double> weights = mistakes.rule_weights();
  for (std::size_t mistake = 0; mistake < mistakes.size(); ++mistake) {
    if (std::ranges::none_of(clues, [&](const Clue& clue) { return clue.is_given_by(mistake); })) {
      continue;
    }
    const Rule rule = mistakes[mistake].rule;
    const double prior =
        prior_of(rule, weights) * mistakes_share * mistakes[mistake].weight / weights.at(rule);
    for (const Level slip : slip_levels) {
      const double likelihood = log_likelihood(clues, [&](const Clue& clue) {
        const auto [followed, slipped] = clue.by_mistake(mistake);
        return ((1 - slip.rate) * followed) + (slip.rate * slipped * (followed > 0 ? 0.9 : 0.5));
      });
      hypotheses.push_back({rule, mistake, std::log(prior * slip.prior) + likelihood});
    }
  }
}

void weigh_situations(std::vector<Cause>& hypotheses, const Catalogue& mistakes,
                      std::span<const Clue> clues, std::span<const Rule> suspected) {
  const std::map<Rule, double> weights = mistakes.rule_weights();
  std::vector<Situation> causes;
  for (const Clue& clue : clues) {
    for (const auto& of_part : clue.one_offs()) {
      for (const OneOffResults& each : of_part) {
        if (std::ranges::count(causes, each.situation) == 0) {
          causes.push_back(each.situation);
        }
      }
    }
  }
  const std::vector<Situation> situations = causes;
  for (const auto& [rule, weight] : weights) {
    causes.push_back({rule, {}, 0});
  }
  for (const Situation& cause : causes) {
    const auto siblings = std::ranges::count(situations, cause.rule, &Situation::rule);
    const double prior =
        prior_of(cause.rule, weights) *
        (cause.decision.empty() ? whole_rule_share
                                : situations_share / static_cast<double>(siblings)) *
        (std::ranges::count(suspected, cause.rule) > 0 ? suspected_factor : 1);
    for (const Level failure : failure_levels) {
      const double likelihood = log_likelihood(
          clues, [&](const Clue& clue) { return clue.by_situation(cause, failure.rate); });
      hypotheses.push_back({cause.rule, {}, std::log(prior * failure.prior) + likelihood});
    }
  }
}

void normalise(std::vector<Cause>& hypotheses) {
  const double most = std::ranges::max(hypotheses, {}, &Cause::weight).weight;
  double total = 0;
  for (Cause& each : hypotheses) {
    total += each.weight = std::exp(each.weight - most);
  }
  for (Cause& each : hypotheses) {
    each.weight /= total;
  }
}

void sum_up(Assessment& result, std::span<const Cause> hypotheses, const Catalogue& mistakes) {
  result.mistakes.resize(mistakes.size());
  for (const auto& [rule, weight] : mistakes.rule_weights()) {
    SuspectedRule found = {rule, 0, {}, 0};
    for (const Cause& each : hypotheses) {
      found.probability += each.rule == rule ? each.weight : 0;
      if (each.rule == rule && each.mistake) {
        found.mistake_probability += each.weight;
        result.mistakes[*each.mistake] += each.weight;
        const bool is_best =
            !found.mistake || result.mistakes[*each.mistake] > result.mistakes[*found.mistake];
        found.mistake = is_best ? each.mistake : found.mistake;
      }
    }
    for (std::size_t mistake = 0; mistake < mistakes.size(); ++mistake) {
      const double share = mistakes[mistake].rule == rule ? mistakes[mistake].weight / weight : 0;
      result.mistakes[mistake] +=
          share * std::max(0.0, found.probability - found.mistake_probability);
    }
    result.rules.push_back(found);
  }
  std::ranges::stable_sort(result.rules, std::greater{}, &SuspectedRule::probability);
}

}  // namespace

std::optional<std::size_t> first_unexplained_part(Predictor& predictor, const Observation& seen,
                                                  const MistakeSet& mistakes) {
  for (std::size_t part = 0; part < seen.replies.size(); ++part) {
    const std::optional<Reply>& reply = seen.replies.at(part);
    if (!reply) {
      continue;
    }
    const Number expected = predictor.answer(seen.probe, mistakes, part);
    if (!expected) {  // Then the solver may hang or improvise, but it cannot well be right.
      return is_true_answer(predictor, seen, part) ? std::optional(part) : std::nullopt;
    }
    // A solver that hangs in part 2 may not yet have printed part 1.
    if (reply->number != expected &&
        (reply->number || seen.replies[1] != hang || predictor.answer(seen.probe, mistakes, 1))) {
      return part;
    }
  }
  return std::nullopt;
}

bool is_true_answer(Predictor& predictor, const Observation& seen, std::size_t part) {
  return seen.replies.at(part) == Reply(predictor.answer(seen.probe, {}, part));
}

bool reproduces(Predictor& predictor, const Observation& seen, const MistakeSet& given, Rule rule) {
  const std::size_t part = first_unexplained_part(predictor, seen, given).value();
  const Number reply = seen.replies.at(part)->number;
  bool found = false;
  for (std::size_t mistake = 0; mistake < predictor.mistakes().size(); ++mistake) {
    found = found || (predictor.mistakes()[mistake].rule == rule &&
                      predictor.answer(seen.probe, predictor.with(given, mistake), part) == reply);
  }
  for (const OneOffResults& each : predictor.one_offs(seen.probe, given, part, thorough_samples)) {
    found = found || (each.situation.rule == rule && std::ranges::count(each.answers, reply) > 0);
  }
  return found && reply && !is_true_answer(predictor, seen, part);
}

Assessment assess(Predictor& predictor, std::span<const Observation> observations,
                  const MistakeSet& given, std::span<const Rule> suspected) {
  Assessment result;
  std::ranges::copy_if(observations, std::back_inserter(result.unexplained),
                       [&](const Observation& seen) {
                         return first_unexplained_part(predictor, seen, given).has_value();
                       });
  if (result.unexplained.empty()) {
    return result;
  }
  std::vector<Clue> clues;
  for (const Observation& seen : observations) {
    clues.emplace_back(predictor, seen, given);
  }
  const double by_noise =
      log_likelihood(clues, [](const Clue& clue) { return clue.is_unexplained() ? 0.0 : 1.0; });
  std::vector<Cause> hypotheses = {{{}, {}, std::log(unknown_prior) + by_noise}};
  weigh_mistakes(hypotheses, predictor.mistakes(), clues);
  weigh_situations(hypotheses, predictor.mistakes(), clues, suspected);
  if (std::ranges::none_of(observations,
                           [](const Observation& seen) { return seen.replies[1].has_value(); })) {
    std::erase_if(hypotheses, [](const Cause& each) { return each.rule == Rule::search; });
  }
  normalise(hypotheses);
  sum_up(result, hypotheses, predictor.mistakes());
  return result;
}

std::optional<std::size_t> most_telling(Predictor& predictor, const Assessment& assessment,
                                        const MistakeSet& given,
                                        std::span<const std::size_t> candidates) {
  constexpr std::size_t most_rivals = 14;
  // Evening the odds gets the rivals tested, and having no bug at all is one of them.
  constexpr double evening = 0.25;
  constexpr double no_bug = 0.01;
  constexpr double cost_of_bulk = 0.001;
  std::vector<std::size_t> rivals(assessment.mistakes.size());
  std::iota(rivals.begin(), rivals.end(), std::size_t{0});
  std::ranges::stable_sort(rivals, std::greater{},
                           [&](std::size_t mistake) { return assessment.mistakes[mistake]; });
  rivals.resize(std::min(rivals.size(), most_rivals));
  std::size_t part = 1;
  for (const Observation& seen : assessment.unexplained) {
    part = std::min(part, seen.replies[0] == hang && seen.replies[1]
                              ? 1
                              : *first_unexplained_part(predictor, seen, given));
  }

  std::optional<std::size_t> best;
  double best_worth = 0;
  for (const std::size_t probe : candidates) {
    double total = std::pow(no_bug, evening);
    std::map<Number, double> odds = {{predictor.answer(probe, given, part), total}};
    for (const std::size_t mistake : rivals) {
      const double weight = std::pow(assessment.mistakes[mistake], evening);
      odds[predictor.answer(probe, predictor.with(given, mistake), part)] += weight;
      total += weight;
    }
    double worth = -cost_of_bulk * predictor.size_of(probe);
    for (const auto& [answer, weight] : odds) {
      worth -= weight / total * std::log(std::max(weight / total, 1e-300));
    }
    if (worth > best_worth) {
      best = probe;
      best_worth = worth;
    }
  }
  return best;
}

}  // namespace skirmish::app
