#pragma once

// Shared with the program. This folder is not installed, and may change in any release.

#include <cstddef>
#include <string>
#include <string_view>

namespace skirmish::grammar {

/// The text as valid UTF-8 in which nothing can act on a terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// The terminal cells that printable text takes.
[[nodiscard]] std::size_t display_width(std::string_view text);

/// How many letters must be added, dropped, changed or swapped to turn one word into the other,
/// ignoring the case of ASCII letters.
[[nodiscard]] std::size_t typing_distance(std::string_view one, std::string_view other);

}  // namespace skirmish::grammar
