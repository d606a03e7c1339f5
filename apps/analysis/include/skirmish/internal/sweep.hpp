#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "skirmish/internal/scenario.hpp"

namespace skirmish::app {

inline constexpr std::int64_t max_sweep_rows = 100'000;

template <Battle Game>
struct SweepRow {
  std::int64_t advantage = 0;
  typename Game::Outcome outcome;
  std::int64_t losses = 0;  ///< The elves, or the immune system's units, that died.
  bool wins = false;        ///< Part 2 would accept it.
};

template <Battle Game>
struct Sweep {
  std::optional<std::int64_t> least_win;  ///< Of all advantages, not only those in the rows.
  std::vector<SweepRow<Game>> rows;

  /// A failure above a win, which misleads a bisection.
  [[nodiscard]] bool is_trap(const SweepRow<Game>& row) const {
    return !row.wins && least_win && row.advantage > *least_win;
  }
};

/// An end that is not given is chosen to take in the least win and what lies around it.
template <Battle Game>
[[nodiscard]] Sweep<Game> sweep(const Scenario<Game>& scenario,
                                std::optional<std::int64_t> from = {},
                                std::optional<std::int64_t> to = {});

}  // namespace skirmish::app
