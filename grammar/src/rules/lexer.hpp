#pragma once

// White space, lines, words and numbers: all that the grammars share.

#include "rules/primitives.hpp"

namespace skirmish::grammar::rules {

using namespace tao::pegtl;  // NOLINT(*-using-namespace): rules are written in its words.

[[nodiscard]] constexpr bool is_wide_space(char32_t code) {
  return code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x205F ||
         code == 0x3000;
}

// clang-format off
struct invisible : non_ascii<is_invisible> {};
struct blank : sor<one<' ', '\t', '\f', '\v', '\x1A'>, non_ascii<is_wide_space>, invisible, spelled<"&nbsp;">> {};
struct line_break : sor<one<'\n'>, seq<one<'\r'>, opt<one<'\n'>>>> {};
struct quote_mark : sor<one<'>'>, spelled<"&gt;">> {};
struct margin : star<sor<blank, quote_mark>> {};
struct line_end : seq<star<blank>, sor<line_break, eof>> {};
struct gap : star<sor<blank, seq<line_break, margin>>> {};

struct line_text : plus<not_one<'\r', '\n'>> {};
struct fence : seq<sor<rep_min<3, one<'`'>>, rep_min<3, one<'~'>>>, star<blank>, star<sor<alnum, one<'-', '+'>>>, at<line_end>> {};

struct letter : sor<alpha, non_ascii<is_word_character>> {};
struct word_tail : sor<letter, digit, seq<one<'-', '_', '\''>, at<sor<letter, digit>>>> {};
struct word_end : seq<star<invisible>, not_at<word_tail>> {};
struct word : seq<letter, star<sor<word_tail, invisible>>> {};
struct digits : seq<digit, star<sor<digit, invisible>>> {};
struct grouped_digits : seq<range<'1', '9'>, rep_opt<2, digit>, plus<one<','>, rep<3, digit>, not_at<digit>>> {};
struct number : seq<sor<grouped_digits, digits>, word_end> {};

/// A token owns the white space that follows it, so that phrases need not speak of any.
template <class... Lexeme> struct token : seq<Lexeme..., gap> {};
template <Spelling Word> struct whole_word : seq<spelled<Word>, word_end> {};
template <Spelling First, Spelling... More> struct keyword : token<sor<whole_word<First>, whole_word<More>...>> {
  static constexpr std::string_view spelling = First.view();
};
template <Spelling Mark> struct punctuation : token<spelled<Mark>> {
  static constexpr std::string_view spelling = Mark.view();
};
// clang-format on

}  // namespace skirmish::grammar::rules
