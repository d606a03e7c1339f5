#include "cave/reasons.hpp"

#include <algorithm>

#include "cave/paths.hpp"

namespace skirmish::cave {

Reasons reasons_for(const Turn& turn, const Options& options, const Cave& cave) {
  Reasons reasons;
  reasons.units = cave.living_units();

  reasons.in_range = options.in_range;
  std::ranges::sort(reasons.in_range);
  reasons.in_range.erase(std::ranges::unique(reasons.in_range).begin(), reasons.in_range.end());
  reasons.nearest = options.nearest;
  if (!options.nearest.empty()) {
    const Position chosen = options.nearest.front().to;
    reasons.reachable = reachable_among(options.in_range, turn.unit.position, cave);
    reasons.chosen = {chosen};
    reasons.first_steps = reachable_among(options.first_steps, chosen, cave);
  }
  for (const Distance& best : options.best_steps) {
    reasons.best_steps.push_back(best.to);
  }

  reasons.adjacent = options.adjacent;
  for (const Unit& enemy : options.adjacent) {
    if (enemy.hit_points == turn.blow->victim.hit_points) {
      reasons.weakest.push_back(enemy.position);
    }
  }
  return reasons;
}

}  // namespace skirmish::cave
