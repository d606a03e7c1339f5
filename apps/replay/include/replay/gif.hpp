#pragma once

#include <string>
#include <string_view>

#include "replay/gauges.hpp"

namespace skirmish::app::gif {

/// Blows are too small to see among many actors.
inline constexpr Room room = {.frames = 200, .actors = 100'000, .actors_with_events = 200};

/// The bytes of a GIF with a picture for each frame. `caveat` is drawn beside the round.
template <Battle Game>
[[nodiscard]] std::string animation(const Recording<Game>& recording, std::string_view caveat);

}  // namespace skirmish::app::gif
