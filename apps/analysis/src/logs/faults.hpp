#pragma once

// A cause, told as the decisions that went wrong.

#include "logs/departure.hpp"
#include "logs/engine_game.hpp"

namespace skirmish::logs {

/// Fills in a departure's faults, by their first round, and its candidates.
template <Battle Game>
void add_faults(Departure<Game>& departure, EngineGame<Game>& game, const ProvedDeparture& proved);

}  // namespace skirmish::logs
