#pragma once

#include <map>
#include <span>
#include <vector>

#include "report/document.hpp"
#include "skirmish/cave/model.hpp"

namespace skirmish::app {

/// A rectangle of squares.
struct Window {
  cave::Position corner;
  int width = 0;
  int height = 0;
};

/// All of the map if it is no larger than this, and otherwise the part around `focus`.
[[nodiscard]] Window window_on(const cave::Map& map, cave::Position focus, int width = 48,
                               int height = 48);

/// What to draw on a square in place of what is there.
using Marks = std::map<cave::Position, Span>;

/// The unit's letter in lower case, to set it apart from the others.
[[nodiscard]] Span highlighted(const cave::Unit& unit);

[[nodiscard]] doc::Map draw_map(const cave::Map& map, std::span<const cave::Unit> units,
                                Marks marks, Window window);

/// For each row, its units' hit points.
[[nodiscard]] std::vector<Text> hit_points_by_row(std::span<const cave::Unit> units, Window window);

}  // namespace skirmish::app
