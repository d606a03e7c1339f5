#pragma once

// The log shapes that solvers print, to the character. Each block ends in a blank line.

#include <string>

#include "skirmish/internal/scenario.hpp"

namespace skirmish::app {

/// What stands before the first round.
[[nodiscard]] std::string log_opening(const cave::State& first);
[[nodiscard]] std::string log_opening(const armies::State& first);

/// Armies' events must have their reasons.
[[nodiscard]] std::string log_round(const Round<cave::Game>& round, bool with_detail);
[[nodiscard]] std::string log_round(const Round<armies::Game>& round, bool with_detail);

[[nodiscard]] std::string log_closing(const cave::State& last, const cave::Rules& rules);
[[nodiscard]] std::string log_closing(const armies::State& last, const armies::Rules& rules);

}  // namespace skirmish::app
