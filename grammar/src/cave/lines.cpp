#include "cave/lines.hpp"

#include <utility>

#include "source/unicode.hpp"

namespace skirmish::grammar {

Diagnostic health_mismatch(std::string expected, std::string found) {
  return {
      .code = "hit-point-list",
      .message = "the hit points do not match the row: expected " + expected + ", found " + found,
      .reading = "the hit points after a row",
      .expected = std::move(expected),
      .found = std::move(found)};
}

void LineBuilder::on_health(Span text) {
  if (listed_.size() == cave::max_side_length) {
    source_->abandon(text, over_limit("units in a row", cave::max_side_length));
  }
  listed_.push_back({text, side_, number_});
}

void LineBuilder::forget_line() {
  listed_.clear();
  round_count_ = {};
}

std::vector<Health> LineBuilder::healths() const {
  std::vector<Health> healths;
  healths.reserve(listed_.size());
  for (const Listed& each : listed_) {
    healths.push_back(
        {each.side, static_cast<int>(read_number(each.hit_points, unit_hit_points, *source_))});
  }
  return healths;
}

Row LineBuilder::row() const {
  Row row;
  row.squares.reserve(squares_.size());
  for (const char square : squares_) {
    if (square == '#' || square == '.') {
      row.squares += square;
    } else if (is_ascii({&square, 1})) {  // The others are bytes of invisible characters.
      row.units.push_back({side_of(square), {static_cast<int>(row.squares.size()), 0}});
      row.squares += letter_of(side_of(square));
    }
    if (row.squares.size() > cave::max_side_length) {
      source_->abandon(squares_, map_too_large());
    }
  }
  if (lists_health()) {
    apply_health(row.units);
  }
  return row;
}

void LineBuilder::apply_health(std::vector<cave::Unit>& units) const {
  if (units.size() != listed_.size()) {
    source_->report(
        from_to(listed_.front().text, listed_.back().text),
        health_mismatch(counted(units.size(), "unit"), counted(listed_.size(), "unit")));
    return;
  }
  const std::vector<Health> listed = healths();
  for (std::size_t index = 0; index < units.size(); ++index) {
    if (listed[index].side != units[index].side) {
      const Span text = listed_[index].text;
      const bool is_elf = units[index].side == cave::Side::elves;
      source_->report(text, health_mismatch(is_elf ? "an elf" : "a goblin", cited(text)));
      return;
    }
    units[index].hit_points = listed[index].hit_points;
  }
}

std::int64_t LineBuilder::rounds() const {
  return round_count_.empty() ? 0 : read_number(round_count_, cave_rounds, *source_);
}

}  // namespace skirmish::grammar
