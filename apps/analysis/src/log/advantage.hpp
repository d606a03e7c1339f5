#pragma once

// The search for an attack power or boost that a log does not mention.

#include <cstdint>
#include <functional>
#include <tuple>

#include "skirmish/budget.hpp"

namespace skirmish::logs {

/// How well a log fits a battle.
struct Fit {
  std::int64_t evidence = 0;
  std::int64_t nearness = 0;  ///< Of what comes next.
  bool is_whole = false;      ///< Nothing could fit better.

  [[nodiscard]] bool is_better_than(const Fit& other) const {
    return std::tie(evidence, nearness) > std::tie(other.evidence, other.nearness);
  }
};

struct Found {
  std::int64_t advantage = 0;
  Fit fit;
  bool is_exhaustive = true;
};

/// Tries each advantage up to `usual_most`, and a sample of those from there to `most`. It stops
/// when the budget shows that this has taken a few seconds.
[[nodiscard]] Found search_advantages(Found best, std::int64_t usual_most, std::int64_t most,
                                      const Budget& budget,
                                      const std::function<Fit(std::int64_t)>& fit_at);

}  // namespace skirmish::logs
