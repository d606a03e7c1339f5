#pragma once

// The wrong ways to search in part 2 that both games share.

#include <algorithm>
#include <cstdint>
#include <optional>

#include "skirmish/solve.hpp"

namespace skirmish::wrong {

struct Bisection {
  std::int64_t result = 0;
  std::int64_t last_tried = 0;
};

inline Bisection bisect(const StoppingPoint& search, std::int64_t top) {
  std::int64_t low = search.first;
  std::int64_t high = std::min(top, search.last);
  std::int64_t middle = low;
  while (low < high) {
    middle = low + ((high - low) / 2);
    if (search.wins(middle)) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return {low, middle};
}

template <class Game>
void bisects(StoppingPoint& search) {
  const std::int64_t found = bisect(search, bisection_top<Game>(*search.choice)).result;
  search.choice = search.wins(found) ? std::optional(found) : std::nullopt;
}

template <class Game>
void reports_last_bisected(StoppingPoint& search) {
  search.choice = bisect(search, bisection_top<Game>(*search.choice)).last_tried;
}

/// Tries `advantage`, and then whatever `next` makes of it.
template <class Next>
void strides(StoppingPoint& search, std::int64_t advantage, Next next) {
  const std::int64_t least = *search.choice;
  while (advantage <= search.last && (advantage < least || !search.wins(advantage))) {
    advantage = next(advantage);
  }
  search.choice = advantage <= search.last ? std::optional(advantage) : std::nullopt;
}

inline void piles_up(StoppingPoint& search) {
  strides(search, search.first,
          [trial = std::int64_t{0}](std::int64_t total) mutable { return total + ++trial; });
}

inline void doubles(StoppingPoint& search) {
  strides(search, std::max<std::int64_t>(search.first, 1),
          [](std::int64_t advantage) { return 2 * advantage; });
}

inline void reports_advantage(ReportedAnswer& report) { report.choice = report.advantage; }
inline void reports_trial_before(ReportedTrial& report) { --report.choice; }
inline void reports_trial_after(ReportedTrial& report) { ++report.choice; }
inline void helps_both(EnemyAdvantage& enemy) { enemy.choice = enemy.advantage; }

}  // namespace skirmish::wrong
