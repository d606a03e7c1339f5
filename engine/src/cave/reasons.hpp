#pragma once

// Works out, for an observer who wants them, the alternatives that the decisions passed over.

#include <span>

#include "cave/field.hpp"
#include "cave/flood.hpp"
#include "skirmish/cave/events.hpp"

namespace skirmish::cave {

/// The squares that a unit's search for a destination turned up.
struct Route {
  std::span<const Square> in_range;
  std::span<const Square> chosen;
};

/// Notes where the unit on `from` could go. Call it before the unit moves. `flood` is scratch
/// space.
void note_route(Reasons& reasons, const Field& field, Square from, Route route, Flood& flood);

/// Notes whom `attacker` could strike. Call it before the blow.
void note_victims(Reasons& reasons, Field& field, const Fighter& attacker);

}  // namespace skirmish::cave
