#pragma once

// Looks for the changes to the rules under which a logged battle is right.

#include <cstdint>
#include <vector>

#include "log/amendments.hpp"
#include "log/reader.hpp"

namespace skirmish::logs {

template <Battle Game>
struct Theory {
  /// For each thing that went wrong, the amendments that explain it equally well. The first of each
  /// is in `rules`.
  std::vector<std::vector<Amendment<Game>>> steps = {};
  typename Game::Rules rules = {};
  std::int64_t gain = 0;        ///< In evidence, over the true rules.
  std::int64_t last_round = 0;  ///< That it reproduces.
  bool is_complete = false;
};

template <Battle Game>
[[nodiscard]] Theory<Game> inquire(Reader<Game>& reader, const Course& course);

}  // namespace skirmish::logs
