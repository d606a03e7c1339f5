#pragma once

// The outcome at each attack power or boost of a range.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "skirmish/solve.hpp"

namespace skirmish {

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
  /// If a limit of the game, such as that on damage, hid the least win or some rows: which.
  std::optional<std::string> limit;

  /// A failure above a win, which misleads a bisection.
  [[nodiscard]] bool is_trap(const SweepRow<Game>& row) const {
    return !row.wins && least_win && row.advantage > *least_win;
  }
};

/// An end that is not given is chosen to take in the least win and what lies around it.
template <Battle Game>
struct SweepOptions {
  typename Game::Rules rules = {};
  std::optional<std::int64_t> from = {};
  std::optional<std::int64_t> to = {};
  SolverOptions solver = {};
};

/// Throws std::invalid_argument for a range that is empty, or longer than `max_sweep_rows`.
[[nodiscard]] Sweep<cave::Game> sweep(const cave::Model& model,
                                      const SweepOptions<cave::Game>& options = {});
[[nodiscard]] Sweep<armies::Game> sweep(const armies::Model& model,
                                        const SweepOptions<armies::Game>& options = {});

}  // namespace skirmish
