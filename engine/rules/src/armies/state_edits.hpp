#pragma once

// The ways to make and change a state that every kind of round shares.

#include <cstdint>

#include "skirmish/armies/state.hpp"

namespace skirmish::armies {

/// Throws std::invalid_argument if both armies are empty.
void require_a_group(const Model& model);

/// Throws std::invalid_argument if the model breaks its other limits or invariants.
void validate(const Model& model);

/// The first state of a model that is valid.
[[nodiscard]] State state_of(const Model& model);

/// The state with this boost in place of the one that it had.
[[nodiscard]] State with_boost(State state, std::int64_t boost);

[[nodiscard]] bool is_an_army_gone(const State& state);

}  // namespace skirmish::armies
