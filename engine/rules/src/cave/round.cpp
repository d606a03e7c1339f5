// One round of day 15, "Beverage Bandits", as the puzzle tells it. Whatever is chosen from is in
// reading order, so taking the first breaks each tie.

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>
#include <vector>

#include "cave/cave.hpp"
#include "cave/paths.hpp"
#include "cave/reasons.hpp"
#include "cave/state_edits.hpp"

namespace skirmish::cave {
namespace {

void add_open_squares_beside(Position at, const Cave& cave, std::vector<Position>& squares) {
  std::ranges::copy_if(squares_beside(at), std::back_inserter(squares),
                       [&](Position square) { return cave.is_open(square); });
}

/// The open squares beside any target: any living unit of the other side.
std::vector<Position> squares_in_range(const Unit& unit, const Cave& cave) {
  constexpr std::int64_t steps_per_unit = 4;
  cave.charge(steps_per_unit * std::ssize(cave.units()));
  std::vector<Position> squares;
  for (const std::optional<Unit>& other : cave.units()) {
    if (other && other->side != unit.side) {
      add_open_squares_beside(other->position, cave, squares);
    }
  }
  return squares;
}

std::vector<Unit> enemies_beside(Position at, Side side, const Cave& cave) {
  std::vector<Unit> enemies;
  for (const Position square : squares_beside(at)) {
    const std::optional<Unit> other = cave.unit_at(square);
    if (other && other->side != side) {
      enemies.push_back(*other);
    }
  }
  return enemies;
}

/// A unit that has no enemy beside it chooses the nearest square in range that it can reach. Its
/// step goes to the open square beside it that is closest to the chosen one.
Movement plan_move(const Unit& unit, const Cave& cave, Options& options) {
  if (!cave.has_living(enemy_of(unit.side))) {
    return Movement::no_enemy;
  }
  if (!enemies_beside(unit.position, unit.side, cave).empty()) {
    return Movement::engaged;
  }
  options.in_range = squares_in_range(unit, cave);
  if (options.in_range.empty()) {
    return Movement::none_in_range;
  }
  options.nearest = nearest_among(options.in_range, unit.position, cave);
  if (options.nearest.empty()) {
    return Movement::unreachable;
  }
  const Position chosen = options.nearest.front().to;
  add_open_squares_beside(unit.position, cave, options.first_steps);
  options.best_steps = nearest_among(options.first_steps, chosen, cave);
  return Movement::moved;
}

/// The adjacent enemy with the fewest hit points loses the attack power, and dies at 0 or fewer.
Blow blow_by(const Unit& unit, const std::vector<Unit>& adjacent) {
  const Unit victim = std::ranges::min(adjacent, {}, &Unit::hit_points);
  const int hit_points_left = victim.hit_points - unit.attack_power;
  return {.victim = victim, .hit_points_left = hit_points_left, .fatal = hit_points_left <= 0};
}

/// A unit moves if it must and can, and then attacks if an enemy is beside it.
Turn turn_of(const Unit& unit, const Cave& cave, const Observer<Turn>& observer) {
  Options options;
  Turn turn;
  turn.unit = unit;
  turn.movement = plan_move(unit, cave, options);
  turn.to = turn.movement == Movement::moved ? options.best_steps.front().to : unit.position;
  options.adjacent = enemies_beside(turn.to, unit.side, cave);
  if (!options.adjacent.empty()) {
    turn.blow = blow_by(unit, options.adjacent);
  }
  if (observer.wants_reasons()) {
    turn.reasons = reasons_for(turn, options, cave);
  }
  return turn;
}

}  // namespace

State step(const State& state, const Observer<Event>& observer) {
  if (state.ending) {
    return state;
  }
  State next = {state.map, {}, state.rounds, std::nullopt, false, state.dead_hit_points};
  Cave cave(state, observer.budget);
  bool has_anyone_acted = false;

  // Turns go by where the units began the round. One that has died by then has none.
  for (const std::optional<Unit>& unit : cave.units()) {
    if (!unit) {
      continue;
    }
    const Turn turn = turn_of(*unit, cave, observer);
    observer.notify(turn);
    if (turn.movement == Movement::no_enemy) {
      next.cut_short = true;  // Combat ends at once, and this is no full round.
      break;
    }
    cave.apply(turn);
    has_anyone_acted |= turn.movement == Movement::moved || turn.blow.has_value();
    if (turn.blow && turn.blow->fatal) {
      next.dead_hit_points += turn.blow->hit_points_left;
    }
  }

  next.units = cave.living_units();
  if (!cave.has_living(Side::elves) || !cave.has_living(Side::goblins)) {
    next.ending = Ending::victory;
  } else if (!has_anyone_acted) {
    next.ending = Ending::no_contact;  // Our ruling: a stalemate, whose round does not count.
  }
  if (has_anyone_acted && !next.cut_short) {
    count_full_round(next);
  }
  return next;
}

}  // namespace skirmish::cave
