#pragma once

#include <string_view>

#include "views/player_reel.hpp"

namespace skirmish::app {

inline constexpr Room terminal_room = {.frames = 20'000, .actors = 4'000'000};

/// Takes over the terminal until the user quits. `caveat` is shown beside the round. Throws
/// Interrupted.
template <Battle Game>
void play(const Reel<Game>& reel, std::string_view caveat);

}  // namespace skirmish::app
