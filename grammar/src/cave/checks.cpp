#include "cave/checks.hpp"

#include <algorithm>
#include <string>

namespace skirmish::grammar {
namespace {

bool is_all_wall(const cave::Map& map, int y) {
  const auto row =
      std::span(map.squares).subspan(map.index_of({0, y}), static_cast<std::size_t>(map.width));
  return std::ranges::find(row, cave::Terrain::floor) == row.end();
}

bool has_both_sides(std::span<const cave::Unit> units) {
  return std::ranges::adjacent_find(units, std::ranges::not_equal_to{}, &cave::Unit::side) !=
         units.end();
}

}  // namespace

Diagnostic wrong_row_length(std::size_t length, std::size_t width) {
  return {.code = "row-length",
          .message = std::string("this row is too ") + (length < width ? "short" : "long") +
                     ": it has " + counted(length, "square") + ", and the map is " +
                     std::to_string(width) + " wide",
          .reading = "a row of the map",
          .expected = counted(width, "square"),
          .found = counted(length, "square")};
}

Diagnostic no_units() {
  return {.code = "no-units", .message = "the map has no unit: no elf ('E') and no goblin ('G')"};
}

Diagnostic map_too_large() {
  return over_limit("squares along a side of the map", cave::max_side_length);
}

Diagnostic too_many_units() { return over_limit("units in a cave", cave::max_units); }

bool splits_in_two(const cave::Model& model, int y) {
  const cave::Map& map = model.map;
  if (y < 1 || y >= map.height || !is_all_wall(map, y) || !is_all_wall(map, y - 1) ||
      !is_all_wall(map, 0) || !is_all_wall(map, map.height - 1)) {
    return false;
  }
  const auto lower =
      std::ranges::lower_bound(model.units, cave::Position{0, y}, {}, &cave::Unit::position);
  return has_both_sides({model.units.begin(), lower}) && has_both_sides({lower, model.units.end()});
}

bool looks_doubled(const cave::Model& model) {
  return model.map.height % 2 == 0 && splits_in_two(model, model.map.height / 2);
}

}  // namespace skirmish::grammar
