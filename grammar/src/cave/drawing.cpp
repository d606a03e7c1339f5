#include "cave/drawing.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "cave/checks.hpp"
#include "cave/shape.hpp"

namespace skirmish::grammar {
namespace {

std::size_t length_of(const DrawnRow& row) { return row.squares.size(); }

void check_lengths(DrawnRows rows, Source& source) {
  const auto odd = std::ranges::adjacent_find(rows, std::ranges::not_equal_to{}, length_of);
  if (odd == rows.end()) {
    return;
  }
  const auto next = static_cast<std::size_t>(odd - rows.begin()) + 1;
  const bool is_new_map = next >= 2 && next + 2 < rows.size() &&
                          length_of(rows[next]) == length_of(rows[next + 1]) &&
                          length_of(rows[next]) == length_of(rows[next + 2]);
  if (is_new_map &&
      (follows_a_gap(rows, next) || (odd->is_all_wall() && rows[next].is_all_wall()))) {
    source.abandon(rows[next].text, second_puzzle());
  }
  std::map<std::size_t, int> rows_by_length;
  for (const DrawnRow& row : rows) {
    ++rows_by_length[length_of(row)];
  }
  const std::size_t width = length_of(*std::ranges::max_element(
      rows, {}, [&](const DrawnRow& row) { return rows_by_length[length_of(row)]; }));
  for (const DrawnRow& row : rows) {
    if (const std::size_t length = length_of(row); length != width) {
      Diagnostic error = wrong_row_length(length, width);
      if (length < width && (&row == &rows.front() || &row == &rows.back())) {
        error.suggestion = std::string("the map may be cut off at the ") +
                           (&row == &rows.front() ? "top" : "bottom");
      }
      const bool can_point = length > width && row.text.size() == length;
      source.report(can_point ? row.text.substr(width) : end_of(row.text), std::move(error));
    }
  }
}

}  // namespace

void draw_map(DrawnRows rows, cave::Model& model, Source& source) {
  check_lengths(rows, source);
  if (source.has_errors()) {
    return;
  }
  model.map = {static_cast<int>(length_of(rows.front())), static_cast<int>(rows.size()), {}};
  model.map.squares.resize(length_of(rows.front()) * rows.size());
  auto square = model.map.squares.begin();
  for (const DrawnRow& row : rows) {
    square = std::ranges::transform(row.squares, square, terrain_of).out;
  }
  if (auto fault = fault_in_shape(rows)) {
    source.report(rows[fault->row].text, std::move(fault->diagnostic));
  }
  if (model.units.empty()) {
    source.report(rows.front().text, no_units());
  }
}

}  // namespace skirmish::grammar
