#pragma once

#include <string>

#include "report/layout.hpp"
#include "skirmish/sweep.hpp"

namespace skirmish::app {

/// A table, in which equal outcomes share a line.
template <Battle Game>
[[nodiscard]] std::string render(const Sweep<Game>& sweep, Style style);

template <Battle Game>
[[nodiscard]] std::string json_line_of(const std::string& file, const Sweep<Game>& sweep);

}  // namespace skirmish::app
