#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "cave/lines.hpp"
#include "cave/remarks.hpp"
#include "document.hpp"
#include "readers.hpp"
#include "rules/recorder.hpp"
#include "source/unicode.hpp"

namespace skirmish::grammar {
namespace {

/// Hears the lines of a whole input, and makes a model of them.
class CaveBuilder : public LineBuilder {
 public:
  CaveBuilder(Span body, Source& source) : LineBuilder(source), body_(body), source_(&source) {}

  void on_line(Span line);
  void on_row(Span text);
  void on_arrow(Span /*text*/) { has_arrow_ = true; }
  void on_paired_row(Span text);
  void on_heading(Span heading);
  void on_ornate_heading(Span line) { has_begun_ ? on_prose(line) : on_heading(line); }
  void on_bad_row(Span line);
  void on_bad_heading(Span line);
  void on_prose(Span line);

  [[nodiscard]] cave::Model finish();

 private:
  void begin_row(Span text);
  void check_pairs();
  void check_health();
  void check_round();

  Span body_;
  Source* source_;
  cave::Model model_;
  std::vector<DrawnRow> rows_;
  std::size_t line_ = 0;
  SkippedText prose_;
  Span named_round_;  ///< In a title that is no heading.
  std::vector<Span> paired_rows_;
  std::vector<Span> rows_lacking_health_;
  bool has_round_title_ = false;
  bool has_arrow_ = false;
  bool has_health_ = false;
  bool has_heading_ = false;
  bool has_begun_ = false;
};

void CaveBuilder::on_line(Span /*line*/) {
  ++line_;
  forget_line();
}

void CaveBuilder::begin_row(Span text) {
  if (std::exchange(has_begun_, true) && !prose_.empty()) {
    const bool is_closed = !rows_.empty() && rows_.back().is_all_wall() && !model_.units.empty();
    if (is_closed && begins(Kind::cave, from_to(text, body_))) {
      source_->abandon(text, second_puzzle());
    }
    report_bad_row(std::exchange(prose_, {}).first(), *source_);
  }
}

void CaveBuilder::on_row(Span text) {
  begin_row(text);
  auto [squares, units] = row();
  if (rows_.size() == cave::max_side_length) {
    source_->abandon(squares_text(), map_too_large());
  }
  if (model_.units.size() + units.size() > cave::max_units) {
    source_->abandon(squares_text(), too_many_units());
  }
  for (cave::Unit& unit : units) {
    unit.position.y = static_cast<int>(rows_.size());
    model_.units.push_back(unit);
  }
  has_health_ = has_health_ || lists_health();
  if (!lists_health() && !units.empty()) {
    rows_lacking_health_.push_back(squares_text());
  }
  rows_.push_back({squares_text(), line_, std::move(squares)});
  if (rows_.size() == 1) {
    has_round_title_ = !prose_.empty() && is_round_title(prose_.last());
    named_round_ = skip_remarks(prose_, rows_.front(), *source_);
  }
}

void CaveBuilder::on_paired_row(Span text) {
  on_row(text);
  paired_rows_.push_back(text);
}

void CaveBuilder::on_heading(Span heading) {
  if (std::exchange(has_heading_, true) || has_begun_) {
    source_->abandon(heading, second_puzzle());
  }
  model_.rounds = rounds();
}

void CaveBuilder::on_bad_row(Span line) {
  begin_row(line);
  prose_.mention("before", *source_);
  report_bad_row(line, *source_);
}

void CaveBuilder::on_bad_heading(Span line) {
  auto [span, error] = why_not(named<rules::round_heading>(), line);
  source_->report(span, std::move(error));
}

void CaveBuilder::on_prose(Span line) {
  if (has_begun_ && (begins(Kind::armies, from_to(line, body_)) || begins(Kind::json, line))) {
    source_->abandon(line, second_puzzle());
  }
  prose_.add(line);
}

/// Only an arrow says that the left of two maps is the start, and the right its result.
void CaveBuilder::check_pairs() {
  if (paired_rows_.empty()) {
    return;
  }
  if (paired_rows_.size() < rows_.size()) {
    report_bad_row(match<rules::line_text>(paired_rows_.front()).value(), *source_);
    throw Abandoned();
  }
  source_->report(rows_.front().text,
                  {.severity = has_arrow_ ? Severity::note : Severity::error,
                   .code = has_arrow_ ? "skipped-text" : "two-puzzles",
                   .message = has_arrow_ ? "read the left of two maps"
                                         : "two maps stand side by side with no '-->' between "
                                           "them, so it is ambiguous which one is meant"});
}

void CaveBuilder::check_health() {
  for (const Span row : has_health_ ? rows_lacking_health_ : std::vector<Span>()) {
    source_->report(end_of(row), health_mismatch("a list, as the other rows have", "none"));
  }
}

/// Solvers number rounds in their own ways, so only "After … rounds" says how many were fought.
void CaveBuilder::check_round() {
  const std::string remedy = "give the round in a heading: 'After 23 rounds:' or 'Initially:'";
  if (!named_round_.empty()) {
    // A round that is only mentioned, in a sentence above a fresh map, is probably not its own.
    const bool is_under_way = has_health_ || has_round_title_;
    source_->report(named_round_,
                    {.severity = is_under_way ? Severity::error : Severity::warning,
                     .code = "unknown-round",
                     .message = "this names a round, but not how many full rounds have been fought",
                     .suggestion = remedy});
  } else if (std::ranges::any_of(model_.units, is_wounded)) {
    source_->report(rows_.front().text,
                    {.severity = Severity::warning,
                     .code = "unknown-round",
                     .message = "units are wounded, but no round is given, so rounds count from 0",
                     .suggestion = remedy});
  }
}

cave::Model CaveBuilder::finish() {
  if (rows_.empty()) {
    if (!source_->has_errors()) {
      source_->report(body_, no_units());
    }
    return {};
  }
  check_pairs();
  skip_remarks(prose_, rows_.back(), *source_);
  check_health();
  if (!has_heading_ && !source_->has_errors()) {
    check_round();
  }
  draw_map(rows_, model_, *source_);
  return std::move(model_);
}

// clang-format off
template <class Rule> struct BuildCave : tao::pegtl::nothing<Rule> {};
template <> struct BuildCave<rules::number> : Call<&LineBuilder::on_number> {};
template <> struct BuildCave<rules::squares> : Call<&LineBuilder::on_squares> {};
template <> struct BuildCave<rules::unit_letter> : Call<&LineBuilder::on_unit_letter> {};
template <> struct BuildCave<rules::health> : Call<&LineBuilder::on_health> {};
template <> struct BuildCave<rules::round_count> : Call<&LineBuilder::on_round_count> {};
template <> struct BuildCave<rules::cave_line> : Call<&CaveBuilder::on_line> {};
template <> struct BuildCave<rules::row_entry> : Call<&CaveBuilder::on_row> {};
template <> struct BuildCave<rules::arrow> : Call<&CaveBuilder::on_arrow> {};
template <> struct BuildCave<rules::paired_row> : Call<&CaveBuilder::on_paired_row> {};
template <> struct BuildCave<rules::round_heading> : Call<&CaveBuilder::on_heading> {};
template <> struct BuildCave<rules::ornate_heading> : Call<&CaveBuilder::on_ornate_heading> {};
template <> struct BuildCave<rules::bad_row> : Call<&CaveBuilder::on_bad_row> {};
template <> struct BuildCave<rules::bad_heading> : Call<&CaveBuilder::on_bad_heading> {};
template <> struct BuildCave<rules::cave_prose> : Call<&CaveBuilder::on_prose> {};

template <class Rule, auto Result>
constexpr ValueReader cave_value = value_reader<CaveBuilder, BuildCave, Rule, Result>;

constexpr std::array cave_values = {
    cave_value<rules::health, &LineBuilder::health>,
    cave_value<rules::health_list, &LineBuilder::healths>,
    cave_value<rules::row, &LineBuilder::row>,
    cave_value<rules::round_count, &LineBuilder::rounds>,
    cave_value<rules::round_heading, &LineBuilder::rounds>,
    cave_value<rules::cave, &CaveBuilder::finish>};
// clang-format on

}  // namespace

cave::Model read_cave(Span body, Source& source) {
  return std::get<cave::Model>(cave_value<rules::cave, &CaveBuilder::finish>.read(body, source));
}

std::span<const ValueReader> cave_value_readers() { return cave_values; }

}  // namespace skirmish::grammar
