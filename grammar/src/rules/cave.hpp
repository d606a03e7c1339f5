#pragma once

#include "rules/lexer.hpp"

namespace skirmish::grammar::rules {

// clang-format off
// Tokens. A row never wraps, so they own only the blanks on their line.
struct blanks : star<blank> {};
struct square : one<'#', '.', 'E', 'G', 'e', 'g'> {};
struct squares : seq<square, star<sor<square, invisible>>> {};
struct unit_letter : one<'E', 'G', 'e', 'g'> {};
struct health : seq<unit_letter, blanks, one<'('>, blanks, number, blanks, one<')'>> {};
struct round_word : sor<whole_word<"rounds">, whole_word<"round">> {};
struct round_count : seq<number> {};

// Lines
struct health_list : list<health, seq<blanks, opt<one<','>, blanks>>> {};
struct row : seq<squares, blanks, opt<health_list>, line_end> {};
struct first_heading : whole_word<"initially"> {};
struct later_heading : seq<whole_word<"after">, blanks, sor<seq<round_count, blanks, opt<whole_word<"full">, blanks>, round_word>, seq<round_word, blanks, round_count>>> {};
struct round_heading : seq<sor<first_heading, later_heading>, blanks, opt<one<':'>>, line_end> {};

// Whatever else stands in the file is taken a line at a time, so that reading goes on.
struct row_like : seq<opt<rep_min_max<1, 6, one<'#'>>, blank, at<until<sor<letter, digit>, not_one<'\r', '\n'>>>>, mostly_squares> {};
struct bad_row : seq<at<row_like>, line_text> {};
struct bad_heading : seq<at<whole_word<"after">, blanks, opt<one<'-'>>, digit>, line_text> {};
struct cave_prose : seq<line_text> {};
struct cave_line : sor<seq<margin, sor<row, round_heading, line_break, seq<sor<fence, bad_row, bad_heading, cave_prose>, line_end>>>, plus<sor<blank, quote_mark>>> {};
struct cave : until<eof, cave_line> {};
// clang-format on

}  // namespace skirmish::grammar::rules
