#pragma once

// Where another solver's log first departs from the truth.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "skirmish/internal/snapshots.hpp"
#include "skirmish/internal/suspects.hpp"

namespace skirmish::app {

/// One battle of a log, as far as it agrees.
struct LoggedBattle {
  std::size_t line = 1;
  std::size_t snapshots = 0;
  std::size_t agreeing = 0;
  std::optional<std::int64_t> advantage;
  std::int64_t first_round = 0;  ///< Of those that agree.
  std::int64_t last_round = 0;
  bool is_misnumbered = false;  ///< Its states are right, but its numbers for the rounds are not.
};

template <Battle Game>
struct Departure {
  std::int64_t round = 0;  ///< The first whose result differs.
  Snapshot<Game> logged;
  Snapshot<Game> truth;
  typename Game::Rules rules;           ///< With the battle's advantage.
  std::vector<Suspect<Game>> suspects;  ///< Those that reproduce the whole logged battle.
};

template <Battle Game>
struct Comparison {
  std::vector<LoggedBattle> battles;  ///< Up to the one that departs.
  std::size_t battles_in_log = 0;
  std::optional<Departure<Game>> departure;
};

/// Unless `advantage_is_fixed`, each battle's attack power or boost is inferred.
template <Battle Game>
[[nodiscard]] Comparison<Game> compare(const Scenario<Game>& scenario,
                                       std::span<const Snapshot<Game>> log,
                                       bool advantage_is_fixed);

}  // namespace skirmish::app
