#pragma once

#include <cstdint>
#include <optional>

#include "skirmish/solve.hpp"

namespace skirmish::app {

/// What a known mistake does on its own small input.
struct Demonstration {
  int part = 1;
  std::optional<std::int64_t> right;
  std::optional<std::int64_t> wrong;  ///< Nothing if it never ends.
};

template <class Rules>
[[nodiscard]] Demonstration demonstrate(const Mistake<Rules>& mistake);

}  // namespace skirmish::app
