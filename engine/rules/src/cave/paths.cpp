#include "cave/paths.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>

namespace skirmish::cave {
namespace {

constexpr std::int64_t steps_per_square_reached = 5;
constexpr std::int64_t steps_per_goal = 2;
constexpr std::int64_t squares_copied_per_step = 64;

enum class Wanted : std::uint8_t { nearest, all };

std::vector<Distance> search_breadth_first(std::span<const Position> goals, Position from,
                                           const Cave& cave, Wanted wanted) {
  if (goals.empty()) {
    return {};
  }
  std::vector<std::uint8_t> is_unvisited = cave.open_squares();
  std::vector<bool> is_goal(is_unvisited.size());
  for (const Position goal : goals) {
    is_goal[cave.number_of(goal)] = true;
  }
  std::vector<std::size_t> frontier = {cave.number_of(from)};  // All that are so many steps away.
  is_unvisited[frontier.front()] = 0;

  std::vector<Distance> found;
  std::vector<std::size_t> further;
  std::int64_t reached = 0;
  for (int steps = 0; !frontier.empty() && (found.empty() || wanted == Wanted::all); ++steps) {
    for (const std::size_t square : frontier) {
      if (is_goal[square]) {
        found.push_back({cave.position_of(square), steps});
      }
#pragma GCC unroll 4
      for (const std::size_t beside : cave.numbers_beside(square)) {
        if (is_unvisited[beside] != 0) {
          is_unvisited[beside] = 0;
          further.push_back(beside);
        }
      }
    }
    reached += std::ssize(frontier);
    frontier.swap(further);
    further.clear();
  }
  cave.charge((steps_per_square_reached * reached) + (steps_per_goal * std::ssize(goals)) +
              (std::ssize(is_goal) / squares_copied_per_step));
  std::ranges::sort(found, {}, &Distance::to);
  return found;
}

}  // namespace

std::vector<Distance> reachable_among(std::span<const Position> squares, Position from,
                                      const Cave& cave) {
  return search_breadth_first(squares, from, cave, Wanted::all);
}

std::vector<Distance> nearest_among(std::span<const Position> squares, Position from,
                                    const Cave& cave) {
  return search_breadth_first(squares, from, cave, Wanted::nearest);
}

}  // namespace skirmish::cave
