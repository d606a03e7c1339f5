#pragma once

// Distances over open squares. Each result is in reading order, and has no square twice.

#include <span>
#include <vector>

#include "cave/cave.hpp"

namespace skirmish::cave {

/// Those of `squares` that a path leads to, each with its number of steps.
[[nodiscard]] std::vector<Distance> reachable_among(std::span<const Position> squares,
                                                    Position from, const Cave& cave);

/// Those of them that take the fewest steps.
[[nodiscard]] std::vector<Distance> nearest_among(std::span<const Position> squares, Position from,
                                                  const Cave& cave);

}  // namespace skirmish::cave
