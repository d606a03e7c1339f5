#include "search/probe_answers.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <vector>

namespace skirmish::app {
namespace {

/// A rate that is not known: one value that it may have, and how likely that is.
struct Level {
  double rate = 0;
  double prior = 0;
};

/// How often other bugs spoil a run.
constexpr std::array<Level, 4> noise_levels = {
    {{0.004, 0.5}, {0.08, 0.25}, {0.3, 0.15}, {0.6, 0.1}}};
/// How often a mistake is not committed: it is the solver's very bug, or only like it.
constexpr std::array<Level, 2> exception_levels = {{{0.01, 0.75}, {0.3, 0.25}}};
/// How often a situation goes wrong where it matters.
constexpr std::array<Level, 3> failure_levels = {{{0.97, 0.33}, {0.6, 0.33}, {0.2, 0.33}}};

constexpr double odds_if_suspected = 10;
/// That a bug gives one particular number for no reason that we can follow.
constexpr double arbitrary_number = 1.0 / 300;
/// A hang says little, since anything that is slow looks like one.
constexpr double arbitrary_hang = 0.3;

/// The logarithm of a probability at an unknown rate, from its logarithm at each level.
template <std::size_t Count, class LogAt>
double log_over_levels(const std::array<Level, Count>& levels, const LogAt& log_at) {
  std::array<double, Count> logs = {};
  std::ranges::transform(levels, logs.begin(),
                         [&](Level level) { return std::log(level.prior) + log_at(level.rate); });
  const double most = std::ranges::max(logs);
  double total = 0;
  for (const double each : logs) {
    total += std::exp(each - most);
  }
  return most + std::log(total);
}

/// Of some bugs, how many change an answer, and how many of those to the solver's.
struct Matches {
  double changed = 0;
  double matching = 0;

  /// The one-offs of a situation count as one bug.
  void add(const OneOffResults& results, Number reply) {
    const auto tried = static_cast<double>(results.tried);
    changed += static_cast<double>(results.answers.size()) / tried;
    matching += static_cast<double>(std::ranges::count(results.answers, reply)) / tried;
  }
  [[nodiscard]] double share() const { return changed > 0 ? matching / changed : 0; }
};

/// How probable one observation is under each bug, beside the given mistakes and apart from noise.
class ProbeLikelihood {
 public:
  ProbeLikelihood(Predictor& predictor, const Observation& seen, const MistakeSet& given)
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
      expected_ = predictor.answer(seen.probe, given, *part_);
      is_true_answer_ = is_true_answer(predictor, seen, *part_);
      commonness_ = commonness();
    }
  }

  [[nodiscard]] bool is_unexplained() const { return part_.has_value(); }
  [[nodiscard]] const auto& one_offs() const { return one_offs_; }

  /// Whether the mistake gives the very reply that is unexplained.
  [[nodiscard]] bool is_explained_by(MistakeId mistake) const {
    const auto is_replaced = [&](MistakeId known) {
      return catalogue().exclude_each_other(known, mistake);
    };
    if (!part_ || (is_true_answer_ && std::ranges::none_of(*given_, is_replaced))) {
      return false;
    }
    // Anything slow looks like a hang, so only a named mistake may claim one.
    const bool gives_reply =
        reply() ? answer_with(mistake) == reply() : catalogue()[mistake].is_named;
    return gives_reply && parts_explained_with(mistake) > *part_;
  }

  /// Given that other bugs spoil the run.
  [[nodiscard]] double by_noise() const { return commonness_; }

  [[nodiscard]] double by_mistake(MistakeId mistake, double exception_rate) const {
    double if_committed = 0;
    double if_not = 1;
    if (!part_) {
      if_committed = parts_explained_with(mistake) == 2 ? 1 : 0;
    } else {
      const bool matters = answer_with(mistake) != expected_;
      if_not = matters ? commonness_ : commonness_ / 4;
      if (is_explained_by(mistake)) {
        if_committed = 1;
      } else if (matters && !answer_with(mistake)) {
        if_committed = commonness_ / 2;  // A solver that sees a stalemate prints what it likes.
      }
    }
    return ((1 - exception_rate) * if_committed) +
           (exception_rate * if_not * (if_committed > 0 ? 0.9 : 0.5));
  }

  [[nodiscard]] double by_unknown_bug(const Somewhere& bug, double failure_rate) const {
    if (is_true_answer_) {
      const auto is_in_its_rule = [&](MistakeId known) {
        return catalogue()[known].rule == bug.situation.rule;
      };
      return std::ranges::any_of(*given_, is_in_its_rule) ? commonness_ : 0;
    }
    double spares_earlier_parts = 1;
    for (std::size_t part = 0; part < part_.value_or(2); ++part) {
      spares_earlier_parts *= 1 - (failure_rate * exposure(bug, part));
    }
    return spares_earlier_parts *
           (part_ ? failure_rate * exposure(bug, *part_) * share_of_reply(bug) : 1);
  }

 private:
  [[nodiscard]] const Catalogue& catalogue() const { return predictor_->mistakes(); }
  [[nodiscard]] Number reply() const { return seen_->replies.at(*part_)->number; }
  [[nodiscard]] Number answer_with(MistakeId mistake) const {
    return predictor_->answer(seen_->probe, catalogue().with(*given_, mistake), *part_);
  }
  [[nodiscard]] std::size_t parts_explained_with(MistakeId mistake) const {
    return parts_explained(*predictor_, *seen_, catalogue().with(*given_, mistake));
  }

  /// That any bug which spoils the unexplained part gives this reply.
  [[nodiscard]] double commonness() const {
    if (!reply() || is_true_answer_) {
      return arbitrary_hang;
    }
    Matches matches = {.changed = 1};
    for (MistakeId mistake = 0; mistake < catalogue().size(); ++mistake) {
      matches.changed += answer_with(mistake) != expected_ ? 1 : 0;
      matches.matching += answer_with(mistake) == reply() ? 1 : 0;
    }
    for (const OneOffResults& each : one_offs_.at(*part_)) {
      matches.add(each, reply());
    }
    return (matches.share() + arbitrary_number) / 2;
  }

  /// How surely the bug would change a part's answer if it struck.
  [[nodiscard]] double exposure(const Somewhere& bug, std::size_t part) const {
    constexpr double if_absent = 0.003;
    constexpr double if_harmless = 0.06;
    constexpr double if_ever_decisive = 0.4;
    double most = if_absent;
    for (const OneOffResults& each : one_offs_.at(part)) {
      if (bug.covers(each.situation)) {
        const double decisive =
            static_cast<double>(each.answers.size()) / static_cast<double>(each.tried);
        most =
            std::max(most, decisive > 0 ? std::lerp(if_ever_decisive, 1, decisive) : if_harmless);
      }
    }
    return most;
  }

  /// Given that the bug spoilt the answer: the probability of this very reply.
  [[nodiscard]] double share_of_reply(const Somewhere& bug) const {
    if (!reply()) {
      return arbitrary_hang / 10;
    }
    Matches matches;
    double decisive_occasions = 0;
    for (const OneOffResults& each : one_offs_.at(*part_)) {
      if (bug.covers(each.situation)) {
        matches.add(each, reply());
        decisive_occasions += static_cast<double>(each.answers.size() * each.occasions) /
                              static_cast<double>(each.tried);
      }
    }
    // The rule's mistakes count as one more bug.
    const MistakeSet siblings = catalogue().against(bug.situation.rule);
    const double share_of_each = 1 / static_cast<double>(siblings.size());
    for (const MistakeId mistake : siblings) {
      if (const Number answer = answer_with(mistake); answer != expected_) {
        matches.changed += share_of_each;
        matches.matching += answer == reply() ? share_of_each : 0;
      }
    }
    // The more often a situation is decisive, the less a single one-off can account for.
    const double arbitrary =
        bug.situation.rule == Rule::search
            ? 0.3
            : std::min(0.8, 1 - (0.85 / std::pow(std::max(decisive_occasions, 1.0), 0.4)));
    return std::lerp(matches.share(), arbitrary_number, arbitrary);
  }

  Predictor* predictor_;
  const Observation* seen_;
  const MistakeSet* given_;
  std::optional<std::size_t> part_;  ///< That is unexplained.
  std::array<std::span<const OneOffResults>, 2> one_offs_;
  Number expected_;
  /// The solver is right where a given mistake would be wrong. That speaks only of that mistake.
  bool is_true_answer_ = false;
  double commonness_ = 0;
};

class AnswersToProbes final : public Evidence {
 public:
  AnswersToProbes(Predictor& predictor, std::span<const Observation> observations,
                  const MistakeSet& given, std::span<const Rule> suspected)
      : catalogue_(&predictor.mistakes()), suspected_(suspected) {
    for (const Observation& seen : observations) {
      probes_.emplace_back(predictor, seen, given);
      has_part_2_ = has_part_2_ || seen.replies[1];
    }
    by_noise_alone_ =
        log_likelihood([](const ProbeLikelihood& probe) { return probe.is_unexplained() ? 0 : 1; });
  }

  std::vector<Support> support(std::span<const Hypothesis> alike) override {
    std::vector<Support> supports;
    for (const Hypothesis& each : alike) {
      if (!has_part_2_ && catalogue_->rules_broken_by(each).front() == Rule::search) {
        supports.emplace_back();
      } else {
        supports.push_back({each.somewhere ? log_likelihood_of(*each.somewhere)
                                           : log_likelihood_of(each.mistakes.front())});
      }
    }
    return supports;
  }

  /// Each situation that the probes have, and each rule.
  std::vector<Hypothesis> leads() override {
    std::vector<Situation> situations;
    for (const ProbeLikelihood& probe : probes_) {
      for (const OneOffResults& each : std::views::join(probe.one_offs())) {
        if (std::ranges::count(situations, each.situation) == 0) {
          situations.push_back(each.situation);
        }
      }
    }
    std::vector<Hypothesis> found;
    for (const Situation& situation : situations) {
      const auto siblings = std::ranges::count(situations, situation.rule, &Situation::rule);
      found.push_back({.somewhere = Somewhere{situation, 1 / static_cast<double>(siblings)}});
    }
    for (const auto& [rule, weight] : catalogue_->rule_weights()) {
      found.push_back({.somewhere = Somewhere{{rule}}});
    }
    return found;
  }

  double log_likelihood_by_chance(std::span<const Rule> /*rules*/) override {
    return by_noise_alone_;
  }

 private:
  [[nodiscard]] double log_likelihood_of(MistakeId mistake) const {
    const auto is_explained = [&](const ProbeLikelihood& probe) {
      return probe.is_explained_by(mistake);
    };
    if (std::ranges::none_of(probes_, is_explained)) {
      return impossible;
    }
    return log_over_levels(exception_levels, [&](double rate) {
      return log_likelihood(
          [&](const ProbeLikelihood& probe) { return probe.by_mistake(mistake, rate); });
    });
  }

  [[nodiscard]] double log_likelihood_of(const Somewhere& bug) const {
    const bool is_suspected = std::ranges::count(suspected_, bug.situation.rule) > 0;
    const double of_answers = log_over_levels(failure_levels, [&](double rate) {
      return log_likelihood(
          [&](const ProbeLikelihood& probe) { return probe.by_unknown_bug(bug, rate); });
    });
    return of_answers + std::log(is_suspected ? odds_if_suspected : 1);
  }

  /// Of all the answers amid noise, from the probability of each without it.
  template <class WithoutNoise>
  [[nodiscard]] double log_likelihood(const WithoutNoise& without_noise) const {
    // That noise undoes a bug's work and leaves an answer as it was expected.
    constexpr double undone = 1e-9;
    std::vector<double> probabilities(probes_.size());
    std::ranges::transform(probes_, probabilities.begin(), without_noise);
    return log_over_levels(noise_levels, [&](double noise) {
      double sum = 0;
      for (std::size_t index = 0; const ProbeLikelihood& probe : probes_) {
        sum += std::log(((1 - noise) * probabilities[index++]) +
                        (probe.is_unexplained() ? noise * probe.by_noise() : undone));
      }
      return sum;
    });
  }

  const Catalogue* catalogue_;
  std::span<const Rule> suspected_;
  std::vector<ProbeLikelihood> probes_;
  bool has_part_2_ = false;
  double by_noise_alone_ = 0;
};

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
    const bool waits_for_part_2 =
        reply == hang && seen.replies[1] == hang && !predictor.answer(seen.probe, mistakes, 1);
    if (reply->number != expected && !waits_for_part_2) {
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
  if (!reply || is_true_answer(predictor, seen, part)) {
    return false;
  }
  const auto mistake_gives_it = [&](MistakeId mistake) {
    return predictor.answer(seen.probe, predictor.with(given, mistake), part) == reply;
  };
  const auto one_off_gives_it = [&](const OneOffResults& each) {
    return each.situation.rule == rule && std::ranges::count(each.answers, reply) > 0;
  };
  return std::ranges::any_of(predictor.mistakes().against(rule), mistake_gives_it) ||
         std::ranges::any_of(predictor.one_offs(seen.probe, given, part, thorough_samples),
                             one_off_gives_it);
}

Ranking rank_next_bug(Predictor& predictor, std::span<const Observation> observations,
                      const MistakeSet& given, std::span<const Rule> suspected) {
  AnswersToProbes evidence(predictor, observations, given, suspected);
  return search(evidence, predictor.mistakes());
}

}  // namespace skirmish::app
