#pragma once

// Why each decision fell as it did. The events must have their reasons.

#include <string>

#include "report/layout.hpp"
#include "skirmish/internal/scenario.hpp"

namespace skirmish::app {

/// How much is drawn.
enum class Zoom : std::uint8_t { whole_round, one_actor };

[[nodiscard]] std::string explain(const Round<cave::Game>& round, const cave::Rules& rules,
                                  Zoom zoom, Style style);
[[nodiscard]] std::string explain(const Round<armies::Game>& round, const armies::Rules& rules,
                                  Zoom zoom, Style style);

/// One event, in full.
[[nodiscard]] std::string explain(const cave::Event& turn, const cave::State& before,
                                  const cave::Rules& rules, Style style);
[[nodiscard]] std::string explain(const armies::Event& event, const armies::State& before,
                                  const armies::Rules& rules, Style style);

}  // namespace skirmish::app
