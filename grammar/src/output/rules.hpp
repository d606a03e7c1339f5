#pragma once

// What a solver prints: lines of words, numbers and marks.

#include <tao/pegtl.hpp>

namespace skirmish::grammar::output_rules {

using namespace tao::pegtl;  // NOLINT(*-using-namespace): rules are written in its words.

// clang-format off
struct line : star<not_one<'\r', '\n'>> {};
struct line_break : seq<opt<one<'\r'>>, opt<one<'\n'>>> {};

struct control_sequence : seq<one<'['>, star<range<' ', '?'>>, range<'@', '~'>> {};
struct escape : seq<one<'\x1B'>, sor<control_sequence, seq<one<'('>, alpha>, one<'c'>>> {};
struct escapes : star<escape> {};
struct glyph : sor<utf8::any, any> {};

/// The ranges leave out arrows, boxes and pictographs. 0xB5 begins "µs".
struct word : plus<sor<alpha, utf8::ranges<0xC0, 0xD6, 0xD8, 0x1FFF, 0x3040, 0xD7FF, 0xB5>>> {};
struct address : seq<string<'0', 'x'>, rep_min<6, xdigit>> {};
struct mark : glyph {};

struct digits : plus<digit> {};
struct next_item : seq<one<','>, digit> {};
struct thousands : seq<one<','>, rep<3, digit>> {};
/// Three groups of three digits are more likely hit points than a hundred million.
struct millions : seq<opt<digit>, rep<2, thousands>> {};
struct grouped : seq<range<'1', '9'>, sor<millions, seq<rep_opt<2, digit>, thousands>>, not_at<sor<digit, next_item>>> {};
struct decimals : seq<one<'.'>, digits> {};
struct number : seq<opt<one<'-'>>, sor<grouped, digits>, opt<decimals>> {};
struct item : seq<digits, opt<decimals>> {};
struct comma : one<','> {};
struct more_items : star<at<next_item>, comma, item> {};

/// They take what would otherwise be the sign in "3-4", "hp-4" or "--4".
struct dash : one<'-'> {};
struct dashes : star<dash> {};
struct token : sor<word, address, seq<number, more_items>, dash> {};
struct unseen : sor<escape, range<'\0', ' '>, one<'\x7F'>> {};
struct tokens : until<eof, sor<unseen, seq<token, dashes>, mark>> {};
// clang-format on

}  // namespace skirmish::grammar::output_rules
