#pragma once

// The string literals of a program in any common language, one of which may hold a puzzle.

#include "skirmish/rules/document.hpp"

namespace skirmish::grammar::rules {

// clang-format off
// Signs of a puzzle
struct manned_row : seq<at<rep<3, square>>, at<star<one<'#', '.'>>, one<'E', 'G'>>, row> {};
struct cave_clue : sor<seq<at<rep<5, square>>, manned_row>, seq<manned_row, gap, row>> {};
struct armies_clue : seq<opt<army_heading>, opt<bullet>, strength> {};
struct quoted_puzzle : seq<gap, until<sor<cave_clue, armies_clue>, line_text, gap>> {};
struct one_army : seq<gap, army_heading, until<eof, not_at<army_heading>, stride, gap>> {};
struct model_key : seq<spelled<"\"battle\"">, gap, one<':'>> {};
struct bare_puzzle : seq<margin, sor<manned_row, armies_clue, round_heading>> {};
struct escape : seq<one<'\\'>, opt<one<'n', 'r', 't'>>> {};
struct first_words : sor<rep<3, square>, armies_sign, first_heading, later_heading> {};
struct puzzle_opening : seq<star<sor<blank, line_break, escape>>, opt<one<'|'>>, first_words> {};

// Literals. A lone quote or bracket may be anything, so it spans lines only where a puzzle begins.
template <class End, class... Step> struct contents : until<at<End>, Step...> {};
template <class Quote> struct enclosed : seq<Quote, contents<Quote, opt<one<'\\'>>, any>, Quote> {};
template <char Quote> struct opens : sor<puzzle_opening, until<one<Quote>, opt<one<'\\'>>, in_line<>>> {};
template <char Quote> struct in_quotes : seq<at<one<Quote>, opens<Quote>>, enclosed<one<Quote>>> {};
struct long_literal : sor<enclosed<three<'"'>>, enclosed<three<'\''>>> {};
struct short_literal : sor<in_quotes<'"'>, in_quotes<'\''>, seq<not_at<two<'`'>>, in_quotes<'`'>>> {};
struct line_literal : seq<two<'\\'>, contents<sor<line_break, eof>>> {};
struct literal : sor<long_literal, short_literal, line_literal> {};
struct raw_opener : sor<seq<spelled<"r\"">, star<identifier_other>, one<'('>>, one<'(', '[', '{', '|'>> {};
struct raw_closer : seq<one<')', ']', '}', '|'>, opt<star<identifier_other>, one<'"'>>> {};
struct parenthesis : seq<one<'('>, star<not_one<'(', ')'>>, one<')'>> {};
struct raw_character : sor<parenthesis, not_one<'"', '\'', '`', '(', '[', '{'>> {};
struct raw_start : seq<raw_opener, opt<one<'|'>>, at<puzzle_opening>> {};
struct raw_literal : seq<raw_start, contents<raw_closer, raw_character>, raw_closer> {};
struct heredoc_start : seq<two<'<'>, star<in_line<'<'>>, line_break, at<puzzle_opening>> {};
struct heredoc_name : seq<not_at<row>, plus<sor<upper, one<'_'>>>> {};
struct heredoc_end : seq<line_break, blanks, heredoc_name, opt<one<';'>>, at<line_end>> {};
struct heredoc : seq<heredoc_start, contents<sor<heredoc_end, eof>>> {};

// Lists, sums and runs of statements, whose literals make one text
struct comment : seq<sor<two<'/'>, two<'-'>, seq<one<'#'>, sor<blank, alpha>>>, star<in_line<>>> {};
struct joiner : sor<one<',', ';', '+', '.', '&', '^', '_'>, seq<one<'\\'>, line_break>> {};
struct joint : star<sor<comment, blank, line_break, joiner>> {};
struct statement_text : star<not_at<comment>, in_line<'"', '\'', '`'>> {};
struct next_statement : seq<statement_text, opt<joint, statement_text>> {};
struct row_character : in_line<'"', '\'', '\\', ' '> {};
struct rough_row : seq<at<rep<5, row_character>>, star<square>, opt<row_character>, star<square>> {};
struct quoted_row : seq<sor<rough_row, escape>, star<escape>, one<'"', '\''>> {};
struct line_statement : seq<next_statement, at<one<'"', '\''>, sor<quoted_row, group_start>>> {};
struct first_statement : at<one<'"', '\''>, sor<quoted_row, armies_sign>> {};
struct statement_run : seq<first_statement, list<literal, sor<seq<joint, at<literal>>, line_statement>>> {};
struct literal_run : sor<statement_run, list<literal, joint>> {};
struct code_text : sor<raw_literal, heredoc, literal_run> {};
struct other_code : sor<comment, plus<one<'`'>>, seq<opt<one<'\\'>>, in_line<>>, one<'\\'>> {};
struct code_piece : seq<not_at<model_key>, sor<code_text, other_code>> {};
struct code_line : seq<not_at<bare_puzzle>, star<code_piece>> {};
struct source_code : seq<list<code_line, line_break>, eof> {};

/// What a literal holds besides its text: escapes, and the bars that mark a margin.
struct margin_bar : one<'|'> {};
struct unescaped : until<eof, sor<escape, margin_bar, blank, plus<in_line<'\\'>>, any>> {};

// A row or a group as the puzzle writes it, wherever it stands. They own nothing around them.
struct listed_row : seq<one<'#'>, plus<one<'#', '.', 'E', 'G'>>> {};
struct listed_group : seq<strength, opt<token<parenthesis>>, attack, kw_at, kw_initiative, digits> {};
// clang-format on

}  // namespace skirmish::grammar::rules
