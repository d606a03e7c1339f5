#pragma once

// Why each decision fell as it did. The events must have their reasons.

#include <string>

#include "report/layout.hpp"
#include "skirmish/explain.hpp"

namespace skirmish::app {

[[nodiscard]] std::string render(const Explanation<cave::Game>& explanation, Style style);
[[nodiscard]] std::string render(const Explanation<armies::Game>& explanation, Style style);

/// One event, in full.
[[nodiscard]] std::string explain(const cave::Event& turn, const cave::State& before, Style style);
[[nodiscard]] std::string explain(const armies::Event& event, const armies::State& before,
                                  Style style);

}  // namespace skirmish::app
