#pragma once

// What the keys of the terminal player do.

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace skirmish::app {

struct Controls {
  std::size_t frame = 0;
  bool playing = true;
  int speed = 8;  ///< Frames a second; a power of two.
  int down = 0;   ///< How far the view is scrolled.
  int across = 0;
  std::string typed = {};  ///< The digits of a round to jump to.
  bool quit = false;

  bool operator==(const Controls&) const = default;
};

/// A speed at which so many frames take about half a minute, or less if they are few.
[[nodiscard]] int speed_for(std::size_t frames);

/// `rounds` holds the round of each frame.
[[nodiscard]] Controls after_key(Controls controls, std::string_view key,
                                 std::span<const std::int64_t> rounds);

[[nodiscard]] std::chrono::milliseconds tick_length(const Controls& controls);
[[nodiscard]] Controls after_tick(Controls controls, std::size_t frames);

}  // namespace skirmish::app
