#pragma once

#include <vector>

#include "report/comparison.hpp"

namespace skirmish::app {

/// The line as the log has it. Any of the answers that it holds is marked as a spoiler.
[[nodiscard]] Text quotation_of(const LogLine& line, std::span<const std::int64_t> answers);

/// The rules that explain the departure, without those that are broken only later.
template <Battle Game>
[[nodiscard]] std::vector<Rule> rules_at(const Departure<Game>& departure);

/// Where the log departs, and which decisions went wrong.
template <Battle Game>
void add_departure(Document& document, const ComparisonView<Game>& view);

}  // namespace skirmish::app
