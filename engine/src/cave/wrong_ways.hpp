#pragma once

// What the habits of the cave's table are made of.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "skirmish/cave/decisions.hpp"

namespace skirmish::cave::wrong {

// Orders of squares, as keys of which the least comes first.
using Key = std::pair<int, int>;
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

template <Key (*Order)(Position)>
void orders_turns(TurnOrder& turns) {
  std::ranges::sort(turns.choice, {}, [](const Fighter* each) { return Order(each->origin); });
}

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
        goal.choice.insert(goal.choice.end(), key == *best ? 1 : 0, at);
      }
      ++side;
    }
  }
}

/// The squares in range that the unit has a path to.
[[nodiscard]] std::vector<Position> reachable(const Destination& goal);
/// Picks an enemy by `key_of(enemy)`, however far it is, and the nearest square beside that.
void heads_for_enemy(Destination& goal, int (*key_of)(const Fighter& enemy, const Fighter& actor));
/// Takes the first of the nearest squares that a search in this order of directions meets.
void heads_for_first_found(Destination& goal, std::string_view order);

template <int Steps>
void searches_no_further_than(Destination& goal) {
  if (goal.scene.distance(goal.actor, goal.nearest.front()) > Steps) {
    goal.choice.clear();
  }
}

void prefers_steps(Step& step, std::string_view order);
void traces_back(Step& step);
void searches_from_destination(Step& step);
void follows_a_star(Step& step);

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

/// Takes the outermost line of floor in one direction for wall.
void loses_edge(Model& model, Key (*order)(Position));

}  // namespace skirmish::cave::wrong
