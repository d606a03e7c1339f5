#pragma once

#include <string>
#include <string_view>

#include "replay/reel.hpp"

namespace skirmish::app::gif {

inline constexpr Room room = {.frames = 200, .actors = 100'000};

/// The bytes of a GIF with a picture for each frame. `caveat` is drawn beside the round.
template <Battle Game>
[[nodiscard]] std::string animation(const Reel<Game>& reel, std::string_view caveat);

}  // namespace skirmish::app::gif
