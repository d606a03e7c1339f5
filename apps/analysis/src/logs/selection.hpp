#pragma once

// Which of the many matches of a battle are more than chance.

#include <cstdint>
#include <vector>

#include "logs/battle_match.hpp"

namespace skirmish::logs {

/// The best matches of each slice that has one with so many bits, or a summary. The strongest slice
/// comes first.
[[nodiscard]] std::vector<SliceMatches> select_matches(std::vector<Match> matches,
                                                       std::int64_t least_bits);

}  // namespace skirmish::logs
