#pragma once

#include <vector>

#include "cave/cave.hpp"

namespace skirmish::cave {

/// What a unit worked out in its turn. A list is empty if the turn did not come to it.
struct Options {
  std::vector<Position> in_range;     ///< A square is there once for each target beside it.
  std::vector<Distance> nearest;      ///< Of those. The first is chosen.
  std::vector<Position> first_steps;  ///< The open squares beside the unit.
  std::vector<Distance> best_steps;   ///< Those closest to the chosen square. The first is taken.
  std::vector<Unit> adjacent;         ///< The enemies that it can attack.
};

/// The same for an observer, with the distances that the turn had no need of. The cave is as the
/// turn began.
[[nodiscard]] Reasons reasons_for(const Turn& turn, const Options& options, const Cave& cave);

}  // namespace skirmish::cave
