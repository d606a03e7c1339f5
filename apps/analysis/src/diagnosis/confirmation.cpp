#include "diagnosis/confirmation.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <vector>

#include "locator/probes.hpp"
#include "prediction.hpp"

namespace skirmish::app {
namespace {

constexpr std::size_t most_fits_told_apart = 4;

/// A misreading of one line means nothing on another input.
template <class Rules>
bool is_a_habit(const Mistake<Rules>& bug) {
  return bug.commit != nullptr;
}

/// More is better; 0 is no use.
std::size_t worth_of(const Confirmation& test) {
  std::set<Number> values = {test.right};
  for (const Reply& reply : test.wrong) {
    values.insert(reply.number);
  }
  const Reply first = test.wrong.front();
  const bool stands_alone = std::ranges::count(test.wrong, first) == 1;
  // A number is quicker to see than a hang.
  return first == test.right ? 0
                             : (stands_alone ? 4 * most_fits_told_apart : 0) + (2 * values.size()) +
                                   (first.number ? 1 : 0);
}

}  // namespace

template <Battle Game>
std::optional<Confirmation> confirmation_of(std::span<const Fit<Game>> fits, bool may_use_part_2) {
  if (fits.empty() || !is_a_habit(fits.front().bugs.front())) {
    return std::nullopt;
  }
  fits = fits.first(std::min(fits.size(), most_fits_told_apart));
  auto [lessons, inputs, reserve] = read_probes<Game>();
  std::ranges::move(reserve, std::back_inserter(inputs));
  std::ranges::stable_sort(inputs, {}, [](const auto& model) { return bulk_of(model); });

  std::optional<Confirmation> best;
  const std::size_t perfect = (4 * most_fits_told_apart) + (2 * (fits.size() + 1)) + 1;
  for (const auto& input : inputs) {
    const auto least = Solver(input).part2().value();
    const Patience patience(input, least.advantage, {});
    for (std::size_t part = 0; part < (may_use_part_2 ? 2U : 1U); ++part) {
      Confirmation test = {text_of_probe(input),
                           static_cast<int>(part) + 1,
                           predict(input, {}, part, {}).value(),
                           {}};
      for (const Fit<Game>& fit : fits) {
        test.wrong.emplace_back(is_a_habit(fit.bugs.front())
                                    ? predict(input, fit.wrong_rules, part, patience.limits(part))
                                    : test.right);
      }
      if (worth_of(test) > (best ? worth_of(*best) : 0)) {
        best = std::move(test);
      }
    }
    if (best && worth_of(*best) == perfect) {
      break;
    }
  }
  return best;
}

template std::optional<Confirmation> confirmation_of(std::span<const Fit<cave::Game>>, bool);
template std::optional<Confirmation> confirmation_of(std::span<const Fit<armies::Game>>, bool);

}  // namespace skirmish::app
