#include <array>
#include <string_view>

#include "armies/lists.hpp"

namespace skirmish::armies {
namespace {

/// The order in which the named mistakes are listed and tried. One that is not here comes last.
constexpr auto listing_order = std::to_array<std::string_view>({
    "targets-immune",
    "must-kill-to-target",
    "stalemate-as-win",
    "max-damage-as-power",
    "low-initiative-tiebreak",
    "weakest-chooses-first",
    "rising-initiative-attacks",
    "stale-attack-power",
    "kills-round-up",
    "modifiers-leak",
    "shared-targets",
    "boost-not-lowest",
    "boost-reported",
    "boost-one-too-low",
    "boost-one-too-high",
    "boost-piles-up",
    "dead-group-heals",
    "dead-groups-targetable",
    "plain-groups-dropped",
    "chooser-tie-low-initiative",
    "chooser-tie-unbroken",
    "stalemate-as-win-both-armies",
    "stalemate-never-ends",
    "second-clause-lost",
    "example-clause-order",
    "later-types-lost",
    "groups-merged",
    "initiative-as-text",
    "first-listed-target",
    "target-tie-skips-power",
    "both-armies-boosted",
    "clauses-by-position",
});

const MistakeTable<Game>& mistake_table() {
  static const MistakeTable<Game> table(
      {wrong::reading_mistakes, wrong::choosing_order_mistakes, wrong::eligible_targets_mistakes,
       wrong::target_mistakes, wrong::attack_order_mistakes, wrong::damage_mistakes,
       wrong::kills_mistakes, wrong::death_mistakes, wrong::ending_mistakes, wrong::score_mistakes,
       wrong::search_mistakes},
      listing_order);
  return table;
}

}  // namespace

std::span<const Mistake<Rules>> Game::mistakes() { return mistake_table().named(); }
std::span<const Mistake<Rules>> Game::deviations() { return mistake_table().all(); }

}  // namespace skirmish::armies
