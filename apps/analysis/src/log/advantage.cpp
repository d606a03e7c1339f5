#include "log/advantage.hpp"

namespace skirmish::logs {
namespace {

constexpr std::int64_t most_search_steps = 250'000'000;
/// Each large advantage that is tried is greater than the last by this part of it.
constexpr std::int64_t coarseness = 64;

}  // namespace

Found search_advantages(Found best, std::int64_t usual_most, std::int64_t most,
                        const Budget& budget, const std::function<Fit(std::int64_t)>& fit_at) {
  if (best.fit.is_whole) {
    return best;
  }
  const std::int64_t limit = budget.spent() + most_search_steps;
  const auto goes_on_after = [&](std::int64_t advantage) {
    if (const Fit fit = fit_at(advantage); fit.is_better_than(best.fit)) {
      best = {advantage, fit};
    }
    best.is_exhaustive = budget.spent() < limit;
    return best.is_exhaustive && !best.fit.is_whole;
  };
  for (std::int64_t advantage = 1; advantage <= most;
       advantage += advantage < usual_most ? 1 : advantage / coarseness) {
    if (!goes_on_after(advantage)) {
      return best;
    }
  }
  for (std::int64_t stride = best.advantage > usual_most ? best.advantage / coarseness : 0;
       stride > 0; stride /= 16) {
    const std::int64_t middle = best.advantage;
    for (std::int64_t advantage = middle - (2 * stride); advantage <= middle + (2 * stride);
         advantage += 1 + (stride / 64)) {
      if (!goes_on_after(advantage)) {
        return best;
      }
    }
  }
  return best;
}

}  // namespace skirmish::logs
