#pragma once

#include <string>
#include <string_view>

#include "report/layout.hpp"
#include "skirmish/check.hpp"

namespace skirmish::app {

[[nodiscard]] std::string_view name_of(Standing standing);

/// With `hides_truth`, nothing tells the answers to the user's real input.
template <Battle Game>
[[nodiscard]] std::string render(const Examination<Game>& result, bool hides_truth, Style style);

template <Battle Game>
[[nodiscard]] std::string json_line(const Examination<Game>& result, bool hides_truth);

}  // namespace skirmish::app
