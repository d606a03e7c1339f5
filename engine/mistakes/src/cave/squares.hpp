#pragma once

// The orders, measures and searches of squares that several wrong ways share.

#include <array>
#include <cstddef>
#include <cstdlib>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "skirmish/cave/decisions.hpp"

namespace skirmish::cave::wrong {

// Orders of squares, as keys of which the least comes first.
using Key = std::pair<int, int>;
constexpr Key by_row(Position at) { return {at.y, at.x}; }
constexpr Key by_column(Position at) { return {at.x, at.y}; }
constexpr Key backwards(Position at) { return {-at.y, -at.x}; }
constexpr Key right_to_left(Position at) { return {at.y, -at.x}; }
constexpr Key bottom_to_top(Position at) { return {-at.y, at.x}; }
constexpr Key by_diagonal(Position at) { return {at.x + at.y, at.y}; }

/// In the order of the letters of Up, Left, Right and Down.
[[nodiscard]] std::array<Position, 4> neighbours(Position at, std::string_view order = "ULRD");

[[nodiscard]] inline int crow_flight(Position from, Position to) {
  return std::abs(from.x - to.x) + std::abs(from.y - to.y);
}

/// As a sort of texts such as "10,4" has it.
[[nodiscard]] std::string as_text(Position at);

/// The squares in range that the unit has a path to.
[[nodiscard]] std::vector<Position> reachable(const Destination& goal);

/// The first square that `is_goal` among those that a breadth-first search queues.
template <class IsGoal>
Position first_found(const Scene& scene, Position from, std::string_view order,
                     const IsGoal& is_goal) {
  std::vector<Position> queue = {from};
  std::set<Position> seen = {from};
  std::size_t done = 0;
  for (; !is_goal(queue.at(done)); ++done) {
    for (const Position next : neighbours(queue[done], order)) {
      if (scene.is_open(next) && seen.insert(next).second) {
        queue.push_back(next);
      }
    }
  }
  return queue[done];
}

}  // namespace skirmish::cave::wrong
