#pragma once

// A battle made ready for playing: what the terminal, the page and the GIF have in common.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "skirmish/internal/scenario.hpp"

namespace skirmish::app {

/// How much of a battle a view has room for.
struct Room {
  std::size_t frames = 0;
  std::size_t actors = 0;              ///< Units or groups, summed over the frames.
  std::size_t actors_with_events = 0;  ///< A frame with no more than these gets its events.
};

template <Battle Game>
struct Recording {
  using State = typename Game::State;

  typename Game::Model model;  ///< As the rules read it, with any attack power or boost.
  std::optional<std::int64_t> advantage;
  /// From the first state to the last, evenly spaced. Armies' frames may differ in their slots, so
  /// read them by `model_of`.
  std::vector<State> frames;
  std::vector<std::vector<typename Game::Event>> events;  ///< Of the round after each frame.
  std::vector<std::int64_t> rounds;  ///< That each frame follows, whether or not it counts.
  std::int64_t stride = 1;           ///< Rounds from one frame to the next.
  typename Game::Outcome outcome;
};

template <Battle Game>
[[nodiscard]] Recording<Game> recording_of(const Scenario<Game>& scenario, Room room);

}  // namespace skirmish::app
