#include "cave/decisions.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <utility>

namespace skirmish::cave {
namespace {

using Preference = std::pair<std::size_t, std::size_t>;
constexpr Preference least_preferred = {SIZE_MAX, SIZE_MAX};

/// The wrong rules all rank a square by the enemy that it is beside, and by the side of it.
Preference preference(Square enemy, std::size_t side_of_enemy, Rules::Destination rule) {
  using enum Rules::Destination;
  return {rule == side_by_side ? 0 : enemy, rule == first_enemy ? 0 : side_of_enemy};
}

void choose_by_enemy(std::vector<Square>& nearest, const Field& field, Side side,
                     const Rules& rules) {
  Preference best = least_preferred;
  std::vector<Square> chosen;
  for (const Fighter& enemy : field.fighters()) {
    if (!is_target(enemy, side, rules)) {
      continue;
    }
    const std::array beside = field.around(enemy.square);
    for (std::size_t direction = 0; direction < beside.size(); ++direction) {
      const Preference key = preference(enemy.square, direction, rules.destination);
      if (key <= best && std::ranges::binary_search(nearest, beside[direction])) {
        if (std::exchange(best, key) != key) {
          chosen.clear();
        }
        chosen.push_back(beside[direction]);
      }
    }
  }
  std::erase_if(nearest,
                [&](Square square) { return std::ranges::find(chosen, square) == chosen.end(); });
}

Square trace_back(const Field& field, Square destination, const Flood& outward) {
  Square square = destination;
  while (outward.distance(square) > 1) {
    const std::array beside = field.around(square);
    square = *std::ranges::find(beside, outward.distance(square) - 1,
                                [&](Square next) { return outward.distance(next); });
  }
  return square;
}

}  // namespace

void plan_turns(std::vector<Unit>& units, const Rules& rules) {
  if (rules.turn_order == Rules::TurnOrder::by_column) {
    std::ranges::sort(units, {},
                      [](const Unit& unit) { return std::pair(unit.position.x, unit.position.y); });
  }
}

Fighter* whose_turn(Field& field, Fighter& planned, Square origin, const Rules& rules) {
  Fighter* living = planned.alive ? &planned : nullptr;
  if (rules.turn_order == Rules::TurnOrder::by_square) {
    living = field.occupant(origin);
  }
  return living == nullptr && rules.dead_turn == Rules::DeadTurn::attacks ? &planned : living;
}

void choose_destination(std::vector<Square>& nearest, const Field& field, Side side,
                        const Rules& rules) {
  if (rules.destination == Rules::Destination::reading_order) {
    nearest.resize(1);
  } else if (rules.destination != Rules::Destination::any_nearest && nearest.size() > 1) {
    choose_by_enemy(nearest, field, side, rules);
  }
}

Square choose_step(const Field& field, Square from, std::span<const Square> destinations,
                   const Flood& outward, Flood& homeward, const Rules& rules) {
  if (rules.step == Rules::Step::traced_back) {
    return trace_back(field, destinations.front(), outward);
  }
  // Only squares on a shortest path matter, and those come one closer to the unit with each step.
  homeward.begin(destinations);
  for (int distance = outward.distance(destinations.front()) - 1; distance > 0; --distance) {
    homeward.spread(field, [&](Square square) { return outward.distance(square) == distance; });
  }
  const auto [up, left, right, down] = field.around(from);
  const std::array steps = rules.step == Rules::Step::clockwise ? std::array{up, right, down, left}
                                                                : std::array{up, left, right, down};
  return *std::ranges::find_if(
      steps, [&](Square step) { return homeward.distance(step) != Flood::unreached; });
}

Fighter* choose_victim(Field& field, const Fighter& attacker, const Rules& rules) {
  Fighter* victim = nullptr;
  for (const Square square : field.around(attacker.square)) {
    Fighter* const other = field.occupant(square);
    if (other == nullptr || other->unit.side == attacker.unit.side) {
      continue;
    }
    if (victim == nullptr || (rules.victim == Rules::Victim::weakest &&
                              other->unit.hit_points < victim->unit.hit_points)) {
      victim = other;
    }
  }
  return victim;
}

}  // namespace skirmish::cave
