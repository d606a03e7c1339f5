#pragma once

// Why each decision of a round fell as it did.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

#include "skirmish/trace.hpp"

namespace skirmish {

/// A unit, by the square on which it begins a round; or a group.
template <Battle Game>
using Actor = std::conditional_t<std::same_as<Game, cave::Game>, cave::Position, armies::GroupId>;

/// Each event's reasons list all other actors, so a whole round grows with their square.
inline constexpr std::size_t max_actors_explained = 1000;

template <Battle Game>
struct ExplainOptions {
  typename Game::Rules rules = {};
  std::optional<std::int64_t> round = {};  ///< By default, the first.
  std::optional<Actor<Game>> actor = {};   ///< Keeps only the events that concern it.
  SolverOptions solver = {};
};

template <Battle Game>
struct Explanation {
  Round<Game> round;                 ///< Its events have their reasons.
  std::optional<Actor<Game>> actor;  ///< The one that was asked about.
  /// Each way in which the round left the puzzle's rules, whether or not its event was kept.
  std::vector<Overruled> overruled;
  /// The outcome if, from the same state, a round by the puzzle's rules would end the battle.
  std::optional<typename Game::Outcome> true_outcome;
};

/// Throws std::invalid_argument if the battle has no such round, and std::length_error for a whole
/// round of more than `max_actors_explained`.
[[nodiscard]] Explanation<cave::Game> explain(const cave::Model& model,
                                              const ExplainOptions<cave::Game>& options = {});
[[nodiscard]] Explanation<armies::Game> explain(const armies::Model& model,
                                                const ExplainOptions<armies::Game>& options = {});

}  // namespace skirmish
