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
struct thousands : seq<one<','>, rep<3, digit>> {};
struct grouped : seq<range<'1', '9'>, sor<seq<opt<digit>, rep<2, thousands>>, seq<rep_opt<2, digit>, thousands>>> {};
struct tight_list : seq<plus<digit>, plus<one<','>, plus<digit>>> {};
struct list_items : list<natural, one<','>> {};
struct negative : seq<one<'-'>, plus<digit>> {};
struct whole_fraction : seq<string<'.', '0'>, not_at<digit>> {};
struct hyphen : plus<one<'-'>> {};
struct token : sor<word, address, seq<sor<tight_list, natural, negative>, opt<whole_fraction>>> {};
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

using Input = memory_input<tracking_mode::lazy, eol::lf_crlf, const char*>;

template <class Rule, class State>
void scan(std::string_view text, State& state) {
  Input in(text.data(), text.size(), "");
  parse<Rule, Tell>(in, state);
}

template <class Rule>
[[nodiscard]] bool is_wholly(std::string_view text) {
  Input in(text.data(), text.size(), "");
  return parse<seq<Rule, eof>>(in);
}

}  // namespace skirmish::grammar::log_tokens
