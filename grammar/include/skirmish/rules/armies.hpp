#pragma once

// The armies of day 24.

#include "skirmish/rules/lexer.hpp"

namespace skirmish::grammar::rules {

// clang-format off
// Tokens
struct kw_immune : keyword<"immune"> {};
struct kw_system : keyword<"system"> {};
struct kw_infection : keyword<"infection"> {};
struct kw_units : keyword<"units", "unit"> {};
struct kw_each : keyword<"each"> {};
struct kw_with : keyword<"with"> {};
struct kw_hit : keyword<"hit"> {};
struct kw_points : keyword<"points", "point"> {};
struct kw_weak : keyword<"weak"> {};
struct kw_to : keyword<"to"> {};
struct kw_and : keyword<"and"> {};
struct kw_an : keyword<"an"> {};
struct kw_attack : keyword<"attack"> {};
struct kw_that : keyword<"that"> {};
struct kw_does : keyword<"does"> {};
struct kw_damage : keyword<"damage"> {};
struct kw_at : keyword<"at"> {};
struct kw_initiative : keyword<"initiative"> {};
struct open_paren : punctuation<"("> {};
struct close_paren : punctuation<")"> {};
struct comma : punctuation<","> {};
struct semicolon : punctuation<";"> {};
struct colon : punctuation<":"> {};
struct full_stop : token<one<'.'>, not_at<digit>> {};
struct emphasis : token<plus<one<'#', '*', '_'>>> {};
struct bullet_mark : utf8::one<'-', '*', '+', 0xB7, 0x2013, 0x2014, 0x2022, 0x2023, 0x25E6> {};
struct bullet : token<sor<bullet_mark, seq<digits, one<'.', ')'>>>, at<sor<blank, line_break>>> {};
struct amount : token<number> {};
struct damage_type : token<not_at<kw_and>, word> {};

// Phrases
struct unit_count : seq<amount> {};
struct hit_points : seq<amount> {};
struct attack_damage : seq<amount> {};
struct initiative : seq<amount> {};
struct clause_start : seq<sor<kw_weak, kw_immune>, kw_to> {};
struct listed_type : seq<not_at<clause_start>, damage_type> {};
struct type_separator : sor<seq<comma, opt<kw_and>>, kw_and> {};
struct type_list : list<listed_type, type_separator> {};
struct weaknesses : seq<kw_weak, kw_to, type_list> {};
struct immunities : seq<kw_immune, kw_to, type_list> {};
struct clause_separator : sor<semicolon, type_separator> {};
struct weaknesses_first : seq<weaknesses, opt<clause_separator, immunities>> {};
struct immunities_first : seq<immunities, opt<clause_separator, weaknesses>> {};
struct clauses : sor<weaknesses_first, immunities_first> {};
struct modifiers : seq<open_paren, opt<clauses>, close_paren> {};
struct strength : seq<unit_count, kw_units, opt<kw_each>, kw_with, hit_points, kw_hit, kw_points> {};
struct attack_opening : seq<kw_with, kw_an, kw_attack, kw_that, kw_does> {};
struct attack : seq<attack_opening, attack_damage, damage_type, kw_damage> {};
struct group_ending : seq<kw_at, kw_initiative, initiative, opt<full_stop>> {};
struct group : seq<opt<bullet>, strength, opt<modifiers>, attack, group_ending> {};
struct immune_system_name : seq<kw_immune, kw_system> {};
struct infection_name : seq<kw_infection, opt<kw_system>> {};
struct army_name : sor<immune_system_name, infection_name> {};
struct heading_colon : seq<opt<emphasis>, colon, opt<emphasis>> {};
struct army_heading : seq<opt<emphasis>, army_name, sor<heading_colon, at<opt<bullet>, amount, kw_units>>> {};

// Whatever else stands in the file is taken a line or a group at a time, so that reading goes on.
struct group_word : sor<kw_each, kw_hit, kw_points, kw_weak, kw_attack, kw_damage, kw_initiative> {};
struct piece : sor<word, digits, utf8::not_one<'\r', '\n'>> {};
/// A search steps over all that a rule may scan and then refuse, or it would scan that again and again.
struct stride : sor<plus<one<'#', '*', '_'>>, fence_marks, grouped_digits, piece> {};
struct army_label : seq<army_name, heading_colon> {};
template <class Sign> struct evidence : until<sor<Sign, army_label>, stride> {};
struct group_like : sor<seq<amount, kw_units>, seq<evidence<at<digit>>, rep<2, evidence<group_word>>>> {};
struct group_start : seq<opt<bullet>, amount, sor<kw_units, seq<damage_type, kw_each>>> {};
struct next_entry : sor<group_start, army_heading, fence, eof> {};
struct bad_group_end : sor<seq<kw_initiative, amount, opt<full_stop>>, at<next_entry>> {};
struct bad_group : seq<at<group_like>, opt<bullet>, stride, gap, until<bad_group_end, stride, gap>> {};
struct army_prose : token<line_text> {};
struct group_entry : seq<group> {};
struct armies_entry : sor<group_entry, army_heading, token<fence>, bad_group, army_prose> {};
struct armies : seq<margin, gap, until<eof, armies_entry>> {};
// clang-format on

}  // namespace skirmish::grammar::rules
