#include "source/source.hpp"

#include <algorithm>

#include "skirmish/internal/text.hpp"
#include "source/decode.hpp"
#include "source/unicode.hpp"

namespace skirmish::grammar {
namespace {

constexpr std::size_t shown_before = 60;
constexpr std::size_t shown_after = 36;
constexpr std::size_t max_remarks = 10;

/// The bytes of the first so many characters.
std::size_t size_of_first(std::size_t characters, std::string_view text) {
  std::size_t size = 0;
  for (; characters > 0 && size < text.size(); --characters) {
    size += first_grapheme_size(text.substr(size));
  }
  return size;
}

/// About the last so many characters, without a walk along all of a long line.
std::string_view last_characters(std::size_t characters, std::string_view text) {
  const auto continues = [](char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
  };
  std::size_t start = text.size();
  while (characters > 0 && start > 0) {
    characters -= continues(text[--start]) ? 0U : 1U;
  }
  return text.substr(start);
}

void suggest_utf8(Diagnostic& error) {
  const std::string help = "a byte on this line could not be decoded: save the file as UTF-8";
  if (error.suggestion.empty()) {
    error.suggestion = help;
  } else if (!error.suggestion.ends_with("UTF-8")) {
    error.suggestion += " (" + help + ")";
  }
}

}  // namespace

// A span that points nowhere has no place, so even an empty text must point somewhere.
Source::Source(std::string_view bytes)
    : written_(decode(bytes.empty() ? "" : bytes, storage_)), text_(written_) {}

std::pair<std::size_t, std::size_t> Source::line_and_column(Span at) {
  const auto offset = static_cast<std::size_t>(at.data() - text_.data());
  if (offset < cursor_.offset) {
    cursor_ = offset < cursor_.line_start
                  ? Cursor{}
                  : Cursor{cursor_.line_start, cursor_.line, 1, cursor_.line_start};
  }
  while (cursor_.offset < offset) {
    const Span rest = written_.substr(cursor_.offset, offset - cursor_.offset);
    if (rest.front() == '\n' || rest.front() == '\r') {
      const std::size_t next =
          cursor_.offset + (written_.substr(cursor_.offset).starts_with("\r\n") ? 2 : 1);
      cursor_ = {next, cursor_.line + 1, 1, next};
    } else {
      cursor_.offset += first_grapheme_size(rest);
      ++cursor_.column;
    }
  }
  return {cursor_.line, cursor_.column};
}

Place Source::place_of(Span span) {
  const auto [line, column] = line_and_column(span);
  const Span whole_before =
      written_.substr(cursor_.line_start, cursor_.offset - cursor_.line_start);
  const Span before = last_characters(shown_before, whole_before);
  Span after = written_.substr(cursor_.offset);
  after = after.substr(0, size_of_first(shown_before + shown_after + 1, after));
  after = after.substr(0, after.find_first_of("\r\n"));
  const Span shown = after.substr(
      0, size_of_first(shown_after + shown_before - std::min(shown_before, column), after));

  const std::string lead = (before.size() < whole_before.size() ? "..." : "") + printable(before);
  return {line, column, lead + printable(shown) + (shown.size() < after.size() ? "..." : ""),
          display_width(lead),
          std::max<std::size_t>(1, display_width(printable(shown.substr(0, span.size()))))};
}

void Source::report(Span span, Diagnostic diagnostic) {
  const bool is_error = diagnostic.severity == Severity::error;
  if (is_error && errors_ == max_errors) {
    diagnostics_.push_back({.severity = Severity::note,
                            .code = "too-many-errors",
                            .message = "stopped after " + std::to_string(max_errors) + " errors"});
    throw Abandoned();
  }
  if (!is_error && diagnostics_.size() - errors_ >= max_remarks) {
    return;
  }
  if (span.data() != nullptr) {
    diagnostic.place = place_of(span);
    const Span from_line = written_.substr(cursor_.line_start);
    if (is_error && has_undecodable_byte(from_line.substr(0, from_line.find_first_of("\r\n")))) {
      suggest_utf8(diagnostic);
    }
  }
  diagnostics_.push_back(std::move(diagnostic));
  errors_ += is_error ? 1 : 0;
}

void Source::abandon(Span span, Diagnostic diagnostic) {
  report(span, std::move(diagnostic));
  throw Abandoned();
}

}  // namespace skirmish::grammar
