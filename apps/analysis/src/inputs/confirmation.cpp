#include "inputs/confirmation.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <tuple>
#include <utility>

#include "inputs/probes.hpp"
#include "search/prediction.hpp"

namespace skirmish::app {
namespace {

constexpr std::size_t most_fits_told_apart = 12;
/// The work that may go into random inputs when no probe tells the fits apart, as `bulk_of` counts
/// it for each battle.
constexpr int bulk_of_random_battles = 150'000;
constexpr int battles_in_part_2 = 8;

/// A misreading of one line means nothing on another input.
template <Battle Game>
bool shows_elsewhere(const Fit<Game>& fit) {
  return static_cast<bool>(fit.bugs.front().commit);
}

template <Battle Game>
class ConfirmationSearch {
 public:
  using Model = typename Game::Model;

  ConfirmationSearch(std::span<const Fit<Game>> fits, const typename Game::Rules& true_rules,
                     std::vector<std::size_t> parts)
      : fits_(fits),
        true_rules_(&true_rules),
        parts_(std::move(parts)),
        rivals_(static_cast<std::size_t>(std::ranges::count_if(fits, shows_elsewhere<Game>))) {}

  std::vector<Confirmation> search() {
    try_probes();
    try_random_inputs();
    if (tried_.empty()) {
      return {};
    }
    const Confirmation& first = best();
    const auto told_apart_with_first = [&](const Confirmation& second) {
      return std::pair(told_apart(first, second), has_only_numbers(second));
    };
    const Confirmation& second = *std::ranges::max_element(tried_, {}, told_apart_with_first);
    if (told_apart(first, second) > told_apart(first, first)) {
      return {first, second};
    }
    const bool confirms_any = told_apart(first, first) > 1;
    return confirms_any ? std::vector{first} : std::vector<Confirmation>{};
  }

 private:
  void try_probes() {
    ProbeSet<Game> probes = read_probes<Game>();
    std::vector<Model> inputs = std::move(probes.suite);
    std::ranges::move(probes.reserve, std::back_inserter(inputs));
    std::ranges::stable_sort(inputs, {}, [](const Model& model) { return bulk_of(model); });
    std::ranges::move(probes.real_sized, std::back_inserter(inputs));
    for (const Model& input : inputs) {
      try_input(input);
      if (tells_all_apart() && has_only_numbers(best())) {
        return;
      }
    }
  }

  /// The inputs grow, since a long battle has more occasions for a rare bug.
  void try_random_inputs() {
    constexpr int fewest_actors = 6;
    constexpr int most_actors = 24;
    constexpr int draws_of_a_size = 12;
    const int battles = static_cast<int>(rivals_) * (parts_.back() == 1 ? battles_in_part_2 : 1);
    Random random(1);
    for (int drawn = 0, spent = 0; spent < bulk_of_random_battles && !tells_all_apart(); ++drawn) {
      const int actors = std::min(fewest_actors + (drawn / draws_of_a_size), most_actors);
      const Model input = random_probe(Game{}, actors, random);
      const bool is_suitable = suitability_of(input) == Suitability::suitable;
      spent += bulk_of(input) * (is_suitable ? battles : 1);
      if (is_suitable) {
        try_input(input);
      }
    }
  }

  void try_input(const Model& input) {
    const HangLimits hang_limits(input, Solver(input).part2().value().advantage, {});
    for (const std::size_t part : parts_) {
      const Number right = predict(input, *true_rules_, part, {});
      if (!right) {
        continue;
      }
      Confirmation test = {text_of_probe(input), static_cast<int>(part) + 1, *right, {}};
      for (const Fit<Game>& fit : fits_) {
        test.wrong.emplace_back(
            shows_elsewhere(fit) ? predict(input, fit.wrong_rules, part, hang_limits.limits(part))
                                 : right);
      }
      tried_.push_back(std::move(test));
      if (worth_of(tried_.back()) > worth_of(best())) {
        best_ = tried_.size() - 1;
      }
    }
  }

  [[nodiscard]] const Confirmation& best() const { return tried_[best_]; }

  [[nodiscard]] bool tells_all_apart() const {
    return !tried_.empty() && told_apart(best(), best()) > rivals_;
  }

  /// A number is quicker to see than a hang.
  [[nodiscard]] static bool has_only_numbers(const Confirmation& test) {
    return std::ranges::count(test.wrong, hang) == 0;
  }

  [[nodiscard]] auto worth_of(const Confirmation& test) const {
    const bool confirms_likeliest = test.wrong.front() != test.right;
    return std::tuple(answers_of_fits(test), told_apart(test, test), confirms_likeliest,
                      has_only_numbers(test));
  }

  /// How many different answers the fits give.
  [[nodiscard]] std::size_t answers_of_fits(const Confirmation& test) const {
    std::set<Number> answers;
    for (std::size_t fit = 0; fit < fits_.size(); ++fit) {
      if (shows_elsewhere(fits_[fit])) {
        answers.insert(test.wrong[fit].number);
      }
    }
    return answers.size();
  }

  /// Into how many groups two inputs together part the fits and the truth.
  [[nodiscard]] static std::size_t told_apart(const Confirmation& one, const Confirmation& other) {
    std::set<std::pair<Number, Number>> answers = {{one.right, other.right}};
    for (std::size_t fit = 0; fit < one.wrong.size(); ++fit) {
      answers.emplace(one.wrong[fit].number, other.wrong[fit].number);
    }
    return answers.size();
  }

  std::span<const Fit<Game>> fits_;
  const typename Game::Rules* true_rules_;
  std::vector<std::size_t> parts_;
  std::size_t rivals_;  ///< The fits that show on other inputs.
  std::vector<Confirmation> tried_;
  std::size_t best_ = 0;
};

}  // namespace

template <Battle Game>
std::vector<Confirmation> confirmations_of(std::span<const Fit<Game>> fits,
                                           const typename Game::Rules& true_rules,
                                           bool may_use_part_1, bool may_use_part_2) {
  if (fits.empty() || !shows_elsewhere(fits.front())) {
    return {};
  }
  std::vector<std::size_t> parts;
  if (may_use_part_1) {
    parts.push_back(0);
  }
  if (may_use_part_2) {
    parts.push_back(1);
  }
  const auto likeliest = fits.first(std::min(fits.size(), most_fits_told_apart));
  return ConfirmationSearch<Game>(likeliest, true_rules, std::move(parts)).search();
}

template std::vector<Confirmation> confirmations_of(std::span<const Fit<cave::Game>>,
                                                    const cave::Rules&, bool, bool);
template std::vector<Confirmation> confirmations_of(std::span<const Fit<armies::Game>>,
                                                    const armies::Rules&, bool, bool);

}  // namespace skirmish::app
