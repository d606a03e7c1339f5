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

Span highlighted(const cave::Unit& unit) {
  return {unit.side == cave::Side::elves ? "e" : "g", Ink::reversed};
}

doc::Map draw_map(const cave::Map& map, std::span<const cave::Unit> units, Marks marks,
                  Window window) {
  for (const cave::Unit& unit : units) {
    marks.emplace(unit.position, Span{std::string(letter_of(unit.side)), ink_of(unit.side)});
  }
  doc::Map drawn = {"", window.corner.x, window.corner.y};
  for (int y = window.corner.y; y < window.corner.y + window.height; ++y) {
    std::vector<Span>& row = drawn.squares.emplace_back();
    for (int x = window.corner.x; x < window.corner.x + window.width; ++x) {
      if (const auto mark = marks.find({x, y}); mark != marks.end()) {
        row.push_back(mark->second);
      } else {
        row.push_back(map.is_wall({x, y}) ? Span{"#", Ink::wall} : Span{".", Ink::floor});
      }
    }
  }
  return drawn;
}

std::vector<Text> hit_points_by_row(std::span<const cave::Unit> units, Window window) {
  std::vector<Text> rows(static_cast<std::size_t>(window.height));
  for (const cave::Unit& unit : units) {
    const cave::Position at = {unit.position.x - window.corner.x,
                               unit.position.y - window.corner.y};
    if (at.x >= 0 && at.x < window.width && at.y >= 0 && at.y < window.height) {
      Text& row = rows[static_cast<std::size_t>(at.y)];
      row += phrase("{}{}({})", row.empty() ? "" : ", ",
                    Text(ink_of(unit.side), letter_of(unit.side)), unit.hit_points);
    }
  }
  return rows;
}

}  // namespace skirmish::app
