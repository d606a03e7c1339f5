#include "locator/inference.hpp"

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
/// How often a habit is not followed: it is their very bug, or only like it.
constexpr std::array<Level, 2> slip_levels = {{{0.01, 0.75}, {0.3, 0.25}}};
/// How often a situation goes wrong where it matters.
constexpr std::array<Level, 3> failure_levels = {{{0.97, 0.33}, {0.6, 0.33}, {0.2, 0.33}}};

// The shares of a rule's prior, and that of a cause which is in no rule that we know.
constexpr double habits_share = 0.5;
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

/// What is needed of one observation, under the given habits.
class Clue {
 public:
  Clue(Oracle& oracle, const Observation& seen, const Habits& given)
      : oracle_(&oracle), seen_(&seen), given_(&given), part_(misfit(oracle, seen, given)) {
    for (std::size_t part = 0; part <= part_.value_or(1); ++part) {
      if (seen.replies.at(part)) {
        // Where a situation matters hardly depends on the habits, and the true battle is known.
        lapses_.at(part) = part == part_ ? oracle.lapses(seen.probe, given, part, thorough_samples)
                                         : oracle.lapses(seen.probe, {}, part, quick_samples);
      }
    }
    if (part_) {
      gather_habits();
    }
  }

  [[nodiscard]] bool is_unexplained() const { return part_.has_value(); }
  [[nodiscard]] const auto& lapses() const { return lapses_; }

  /// Whether the habit gives the very reply that is unexplained.
  [[nodiscard]] bool is_given_by(std::size_t habit) const {
    const auto shares_its_decision = [&](std::size_t other) {
      return oracle_->habits()[other].decision == oracle_->habits()[habit].decision;
    };
    return part_ && (!is_right_ || std::ranges::any_of(*given_, shares_its_decision)) &&
           (reply() || oracle_->habits()[habit].is_named) &&
           misfit(*oracle_, *seen_, oracle_->with(*given_, habit)).value_or(2) > *part_ &&
           (!reply() || by_habit_[habit] == reply());
  }

  /// The probability of the observation if only other bugs are at work.
  [[nodiscard]] double by_noise(double noise) const {
    return part_ ? noise * commonness_ : 1 - noise;
  }

  /// If this habit is at work too: apart from noise, when it is followed and when it slips.
  [[nodiscard]] std::pair<double, double> by_habit(std::size_t habit) const {
    if (!part_) {
      return {misfit(*oracle_, *seen_, oracle_->with(*given_, habit)) ? 0 : 1, 1};
    }
    const bool matters = by_habit_[habit] != expected_;
    // A solver that notices a stalemate prints something of its own.
    const double improvised = matters && !by_habit_[habit] ? commonness_ / 2 : 0;
    return {is_given_by(habit) ? 1 : improvised, matters ? commonness_ : commonness_ / 4};
  }

  /// If this situation or rule fails at this rate, apart from noise.
  [[nodiscard]] double by_situation(const Situation& cause, double rate) const {
    if (is_right_) {
      const auto is_in_the_rule = [&](std::size_t habit) {
        return oracle_->habits()[habit].rule == cause.rule;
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

  void gather_habits() {
    expected_ = oracle_->answer(seen_->probe, *given_, *part_);
    is_right_ = is_true_answer(*oracle_, *seen_, *part_);
    double changed = 1;
    double matching = 0;
    for (std::size_t habit = 0; habit < oracle_->habits().size(); ++habit) {
      by_habit_.push_back(oracle_->answer(seen_->probe, oracle_->with(*given_, habit), *part_));
      changed += by_habit_.back() != expected_ ? 1 : 0;
      matching += by_habit_.back() == reply() ? 1 : 0;
    }
    for (const LapseResults& each : lapses_.at(*part_)) {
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
    for (const LapseResults& each : lapses_.at(part)) {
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
    for (const LapseResults& each : lapses_.at(*part_)) {
      if (covers(cause, each.situation)) {
        const auto tried = static_cast<double>(each.tried);
        changed += static_cast<double>(each.answers.size()) / tried;
        matching += static_cast<double>(std::ranges::count(each.answers, reply())) / tried;
        decisive += static_cast<double>(each.answers.size() * each.occasions) / tried;
      }
    }
    const auto habits = oracle_->habits();
    const auto siblings = static_cast<double>(std::ranges::count(habits, cause.rule, &Habit::rule));
    for (std::size_t habit = 0; habit < habits.size(); ++habit) {
      if (habits[habit].rule == cause.rule && by_habit_[habit] != expected_) {
        changed += 1 / siblings;
        matching += by_habit_[habit] == reply() ? 1 / siblings : 0;
      }
    }
    // The more often a situation is decisive, the less a single lapse can account for.
    const double arbitrary =
        cause.rule == Rule::search
            ? 0.3
            : std::min(0.8, 1 - (0.85 / std::pow(std::max(decisive, 1.0), 0.4)));
    return ((1 - arbitrary) * (changed > 0 ? matching / changed : 0)) +
           (arbitrary * arbitrary_number);
  }

  Oracle* oracle_;
  const Observation* seen_;
  const Habits* given_;
  std::optional<std::size_t> part_;  ///< That is unexplained.
  std::array<std::span<const LapseResults>, 2> lapses_;
  Number expected_;
  /// The solver is right where a given habit would be wrong. That speaks only of that habit.
  bool is_right_ = false;
  std::vector<Number> by_habit_;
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

struct Hypothesis {
  std::optional<Rule> rule;
  std::optional<std::size_t> habit;
  double weight = 0;  ///< A logarithm, until all are known.
};

/// Rules in which more bugs have been seen are likelier, though not in proportion.
std::map<Rule, double> rule_weights(std::span<const Habit> habits) {
  std::map<Rule, double> weights;
  for (const Habit& habit : habits) {
    weights[habit.rule] += habit.weight;
  }
  return weights;
}

double prior_of(Rule rule, const std::map<Rule, double>& weights) {
  double total = 0;
  for (const auto& [other, weight] : weights) {
    total += std::sqrt(weight);
  }
  return std::sqrt(weights.at(rule)) / total;
}

void weigh_habits(std::vector<Hypothesis>& hypotheses, std::span<const Habit> habits,
                  std::span<const Clue> clues) {
  const std::map<Rule, double> weights = rule_weights(habits);
  for (std::size_t habit = 0; habit < habits.size(); ++habit) {
    if (std::ranges::none_of(clues, [&](const Clue& clue) { return clue.is_given_by(habit); })) {
      continue;
    }
    const Rule rule = habits[habit].rule;
    const double prior =
        prior_of(rule, weights) * habits_share * habits[habit].weight / weights.at(rule);
    for (const Level slip : slip_levels) {
      const double likelihood = log_likelihood(clues, [&](const Clue& clue) {
        const auto [followed, slipped] = clue.by_habit(habit);
        return ((1 - slip.rate) * followed) + (slip.rate * slipped * (followed > 0 ? 0.9 : 0.5));
      });
      hypotheses.push_back({rule, habit, std::log(prior * slip.prior) + likelihood});
    }
  }
}

void weigh_situations(std::vector<Hypothesis>& hypotheses, std::span<const Habit> habits,
                      std::span<const Clue> clues, std::span<const Rule> suspected) {
  const std::map<Rule, double> weights = rule_weights(habits);
  std::vector<Situation> causes;
  for (const Clue& clue : clues) {
    for (const auto& of_part : clue.lapses()) {
      for (const LapseResults& each : of_part) {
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

void normalise(std::vector<Hypothesis>& hypotheses) {
  const double most = std::ranges::max(hypotheses, {}, &Hypothesis::weight).weight;
  double total = 0;
  for (Hypothesis& each : hypotheses) {
    total += each.weight = std::exp(each.weight - most);
  }
  for (Hypothesis& each : hypotheses) {
    each.weight /= total;
  }
}

void sum_up(Assessment& result, std::span<const Hypothesis> hypotheses,
            std::span<const Habit> habits) {
  result.habits.resize(habits.size());
  for (const auto& [rule, weight] : rule_weights(habits)) {
    Case found = {rule, 0, {}, 0};
    for (const Hypothesis& each : hypotheses) {
      found.probability += each.rule == rule ? each.weight : 0;
      if (each.rule == rule && each.habit) {
        found.habit_probability += each.weight;
        result.habits[*each.habit] += each.weight;
        const bool is_best =
            !found.habit || result.habits[*each.habit] > result.habits[*found.habit];
        found.habit = is_best ? each.habit : found.habit;
      }
    }
    for (std::size_t habit = 0; habit < habits.size(); ++habit) {
      const double share = habits[habit].rule == rule ? habits[habit].weight / weight : 0;
      result.habits[habit] += share * std::max(0.0, found.probability - found.habit_probability);
    }
    result.cases.push_back(found);
  }
  std::ranges::stable_sort(result.cases, std::greater{}, &Case::probability);
}

}  // namespace

std::optional<std::size_t> misfit(Oracle& oracle, const Observation& seen, const Habits& habits) {
  for (std::size_t part = 0; part < seen.replies.size(); ++part) {
    const std::optional<Reply>& reply = seen.replies.at(part);
    if (!reply) {
      continue;
    }
    const Number expected = oracle.answer(seen.probe, habits, part);
    if (!expected) {  // Then the solver may hang or improvise, but it cannot well be right.
      return is_true_answer(oracle, seen, part) ? std::optional(part) : std::nullopt;
    }
    // A solver that hangs in part 2 may not yet have printed part 1.
    if (reply->number != expected &&
        (reply->number || seen.replies[1] != hang || oracle.answer(seen.probe, habits, 1))) {
      return part;
    }
  }
  return std::nullopt;
}

bool is_true_answer(Oracle& oracle, const Observation& seen, std::size_t part) {
  return seen.replies.at(part) == Reply(oracle.answer(seen.probe, {}, part));
}

bool reproduces(Oracle& oracle, const Observation& seen, const Habits& given, Rule rule) {
  const std::size_t part = misfit(oracle, seen, given).value();
  const Number reply = seen.replies.at(part)->number;
  bool found = false;
  for (std::size_t habit = 0; habit < oracle.habits().size(); ++habit) {
    found = found || (oracle.habits()[habit].rule == rule &&
                      oracle.answer(seen.probe, oracle.with(given, habit), part) == reply);
  }
  for (const LapseResults& each : oracle.lapses(seen.probe, given, part, thorough_samples)) {
    found = found || (each.situation.rule == rule && std::ranges::count(each.answers, reply) > 0);
  }
  return found && reply && !is_true_answer(oracle, seen, part);
}

Assessment assess(Oracle& oracle, std::span<const Observation> observations, const Habits& given,
                  std::span<const Rule> suspected) {
  Assessment result;
  std::ranges::copy_if(
      observations, std::back_inserter(result.unexplained),
      [&](const Observation& seen) { return misfit(oracle, seen, given).has_value(); });
  if (result.unexplained.empty()) {
    return result;
  }
  std::vector<Clue> clues;
  for (const Observation& seen : observations) {
    clues.emplace_back(oracle, seen, given);
  }
  const double by_noise =
      log_likelihood(clues, [](const Clue& clue) { return clue.is_unexplained() ? 0.0 : 1.0; });
  std::vector<Hypothesis> hypotheses = {{{}, {}, std::log(unknown_prior) + by_noise}};
  weigh_habits(hypotheses, oracle.habits(), clues);
  weigh_situations(hypotheses, oracle.habits(), clues, suspected);
  if (std::ranges::none_of(observations,
                           [](const Observation& seen) { return seen.replies[1].has_value(); })) {
    std::erase_if(hypotheses, [](const Hypothesis& each) { return each.rule == Rule::search; });
  }
  normalise(hypotheses);
  sum_up(result, hypotheses, oracle.habits());
  return result;
}

std::optional<std::size_t> most_telling(Oracle& oracle, const Assessment& assessment,
                                        const Habits& given,
                                        std::span<const std::size_t> candidates) {
  constexpr std::size_t most_rivals = 14;
  // Evening the odds gets the rivals tested, and having no bug at all is one of them.
  constexpr double evening = 0.25;
  constexpr double no_bug = 0.01;
  constexpr double cost_of_bulk = 0.001;
  std::vector<std::size_t> rivals(assessment.habits.size());
  std::iota(rivals.begin(), rivals.end(), std::size_t{0});
  std::ranges::stable_sort(rivals, std::greater{},
                           [&](std::size_t habit) { return assessment.habits[habit]; });
  rivals.resize(std::min(rivals.size(), most_rivals));
  std::size_t part = 1;
  for (const Observation& seen : assessment.unexplained) {
    part = std::min(part,
                    seen.replies[0] == hang && seen.replies[1] ? 1 : *misfit(oracle, seen, given));
  }

  std::optional<std::size_t> best;
  double best_worth = 0;
  for (const std::size_t probe : candidates) {
    double total = std::pow(no_bug, evening);
    std::map<Number, double> odds = {{oracle.answer(probe, given, part), total}};
    for (const std::size_t habit : rivals) {
      const double weight = std::pow(assessment.habits[habit], evening);
      odds[oracle.answer(probe, oracle.with(given, habit), part)] += weight;
      total += weight;
    }
    double worth = -cost_of_bulk * oracle.size_of(probe);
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
