#include "cave/drawing.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <utility>

#include "cave/checks.hpp"

namespace skirmish::grammar {
namespace {

using DrawnRows = std::span<const DrawnRow>;

std::size_t length_of(const DrawnRow& row) { return row.squares.size(); }

/// Whether more lines stand before this row than between the first two.
bool follows_a_gap(DrawnRows rows, std::size_t row) {
  return row >= 2 && rows[row].line - rows[row - 1].line > rows[1].line - rows[0].line;
}

/// One row may push its last wall out by a square, if it has no unit that a slip could have
/// displaced. The map is then read as it is drawn, since all outside it is wall.
void wall_in_a_nook(std::span<DrawnRow> rows, Source& source) {
  const std::size_t width = length_of(rows.front());
  const auto is_usual = [&](const DrawnRow& row) {
    return length_of(row) == width && row.squares.ends_with('#');
  };
  const auto odd = std::ranges::find_if_not(rows, is_usual);
  if (odd == rows.end() || length_of(*odd) != width + 1 || !odd->squares.ends_with("..#") ||
      odd->squares.find_first_of("EG") != Span::npos ||
      !std::all_of(odd + 1, rows.end(), is_usual)) {
    return;
  }
  Diagnostic warning = wrong_row_length(width + 1, width);
  warning.severity = Severity::warning;
  warning.suggestion =
      "it was read as drawn, as a nook in the wall; if that is a slip, the answers may be wrong";
  source.report(odd->text.substr(width), std::move(warning));
  for (DrawnRow& row : rows) {
    row.squares.resize(width + 1, '#');
  }
}

void check_lengths(DrawnRows rows, Span body, Source& source) {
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
      const bool ends_input = end_of(row.text).data() == end_of(body).data();
      error.suggestion = ends_input && length < width ? "the file may have been cut off" : "";
      const bool can_point = length > width && row.text.size() == length;
      source.report(can_point ? row.text.substr(width) : end_of(row.text), std::move(error));
    }
  }
}

void check_single_puzzle(DrawnRows rows, const cave::Model& model, Source& source) {
  if (looks_doubled(model)) {
    source.abandon(rows[rows.size() / 2].text, second_puzzle());
  }
  for (std::size_t row = 1; row < rows.size(); ++row) {
    if (follows_a_gap(rows, row) && splits_in_two(model, static_cast<int>(row))) {
      source.abandon(rows[row].text, second_puzzle());
    }
  }
  const bool is_walled = rows.front().is_all_wall() && rows.back().is_all_wall();
  for (std::size_t row = 1; row < rows.size(); ++row) {
    if (rows[row].is_all_wall() ? splits_in_two(model, static_cast<int>(row))
                                : !is_walled && follows_a_gap(rows, row)) {
      source.report(rows[row].text,
                    {.severity = Severity::warning,
                     .code = "two-puzzles",
                     .message = "a second puzzle may begin here; all rows were read as one map"});
      return;
    }
  }
}

/// A map is walled all round, or hardly at all. One open side is the sign of a bad copy.
void check_walls(DrawnRows rows, Source& source) {
  struct Edge {
    std::string side;
    std::string lines;
    Span opening;  ///< Empty if it is walled.
  };
  const auto first_open = [](DrawnRows among, const auto& is_walled) {
    const auto open = std::ranges::find_if_not(among, is_walled);
    return open == among.end() ? Span() : open->text;
  };
  std::vector<Edge> edges = {
      {"top", "rows", first_open(rows.first(1), &DrawnRow::is_all_wall)},
      {"bottom", "rows", first_open(rows.last(1), &DrawnRow::is_all_wall)},
      {"left", "columns", first_open(rows, [](auto& row) { return row.squares.front() == '#'; })},
      {"right", "columns", first_open(rows, [](auto& row) { return row.squares.back() == '#'; })}};
  std::erase_if(edges, [](const Edge& edge) { return edge.opening.empty(); });
  if (edges.size() == 1 && rows.size() > 2) {
    source.report(edges[0].opening,
                  {.severity = Severity::warning,
                   .code = "cut-off",
                   .message = "the map is walled on three sides but not the " + edges[0].side +
                              ", so " + edges[0].lines + " are probably missing",
                   .suggestion = "if the file has been cut off, copy the whole input again"});
  }
}

}  // namespace

void draw_map(std::vector<DrawnRow> rows, Span body, cave::Model& model, Source& source) {
  wall_in_a_nook(rows, source);
  check_lengths(rows, body, source);
  if (source.has_errors()) {
    return;
  }
  model.map = {static_cast<int>(length_of(rows.front())), static_cast<int>(rows.size()), {}};
  model.map.squares.resize(length_of(rows.front()) * rows.size());
  auto square = model.map.squares.begin();
  for (const DrawnRow& row : rows) {
    square = std::ranges::transform(row.squares, square, terrain_of).out;
  }
  if (model.units.empty()) {
    source.report(rows.front().text, no_units());
  }
  check_single_puzzle(rows, model, source);
  check_walls(rows, source);
}

}  // namespace skirmish::grammar
