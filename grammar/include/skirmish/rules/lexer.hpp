#pragma once

// White space, lines, words and numbers: all that the grammars share.

#include "skirmish/rules/terminals.hpp"

namespace skirmish::grammar::rules {

using namespace tao::pegtl;  // NOLINT(*-using-namespace): rules are written in its words.
using detail::Spelling;

// clang-format off
/// In either case. Invisible characters may stand between its letters.
template <Spelling Word> struct spelled : detail::measured<detail::measure_spelling<Word>> {};
template <Spelling... Words> using any_spelled = sor<spelled<Words>...>;
/// Any character but these that does not end the line.
template <char... Others> using in_line = not_one<'\r', '\n', Others...>;

struct invisible : utf8::ranges<0xAD, 0xAD, 0x200B, 0x200F, 0x2060, 0x2060, 0xFEFF> {};
struct wide_space : utf8::ranges<0xA0, 0xA0, 0x2000, 0x200A, 0x202F, 0x202F, 0x205F, 0x205F, 0x3000> {};
/// In a file from an old Windows, such a byte is most often a no-break space.
struct undecodable : utf8::one<0xFFFD> {};
struct blank : sor<one<' ', '\t', '\f', '\v', '\x1A'>, wide_space, invisible, undecodable, spelled<"&nbsp;">> {};
struct blanks : star<blank> {};
struct line_break : sor<one<'\n'>, seq<one<'\r'>, opt<one<'\n'>>>> {};
struct quote_mark : sor<one<'>'>, spelled<"&gt;">> {};
struct margin : star<sor<blank, quote_mark>> {};
struct line_end : seq<blanks, sor<line_break, eof>> {};
struct gap : star<sor<blank, seq<line_break, margin>>> {};

struct line_text : plus<in_line<>> {};
struct fence_marks : sor<rep_min<3, one<'`'>>, rep_min<3, one<'~'>>> {};
struct fence : seq<fence_marks, blanks, star<sor<alnum, one<'-', '+'>>>, at<line_end>> {};

struct letter : sor<alpha, detail::wide_letter> {};
struct word_tail : sor<letter, digit, seq<one<'-', '_', '\''>, at<sor<letter, digit>>>> {};
struct word_end : seq<star<invisible>, not_at<word_tail>> {};
struct word : seq<letter, star<sor<word_tail, invisible>>> {};
struct digits : seq<digit, star<sor<digit, invisible>>> {};
struct thousands : seq<one<','>, rep<3, digit>, not_at<digit>> {};
struct grouped_digits : seq<range<'1', '9'>, rep_opt<2, digit>, plus<thousands>> {};
struct number : seq<sor<grouped_digits, digits>, word_end> {};

/// A token owns the white space that follows it, so that phrases need not speak of any.
template <class... Lexeme> struct token : seq<Lexeme..., gap> {};
template <Spelling Word> struct whole_word : seq<spelled<Word>, word_end> {};
template <Spelling First, Spelling... More>
struct keyword : token<sor<whole_word<First>, whole_word<More>...>> {
  static constexpr std::string_view spelling = First.view();
};
template <Spelling Mark> struct punctuation : token<spelled<Mark>> {
  static constexpr std::string_view spelling = Mark.view();
};
// clang-format on

}  // namespace skirmish::grammar::rules
