// Wrong ways to choose a destination.

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>
#include <tuple>
#include <utility>

#include "cave/lists.hpp"
#include "cave/squares.hpp"

namespace skirmish::cave::wrong {
namespace {

template <Key (*Order)(Position)>
void breaks_destination_ties(Destination& goal) {
  goal.choice = {std::ranges::min(goal.nearest, {}, Order)};
}

/// Of `squares`, heads for those with the least `key(enemy, side of it, square)`.
template <class KeyOf>
void heads_by_enemy(Destination& goal, std::span<const Position> squares, const KeyOf& key_of) {
  std::optional<decltype(key_of(goal.actor, 0, Position{}))> best;
  for (const Fighter& enemy : goal.scene.fighters()) {
    if (enemy.unit.side == goal.actor.unit.side || !(enemy.is_alive() || enemy.corpse.attracts)) {
      continue;
    }
    for (int side = 0; const Position at : neighbours(enemy.unit.position)) {
      if (std::ranges::binary_search(squares, at)) {
        const auto key = key_of(enemy, side, at);
        if (!best || key < *best) {
          best = key;
          goal.choice.clear();
        }
        if (key == *best) {
          goal.choice.push_back(at);
        }
      }
      ++side;
    }
  }
}

/// Picks an enemy by `key_of(enemy)`, however far it is, and the nearest square beside that.
void heads_for_enemy(Destination& goal, int (*key_of)(const Fighter&, const Fighter&)) {
  heads_by_enemy(goal, reachable(goal), [&](const Fighter& enemy, int /*side*/, Position at) {
    return std::tuple(key_of(enemy, goal.actor), enemy.unit.position,
                      *goal.scene.distance(goal.actor, at), at);
  });
}

/// Takes the first of the nearest squares that a search in this order of directions meets.
void heads_for_first_found(Destination& goal, std::string_view order) {
  if (goal.nearest.size() > 1) {
    goal.choice = {first_found(goal.scene, goal.actor.unit.position, order, [&](Position at) {
      return std::ranges::binary_search(goal.nearest, at);
    })};
  }
}

template <int Steps>
void searches_no_further_than(Destination& goal) {
  if (goal.scene.distance(goal.actor, goal.nearest.front()) > Steps) {
    goal.choice.clear();
  }
}

}  // namespace

Mistakes<Game> destination_mistakes() {
  MistakeList<Game> list(Rule::destination);
  list.add(
      {.name = "first-step-tiebreak",
       .solvers_seen = 7,
       .does = "Looks at the shortest paths to all of the nearest squares in range, and takes "
               "whichever first step reads first. One search from the unit that stops at its first "
               "hit does this.",
       .rule = "Choose the destination first: of the nearest open squares beside any enemy, the "
               "first in reading order.",
       .remedy = "Finish the whole distance at which the search first hits, and take the least hit "
                 "by row, then column. Then choose the step towards that square.",
       .example = "######\n"
                  "#.G..#\n"
                  "#...E#\n"
                  "#E.###\n"
                  "######\n"},
      [](Destination& goal) { goal.choice.assign(goal.nearest.begin(), goal.nearest.end()); },
      shortcut::shared_opening);

  list.add(
      {.name = "nearest-enemy-tiebreak",
       .solvers_seen = 3,
       .does = "Breaks a tie of distance by the enemy's own square, and heads for that enemy.",
       .rule = "Choose the destination first: of the nearest open squares beside any enemy, the "
               "first in reading order.",
       .remedy = "Collect every nearest square in range, and take the least by row, then column. "
                 "Only then choose the step.",
       .example = "#####\n"
                  "##E.#\n"
                  "#G.G#\n"
                  "#####\n"},
      [](Destination& goal) {
        heads_by_enemy(goal, goal.nearest,
                       [](const Fighter& enemy, int, Position) { return enemy.unit.position; });
      },
      shortcut::shared_opening);

  list.add(
      {.name = "enemy-order-tiebreak",
       .solvers_seen = 2,
       .does = "Goes through the enemies in reading order, and round each of them, and keeps the "
               "first square that it meets at the least distance.",
       .rule = "Choose the destination first: of the nearest open squares beside any enemy, the "
               "first in reading order.",
       .remedy = "Collect every nearest square in range, and take the least by row, then column. "
                 "Only then choose the step.",
       .example = "#####\n"
                  "##E.#\n"
                  "#G.G#\n"
                  "##.##\n"
                  "#####\n"},
      [](Destination& goal) {
        heads_by_enemy(goal, goal.nearest, [](const Fighter& enemy, int side, Position) {
          return std::pair(enemy.unit.position, side);
        });
      },
      shortcut::shared_opening);

  list.add(
      {.name = "side-order-tiebreak",
       .solvers_seen = 1,
       .does = "Ranks the nearest squares by the side of an enemy that they are on: above, then "
               "left, right and below.",
       .rule = "Choose the destination first: of the nearest open squares beside any enemy, the "
               "first in reading order.",
       .remedy = "Collect every nearest square in range, and take the least by row, then column. "
                 "Only then choose the step.",
       .example = "#####\n"
                  "#..G#\n"
                  "#E.##\n"
                  "#.G##\n"
                  "#####\n"},
      [](Destination& goal) {
        heads_by_enemy(goal, goal.nearest, [](const Fighter&, int side, Position) { return side; });
      },
      shortcut::shared_opening);

  list.add({.name = "columns-first-destination",
            .does = "Breaks a tie between the nearest squares by column, then row.",
            .remedy = "Take the least of the nearest squares by row, then column.",
            .example = "#####\n"
                       "#.#.#\n"
                       "#.G.#\n"
                       "#G.E#\n"
                       "#####\n"},
           breaks_destination_ties<by_column>, shortcut::shared_opening);

  list.add(
      {.name = "crow-flies-distance",
       .does = "Measures how near a square is as the crow flies, through walls and units.",
       .remedy = "Use the number of steps that the breadth-first search took to reach it.",
       .example = "#####\n"
                  "#...#\n"
                  "#GG.#\n"
                  "#..E#\n"
                  "#####\n"},
      [](Destination& goal) {
        const auto flight = [&](Position at) {
          return std::pair(crow_flight(goal.actor.unit.position, at), at);
        };
        Position best = std::ranges::min(goal.nearest, {}, flight);
        for (const Position at : goal.scene.in_range(goal.actor)) {
          if (flight(at) < flight(best) && goal.scene.distance(goal.actor, at)) {
            best = at;
          }
        }
        goal.choice = {best};
      },
      shortcut::shared_opening);

  list.add({.does = "Heads for the last of the nearest squares in reading order."},
           breaks_destination_ties<backwards>, shortcut::shared_opening);
  list.add({.does = "Heads for the rightmost of the nearest squares in the top row."},
           breaks_destination_ties<right_to_left>, shortcut::shared_opening);
  list.add({.does = "Heads for the lowest of the nearest squares."},
           breaks_destination_ties<bottom_to_top>, shortcut::shared_opening);
  list.add({.does = "Breaks a tie between the nearest squares by row plus column."},
           breaks_destination_ties<by_diagonal>, shortcut::shared_opening);
  list.add(
      {.does = "Sorts the nearest squares as text, so that row or column 10 comes before 2."},
      [](Destination& goal) { goal.choice = {std::ranges::min(goal.nearest, {}, as_text)}; },
      shortcut::shared_opening);
  list.add(
      {.does = "Heads for the first square in range that a clockwise search meets."},
      [](Destination& goal) { heads_for_first_found(goal, "URDL"); }, shortcut::shared_opening);
  list.add(
      {.does =
           "Heads for the first square in range that a search meets which goes sideways first."},
      [](Destination& goal) { heads_for_first_found(goal, "LRUD"); }, shortcut::shared_opening);
  list.add(
      {.solvers_seen = 1,
       .does = "Breaks a tie between the nearest squares by the order in which the input lists the "
               "enemies."},
      [](Destination& goal) {
        heads_by_enemy(goal, goal.nearest, [](const Fighter& enemy, int side, Position) {
          return std::pair(enemy.seniority, side);
        });
      },
      shortcut::shared_opening);
  list.add(
      {.solvers_seen = 1,
       .does = "Breaks a tie between the nearest squares by where the enemies began the round."},
      [](Destination& goal) {
        heads_by_enemy(goal, goal.nearest, [](const Fighter& enemy, int side, Position) {
          return std::pair(enemy.origin, side);
        });
      },
      shortcut::shared_opening);
  list.add(
      {.solvers_seen = 1,
       .does = "Picks the first of the nearest enemies in reading order, and only then a square "
               "beside it."},
      [](Destination& goal) {
        heads_by_enemy(goal, goal.nearest, [](const Fighter& enemy, int, Position at) {
          return std::pair(enemy.unit.position, at);
        });
      },
      shortcut::shared_opening);
  list.add(
      {.does = "Heads for the weakest of the nearest enemies."},
      [](Destination& goal) {
        heads_by_enemy(goal, goal.nearest, [](const Fighter& enemy, int, Position at) {
          return std::pair(enemy.unit.hit_points, at);
        });
      },
      shortcut::shared_opening);
  list.add(
      {.does = "Heads for the first reachable square in reading order, however far it is."},
      [](Destination& goal) { goal.choice = {reachable(goal).front()}; }, shortcut::shared_opening);
  list.add(
      {.does = "Heads for the enemy that is nearest as the crow flies."},
      [](Destination& goal) {
        heads_for_enemy(goal, [](const Fighter& enemy, const Fighter& actor) {
          return crow_flight(enemy.unit.position, actor.unit.position);
        });
      },
      shortcut::shared_opening);
  list.add(
      {.does = "Heads for the weakest enemy, however far it is."},
      [](Destination& goal) {
        heads_for_enemy(goal,
                        [](const Fighter& enemy, const Fighter&) { return enemy.unit.hit_points; });
      },
      shortcut::shared_opening);
  list.add({.does = "Gives up looking for a destination after about 10 steps."},
           searches_no_further_than<10>, shortcut::shared_opening);
  list.add({.does = "Gives up looking for a destination after about 20 steps."},
           searches_no_further_than<20>, shortcut::shared_opening);
  return list.take();
}

}  // namespace skirmish::cave::wrong
