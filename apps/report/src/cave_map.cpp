#include "report/cave_map.hpp"

#include <algorithm>

#include "report/format.hpp"
#include "report/words.hpp"

namespace skirmish::app {

Window window_on(const cave::Map& map, cave::Position focus, int width, int height) {
  width = std::min(width, map.width);
  height = std::min(height, map.height);
  return {{std::clamp(focus.x - (width / 2), 0, map.width - width),
           std::clamp(focus.y - (height / 2), 0, map.height - height)},
          width,
          height};
}

Lines draw_map(const cave::Map& map, std::span<const cave::Unit> units, const Marks& marks,
               Window window, Style style) {
  Lines rows;
  for (int y = window.corner.y; y < window.corner.y + window.height; ++y) {
    std::string& row = rows.emplace_back();
    for (int x = window.corner.x; x < window.corner.x + window.width; ++x) {
      const cave::Position at = {x, y};
      const auto unit = std::ranges::lower_bound(units, at, {}, &cave::Unit::position);
      if (const auto mark = marks.find(at); mark != marks.end()) {
        row += mark->second;
      } else if (unit != units.end() && unit->position == at) {
        row += style(ink_of(unit->side), letter_of(unit->side));
      } else {
        row += map.is_wall(at) ? "#" : style(Ink::faint, ".");
      }
    }
  }
  return rows;
}

Lines draw_hit_points(std::span<const cave::Unit> units, Window window, Style style) {
  Lines rows(static_cast<std::size_t>(window.height));
  for (const cave::Unit& unit : units) {
    const cave::Position at = {unit.position.x - window.corner.x,
                               unit.position.y - window.corner.y};
    if (at.x >= 0 && at.x < window.width && at.y >= 0 && at.y < window.height) {
      std::string& row = rows[static_cast<std::size_t>(at.y)];
      row += formatted("{}{}({})", row.empty() ? "" : ", ",
                       style(ink_of(unit.side), letter_of(unit.side)), unit.hit_points);
    }
  }
  return rows;
}

Lines with_axes(const Lines& rows, Window window, Style style) {
  const std::size_t margin = std::to_string(window.corner.y + window.height - 1).size();
  std::string tens;
  std::string ones(margin + 1, ' ');
  for (int x = window.corner.x; x < window.corner.x + window.width; ++x) {
    if (x % 10 == 0 && x > 0) {
      tens = padded(tens, ones.size()) + std::to_string(x);
    }
    ones += std::to_string(x % 10);
  }
  Lines lines = {style(Ink::faint, tens), style(Ink::faint, ones)};
  for (int y = window.corner.y; const std::string& row : rows) {
    lines.push_back(style(Ink::faint, formatted("{:>{}} ", y++, margin)) + row);
  }
  return lines;
}

}  // namespace skirmish::app
