#include "document.hpp"

#include <optional>
#include <string>

#include "rules/matching.hpp"
#include "skirmish/read.hpp"
#include "skirmish/rules/document.hpp"
#include "source/decode.hpp"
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
                        .message = "this is not a cave, armies or the JSON of either",
                        .expected = "a row of a map, 'Immune System:', 'Infection:' or '{'",
                        .found = cited(line)});
}

}  // namespace

Diagnostic input_too_long() { return over_limit("bytes (16 MiB) in an input", max_input_bytes); }

void require_text(std::string_view bytes, Source& source) {
  if (const auto format = foreign_format(bytes)) {
    source.abandon({}, {.code = "not-text",
                        .message = "this is " + std::string(*format) + ", not plain text",
                        .suggestion = std::string(save_as_text)});
  }
  if (const std::size_t nul = source.text().find('\0'); nul != Span::npos) {
    source.abandon(source.text().substr(nul, 1),
                   {.code = "not-text",
                    .message = "this is binary data, not plain text: it holds a NUL byte"});
  }
}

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
  const Span body = unwrap(source);
  SkippedText title;
  bool has_map_line = false;
  for (Span rest = after_layout(body); !rest.empty();) {
    if (begins(Kind::json, rest)) {
      title.mention("before", source);
      return {Kind::json, rest};
    }
    for (const Kind kind : {Kind::cave, Kind::armies}) {
      if (begins(kind, rest)) {
        return {kind, body};
      }
    }
    has_map_line = has_map_line || match<rules::map_line>(rest);
    const Span line = match<rules::line_text>(rest).value();
    if (!match<rules::fence>(rest)) {
      title.add(line);
    }
    rest = after_layout(rest.substr(line.size()));
  }
  if (!has_map_line) {
    refuse(title.empty() ? Span() : from_to(title.first(), body), source);
  }
  return {Kind::cave, body};
}

}  // namespace skirmish::grammar
