#pragma once

// Where two sets of rules first make one battle go two ways.

#include <cstdint>
#include <optional>

#include "skirmish/internal/scenario.hpp"

namespace skirmish::app {

template <Battle Game>
struct Divergence {
  typename Game::State before;  ///< The last state that both reach.
  /// The first events of the next round that differ, with their reasons. One may have none left.
  std::optional<typename Game::Event> right;
  std::optional<typename Game::Event> wrong;
};

/// Only a round that ends differently counts.
template <Battle Game>
[[nodiscard]] std::optional<Divergence<Game>> first_divergence(const Scenario<Game>& right,
                                                               const typename Game::Rules& wrong);

}  // namespace skirmish::app
