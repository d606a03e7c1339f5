#pragma once

// The rows of a map as they are drawn, and what their shape says about the file.

#include <cstddef>
#include <string>
#include <vector>

#include "skirmish/cave/model.hpp"
#include "source/source.hpp"

namespace skirmish::grammar {

struct DrawnRow {
  Span text;
  std::size_t line = 0;
  std::string squares;  ///< Each is '#', '.', 'E' or 'G'.

  [[nodiscard]] bool is_all_wall() const { return squares.find_first_not_of('#') == Span::npos; }
};

/// Gives the model, which has its units, the map that one or more rows draw. `body` holds them.
void draw_map(std::vector<DrawnRow> rows, Span body, cave::Model& model, Source& source);

}  // namespace skirmish::grammar
