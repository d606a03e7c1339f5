#pragma once

#include <string_view>

#include "replay/controls.hpp"
#include "replay/gauges.hpp"
#include "report/layout.hpp"

namespace skirmish::app {

inline constexpr Room terminal_room = {.frames = 20'000, .actors = 4'000'000};

struct Screenful {
  Lines lines;
  Controls controls;  ///< With their scrolling held within the battle.
};

/// What the terminal player shows. `caveat` stands beside the round.
template <Battle Game>
[[nodiscard]] Screenful screenful(const Recording<Game>& recording, Controls controls,
                                  std::string_view caveat, Size size, Style style);

}  // namespace skirmish::app
