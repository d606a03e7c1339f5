#include "cave/remarks.hpp"

#include <utility>

#include "rules/matching.hpp"
#include "rules/recorder.hpp"
#include "skirmish/internal/text.hpp"
#include "skirmish/rules/document.hpp"
#include "source/unicode.hpp"

namespace skirmish::grammar {
namespace {

struct Remarks {
  const DrawnRow* edge = nullptr;
  Span nearest_line;
  Span row = {};
  Span round = {};

  /// A wall that is left out changes nothing, since all outside a map is wall.
  void on_squares(Span squares) {
    const bool fits = squares.size() == edge->squares.size();
    const bool begins_line = squares.data() == nearest_line.data();
    const bool has_wall = squares.find('#') != Span::npos;
    const bool has_unit = squares.find_first_of("EG") != Span::npos;
    const bool is_row = edge->is_all_wall() ? fits && begins_line && has_wall
                                            : (fits && (begins_line || has_wall || has_unit)) ||
                                                  (squares.size() > 3 && has_wall);
    if (is_row && row.empty() && squares.find_first_not_of('#') != Span::npos) {
      row = squares;
    }
  }
  void on_round(Span digits) { round = value_of_digits(digits) > 0 ? digits : round; }
};

// clang-format off
template <class Rule> struct HearRemarks : tao::pegtl::nothing<Rule> {};
template <> struct HearRemarks<rules::stray_squares> : Call<&Remarks::on_squares> {};
template <> struct HearRemarks<rules::logged_round> : Call<&Remarks::on_round> {};
// clang-format on

/// Where no wall closes the map, a neighbouring line of just its width is more likely a row than a
/// title.
bool is_garbled_row(Span line, const DrawnRow& edge) {
  const bool is_word = matches_whole<rules::word>(line) && line.find_first_of("EG") == Span::npos;
  return !edge.is_all_wall() && !is_word && line.find(' ') == Span::npos &&
         display_width(line) == edge.squares.size();
}

}  // namespace

void report_bad_row(Span line, Source& source) {
  auto [span, error] = why_not(named<rules::row>(), line);
  const Span squares = match<rules::opt<rules::squares>>(line).value();
  const bool is_list = span.data() != end_of(squares).data() && line.find('(') != Span::npos;
  if (!is_list) {
    span = line.substr(squares.size(), first_grapheme_size(line.substr(squares.size())));
    error.code = "unknown-square";
    error.expected = "'#', '.', 'E' or 'G'";
    error.found = cited(span);
    error.message = "unknown square " + error.found + ": expected " + error.expected;
    error.suggestion = span == "…" ? "an editor has probably replaced '...'" : "";
  }
  source.report(span, std::move(error));
}

bool is_round_title(Span line) { return match<rules::round_title>(line).has_value(); }

Span skip_remarks(SkippedText& lines, const DrawnRow& edge, Source& source) {
  if (lines.empty()) {
    return {};
  }
  const bool is_before = lines.first().data() < edge.text.data();
  Remarks remarks = {&edge, is_before ? lines.last() : lines.first()};
  match<rules::remark, HearRemarks>(from_to(lines.first(), lines.last()), remarks);
  if (is_garbled_row(remarks.nearest_line, edge)) {
    report_bad_row(remarks.nearest_line, source);
  } else if (!remarks.row.empty()) {
    source.report(remarks.row,
                  {.code = "row-with-text",
                   .message = "this looks like a row of the map, but other text shares its line",
                   .suggestion = "remove that text or, if this is no row, the whole line"});
  } else {
    lines.mention(is_before ? "before" : "after", source);
  }
  lines = {};
  return remarks.round;
}

}  // namespace skirmish::grammar
