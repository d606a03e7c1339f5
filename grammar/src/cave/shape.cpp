#include "cave/shape.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "source/findings.hpp"

namespace skirmish::grammar {
namespace {

/// The height and the width of every real map.
constexpr std::size_t real_side = 32;
/// A map with fewer rows is likely to be an example, drawn with as little wall as will do.
constexpr std::size_t fewest_rows_of_a_large_map = 8;

std::size_t width_of(DrawnRows rows) { return rows.front().squares.size(); }

bool has_square(DrawnRows rows, char square) {
  return std::ranges::any_of(
      rows, [&](const DrawnRow& row) { return row.squares.find(square) != Span::npos; });
}

bool has_both_sides(DrawnRows rows) { return has_square(rows, 'E') && has_square(rows, 'G'); }

bool is_closed_above_and_below(DrawnRows rows) {
  return rows.front().is_all_wall() && rows.back().is_all_wall();
}

/// Two walled boxes, one above the other, each with a battle of its own.
std::optional<RowFault> second_box(DrawnRows rows) {
  if (!is_closed_above_and_below(rows)) {
    return std::nullopt;
  }
  for (std::size_t row = 2; row < rows.size(); ++row) {
    const bool begins_box =
        rows[row].is_all_wall() && rows[row - 1].is_all_wall() && !rows[row - 2].is_all_wall();
    if (begins_box && has_both_sides(rows.first(row)) && has_both_sides(rows.subspan(row))) {
      return RowFault{row, second_puzzle()};
    }
  }
  return std::nullopt;
}

/// Whether the lower half of the rows is a copy of the upper half.
bool halves_are_equal(DrawnRows rows) {
  return std::ranges::equal(rows.first(rows.size() / 2), rows.last(rows.size() / 2), {},
                            &DrawnRow::squares, &DrawnRow::squares);
}

/// Narrow rows without a unit may well be equal by chance.
bool is_pasted_twice(DrawnRows rows) {
  const bool is_wide = 2 * width_of(rows) >= real_side;
  return halves_are_equal(rows) &&
         (has_square(rows, 'E') || has_square(rows, 'G') || (is_wide && has_square(rows, '.')));
}

Diagnostic repeated_rows(std::string message) {
  return {.code = "cut-off",
          .message = std::move(message),
          .suggestion = "keep one whole copy of the map or, if it is meant so, give it as JSON"};
}

/// The map's top and then all of it, or all of it and then its bottom.
std::optional<RowFault> part_beside_the_whole(DrawnRows rows) {
  const bool is_large = rows.size() >= fewest_rows_of_a_large_map;
  for (std::size_t count = 2; 2 * count <= rows.size(); ++count) {
    if (rows.front().is_all_wall() && is_pasted_twice(rows.first(2 * count))) {
      return RowFault{count,
                      repeated_rows("the map begins again here: the " + counted(count, "row") +
                                    " above are a copy that is cut off at the bottom")};
    }
    if (is_large && rows.back().is_all_wall() && is_pasted_twice(rows.last(2 * count))) {
      return RowFault{rows.size() - count,
                      repeated_rows("the map has ended: the " + counted(count, "row") +
                                    " from here on are a copy that is cut off at the top")};
    }
  }
  return std::nullopt;
}

/// A real map that was pasted in two parts, with some rows in both.
std::optional<RowFault> overlapping_parts(DrawnRows rows) {
  constexpr std::size_t fewest_rows_beyond_chance = 3;
  if (width_of(rows) != real_side || rows.size() <= real_side) {
    return std::nullopt;
  }
  const std::size_t count = rows.size() - real_side;
  for (std::size_t first = 0; first + (2 * count) <= rows.size(); ++first) {
    if (!halves_are_equal(rows.subspan(first, 2 * count))) {
      continue;
    }
    std::set<std::string_view> distinct;
    for (const DrawnRow& row : rows.subspan(first, count)) {
      distinct.insert(row.squares);
    }
    if (distinct.size() >= fewest_rows_beyond_chance) {
      return RowFault{first + count, repeated_rows("the " + counted(count, "row") +
                                                   " from here on repeat those above them")};
    }
  }
  return std::nullopt;
}

/// A map is walled all round or not at all, unless it is small.
std::optional<RowFault> missing_wall(DrawnRows rows) {
  struct Opening {
    std::string_view side;
    std::size_t row = 0;
  };
  std::vector<Opening> openings;
  if (!rows.front().is_all_wall()) {
    openings.push_back({"top", 0});
  }
  if (!rows.back().is_all_wall()) {
    openings.push_back({"bottom", rows.size() - 1});
  }
  const std::size_t open_ends = openings.size();
  const auto check_column = [&](std::string_view side, std::size_t x) {
    const auto open =
        std::ranges::find_if(rows, [&](const DrawnRow& row) { return row.squares[x] != '#'; });
    if (open != rows.end()) {
      openings.push_back({side, static_cast<std::size_t>(open - rows.begin())});
    }
  };
  check_column("left", 0);
  check_column("right", width_of(rows) - 1);
  constexpr std::size_t sides_of_a_map = 4;
  if (openings.empty() || openings.size() == sides_of_a_map) {
    return std::nullopt;
  }

  const bool is_strip_of_a_real_map = width_of(rows) == real_side && openings.size() == open_ends;
  const bool is_cut =
      rows.size() >= fewest_rows_of_a_large_map || (is_strip_of_a_real_map && rows.size() > 1);
  const bool may_be_cut = is_strip_of_a_real_map || (openings.size() == 1 && rows.size() > 2);
  if (!is_cut && !may_be_cut) {
    return std::nullopt;
  }
  std::string sides;
  for (const Opening& opening : openings) {
    sides += (sides.empty() ? "the " : " and the ") + std::string(opening.side);
  }
  return RowFault{openings.front().row,
                  {.severity = is_cut ? Severity::error : Severity::warning,
                   .code = "cut-off",
                   .message = std::string(is_cut ? "the map is" : "the map may be") +
                              " cut off: its wall is missing at " + sides,
                   .suggestion = "copy the whole input again or, if the map is meant so, draw "
                                 "that wall or give the map as JSON"}};
}

/// Where no wall shows the end of a map, a blank line does.
std::optional<RowFault> second_open_map(DrawnRows rows) {
  if (is_closed_above_and_below(rows)) {
    return std::nullopt;
  }
  for (std::size_t row = 1; row < rows.size(); ++row) {
    if (follows_a_gap(rows, row)) {
      return RowFault{row, second_puzzle()};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<RowFault> fault_in_shape(DrawnRows rows) {
  for (const auto find_fault :
       {second_box, part_beside_the_whole, overlapping_parts, second_open_map, missing_wall}) {
    if (auto fault = find_fault(rows)) {
      return fault;
    }
  }
  return std::nullopt;
}

}  // namespace skirmish::grammar
