#pragma once

// Other people's debug output. Any line matches: what is not recognised is chatter.

#include "rules/lexer.hpp"

namespace skirmish::grammar::rules {

// clang-format off
struct colour_code : seq<one<'\x1B'>, sor<seq<one<'['>, star<range<' ', '?'>>, range<'@', '~'>>, seq<one<'('>, alpha>, one<'c'>>> {};
struct log_gap : star<sor<blank, colour_code>> {};
struct log_marks : star<sor<blank, colour_code, one<':', '=', '#', ',', '(', '[', '-', '>'>>> {};
struct chatter : sor<colour_code, plus<letter>, digits, not_one<'\r', '\n'>> {};

template <Spelling... Words> struct log_word : seq<sor<spelled<Words>...>, not_at<letter>, log_marks> {};

// Labels, anywhere on a line
struct round_label_word : log_word<"rounds", "round", "fights", "fight", "turns", "turn", "tick", "step", "iteration", "iter"> {};
struct logged_round : seq<digits> {};
struct round_label : sor<seq<round_label_word, logged_round>, seq<at<digits, log_gap, opt<log_word<"full">>, round_label_word>, logged_round>> {};
struct start_label : log_word<"initially", "initial"> {};
struct logged_advantage : seq<digits> {};
struct advantage_label : seq<log_word<"power", "boost", "strength", "attack", "atk", "ap">, opt<log_word<"of">>, logged_advantage> {};
struct labelled_line : plus<sor<round_label, start_label, advantage_label, chatter>> {};

// Caves
struct logged_square : one<'#', '.', 'E', 'G', 'e', 'g'> {};
struct tight_squares : rep_min<2, logged_square, star<colour_code>> {};
struct spaced_squares : seq<logged_square, rep_min<2, star<colour_code>, one<' '>, star<colour_code>, logged_square, not_at<sor<alnum, one<'(', ':'>>>>> {};
struct logged_squares : seq<sor<spaced_squares, tight_squares>, not_at<letter>> {};
struct row_prefix : sor<colour_code, seq<letter, star<sor<alnum, letter, one<'.'>>>>, not_one<'\r', '\n'>> {};
struct coordinates : seq<one<'(', '[', '<'>, log_gap, digits, log_gap, one<','>, log_gap, digits, log_gap, one<')', ']', '>'>> {};
struct logged_side : sor<spelled<"elf">, spelled<"goblin">, one<'E', 'G', 'e', 'g'>> {};
struct logged_hit_points : seq<digits> {};
struct lettered_health : seq<logged_side, opt<digits, at<one<'(', ':', '='>>>, log_gap, opt<opt<one<'@'>>, coordinates>, log_marks, opt<log_word<"hp">>, logged_hit_points> {};
struct bare_health : seq<logged_hit_points> {};
struct logged_row : seq<until<at<logged_squares>, row_prefix>, logged_squares, star<sor<lettered_health, bare_health, chatter>>> {};
struct cave_log : until<eof, sor<line_break, logged_row, labelled_line>> {};

// Armies
struct logged_immune_system : seq<spelled<"immune">, opt<opt<one<' ', '_'>>, spelled<"system">>> {};
struct logged_infection : spelled<"infection"> {};
struct logged_army : seq<sor<logged_immune_system, logged_infection>, not_at<letter>, log_marks> {};
struct logged_number : seq<digits, log_marks> {};
struct logged_count : seq<opt<logged_army>, log_word<"group">, logged_number, opt<log_word<"contains", "has">>, logged_number, at<sor<log_word<"units", "unit">, line_end>>> {};
struct logged_attack : seq<logged_army, log_word<"group">, logged_number, log_word<"attacks">, opt<log_word<"defending">>, opt<not_at<digit>, sor<spelled<"immune system">, spelled<"infection">>, log_gap>, log_word<"group">, logged_number, log_word<"killing">, logged_number> {};
struct logged_group : seq<logged_number, log_word<"units", "unit">, log_word<"each">> {};
struct logged_army_line : seq<logged_army, star<logged_number>, star<sor<blank, colour_code, one<']', ')'>>>, at<sor<line_end, logged_army>>> {};
struct armies_log : until<eof, sor<line_break, logged_count, logged_attack, logged_group, logged_army_line, round_label, advantage_label, chatter>> {};
// clang-format on

}  // namespace skirmish::grammar::rules
