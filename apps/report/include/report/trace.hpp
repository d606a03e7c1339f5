#pragma once

#include <string>

#include "skirmish/trace.hpp"

namespace skirmish::app {

/// In the log shapes that solvers print, with the summary if the battle ends here. Armies' events
/// must have their reasons. `with_detail` adds a line for each event.
template <Battle Game>
[[nodiscard]] std::string log_of(const Round<Game>& round, bool with_detail);

/// What stands before the first round of a log.
template <Battle Game>
[[nodiscard]] std::string log_of_opening(const Round<Game>& opening);

template <Battle Game>
[[nodiscard]] std::string json_line_of(std::int64_t number, const Round<Game>& round);

}  // namespace skirmish::app
