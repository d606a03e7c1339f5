#pragma once

// One function for each decision of a turn. Each holds the puzzle's rule and its known corruptions.

#include <span>
#include <vector>

#include "cave/field.hpp"
#include "cave/flood.hpp"
#include "skirmish/cave/rules.hpp"

namespace skirmish::cave {

/// Puts a round's units, given in reading order, in the order of their turns.
void plan_turns(std::vector<Unit>& units, const Rules& rules);

/// Whether the next unit loses its turn because `killer` has just killed `victim`.
[[nodiscard]] inline bool skips_next_turn(const Fighter& killer, const Fighter& victim,
                                          const Rules& rules) {
  return rules.turn_order == Rules::TurnOrder::shrinking_list && &victim < &killer;
}

/// Who takes the turn that was planned for `planned`, who began the round on `origin`. May be null.
[[nodiscard]] Fighter* whose_turn(Field& field, Fighter& planned, Square origin,
                                  const Rules& rules);

/// Whether the squares beside `other` are destinations for a unit of `side`.
[[nodiscard]] inline bool is_target(const Fighter& other, Side side, const Rules& rules) {
  return other.unit.side != side && (other.alive || rules.targets == Rules::Targets::also_corpses);
}

/// Narrows the nearest squares in range, given in reading order, to those that a unit heads for.
void choose_destination(std::vector<Square>& nearest, const Field& field, Side side,
                        const Rules& rules);

/// The square to step to from `from`. `outward` has spread from there as far as the destinations;
/// `homeward` is scratch space.
[[nodiscard]] Square choose_step(const Field& field, Square from,
                                 std::span<const Square> destinations, const Flood& outward,
                                 Flood& homeward, const Rules& rules);

/// The adjacent enemy that `attacker` would strike, or null if there is none.
[[nodiscard]] Fighter* choose_victim(Field& field, const Fighter& attacker, const Rules& rules);

[[nodiscard]] inline bool is_fatal(int hit_points_left, const Rules& rules) {
  return rules.death == Rules::Death::at_zero ? hit_points_left <= 0 : hit_points_left < 0;
}

}  // namespace skirmish::cave
