#pragma once

// From evidence to the likeliest bugs, by Bayes' rule. The search knows no game and no command.
//
// It weighs each row of the table alone, and whatever else the evidence leads to. If the best of
// those is still doubtful it goes on to sets of rows, as long as a fit could still be of use.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "search/catalogue.hpp"

namespace skirmish::app {

/// The logarithm of a probability of 0.
inline constexpr double impossible = -std::numeric_limits<double>::infinity();
/// A fit that has another cause this often is doubtful.
inline constexpr double doubtful_chance = 0.2;

/// What the evidence says of one hypothesis.
struct Support {
  double log_likelihood = impossible;
  bool is_unfinished = false;  ///< Its battles were too long for the budget.
  std::int64_t work = 0;
  /// Where its search of part 2 stops, if the evidence is of one input.
  std::optional<std::int64_t> advantage = {};
};

/// What a solver has been seen to do.
class Evidence {
 public:
  Evidence() = default;
  Evidence(const Evidence&) = delete;
  Evidence(Evidence&&) = delete;
  Evidence& operator=(const Evidence&) = delete;
  Evidence& operator=(Evidence&&) = delete;
  virtual ~Evidence() = default;

  /// For each of some hypotheses that fight the same battle. Calls for different battles may come
  /// from several workers at once.
  [[nodiscard]] virtual std::vector<Support> support(std::span<const Hypothesis> alike) = 0;

  // These two are asked only once each row of the table has been weighed alone.

  /// Bugs that are no row of the table, and that are worth weighing here.
  [[nodiscard]] virtual std::vector<Hypothesis> leads() = 0;
  /// Under a bug of which nothing is known but that it breaks none of these rules.
  [[nodiscard]] virtual double log_likelihood_by_chance(std::span<const Rule> rules) = 0;
};

struct SearchOptions {
  bool combines_mistakes = false;
  bool tries_unnamed = true;
  /// No battle is fought for a set of mistakes that would be less probable than this if it did fit.
  double least_useful_probability = 0;
  Workers workers = {};
  std::int64_t budget = Budget::max_limit;
  std::int64_t most_work_on_a_battle = 1;
  /// Hears how many of the `count_of_sets` are dealt with, and the last of them if it fits. It is
  /// called by one worker at a time, and stops the search by returning false.
  std::function<bool(std::size_t done, const Hypothesis* fit)> on_progress = {};
};

/// A hypothesis that the evidence allows. The weights of one ranking share a scale.
struct Ranked {
  Hypothesis hypothesis;
  std::vector<Rule> rules;
  std::optional<std::int64_t> advantage;
  double weight = 0;
  double weight_of_rules = 0;  ///< Of all that break just these rules.
  double total_weight = 0;     ///< Of all causes, known or unknown.

  [[nodiscard]] double probability() const { return weight / total_weight; }
  [[nodiscard]] bool breaks_same_rules_as(const Ranked& other) const {
    return std::ranges::is_permutation(rules, other.rules);
  }
  /// That the cause lies in other rules.
  [[nodiscard]] double chance() const { return 1 - (weight_of_rules / total_weight); }
};

struct Ranking {
  /// The likeliest first. None of them would fit without one of its mistakes.
  std::vector<Ranked> fits;
  std::size_t tried = 0;  ///< With those that were passed over, or left unfinished.
  std::size_t unfinished = 0;
};

[[nodiscard]] Ranking search(Evidence& evidence, const Catalogue& catalogue,
                             const SearchOptions& options = {});

/// The most sets of the table's rows that such a search deals with.
[[nodiscard]] std::size_t count_of_sets(const Catalogue& catalogue, const SearchOptions& options);

/// Calls the job with each index below `count`, on the workers if there are any.
void run_jobs(const Workers& workers, std::size_t count, const Workers::Job& job);

}  // namespace skirmish::app
