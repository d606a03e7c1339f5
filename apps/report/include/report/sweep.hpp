#pragma once

#include <string>

#include "report/document.hpp"
#include "skirmish/sweep.hpp"

namespace skirmish::app {

/// A table, in which equal outcomes share a line.
template <Battle Game>
[[nodiscard]] Document document_of(const Sweep<Game>& sweep);

template <Battle Game>
[[nodiscard]] std::string json_line_of(const std::string& file, const Sweep<Game>& sweep);

}  // namespace skirmish::app
