#pragma once

#include <string>

#include "report/comparison.hpp"

namespace skirmish::app {

/// "The third number in lines like line 7".
[[nodiscard]] std::string text_of(const LogField& field);
/// The line as the log has it, indented.
[[nodiscard]] std::string quotation_of(const LogLine& line, Style style);

/// Where the log departs, and which decisions went wrong.
template <Battle Game>
[[nodiscard]] std::string render_departure(const ComparisonView<Game>& view, Style style);

}  // namespace skirmish::app
