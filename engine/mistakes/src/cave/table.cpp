#include <array>
#include <string_view>

#include "cave/lists.hpp"

namespace skirmish::cave {
namespace {

/// The order in which the named mistakes are listed and tried. One that is not here comes last.
constexpr auto listing_order = std::to_array<std::string_view>({
    "first-step-tiebreak",
    "count-partial-round",
    "dead-slot-extra-turn",
    "nearest-enemy-tiebreak",
    "always-drop-last-round",
    "enemy-order-tiebreak",
    "clockwise-step",
    "no-attack-after-move",
    "side-order-tiebreak",
    "backtrace-step",
    "dead-unit-acts",
    "corpse-blocks",
    "corpse-attracts",
    "survives-at-zero",
    "dead-hp-summed",
    "attack-first-adjacent",
    "power-starts-at-3",
    "turn-skipped-after-kill",
    "columns-first-order",
    "elves-may-die",
    "rounds-one-too-many",
    "rounds-one-too-few",
    "power-not-lowest",
    "power-reported",
    "power-one-too-low",
    "power-one-too-high",
    "victim-stale-order",
    "dead-turn-ends-combat",
    "dead-copy-acts",
    "units-sorted-once",
    "columns-first-destination",
    "crow-flies-distance",
    "goblins-strengthened",
    "last-mover-stale-order",
    "dead-winner-ends-combat",
    "acts-at-zero",
});

const MistakeTable<Game>& mistake_table() {
  static const MistakeTable<Game> table(
      {wrong::reading_mistakes, wrong::turn_order_mistakes, wrong::when_to_move_mistakes,
       wrong::obstacles_mistakes, wrong::destination_mistakes, wrong::step_mistakes,
       wrong::victim_mistakes, wrong::damage_mistakes, wrong::death_mistakes,
       wrong::ending_mistakes, wrong::score_mistakes, wrong::search_mistakes},
      listing_order);
  return table;
}

}  // namespace

std::span<const Mistake<Rules>> Game::mistakes() { return mistake_table().named(); }
std::span<const Mistake<Rules>> Game::deviations() { return mistake_table().all(); }

}  // namespace skirmish::cave
