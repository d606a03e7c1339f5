#pragma once

// The first runs of a check: where the solver's answers stand, and whether one of them is of a
// battle at an attack power or boost that its owner has set by hand.

#include <cstddef>
#include <optional>
#include <vector>

#include "check/run_history.hpp"

namespace skirmish::app {

struct Calibration {
  std::vector<std::size_t> probes;  ///< The plain inputs that the solver was run on.
  std::optional<HandSet> hand_set;
  /// It is part 2, and stands beside a part 1. Otherwise the true answers of the predictions are
  /// now those at that advantage.
  bool is_hand_set_a_breach = false;
};

/// Teaches the history's reader, and gives the history the bound of a hand-set advantage.
template <Battle Game>
[[nodiscard]] Calibration calibrate(const std::vector<typename Game::Model>& plain_inputs,
                                    const CheckOptions<Game>& options, RunHistory<Game>& history,
                                    Predictions<Game>& predictions);

}  // namespace skirmish::app
