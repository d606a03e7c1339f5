#pragma once

// The mistakes against each rule, each from the file of that name. These run once, so they are
// not worth optimising.

#include "mistake_list.hpp"
#include "skirmish/cave/round.hpp"

namespace skirmish::cave::wrong {

[[nodiscard, gnu::cold]] Mistakes<Game> reading_mistakes();
[[nodiscard, gnu::cold]] Mistakes<Game> turn_order_mistakes();
[[nodiscard, gnu::cold]] Mistakes<Game> when_to_move_mistakes();
[[nodiscard, gnu::cold]] Mistakes<Game> obstacles_mistakes();
[[nodiscard, gnu::cold]] Mistakes<Game> destination_mistakes();
[[nodiscard, gnu::cold]] Mistakes<Game> step_mistakes();
[[nodiscard, gnu::cold]] Mistakes<Game> victim_mistakes();
[[nodiscard, gnu::cold]] Mistakes<Game> damage_mistakes();
[[nodiscard, gnu::cold]] Mistakes<Game> death_mistakes();
[[nodiscard, gnu::cold]] Mistakes<Game> ending_mistakes();
[[nodiscard, gnu::cold]] Mistakes<Game> score_mistakes();
[[nodiscard, gnu::cold]] Mistakes<Game> search_mistakes();

}  // namespace skirmish::cave::wrong
