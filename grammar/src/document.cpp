#include "document.hpp"

#include <optional>
#include <string>

#include "rules/matching.hpp"
#include "skirmish/read.hpp"
#include "skirmish/rules/document.hpp"
#include "source/unicode.hpp"
#include "source_code.hpp"

namespace skirmish::grammar {
namespace {

constexpr std::string_view save_as_text = "save the puzzle input as plain text";

struct PreBlocks {
  Source* source = nullptr;
  std::optional<Span> only;

  void add(Span text) {
    if (only) {
      source->abandon(
          text,
          {.code = "two-puzzles",
           .message = "a second <pre> block begins here, so it is ambiguous which one is meant",
           .suggestion = "save the page of your input, not the page that describes the puzzle"});
    }
    only = text;
  }
};

template <class Rule>
struct FindPre : tao::pegtl::nothing<Rule> {};
template <>
struct FindPre<rules::pre_text> : Call<&PreBlocks::add> {};

Span after_layout(Span text) {
  return text.substr(match<rules::seq<rules::margin, rules::gap>>(text).value().size());
}

void require_plain_text(Source& source) {
  const Span text = source.text();
  if (match<rules::rich_text>(text)) {
    source.abandon({}, {.code = "not-text",
                        .message = "this is an RTF document, not plain text",
                        .suggestion = std::string(save_as_text) +
                                      "; in TextEdit, choose Format > Make Plain Text"});
  }
  const bool is_all_undecodable = after_layout(text).empty() && has_undecodable_byte(text);
  if (const std::size_t odd = is_all_undecodable ? 0 : text.find('\0'); odd != Span::npos) {
    source.abandon(text.substr(odd, 1),
                   {.code = "not-text",
                    .message = "this is binary data, or text in an encoding that is not read",
                    .suggestion = std::string(save_as_text) + " in UTF-8"});
  }
}

/// The text within a web page or a program, or else all of it.
Span unwrap(Source& source) {
  PreBlocks blocks = {&source, {}};
  if (!match<rules::html_page, FindPre>(source.text(), blocks)) {
    mask_source_code(source);
    return source.text();
  }
  if (!blocks.only && !match<rules::until<rules::site_refusal>>(source.text())) {
    source.abandon({}, {.code = "not-text",
                        .message = "this is a web page with no <pre> block to hold a puzzle",
                        .suggestion = std::string(save_as_text)});
  }
  if (!blocks.only) {
    return source.text();
  }
  const Span page = source.text();
  for (const Span outside :
       {Span(page.data(), blocks.only->data()), from_to(end_of(*blocks.only), page)}) {
    if (const auto before = match<rules::outside_text>(outside)) {
      source.abandon(
          after_layout(outside.substr(before->size())).substr(0, 1),
          {.code = "two-puzzles",
           .message = "this looks like part of a puzzle, but stands outside the <pre> block"});
    }
  }
  return *blocks.only;
}

[[noreturn]] void refuse(Span body, Source& source) {
  if (body.empty()) {
    source.abandon({}, {.code = "empty", .message = "the input is empty"});
  }
  const Span line = match<rules::line_text>(body).value();
  if (match<rules::until<rules::site_refusal>>(body)) {
    source.abandon(
        line,
        {.code = "not-logged-in",
         .message =
             "this is the site's refusal, such as \"Please log in\", saved in place of the input",
         .suggestion = "download the input again while you are logged in"});
  }
  source.abandon(line, {.code = "unknown-kind",
                        .message = "no puzzle was found in this text",
                        .expected = "a row of a map, 'Immune System:', 'Infection:' or '{'",
                        .found = cited(line),
                        .suggestion = "give the input of day 15 or 24 in a file of its own, as "
                                      "text or as a saved JSON model"});
}

/// Neighbouring lines that are rows, or faulty ones. Programs and prose have such lines too, such
/// as "...g" and "####", so text is skipped only around those that can hardly be anything else.
class RowRun {
 public:
  void add(Span line) {
    const Span squares = match<rules::opt<rules::squares>>(line).value();
    const auto has = [&](char square) { return line.find(square) != Span::npos; };
    ++rows_;
    has_wall_ = has_wall_ || has('#');
    has_elf_ = has_elf_ || has('E');
    has_goblin_ = has_goblin_ || has('G');
    if (squares.starts_with('#') && squares.ends_with('#')) {
      has_walled_elf_ = has_walled_elf_ || squares.find_first_of("Ee") != Span::npos;
      has_walled_goblin_ = has_walled_goblin_ || squares.find_first_of("Gg") != Span::npos;
    }
  }

  [[nodiscard]] bool is_plainly_a_cave() const {
    if (rows_ == 1) {
      return has_walled_elf_ && has_walled_goblin_;
    }
    const bool has_unit = has_elf_ || has_goblin_ || has_walled_elf_ || has_walled_goblin_;
    return (has_wall_ && has_unit) || (has_elf_ && has_goblin_);
  }

 private:
  std::size_t rows_ = 0;
  bool has_wall_ = false;
  // A small letter is taken for a unit only between walls.
  bool has_elf_ = false;
  bool has_goblin_ = false;
  bool has_walled_elf_ = false;
  bool has_walled_goblin_ = false;
};

}  // namespace

Diagnostic input_too_long() { return over_limit("bytes (16 MiB) in an input", max_input_bytes); }

bool begins(Kind kind, Span text) {
  switch (kind) {
    case Kind::cave:
      return match<rules::cave_sign>(text).has_value();
    case Kind::armies:
      return match<rules::armies_sign>(text).has_value();
    case Kind::json:
      break;
  }
  return match<rules::json_sign>(text).has_value();
}

Document find_document(Source& source) {
  require_plain_text(source);
  const Span body = unwrap(source);
  SkippedText title;
  RowRun rows;
  bool has_row = false;
  bool has_other_text = source.is_masked();
  for (Span rest = after_layout(body); !rest.empty();) {
    if (title.empty() ? begins(Kind::json, rest)
                      : match<rules::json_object_sign>(rest).has_value()) {
      title.mention("before", source);
      return {Kind::json, rest};
    }
    if (begins(Kind::armies, rest)) {
      return {Kind::armies, body};
    }
    const Span line = match<rules::line_text>(rest).value();
    const bool is_fence = match<rules::fence>(line).has_value();
    if (match<rules::map_line>(line)) {
      has_row = true;
      rows.add(line);
    } else {
      has_other_text = has_other_text || !(is_fence || match<rules::ornate_heading>(line));
      rows = {};
    }
    if (rows.is_plainly_a_cave()) {
      return {Kind::cave, body};
    }
    if (!is_fence) {
      title.add(line);
    }
    rest = after_layout(rest.substr(line.size()));
  }
  if (!has_row || has_other_text) {
    refuse(title.empty() ? Span() : from_to(title.first(), body), source);
  }
  return {Kind::cave, body};
}

}  // namespace skirmish::grammar
