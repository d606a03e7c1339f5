#include "cave/paths.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>

namespace skirmish::cave {
namespace {

constexpr std::int64_t steps_per_square_reached = 5;
constexpr std::int64_t steps_per_goal = 2;
constexpr std::int64_t squares_cleared_per_step = 64;

enum class Wanted : std::uint8_t { nearest, all };

std::vector<Distance> search_breadth_first(std::span<const Position> goals, Position from,
                                           const Cave& cave, Wanted wanted) {
  if (goals.empty()) {
    return {};
  }
  const Map& map = cave.map();
  std::vector<bool> is_goal(map.squares.size());
  for (const Position goal : goals) {
    is_goal[map.index_of(goal)] = true;
  }
  std::vector<bool> is_reached(map.squares.size());
  is_reached[map.index_of(from)] = true;

  std::vector<Distance> found;
  std::vector<Distance> queue = {{from, 0}};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Distance here = queue[next];
    const bool is_past_nearest = !found.empty() && here.steps > found.front().steps;
    if (wanted == Wanted::nearest && is_past_nearest) {
      break;
    }
    if (is_goal[map.index_of(here.to)]) {
      found.push_back(here);
    }
    for (const Position square : squares_beside(here.to)) {
      if (cave.is_open(square) && !is_reached[map.index_of(square)]) {
        is_reached[map.index_of(square)] = true;
        queue.push_back({square, here.steps + 1});
      }
    }
  }
  cave.charge((steps_per_square_reached * std::ssize(queue)) +
              (steps_per_goal * std::ssize(goals)) +
              (std::ssize(map.squares) / squares_cleared_per_step));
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
