#include "cave/builder.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "cave/checks.hpp"
#include "document.hpp"
#include "rules/table.hpp"
#include "skirmish/internal/text.hpp"
#include "source/unicode.hpp"

namespace skirmish::grammar {
namespace {

Diagnostic health_mismatch(std::string expected, std::string found) {
  return {
      .code = "hit-point-list",
      .message = "the hit points do not match the row: expected " + expected + ", found " + found,
      .reading = "the hit points after a row",
      .expected = std::move(expected),
      .found = std::move(found)};
}

/// Says what is wrong with a line that is meant as a row.
void report_bad_row(Span line, Source& source) {
  auto [span, error] = why_not("row", line);
  const Span squares = matched_by("squares", line).value_or(line.substr(0, 0));
  const bool is_list = span.data() != end_of(squares).data() && line.find('(') != Span::npos;
  if (!is_list) {
    span = line.substr(squares.size(), first_grapheme_size(line.substr(squares.size())));
    error.code = "unknown-square";
    error.expected = "'#', '.', 'E' or 'G'";
    error.found = quoted(span);
    error.message = "unknown square " + error.found + ": expected " + error.expected;
    error.suggestion = span == "…" ? "an editor has probably replaced '...'" : "";
  }
  source.report(span, std::move(error));
}

}  // namespace

void CaveBuilder::on_line(Span /*line*/) {
  ++line_;
  healths_.clear();
  round_count_.reset();
}

void CaveBuilder::on_squares(Span squares) { squares_ = squares; }

void CaveBuilder::on_health(Span health) {
  if (healths_.size() <= cave::max_side_length) {
    healths_.push_back(health);
  }
}

void CaveBuilder::begin_row(Span text) {
  if (std::exchange(has_begun_, true) && !prose_.empty()) {
    const bool is_closed = !rows_.empty() && rows_.back().is_all_wall && !model_.units.empty();
    if (is_closed && begins(Kind::cave, from_to(text, body_))) {
      source_->abandon(text, second_puzzle());
    }
    report_bad_row(std::exchange(prose_, {}).first(), *source_);
  }
}

void CaveBuilder::on_row(Span text) {
  begin_row(text);
  const std::size_t first_unit = model_.units.size();
  std::vector<cave::Terrain>& terrain = model_.map.squares;
  const std::size_t first_square = terrain.size();
  terrain.resize(first_square + squares_.size());
  std::size_t length = 0;
  std::size_t walls = 0;
  for (const char square : squares_) {
    if (square < '#' || square > 'g') {
      continue;  // A byte of an invisible character.
    }
    if (square >= 'E' && length < cave::max_side_length) {
      model_.units.push_back(
          {side_of(square), {static_cast<int>(length), static_cast<int>(rows_.size())}});
    }
    walls += square == '#' ? 1 : 0;
    terrain[first_square + length++] = square == '#' ? cave::Terrain::wall : cave::Terrain::floor;
  }
  terrain.resize(first_square + length);
  if (length > cave::max_side_length || rows_.size() == cave::max_side_length) {
    source_->abandon(squares_, map_too_large());
  }
  if (model_.units.size() > cave::max_units) {
    source_->abandon(squares_, too_many_units());
  }
  rows_.push_back({squares_, length, line_, walls == length,
                   healths_.empty() && first_unit < model_.units.size()});
  skip_text(true);
  apply_health(first_unit);
}

void CaveBuilder::apply_health(std::size_t first_unit) {
  if (healths_.empty()) {
    return;
  }
  has_health_ = true;
  const auto units = std::span(model_.units).subspan(first_unit);
  if (units.size() != healths_.size()) {
    source_->report(
        from_to(healths_.front(), healths_.back()),
        health_mismatch(counted(units.size(), "unit"), counted(healths_.size(), "unit")));
    return;
  }
  for (std::size_t index = 0; index < units.size(); ++index) {
    if (side_of(healths_[index].front()) != units[index].side) {
      source_->report(
          healths_[index],
          health_mismatch(units[index].side == cave::Side::elves ? "an elf" : "a goblin",
                          quoted(healths_[index])));
      return;
    }
    units[index].hit_points =
        static_cast<int>(read_number(healths_[index], unit_hit_points, *source_));
  }
}

void CaveBuilder::on_heading(Span heading) {
  if (std::exchange(has_heading_, true) || has_begun_) {
    source_->abandon(heading, second_puzzle());
  }
  model_.rounds = round_count_ ? read_number(*round_count_, cave_rounds, *source_) : 0;
}

void CaveBuilder::on_bad_row(Span line) {
  begin_row(line);
  prose_.mention("before", *source_);
  report_bad_row(line, *source_);
}

void CaveBuilder::on_bad_heading(Span line) {
  auto [span, error] = why_not("round_heading", line);
  source_->report(span, std::move(error));
}

void CaveBuilder::on_prose(Span line) {
  if (has_begun_ && (begins(Kind::armies, from_to(line, body_)) || begins(Kind::json, line))) {
    source_->abandon(line, second_puzzle());
  }
  prose_.add(line);
}

/// Where no wall closes the map, a neighbouring line of just its width is more likely a row than a
/// title.
void CaveBuilder::skip_text(bool before_map) {
  if (prose_.empty()) {
    return;
  }
  const Row& edge = rows_.back();
  const Span line = before_map ? prose_.last() : prose_.first();
  const bool is_word = matched_by("word", line) == line && line.find_first_of("EG") == Span::npos;
  if (!edge.is_all_wall && !is_word && line.find(' ') == Span::npos &&
      display_width(line) == edge.length) {
    report_bad_row(line, *source_);
    prose_ = {};
  }
  prose_.mention(before_map ? "before" : "after", *source_);
}

/// Whether more lines stand before this row than between the first two.
bool CaveBuilder::follows_a_gap(std::size_t row) const {
  return row >= 2 && rows_[row].line - rows_[row - 1].line > rows_[1].line - rows_[0].line;
}

/// One row may push its last wall out by a square, if it has no unit that a slip could have
/// displaced. The map is then read as it is drawn, since all outside it is wall.
void CaveBuilder::wall_in_a_nook() {
  const std::size_t width = rows_.front().length;
  const auto is_usual = [&](const Row& row) {
    return row.length == width && row.squares.ends_with('#');
  };
  const auto odd = std::ranges::find_if_not(rows_, is_usual);
  if (odd == rows_.end() || odd->length != width + 1 || !odd->squares.ends_with("..#") ||
      odd->squares.find_first_not_of("#.") != Span::npos ||
      !std::all_of(odd + 1, rows_.end(), is_usual) || width == cave::max_side_length) {
    return;
  }
  Diagnostic warning = wrong_row_length(odd->length, width);
  warning.severity = Severity::warning;
  warning.suggestion =
      "it was read as drawn, as a nook in the wall; if that is a slip, the answers may be wrong";
  source_->report(odd->squares.substr(width), std::move(warning));
  auto square = model_.map.squares.begin();
  for (Row& row : rows_) {
    square += static_cast<std::ptrdiff_t>(row.length);
    if (std::exchange(row.length, width + 1) == width) {
      square = model_.map.squares.insert(square, cave::Terrain::wall) + 1;
    }
  }
}

void CaveBuilder::check_lengths() {
  const auto odd = std::ranges::adjacent_find(rows_, std::ranges::not_equal_to{}, &Row::length);
  if (odd == rows_.end()) {
    return;
  }
  const auto next = static_cast<std::size_t>(odd - rows_.begin()) + 1;
  const bool is_new_map = next >= 2 && next + 2 < rows_.size() &&
                          rows_[next].length == rows_[next + 1].length &&
                          rows_[next].length == rows_[next + 2].length;
  if (is_new_map && (follows_a_gap(next) || (odd->is_all_wall && rows_[next].is_all_wall))) {
    source_->abandon(rows_[next].squares, second_puzzle());
  }
  std::map<std::size_t, int> rows_by_length;
  for (const Row& row : rows_) {
    ++rows_by_length[row.length];
  }
  const std::size_t width = std::ranges::max(rows_, {}, [&](const Row& row) {
                              return rows_by_length[row.length];
                            }).length;
  for (const Row& row : rows_) {
    if (row.length != width) {
      Diagnostic error = wrong_row_length(row.length, width);
      error.suggestion = end_of(row.squares).data() == end_of(body_).data() && row.length < width
                             ? "the file may have been cut off"
                             : "";
      const bool can_point = row.length > width && row.squares.size() == row.length;
      source_->report(can_point ? row.squares.substr(width) : end_of(row.squares),
                      std::move(error));
    }
  }
}

void CaveBuilder::check_single_puzzle() {
  if (looks_doubled(model_)) {
    source_->abandon(rows_[rows_.size() / 2].squares, second_puzzle());
  }
  for (std::size_t row = 1; row < rows_.size(); ++row) {
    if (follows_a_gap(row) && splits_in_two(model_, static_cast<int>(row))) {
      source_->abandon(rows_[row].squares, second_puzzle());
    }
  }
  for (std::size_t row = 1; row < rows_.size(); ++row) {
    const bool is_walled = rows_.front().is_all_wall && rows_.back().is_all_wall;
    if (rows_[row].is_all_wall ? splits_in_two(model_, static_cast<int>(row))
                               : !is_walled && follows_a_gap(row)) {
      source_->report(rows_[row].squares,
                      {.severity = Severity::warning,
                       .code = "two-puzzles",
                       .message = "a second puzzle may begin here; all rows were read as one map"});
      return;
    }
  }
}

cave::Model CaveBuilder::finish() {
  if (rows_.empty()) {
    if (!source_->has_errors()) {
      source_->report(body_, no_units());
    }
    return {};
  }
  skip_text(false);
  wall_in_a_nook();
  check_lengths();
  for (const Row& row : rows_) {
    if (has_health_ && row.lacks_health) {
      source_->report(end_of(row.squares),
                      health_mismatch("a list, as the other rows have", "none"));
    }
  }
  if (source_->has_errors()) {
    return {};
  }
  model_.map.width = static_cast<int>(rows_.front().length);
  model_.map.height = static_cast<int>(rows_.size());
  if (model_.units.empty()) {
    source_->report(rows_.front().squares, no_units());
  }
  check_single_puzzle();
  if (rows_.size() > 2 && rows_.front().is_all_wall && !rows_.back().is_all_wall &&
      std::ranges::all_of(rows_, [](const Row& row) {
        return row.squares.starts_with('#') && row.squares.ends_with('#');
      })) {
    source_->report(
        rows_.back().squares,
        {.severity = Severity::warning,
         .code = "cut-off",
         .message =
             "the map has a wall on every side but the bottom; the file may have been cut off"});
  }
  return std::move(model_);
}

}  // namespace skirmish::grammar
