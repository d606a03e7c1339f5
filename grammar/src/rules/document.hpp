#pragma once

// What a puzzle comes wrapped in, and the signs by which its kind is told.

#include "rules/armies.hpp"
#include "rules/cave.hpp"

namespace skirmish::grammar::rules {

// clang-format off
template <Spelling Name> struct html_tag : seq<spelled<Name>, not_at<alnum>, until<one<'>'>, not_one<'<'>>> {};

struct html_start : seq<gap, sor<spelled<"<!doctype">, spelled<"<?xml">, spelled<"<!--">, html_tag<"<html">, html_tag<"<head">, html_tag<"<meta">, html_tag<"<body">, html_tag<"<pre">>> {};
struct pre_close : seq<opt<html_tag<"</code">>, html_tag<"</pre">> {};
struct pre_text : until<at<sor<pre_close, eof>>> {};
struct pre_block : seq<html_tag<"<pre">, opt<html_tag<"<code">>, pre_text, opt<pre_close>> {};
struct html_page : seq<at<html_start>, until<eof, sor<pre_block, any>>> {};

struct json_sign : sor<one<'{'>, seq<one<'['>, gap, one<'[', ']', '{', '"'>>> {};
struct armies_sign : sor<army_heading, group_start> {};
struct map_line : sor<row, seq<bad_row, line_end>> {};
struct cave_sign : seq<map_line, margin, gap, map_line> {};
struct stray_puzzle : sor<armies_sign, seq<line_break, margin, row>> {};
struct site_refusal : sor<spelled<"puzzle inputs differ by user">, spelled<"please log in">, spelled<"please don't repeatedly request">, spelled<"404 not found">, spelled<"500 internal server error">> {};

// JSON itself is nlohmann_json's to read. These find the white space around its tokens that it would refuse.
struct json_string : seq<one<'"'>, star<sor<seq<one<'\\'>, any>, not_one<'"', '\r', '\n'>>>, opt<one<'"'>>> {};
struct json_layout : sor<plus<blank>, seq<line_break, margin, opt<fence>>> {};
struct json : until<eof, sor<json_string, json_layout, any>> {};
// clang-format on

}  // namespace skirmish::grammar::rules
