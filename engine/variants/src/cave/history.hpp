#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "skirmish/cave/state.hpp"

namespace skirmish::cave {

/// What no rule of the puzzle needs to know of earlier rounds, but an overrule may.
struct History {
  struct Move {
    Position from;
    Position to;
  };

  std::vector<int> seniority;     ///< Each living unit's, in reading order; empty at first.
  std::optional<Move> last_move;  ///< The step of the last turn planned for the round before.
};

[[nodiscard]] inline History history_of(const State& state) {
  return state.history ? *state.history : History{};
}

[[nodiscard]] inline State with_history(State state, History history) {
  state.history = std::make_shared<const History>(std::move(history));
  return state;
}

}  // namespace skirmish::cave
