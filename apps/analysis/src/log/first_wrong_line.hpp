#pragma once

// Where a log that is known to be wrong first shows it.

#include <cstdint>
#include <optional>
#include <span>

#include "log/reader.hpp"

namespace skirmish::logs {

struct WrongLine {
  Reading reading;  ///< Of the true battle. Its miss has the line.
  std::int64_t round = 0;
};

/// The earliest of some, and of those in one line the plainest to tell.
[[nodiscard]] std::optional<WrongLine> earliest_of(std::span<const WrongLine> lines);

/// The solver's own rules show what each number means, whose it is and in what order it comes. By
/// all those meanings, this is the first line that the true battle belies.
template <Battle Game>
[[nodiscard]] std::optional<WrongLine> first_wrong_line(Reader<Game>& reader, const Course& course,
                                                        const typename Game::Rules& theirs);

}  // namespace skirmish::logs
