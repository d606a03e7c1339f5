#pragma once

// A battle made ready for playing: what the terminal, the page and the GIF have in common.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "skirmish/internal/scenario.hpp"

namespace skirmish::app {

/// How much of a battle a view has room for.
struct Room {
  std::size_t frames = 0;
  std::size_t actors = 0;  ///< Units or groups, summed over the frames.
};

template <Battle Game>
struct Reel {
  using State = typename Game::State;

  Scenario<Game> scenario;
  std::vector<State> frames;
  std::vector<std::int64_t> rounds;  ///< That each frame follows, whether or not it counts.
  std::int64_t stride = 1;
  std::string setting;  ///< Such as "boost 12"; empty for the battle as it is written.
  std::string verdict;
  std::optional<std::int64_t> answer;
};

template <Battle Game>
[[nodiscard]] Reel<Game> reel_of(const Scenario<Game>& scenario, Room room);

/// "thinned to one round in 12", or nothing for a stride of 1.
[[nodiscard]] std::string thinning(std::int64_t stride);

/// The units of each group that `first` has on this side; 0 for those that `now` lacks.
[[nodiscard]] std::vector<std::int64_t> census(const armies::Model& first, const armies::Model& now,
                                               armies::Side side);

/// The units of the largest group, which sets the scale of the bars.
[[nodiscard]] std::int64_t largest_group(const armies::Model& model);

/// So much of `whole` as `value` is of `most`, rounded up so that the living never vanish.
[[nodiscard]] int share_of(int whole, std::int64_t value, std::int64_t most);

}  // namespace skirmish::app
