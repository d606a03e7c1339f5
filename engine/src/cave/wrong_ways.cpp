#include "cave/wrong_ways.hpp"

#include <cstddef>
#include <map>
#include <set>
#include <tuple>

namespace skirmish::cave::wrong {
namespace {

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

}  // namespace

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

void heads_for_enemy(Destination& goal, int (*key_of)(const Fighter&, const Fighter&)) {
  heads_by_enemy(goal, reachable(goal), [&](const Fighter& enemy, int /*side*/, Position at) {
    return std::tuple(key_of(enemy, goal.actor), enemy.unit.position,
                      *goal.scene.distance(goal.actor, at), at);
  });
}

void heads_for_first_found(Destination& goal, std::string_view order) {
  if (goal.nearest.size() > 1) {
    goal.choice = {first_found(goal.scene, goal.actor.unit.position, order, [&](Position at) {
      return std::ranges::binary_search(goal.nearest, at);
    })};
  }
}

void prefers_steps(Step& step, std::string_view order) {
  const std::array steps = neighbours(step.actor.unit.position, order);
  step.choice = *std::ranges::find_first_of(steps, step.closest);
}

void traces_back(Step& step) {
  const auto distance = [&](Position at) { return step.scene.distance(step.actor, at); };
  if (step.closest.size() == 1) {
    step.choice = step.closest.front();
    return;
  }
  step.choice = step.destinations.front();
  for (int steps = *distance(step.choice) - 1; steps > 0; --steps) {
    const std::array beside = neighbours(step.choice);
    step.choice = *std::ranges::find(beside, std::optional(steps), distance);
  }
}

void searches_from_destination(Step& step) {
  if (step.closest.size() > 1) {
    step.choice = first_found(step.scene, step.destinations.front(), "ULRD", [&](Position at) {
      return std::ranges::binary_search(step.closest, at);
    });
  }
}

void follows_a_star(Step& step) {
  struct Route {
    int length = 0;
    Position first_step;
  };
  const Position goal = step.destinations.front();
  const Position from = step.actor.unit.position;
  std::map<Position, Route> routes = {{from, {}}};
  std::set<std::pair<int, Position>> frontier = {{0, from}};
  while (step.closest.size() > 1 && frontier.begin()->second != goal) {
    const Position at = frontier.extract(frontier.begin()).value().second;
    for (const Position next : neighbours(at)) {
      const Route route = {routes[at].length + 1, at == from ? next : routes[at].first_step};
      const auto known = routes.find(next);
      if (step.scene.is_open(next) &&
          (known == routes.end() || route.length < known->second.length)) {
        routes[next] = route;
        frontier.emplace(route.length + crow_flight(next, goal), next);
        step.choice = next == goal ? route.first_step : step.choice;
      }
    }
  }
}

void loses_edge(Model& model, Key (*order)(Position)) {
  std::vector<Position> floor;
  floor.reserve(model.map.squares.size());
  for (int square = 0; square < model.map.width * model.map.height; ++square) {
    floor.push_back({square % model.map.width, square / model.map.width});
  }
  std::erase_if(floor, [&](Position at) { return model.map.is_wall(at); });
  const int edge = order(std::ranges::max(floor, {}, order)).first;
  for (const Position at : floor) {
    if (order(at).first == edge) {
      model.map.squares[model.map.index_of(at)] = Terrain::wall;
    }
  }
  std::erase_if(model.units, [&](const Unit& unit) { return model.map.is_wall(unit.position); });
}

}  // namespace skirmish::cave::wrong
