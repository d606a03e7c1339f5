#pragma once

// The ways to make and change a state that every kind of round shares.

#include <cstdint>

#include "skirmish/cave/state.hpp"

namespace skirmish::cave {

/// The least values that a model may hold.
struct Minimums {
  int units = 1;
  int hit_points = 1;
};

/// Throws std::invalid_argument if the model breaks its limits or invariants.
void validate(const Model& model, Minimums least = {});

/// The first state of a model that is valid.
[[nodiscard]] State state_of(Model model);

[[nodiscard]] std::int64_t count_units(const State& state, Side side);

/// The state with this attack power in place of the own of each unit of a side.
[[nodiscard]] State with_attack_power(State state, Side side, std::int64_t power);

[[noreturn]] void refuse_more_rounds();

/// Throws LimitReached past `max_rounds`.
inline void count_full_round(State& state) {
  if (++state.rounds > max_rounds) {
    refuse_more_rounds();
  }
}

}  // namespace skirmish::cave
