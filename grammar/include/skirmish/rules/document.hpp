#pragma once

// What a puzzle comes wrapped in, and the signs by which its kind is told.

#include "skirmish/rules/armies.hpp"
#include "skirmish/rules/cave.hpp"

namespace skirmish::grammar::rules {

// clang-format off
struct tag_rest : seq<not_at<alnum>, until<one<'>'>, not_one<'<'>>> {};
template <Spelling... Names> struct html_tag : seq<any_spelled<Names...>, tag_rest> {};
struct html_prologue : any_spelled<"<!doctype", "<?xml", "<!--"> {};
struct html_start : seq<gap, sor<html_prologue, html_tag<"<html", "<head", "<meta", "<body", "<pre">>> {};
struct pre_close : seq<opt<html_tag<"</code">>, html_tag<"</pre">> {};
struct pre_text : until<at<sor<pre_close, eof>>> {};
struct pre_block : seq<html_tag<"<pre">, opt<html_tag<"<code">>, pre_text, opt<pre_close>> {};
struct html_page : seq<at<html_start>, until<eof, sor<pre_block, any>>> {};

struct rich_text : spelled<"{\\rtf"> {};
struct json_sign : sor<one<'{'>, seq<one<'['>, gap, one<'[', ']', '{', '"'>>> {};
struct json_object_sign : seq<one<'{'>, gap, one<'"'>> {};
struct armies_sign : sor<army_heading, group_start> {};
struct map_line : sor<row, paired_row, seq<bad_row, line_end>> {};
struct cave_sign : seq<map_line, margin, gap, map_line> {};
struct stray_puzzle : sor<armies_sign, seq<line_break, margin, row>> {};
struct outside_text : until<at<stray_puzzle>, sor<stride, any>> {};
struct login_request : any_spelled<"puzzle inputs differ by user", "please log in"> {};
struct http_error : any_spelled<"404 not found", "500 internal server error"> {};
struct site_refusal : sor<login_request, spelled<"please don't repeatedly request">, http_error> {};

// A round's number, in any of the ways in which solvers print it above a map.
struct control_sequence : seq<one<'['>, star<range<' ', '?'>>, range<'@', '~'>> {};
struct colour_code : seq<one<'\x1B'>, sor<control_sequence, seq<one<'('>, alpha>, one<'c'>>> {};
struct log_gap : star<sor<blank, colour_code>> {};
struct log_marks : star<sor<blank, colour_code, one<':', '=', '#', ',', '(', '[', '-', '>'>>> {};
template <Spelling... Words> struct log_word : seq<any_spelled<Words...>, not_at<letter>, log_marks> {};
struct round_synonym : log_word<"fights", "fight", "turns", "turn", "tick", "step", "iteration", "iter"> {};
struct round_label_word : sor<log_word<"rounds", "round">, round_synonym> {};
struct logged_round : seq<digits> {};
struct round_tally : seq<digits, log_gap, opt<log_word<"full">>, round_label_word> {};
struct round_label : sor<seq<round_label_word, logged_round>, seq<at<round_tally>, logged_round>> {};

// Text beside a map is skipped only if it holds no row, and says nothing of rounds.
struct stray_squares : seq<plus<one<'#', '.', 'E', 'G'>>, not_at<letter>> {};
struct remark : until<eof, sor<round_label, stray_squares, word, digits, plus<square>, any>> {};
struct round_title : seq<ornament, sor<round_tally, round_label>, ornament, at<line_end>> {};

// JSON itself is nlohmann_json's to read. These find the white space around its tokens that it would refuse.
struct json_string : seq<one<'"'>, star<sor<seq<one<'\\'>, any>, in_line<'"'>>>, opt<one<'"'>>> {};
struct json_layout : sor<plus<blank>, seq<line_break, margin, opt<fence>>> {};
struct json : until<eof, sor<json_string, json_layout, any>> {};
// clang-format on

}  // namespace skirmish::grammar::rules
