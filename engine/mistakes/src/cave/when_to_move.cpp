// Wrong ways to decide whether to move and to attack.

#include <algorithm>
#include <optional>

#include "cave/lists.hpp"
#include "cave/squares.hpp"

namespace skirmish::cave::wrong {
namespace {

/// The open square from which a unit that is beside an enemy could strike the weakest instead.
std::optional<Position> sidestep_to_weakest(const Scene& scene, const Fighter& actor) {
  const Unit* weakest = nullptr;
  bool is_engaged = false;
  for (const Fighter& other : scene.fighters()) {
    if (other.is_alive() && other.unit.side != actor.unit.side) {
      is_engaged = is_engaged || crow_flight(other.unit.position, actor.unit.position) == 1;
      if (weakest == nullptr || other.unit.hit_points < weakest->hit_points) {
        weakest = &other.unit;
      }
    }
  }
  for (const Position at : neighbours(actor.unit.position)) {
    if (is_engaged && crow_flight(at, weakest->position) == 1 && scene.is_open(at)) {
      return at;
    }
  }
  return std::nullopt;
}

}  // namespace

Mistakes<Game> when_to_move_mistakes() {
  MistakeList<Game> list(Rule::when_to_move);
  list.add(
      {.name = "no-attack-after-move",
       .solvers_seen = 2,
       .does = "Lets a unit move or attack in a turn, but not both.",
       .rule = "A unit attacks if an enemy is adjacent after its move.",
       .remedy = "Look for adjacent enemies again after the step, in the same turn.",
       .example = "#####\n"
                  "#G.E#\n"
                  "#G..#\n"
                  "#####\n"},
      [](Engage& attack) { attack.choice &= !attack.has_moved; }, shortcut::shared_opening);

  list.add(
      {.does = "Moves a unit although an enemy is adjacent."},
      [](Advance& move) { move.choice = true; }, shortcut::shared_opening);
  list.add(
      {.does =
           "Ends a turn when no open square is in range, although the unit is beside an enemy."},
      [](Engage& attack) {
        attack.choice = attack.has_moved || !attack.scene.in_range(attack.actor).empty();
      },
      shortcut::shared_opening);
  list.add(
      {.does = "Ends a turn when no square in range is reachable, although the unit is beside an "
               "enemy."},
      [](Engage& attack) {
        attack.choice = attack.has_moved ||
                        std::ranges::any_of(attack.scene.in_range(attack.actor), [&](Position at) {
                          return attack.scene.distance(attack.actor, at).has_value();
                        });
      },
      shortcut::shared_opening);
  list.add(
      {.decision = "moving at all",
       .does = "Stays where it is as soon as any square in range is unreachable."},
      [](Destination& goal) {
        if (reachable(goal).size() < goal.scene.in_range(goal.actor).size()) {
          goal.choice.clear();
        }
      },
      shortcut::shared_opening);
  list.add({.does = "Leaves an adjacent enemy when one step would bring it beside the weakest."},
           {[](Advance& move) {
              move.choice = move.choice || sidestep_to_weakest(move.scene, move.actor);
            },
            [](Destination& goal) {
              if (const auto step = sidestep_to_weakest(goal.scene, goal.actor)) {
                goal.choice = {*step};
              }
            }},
           shortcut::shared_opening);
  return list.take();
}

}  // namespace skirmish::cave::wrong
