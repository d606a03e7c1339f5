#include "cave/squares.hpp"

#include <algorithm>

namespace skirmish::cave::wrong {

std::string as_text(Position at) { return std::to_string(at.y) + "," + std::to_string(at.x); }

std::array<Position, 4> neighbours(Position at, std::string_view order) {
  std::array<Position, 4> squares;
  std::ranges::transform(order, squares.begin(), [&](char way) {
    const auto is = [&](char letter) { return way == letter ? 1 : 0; };
    return Position{at.x + is('R') - is('L'), at.y + is('D') - is('U')};
  });
  return squares;
}

std::vector<Position> reachable(const Destination& goal) {
  std::vector<Position> squares = goal.scene.in_range(goal.actor);
  std::erase_if(squares, [&](Position at) { return !goal.scene.distance(goal.actor, at); });
  return squares;
}

}  // namespace skirmish::cave::wrong
