#pragma once

// What the rules are called in errors and shown as in trees.

#include <string_view>

#include "rules/document.hpp"
#include "rules/log.hpp"

namespace skirmish::grammar {

/// A rule with a description is a token: errors expect it as a whole, and trees do not look inside
/// it. Keywords and punctuation are tokens too, described by their spelling.
template <class Rule>
inline constexpr std::string_view description;

/// What is being read while this rule is.
template <class Rule>
inline constexpr std::string_view topic;

/// Layout stays out of trees.
template <class Rule>
inline constexpr bool is_layout = false;

/// A token that is merely tolerated is never what an error asks for.
template <class Rule>
inline constexpr bool is_tolerated = false;

// clang-format off
template <> inline constexpr std::string_view description<rules::number> = "a number";
template <> inline constexpr std::string_view description<rules::amount> = "a number";
template <> inline constexpr std::string_view description<rules::word> = "a word";
template <> inline constexpr std::string_view description<rules::damage_type> = "a damage type";
template <> inline constexpr std::string_view description<rules::bullet> = "a bullet";
template <> inline constexpr std::string_view description<rules::emphasis> = "a Markdown mark";
template <> inline constexpr std::string_view description<rules::full_stop> = "'.'";
template <> inline constexpr std::string_view description<rules::fence> = "a Markdown fence";
template <> inline constexpr std::string_view description<rules::line_end> = "the end of the line";
template <> inline constexpr std::string_view description<rules::line_text> = "text";
template <> inline constexpr std::string_view description<rules::bad_group> = "text";
template <> inline constexpr std::string_view description<rules::squares> = "a square ('#', '.', 'E' or 'G')";
template <> inline constexpr std::string_view description<rules::health> = "hit points such as 'G(200)'";
template <> inline constexpr std::string_view description<rules::round_word> = "'rounds'";
template <> inline constexpr std::string_view description<rules::first_heading> = "'Initially'";
template <> inline constexpr std::string_view description<rules::json_string> = "a string";

template <> inline constexpr std::string_view topic<rules::group> = "a group";
template <> inline constexpr std::string_view topic<rules::strength> = "a group's units and hit points";
template <> inline constexpr std::string_view topic<rules::modifiers> = "a group's weaknesses and immunities";
template <> inline constexpr std::string_view topic<rules::attack> = "a group's attack";
template <> inline constexpr std::string_view topic<rules::initiative> = "a group's initiative";
template <> inline constexpr std::string_view topic<rules::army_heading> = "an army's heading";
template <> inline constexpr std::string_view topic<rules::row> = "a row of the map";
template <> inline constexpr std::string_view topic<rules::round_heading> = "the heading of a round";

template <> inline constexpr bool is_layout<rules::blank> = true;
template <> inline constexpr bool is_layout<rules::blanks> = true;
template <> inline constexpr bool is_layout<rules::gap> = true;
template <> inline constexpr bool is_layout<rules::margin> = true;
template <> inline constexpr bool is_layout<rules::line_break> = true;
template <> inline constexpr bool is_layout<rules::line_end> = true;
template <> inline constexpr bool is_layout<rules::json_layout> = true;
template <> inline constexpr bool is_layout<rules::log_gap> = true;
template <> inline constexpr bool is_layout<rules::log_marks> = true;

template <> inline constexpr bool is_tolerated<rules::bullet> = true;
template <> inline constexpr bool is_tolerated<rules::emphasis> = true;
template <> inline constexpr bool is_tolerated<rules::full_stop> = true;
template <> inline constexpr bool is_tolerated<rules::kw_and> = true;
// clang-format on

}  // namespace skirmish::grammar
