#pragma once

#include <map>
#include <span>
#include <string>

#include "report/layout.hpp"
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
using Marks = std::map<cave::Position, std::string>;

/// A character for each square. The units must be in reading order.
[[nodiscard]] Lines draw_map(const cave::Map& map, std::span<const cave::Unit> units,
                             const Marks& marks, Window window, Style style);

/// For each row, its units' hit points.
[[nodiscard]] Lines draw_hit_points(std::span<const cave::Unit> units, Window window, Style style);

/// The rows with their y before them, under two lines that give x.
[[nodiscard]] Lines with_axes(const Lines& rows, Window window, Style style);

}  // namespace skirmish::app
