#pragma once

// Any text is a log: lines of words and numbers, with marks between them that mean nothing.

#include <string_view>

#include <tao/pegtl.hpp>

namespace skirmish::grammar::log_tokens {

using namespace tao::pegtl;  // NOLINT(*-using-namespace): rules are written in its words.

// clang-format off
struct escape : seq<one<'\x1B'>, sor<seq<one<'['>, star<range<' ', '?'>>, range<'@', '~'>>, seq<one<'('>, alpha>, one<'c'>>> {};
struct glyph : sor<utf8::any, any> {};
struct drawing : star<sor<escape, glyph>> {};

struct word : plus<sor<alpha, utf8::ranges<0xC0, 0xD6, 0xD8, 0x1FFF, 0x3040, 0xD7FF>>> {};
struct address : seq<string<'0', 'x'>, rep_min<6, xdigit>> {};
struct natural : plus<digit> {};
struct negative : seq<one<'-'>, plus<digit>> {};
struct whole_fraction : seq<string<'.', '0'>, not_at<digit>> {};
struct hyphen : plus<one<'-'>> {};
struct token : sor<word, address, seq<sor<natural, negative>, opt<whole_fraction>>> {};
struct tokens : star<sor<one<' '>, seq<token, opt<hyphen>>, escape, hyphen, any>> {};

struct line : star<not_one<'\r', '\n'>> {};
struct lines : until<eof, line, opt<one<'\r'>>, opt<one<'\n'>>> {};
// clang-format on

/// Calls `state.on(Rule{}, text)` for each rule that the state has such a function for.
template <class Rule>
struct Tell {
  template <class Matched, class State>
  static void apply(const Matched& matched, State& state) {
    if constexpr (requires { state.on(Rule{}, matched.string_view()); }) {
      state.on(Rule{}, matched.string_view());
    }
  }
};

template <class Rule, class State>
void scan(std::string_view text, State& state) {
  memory_input<tracking_mode::lazy, eol::lf_crlf, const char*> in(text.data(), text.size(), "");
  parse<Rule, Tell>(in, state);
}

}  // namespace skirmish::grammar::log_tokens
