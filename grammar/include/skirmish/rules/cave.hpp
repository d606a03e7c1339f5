#pragma once

// The cave of day 15.

#include "skirmish/rules/lexer.hpp"

namespace skirmish::grammar::rules {

// clang-format off
// Tokens. A row never wraps, so they own only the blanks on their line.
struct square : one<'#', '.', 'E', 'G', 'e', 'g'> {};
struct squares : seq<square, star<sor<square, invisible>>> {};
struct unit_letter : one<'E', 'G', 'e', 'g'> {};
struct health : seq<unit_letter, blanks, one<'('>, blanks, number, blanks, one<')'>> {};
struct round_word : sor<whole_word<"rounds">, whole_word<"round">> {};
struct round_count : seq<number> {};
struct arrow : sor<seq<plus<one<'-', '='>>, quote_mark>, utf8::one<0x2192>> {};
struct ornament : star<sor<blank, one<'*', '_', '#', '=', '-', '`', '/', '[', ']', '(', ')', ':', '.'>>> {};

// Lines
struct health_list : list<health, seq<blanks, opt<one<','>, blanks>>> {};
struct row : seq<squares, blanks, opt<health_list>, line_end> {};
struct right_row : seq<opt<arrow>, blanks, at<rep<3, square>>, disable<row>> {};
struct paired_row : seq<at<rep<3, square>>, squares, blanks, right_row> {};
struct first_heading : whole_word<"initially"> {};
struct rounds_fought : seq<round_count, blanks, opt<whole_word<"full">, blanks>, round_word> {};
struct numbered_round : seq<round_word, blanks, round_count> {};
struct later_heading : seq<whole_word<"after">, blanks, sor<rounds_fought, numbered_round>> {};
struct round_heading : seq<sor<first_heading, later_heading>, blanks, opt<one<':'>>, line_end> {};
struct ornate_heading : seq<ornament, sor<first_heading, later_heading>, ornament, at<line_end>> {};

// Whatever else stands in the file is taken a line at a time, so that reading goes on.
struct title_marks : seq<rep_min_max<1, 6, one<'#'>>, blank, at<until<sor<letter, digit>, in_line<>>>> {};
struct row_like : seq<opt<title_marks>, at<detail::mostly_squares>> {};
struct bad_row : seq<at<row_like>, line_text> {};
struct bad_heading : seq<at<whole_word<"after">, blanks, opt<one<'-'>>, digit>, line_text> {};
struct cave_prose : seq<line_text> {};
struct other_line : seq<sor<fence, ornate_heading, bad_row, bad_heading, cave_prose>, line_end> {};
struct row_entry : seq<row> {};
struct cave_entry : sor<row_entry, round_heading, line_break, paired_row, other_line> {};
struct cave_line : sor<seq<margin, cave_entry>, plus<sor<blank, quote_mark>>> {};
struct cave : until<eof, cave_line> {};
// clang-format on

}  // namespace skirmish::grammar::rules
