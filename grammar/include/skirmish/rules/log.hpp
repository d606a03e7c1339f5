#pragma once

// Debug output in the puzzles' own style, or near it. What is not recognised is chatter.

#include "skirmish/rules/lexer.hpp"

namespace skirmish::grammar::rules {

// clang-format off
struct control_sequence : seq<one<'['>, star<range<' ', '?'>>, range<'@', '~'>> {};
struct colour_code : seq<one<'\x1B'>, sor<control_sequence, seq<one<'('>, alpha>, one<'c'>>> {};
struct log_gap : star<sor<blank, colour_code>> {};
struct log_marks : star<sor<blank, colour_code, one<':', '=', '#', ',', '(', '[', '-', '>'>>> {};
struct chatter : sor<colour_code, plus<letter>, digits, in_line<>> {};

template <Spelling... Words> struct log_word : seq<any_spelled<Words...>, not_at<letter>, log_marks> {};

// Labels, anywhere on a line
struct round_synonym : log_word<"fights", "fight", "turns", "turn", "tick", "step", "iteration", "iter"> {};
struct round_label_word : sor<log_word<"rounds", "round">, round_synonym> {};
struct logged_round : seq<digits> {};
struct round_tally : seq<digits, log_gap, opt<log_word<"full">>, round_label_word> {};
struct round_label : sor<seq<round_label_word, logged_round>, seq<at<round_tally>, logged_round>> {};
struct start_label : log_word<"initially", "initial"> {};
struct logged_advantage : seq<digits> {};
struct advantage_word : log_word<"power", "boost", "strength", "attack", "atk", "ap"> {};
struct advantage_label : seq<advantage_word, opt<log_word<"of">>, logged_advantage> {};
struct labelled_line : plus<sor<round_label, start_label, advantage_label, chatter>> {};

// Caves
struct logged_square : one<'#', '.', 'E', 'G', 'e', 'g'> {};
struct tight_squares : rep_min<2, logged_square, star<colour_code>> {};
struct square_spacing : seq<star<colour_code>, one<' '>, star<colour_code>> {};
struct spaced_square : seq<square_spacing, logged_square, not_at<sor<alnum, one<'(', ':'>>>> {};
struct spaced_squares : seq<logged_square, rep_min<2, spaced_square>> {};
struct logged_squares : seq<sor<spaced_squares, tight_squares>, not_at<letter>> {};
struct row_prefix : sor<colour_code, seq<letter, star<sor<alnum, letter, one<'.'>>>>, in_line<>> {};
struct row_lead : until<at<logged_squares>, opt<disable<sor<spaced_squares, tight_squares>>>, row_prefix> {};
struct coordinate : pad<digits, sor<blank, colour_code>> {};
struct coordinates : seq<one<'(', '[', '<'>, coordinate, one<','>, coordinate, one<')', ']', '>'>> {};
struct logged_side : sor<spelled<"elf">, spelled<"goblin">, one<'E', 'G', 'e', 'g'>> {};
struct logged_hit_points : seq<digits> {};
struct unit_details : seq<opt<digits, at<one<'(', ':', '='>>>, log_gap, opt<opt<one<'@'>>, coordinates>> {};
struct lettered_health : seq<logged_side, unit_details, log_marks, opt<log_word<"hp">>, logged_hit_points> {};
struct bare_health : seq<logged_hit_points> {};
struct logged_row : seq<row_lead, logged_squares, star<sor<lettered_health, bare_health, chatter>>> {};
struct cave_log : until<eof, sor<line_break, logged_row, labelled_line>> {};

// Armies
struct logged_immune_system : seq<spelled<"immune">, opt<opt<one<' ', '_'>>, spelled<"system">>> {};
struct logged_infection : spelled<"infection"> {};
struct logged_army : seq<sor<logged_immune_system, logged_infection>, not_at<letter>, log_marks> {};
struct logged_number : seq<digits, log_marks> {};
struct group_label : seq<log_word<"group">, logged_number> {};
struct logged_units : seq<logged_number, at<sor<log_word<"units", "unit">, line_end>>> {};
struct logged_count : seq<opt<logged_army>, group_label, opt<log_word<"contains", "has">>, logged_units> {};
struct spelled_army : seq<any_spelled<"immune system", "infection">, log_gap> {};
struct defending_army : seq<opt<log_word<"defending">>, opt<spelled_army>> {};
struct logged_target : seq<log_word<"attacks">, defending_army, group_label> {};
struct logged_attack : seq<logged_army, group_label, logged_target, log_word<"killing">, logged_number> {};
struct logged_group : seq<logged_number, log_word<"units", "unit">, log_word<"each">> {};
struct army_line_end : seq<star<sor<blank, colour_code, one<']', ')'>>>, at<sor<line_end, logged_army>>> {};
struct logged_army_line : seq<logged_army, star<logged_number>, army_line_end> {};
struct armies_news : sor<logged_count, logged_attack, logged_group, logged_army_line> {};
struct armies_log : until<eof, sor<line_break, armies_news, round_label, advantage_label, chatter>> {};
// clang-format on

}  // namespace skirmish::grammar::rules
