// Wrong ways to choose a step.

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <utility>

#include "cave/lists.hpp"
#include "cave/squares.hpp"

namespace skirmish::cave::wrong {
namespace {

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
        if (next == goal) {
          step.choice = route.first_step;
        }
      }
    }
  }
}

}  // namespace

Mistakes<Game> step_mistakes() {
  MistakeList<Game> list(Rule::step);
  list.add(
      {.name = "clockwise-step",
       .solvers_seen = 2,
       .does = "Finds the right destination, but tries the first steps in the order up, right, "
               "down, left.",
       .rule = "Of the adjacent squares that are closest to the destination, step to the first in "
               "reading order: up, left, right, down.",
       .remedy = "Put the four directions in the order up, left, right, down.",
       .example = "#####\n"
                  "##EE#\n"
                  "#G..#\n"
                  "#####\n"},
      [](Step& step) { prefers_steps(step, "URDL"); }, shortcut::shared_opening);

  list.add(
      {.name = "backtrace-step",
       .solvers_seen = 1,
       .does = "Walks back from the destination, always to the first neighbour in reading order "
               "that is nearer to the unit, and steps to where that walk ends.",
       .rule = "Of the adjacent squares that are closest to the destination, step to the first in "
               "reading order: up, left, right, down.",
       .remedy =
           "Measure distances from the destination, and compare the unit's own four neighbours.",
       .example = "#########\n"
                  "#....E..#\n"
                  "#.#.##..#\n"
                  "#....##.#\n"
                  "#E#.#...#\n"
                  "#.#.....#\n"
                  "#....G..#\n"
                  "#E......#\n"
                  "#########\n"},
      traces_back, shortcut::shared_opening);

  list.add(
      {.does = "Tries the steps in the order left, right, up, down."},
      [](Step& step) { prefers_steps(step, "LRUD"); }, shortcut::shared_opening);
  list.add(
      {.does = "Breaks a tie between steps by column, then row: left, up, down, right."},
      [](Step& step) { prefers_steps(step, "LUDR"); }, shortcut::shared_opening);
  list.add(
      {.does = "Tries the steps in the order left, up, right, down."},
      [](Step& step) { prefers_steps(step, "LURD"); }, shortcut::shared_opening);
  list.add(
      {.solvers_seen = 1, .does = "Tries the steps in the order up, down, left, right."},
      [](Step& step) { prefers_steps(step, "UDLR"); }, shortcut::shared_opening);
  list.add(
      {.does = "Tries the steps in the order up, left, down, right."},
      [](Step& step) { prefers_steps(step, "ULDR"); }, shortcut::shared_opening);
  list.add(
      {.does = "Tries the steps in the order up, right, left, down."},
      [](Step& step) { prefers_steps(step, "URLD"); }, shortcut::shared_opening);
  list.add(
      {.does = "Tries the steps in the order right, left, down, up."},
      [](Step& step) { prefers_steps(step, "RLDU"); }, shortcut::shared_opening);
  list.add(
      {.does = "Tries the steps in the order right, down, left, up."},
      [](Step& step) { prefers_steps(step, "RDLU"); }, shortcut::shared_opening);
  list.add(
      {.does = "Takes the last of the best steps in reading order."},
      [](Step& step) { prefers_steps(step, "DRLU"); }, shortcut::shared_opening);
  list.add({.solvers_seen = 1,
            .does = "Searches from the destination, and steps to whichever neighbour that search "
                    "meets first."},
           searches_from_destination, shortcut::shared_opening);
  list.add({.solvers_seen = 1,
            .does = "Steps along whichever shortest path a search such as A* finds first."},
           follows_a_star, shortcut::shared_opening);
  list.add(
      {.does = "Steps to the square that is closest to the destination as the crow flies."},
      [](Step& step) {
        const std::array steps = neighbours(step.actor.unit.position);
        step.choice = std::ranges::min(steps, {}, [&](Position at) {
          return std::pair(!step.scene.is_open(at), crow_flight(at, step.destinations.front()));
        });
      },
      shortcut::shared_opening);
  return list.take();
}

}  // namespace skirmish::cave::wrong
