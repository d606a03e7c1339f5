#pragma once

// What the words of a log suggest. It is only ever a reason to try something.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "log/reading.hpp"

namespace skirmish::logs {

/// Numbers that may be the attack power or boost of a battle whose first value is in line `begin`,
/// when the battle before ended before line `from`. The likeliest come first.
[[nodiscard]] std::vector<std::int64_t> mentions(const grammar::Log& log, std::size_t from,
                                                 std::size_t begin);

/// Whether the log has a number for each round that the reading verified, and they do not count up
/// one by one.
[[nodiscard]] bool is_misnumbered(const Reading& reading);

}  // namespace skirmish::logs
