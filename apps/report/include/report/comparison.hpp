#pragma once

#include <string>

#include "report/json.hpp"
#include "report/layout.hpp"
#include "skirmish/internal/comparison.hpp"

namespace skirmish::app {

template <Battle Game>
[[nodiscard]] std::string render(const Comparison<Game>& comparison,
                                 std::span<const Snapshot<Game>> log,
                                 const Scenario<Game>& scenario, Style style);

template <Battle Game>
[[nodiscard]] Json to_json(const Comparison<Game>& comparison);

}  // namespace skirmish::app
