#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "gif/canvas.hpp"

namespace skirmish::app::gif {

struct Picture {
  Canvas canvas;
  int centiseconds = 0;
};

/// A GIF that loops. It asks for each picture once, in order; there is at least one, and all are of
/// one size.
[[nodiscard]] std::string encode(std::size_t pictures,
                                 const std::function<Picture(std::size_t index)>& picture_at);

}  // namespace skirmish::app::gif
