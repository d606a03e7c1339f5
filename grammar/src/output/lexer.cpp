#include <cstddef>
#include <limits>

#include "output/rules.hpp"
#include "skirmish/internal/output.hpp"

namespace skirmish::grammar {
namespace {

using TokenVisitor = std::function<void(const OutputToken&)>;

OutputToken word_token(std::string_view text) { return {OutputToken::Kind::word, text}; }

OutputToken mark_token(std::string_view text) { return {OutputToken::Kind::mark, text}; }

OutputToken number_token(std::string_view text) {
  constexpr std::uint64_t greatest = std::numeric_limits<std::int64_t>::max();
  const std::string_view whole_part = text.substr(0, text.find('.'));
  bool is_exact = text.find_first_not_of(".0", whole_part.size()) == std::string_view::npos;
  std::uint64_t magnitude = 0;
  for (const char character : whole_part) {
    if (character != ',' && character != '-') {
      const auto digit = static_cast<std::uint64_t>(character - '0');
      is_exact = is_exact && magnitude <= (greatest - digit) / 10;
      magnitude = (10 * magnitude) + digit;
    }
  }
  const auto value = static_cast<std::int64_t>(magnitude & greatest);
  return {is_exact ? OutputToken::Kind::number : OutputToken::Kind::inexact, text,
          text.starts_with('-') ? -value : value};
}

template <auto MakeToken>
struct Emit {
  template <class Matched>
  static void apply(const Matched& matched, const TokenVisitor& visit) {
    visit(MakeToken(matched.string_view()));
  }
};

// clang-format off
template <class Rule> struct EmitTokens : tao::pegtl::nothing<Rule> {};
template <> struct EmitTokens<output_rules::word> : Emit<word_token> {};
template <> struct EmitTokens<output_rules::number> : Emit<number_token> {};
template <> struct EmitTokens<output_rules::item> : Emit<number_token> {};
template <> struct EmitTokens<output_rules::comma> : Emit<mark_token> {};
template <> struct EmitTokens<output_rules::dash> : Emit<mark_token> {};
template <> struct EmitTokens<output_rules::mark> : Emit<mark_token> {};
// clang-format on

using OutputInput = tao::pegtl::memory_input<tao::pegtl::tracking_mode::lazy,
                                             tao::pegtl::eol::lf_crlf, const char*>;

/// Removes what the rule matches at the start of the text, and returns that.
template <class Rule>
std::string_view take_match(std::string_view& text) {
  OutputInput in(text.data(), text.size(), "");
  tao::pegtl::parse<Rule>(in);
  const std::string_view matched = text.substr(0, text.size() - in.size());
  text.remove_prefix(matched.size());
  return matched;
}

}  // namespace

void for_each_token(std::string_view line, const TokenVisitor& visit) {
  OutputInput in(line.data(), line.size(), "");
  tao::pegtl::parse<output_rules::tokens, EmitTokens>(in, visit);
}

std::vector<OutputToken> tokens_in(std::string_view line) {
  std::vector<OutputToken> tokens;
  for_each_token(line, [&](const OutputToken& token) { tokens.push_back(token); });
  return tokens;
}

std::vector<std::int64_t> as_list(const OutputToken& number) {
  std::vector<std::int64_t> items;
  const std::string_view separators = number.kind == OutputToken::Kind::inexact ? ",." : ",";
  std::string_view rest = number.text;
  for (std::size_t end = 0; end != std::string_view::npos; rest.remove_prefix(end + 1)) {
    end = rest.find_first_of(separators);
    items.push_back(number_token(rest.substr(0, end)).value);
  }
  return items;
}

std::string_view take_line(std::string_view& output) {
  const std::string_view line = take_match<output_rules::line>(output);
  take_match<output_rules::line_break>(output);
  return line;
}

std::string_view take_glyph(std::string_view& line) {
  take_match<output_rules::escapes>(line);
  return take_match<output_rules::glyph>(line);
}

}  // namespace skirmish::grammar
