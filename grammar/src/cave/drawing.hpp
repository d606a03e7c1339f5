#pragma once

// The rows of a map as they are drawn.

#include <cstddef>
#include <span>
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

using DrawnRows = std::span<const DrawnRow>;

/// Whether more lines stand before this row than between the first two.
[[nodiscard]] inline bool follows_a_gap(DrawnRows rows, std::size_t row) {
  return row >= 2 && rows[row].line - rows[row - 1].line > rows[1].line - rows[0].line;
}

/// Gives the model, which has its units, the map that one or more rows draw.
void draw_map(DrawnRows rows, cave::Model& model, Source& source);

}  // namespace skirmish::grammar
