#pragma once

// The mistakes against each rule, each from the file of that name. These run once, so they are
// not worth optimising.

#include "mistake_list.hpp"
#include "skirmish/armies/round.hpp"

namespace skirmish::armies::wrong {

[[nodiscard, gnu::cold]] Mistakes<Game> reading_mistakes();
[[nodiscard, gnu::cold]] Mistakes<Game> choosing_order_mistakes();
[[nodiscard, gnu::cold]] Mistakes<Game> eligible_targets_mistakes();
[[nodiscard, gnu::cold]] Mistakes<Game> target_mistakes();
[[nodiscard, gnu::cold]] Mistakes<Game> attack_order_mistakes();
[[nodiscard, gnu::cold]] Mistakes<Game> damage_mistakes();
[[nodiscard, gnu::cold]] Mistakes<Game> kills_mistakes();
[[nodiscard, gnu::cold]] Mistakes<Game> death_mistakes();
[[nodiscard, gnu::cold]] Mistakes<Game> ending_mistakes();
[[nodiscard, gnu::cold]] Mistakes<Game> score_mistakes();
[[nodiscard, gnu::cold]] Mistakes<Game> search_mistakes();

}  // namespace skirmish::armies::wrong
