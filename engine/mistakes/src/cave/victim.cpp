// Wrong ways to choose a victim.

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "cave/lists.hpp"
#include "cave/squares.hpp"

namespace skirmish::cave::wrong {
namespace {

/// Attacks the adjacent enemy with the least `key_of(enemy)`.
template <class KeyOf>
void attacks_least(Victim& victim, const KeyOf& key_of) {
  victim.choice =
      std::ranges::min(victim.adjacent, {}, [&](const Fighter* enemy) { return key_of(*enemy); });
}

template <Key (*Order)(Position)>
void breaks_victim_ties(Victim& victim) {
  attacks_least(victim, [](const Fighter& enemy) {
    return std::pair(enemy.unit.hit_points, Order(enemy.unit.position));
  });
}

}  // namespace

Mistakes<Game> victim_mistakes() {
  MistakeList<Game> list(Rule::victim);
  list.add(
      {.name = "attack-first-adjacent",
       .solvers_seen = 1,
       .does = "Attacks the first adjacent enemy in reading order, however healthy it is.",
       .rule =
           "Attack the adjacent enemy with the fewest hit points. Reading order only breaks a tie.",
       .remedy = "Take the least adjacent enemy by hit points, then row, then column.",
       .example = "#######\n"
                  "##.E.E#\n"
                  "#.#.G##\n"
                  "#..G..#\n"
                  "#######\n"},
      [](Victim& victim) { victim.choice = victim.adjacent.front(); }, shortcut::shared_opening);

  list.add(
      {.name = "victim-stale-order",
       .solvers_seen = 4,
       .does = "Settles a tie of hit points by the list that was sorted as the round began, "
               "although some have moved since.",
       .remedy = "Take the least adjacent enemy by hit points, then its present row, then its "
                 "present column.",
       .example = "#######\n"
                  "#..GG.#\n"
                  "#...E.#\n"
                  "#..#..#\n"
                  "#..#EE#\n"
                  "#######\n"},
      [](Victim& victim) {
        attacks_least(victim, [](const Fighter& enemy) {
          return std::pair(enemy.unit.hit_points, enemy.origin);
        });
      },
      shortcut::shared_opening);

  list.add({.does = "Breaks a tie of hit points by column, then row."},
           breaks_victim_ties<by_column>, shortcut::shared_opening);
  list.add({.does = "Attacks the last of the weakest enemies in reading order."},
           breaks_victim_ties<backwards>, shortcut::shared_opening);
  list.add({.does = "Breaks a tie of hit points in the order up, right, left, down."},
           breaks_victim_ties<right_to_left>, shortcut::shared_opening);
  list.add(
      {.does = "Breaks a tie of hit points in the order up, right, down, left."},
      [](Victim& victim) {
        const std::array order = neighbours(victim.actor.unit.position, "URDL");
        attacks_least(victim, [&](const Fighter& enemy) {
          return std::pair(enemy.unit.hit_points, std::ranges::find(order, enemy.unit.position));
        });
      },
      shortcut::shared_opening);
  list.add(
      {.solvers_seen = 1,
       .does = "Breaks a tie of hit points by the order in which the input lists the enemies."},
      [](Victim& victim) {
        attacks_least(victim, [](const Fighter& enemy) {
          return std::pair(enemy.unit.hit_points, enemy.seniority);
        });
      },
      shortcut::shared_opening);
  list.add(
      {.does = "Attacks the last adjacent enemy in reading order, however healthy it is."},
      [](Victim& victim) { victim.choice = victim.adjacent.back(); }, shortcut::shared_opening);
  list.add(
      {.does = "Attacks the adjacent enemy with the most hit points."},
      [](Victim& victim) {
        attacks_least(victim, [](const Fighter& enemy) { return -enemy.unit.hit_points; });
      },
      shortcut::shared_opening);
  list.add(
      {.does = "Compares hit points as text, so that 100 is less than 98."}, [](Victim& victim) {
        attacks_least(victim,
                      [](const Fighter& enemy) { return std::to_string(enemy.unit.hit_points); });
      });
  return list.take();
}

}  // namespace skirmish::cave::wrong
