#include "rules/catalogue.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

#include "rules/recorder.hpp"
#include "skirmish/rules/source_code.hpp"
#include "source/unicode.hpp"

namespace skirmish::grammar {
namespace {

using tao::pegtl::apply_mode;
using tao::pegtl::rewind_mode;

/// Hands each named rule to the recorder. Modes are settled at run time, so that a rule is compiled
/// only once.
template <class Rule>
struct Recording {
  static bool attempt(Recorder& recorder) {
    if constexpr (requires { Rule::match(recorder.input()); }) {
      return Rule::match(recorder.input());
    } else {
      return Rule::template match<apply_mode::action, rewind_mode::required, tao::pegtl::nothing,
                                  Recording>(recorder.input(), recorder);
    }
  }

  template <apply_mode Mode, rewind_mode, template <class...> class, template <class...> class>
  static bool match(Input& /*in*/, Recorder& recorder) {
    if constexpr (Mode == apply_mode::nothing) {
      return recorder.look_ahead(attempt);
    } else if constexpr (detail::name_of<Rule>().empty()) {
      return attempt(recorder);
    } else {
      return recorder.run(named<Rule>());
    }
  }
};

template <class Rule>
constexpr NamedRule entry(Role role, std::string_view matches) {
  return {detail::name_of<Rule>(), role, matches, false, Recording<Rule>::attempt};
}

template <class Rule>
constexpr NamedRule entry(Role role) {
  return {detail::name_of<Rule>(), role, Rule::spelling, true, Recording<Rule>::attempt};
}

}  // namespace

std::span<const NamedRule> catalogue() {
  using enum Role;
  // clang-format off
  static constexpr auto entries = std::to_array<NamedRule>({
    // lexer.hpp
    entry<rules::invisible>(phrase, "a zero-width character, a direction mark or a soft hyphen"),
    entry<rules::wide_space>(part, "a no-break or typographic space"),
    entry<rules::undecodable>(part, "the stand-in for a byte that could not be decoded"),
    entry<rules::blank>(layout, "one character of white space within a line"),
    entry<rules::blanks>(layout, "any white space within a line"),
    entry<rules::line_break>(layout, "LF, CRLF or CR"),
    entry<rules::quote_mark>(phrase, "the '>' of quoted text"),
    entry<rules::margin>(layout, "the indentation and quoting of a line"),
    entry<rules::line_end>(boundary, "the end of the line"),
    entry<rules::gap>(layout, "any white space, over any lines"),
    entry<rules::line_text>(token, "text"),
    entry<rules::fence_marks>(part, "three or more backticks or tildes"),
    entry<rules::fence>(token, "a Markdown fence"),
    entry<rules::letter>(phrase, "a letter of any script"),
    entry<rules::word_tail>(phrase, "a character that continues a word"),
    entry<rules::word_end>(phrase, "the point where a word has ended"),
    entry<rules::word>(token, "a word"),
    entry<rules::digits>(phrase, "decimal digits"),
    entry<rules::thousands>(part, "a comma and three digits"),
    entry<rules::grouped_digits>(phrase, "digits with commas between the thousands"),
    entry<rules::number>(token, "a number"),

    // armies.hpp
    entry<rules::kw_immune>(token),
    entry<rules::kw_system>(token),
    entry<rules::kw_infection>(token),
    entry<rules::kw_units>(token),
    entry<rules::kw_each>(token),
    entry<rules::kw_with>(token),
    entry<rules::kw_hit>(token),
    entry<rules::kw_points>(token),
    entry<rules::kw_weak>(token),
    entry<rules::kw_to>(token),
    entry<rules::kw_and>(tolerated),
    entry<rules::kw_an>(token),
    entry<rules::kw_attack>(token),
    entry<rules::kw_that>(token),
    entry<rules::kw_does>(token),
    entry<rules::kw_damage>(token),
    entry<rules::kw_at>(token),
    entry<rules::kw_initiative>(token),
    entry<rules::open_paren>(token),
    entry<rules::close_paren>(token),
    entry<rules::comma>(token),
    entry<rules::semicolon>(token),
    entry<rules::colon>(token),
    entry<rules::full_stop>(tolerated, "'.'"),
    entry<rules::emphasis>(tolerated, "a Markdown mark"),
    entry<rules::bullet_mark>(part, "a dash, star or dot that begins an item"),
    entry<rules::bullet>(tolerated, "a bullet"),
    entry<rules::amount>(token, "a number"),
    entry<rules::damage_type>(token, "a damage type"),
    entry<rules::unit_count>(phrase, "the number of a group's units"),
    entry<rules::hit_points>(phrase, "the hit points of each unit"),
    entry<rules::attack_damage>(phrase, "the damage of each unit"),
    entry<rules::initiative>(topic, "a group's initiative"),
    entry<rules::clause_start>(phrase, "'weak to' or 'immune to'"),
    entry<rules::listed_type>(phrase, "a damage type within a list"),
    entry<rules::type_separator>(phrase, "a comma, 'and' or both"),
    entry<rules::type_list>(phrase, "one or more damage types"),
    entry<rules::weaknesses>(phrase, "'weak to' and its types"),
    entry<rules::immunities>(phrase, "'immune to' and its types"),
    entry<rules::clause_separator>(phrase, "what stands between weaknesses and immunities"),
    entry<rules::weaknesses_first>(part, "weaknesses, and then any immunities"),
    entry<rules::immunities_first>(part, "immunities, and then any weaknesses"),
    entry<rules::clauses>(phrase, "weaknesses, immunities or both, in either order"),
    entry<rules::modifiers>(topic, "a group's weaknesses and immunities"),
    entry<rules::strength>(topic, "a group's units and hit points"),
    entry<rules::attack_opening>(part, "the words before a group's damage"),
    entry<rules::attack>(topic, "a group's attack"),
    entry<rules::group_ending>(part, "a group's last words, which give its initiative"),
    entry<rules::group>(topic, "a group"),
    entry<rules::immune_system_name>(phrase, "'Immune System'"),
    entry<rules::infection_name>(part, "'Infection' or 'Infection System'"),
    entry<rules::army_name>(phrase, "the name of either army"),
    entry<rules::heading_colon>(part, "a colon, with any Markdown around it"),
    entry<rules::army_heading>(topic, "an army's heading"),
    entry<rules::group_word>(phrase, "a word that belongs to a group's sentence"),
    entry<rules::piece>(phrase, "a word, digits or any one character"),
    entry<rules::stride>(part, "one step of a search through text"),
    entry<rules::army_label>(part, "an army's name and a colon"),
    entry<rules::group_like>(phrase, "the start of a line that is meant as a group"),
    entry<rules::group_start>(phrase, "the first words of a group, even if misspelt"),
    entry<rules::next_entry>(part, "the start of what may follow a group"),
    entry<rules::bad_group_end>(part, "the point where a faulty group is over"),
    entry<rules::bad_group>(token, "a faulty group"),
    entry<rules::army_prose>(phrase, "a line that is no part of the armies"),
    entry<rules::group_entry>(part, "a group within an army"),
    entry<rules::armies_entry>(part, "a group, a heading or any other line"),
    entry<rules::armies>(phrase, "a whole input of armies, with any faults"),

    // cave.hpp
    entry<rules::square>(phrase, "one square of a map"),
    entry<rules::squares>(token, "a square ('#', '.', 'E' or 'G')"),
    entry<rules::unit_letter>(phrase, "'E' or 'G'"),
    entry<rules::health>(token, "hit points such as 'G(200)'"),
    entry<rules::round_word>(token, "'rounds'"),
    entry<rules::round_count>(phrase, "the number of rounds fought"),
    entry<rules::arrow>(token, "an arrow"),
    entry<rules::ornament>(layout, "the marks that set off a heading"),
    entry<rules::health_list>(phrase, "the hit points after a row"),
    entry<rules::row>(topic, "a row of the map"),
    entry<rules::right_row>(part, "a row of the second of two maps, after any arrow"),
    entry<rules::paired_row>(phrase, "a row of two maps that stand side by side"),
    entry<rules::first_heading>(token, "'Initially'"),
    entry<rules::rounds_fought>(part, "a number and 'rounds'"),
    entry<rules::numbered_round>(part, "'round' and a number"),
    entry<rules::later_heading>(phrase, "'After' and the rounds fought"),
    entry<rules::round_heading>(topic, "the heading of a round"),
    entry<rules::ornate_heading>(phrase, "the heading of a round, set off by marks"),
    entry<rules::title_marks>(part, "the '#' marks of a Markdown title"),
    entry<rules::row_like>(phrase, "the start of a line that is meant as a row"),
    entry<rules::bad_row>(phrase, "a faulty row"),
    entry<rules::bad_heading>(phrase, "a faulty heading of a round"),
    entry<rules::cave_prose>(phrase, "a line that is no part of the cave"),
    entry<rules::other_line>(part, "a line that is neither a row nor a plain heading"),
    entry<rules::row_entry>(part, "a row within a map"),
    entry<rules::cave_entry>(part, "a line of a cave, after its margin"),
    entry<rules::cave_line>(phrase, "any line of a cave"),
    entry<rules::cave>(phrase, "a whole cave, with any faults"),

    // log.hpp
    entry<rules::control_sequence>(part, "a terminal's command, after its escape character"),
    entry<rules::colour_code>(phrase, "a terminal's escape sequence"),
    entry<rules::log_gap>(layout, "white space and colours in a log"),
    entry<rules::log_marks>(layout, "white space, colours and punctuation in a log"),
    entry<rules::chatter>(phrase, "a word, number or character that means nothing"),
    entry<rules::round_synonym>(part, "another word for a round, such as 'turn'"),
    entry<rules::round_label_word>(phrase, "any word for a round"),
    entry<rules::logged_round>(phrase, "the number of a round"),
    entry<rules::round_tally>(part, "a number and a word for rounds"),
    entry<rules::round_label>(phrase, "a mention of a round by its number"),
    entry<rules::start_label>(phrase, "a mention of the initial state"),
    entry<rules::logged_advantage>(phrase, "the number of an attack power or a boost"),
    entry<rules::advantage_word>(part, "a word for an attack power or a boost"),
    entry<rules::advantage_label>(phrase, "a mention of an attack power or a boost"),
    entry<rules::labelled_line>(phrase, "a line of a log that holds no row"),
    entry<rules::logged_square>(phrase, "one square in a log"),
    entry<rules::tight_squares>(phrase, "squares with nothing but colours between them"),
    entry<rules::square_spacing>(part, "one space, with any colours"),
    entry<rules::spaced_square>(part, "a space and a square"),
    entry<rules::spaced_squares>(phrase, "squares with a space between them"),
    entry<rules::logged_squares>(phrase, "the squares of a row in a log"),
    entry<rules::row_prefix>(phrase, "a word or a character before a row"),
    entry<rules::row_lead>(part, "all that stands before a row"),
    entry<rules::coordinate>(part, "one number of a position"),
    entry<rules::coordinates>(phrase, "a position such as '(3, 4)'"),
    entry<rules::logged_side>(phrase, "a name or letter for an elf or a goblin"),
    entry<rules::logged_hit_points>(phrase, "the number of a unit's hit points"),
    entry<rules::unit_details>(part, "a unit's number and position, if they are given"),
    entry<rules::lettered_health>(phrase, "a unit and its hit points"),
    entry<rules::bare_health>(phrase, "hit points without a unit"),
    entry<rules::logged_row>(phrase, "a line of a log that holds a row"),
    entry<rules::cave_log>(phrase, "a whole log of a cave"),
    entry<rules::logged_immune_system>(phrase, "a name for the immune system"),
    entry<rules::logged_infection>(phrase, "the name of the infection"),
    entry<rules::logged_army>(phrase, "the name of either army in a log"),
    entry<rules::logged_number>(phrase, "a number and any punctuation"),
    entry<rules::group_label>(part, "'group' and its number"),
    entry<rules::logged_units>(part, "the number of a group's units in a log"),
    entry<rules::logged_count>(phrase, "a report of a group's units"),
    entry<rules::spelled_army>(part, "an army's name in full"),
    entry<rules::defending_army>(part, "the words before a target's number"),
    entry<rules::logged_target>(part, "'attacks' and the target"),
    entry<rules::logged_attack>(phrase, "a report of an attack"),
    entry<rules::logged_group>(phrase, "the first words of a group's sentence"),
    entry<rules::army_line_end>(part, "the end of an army's list of units"),
    entry<rules::logged_army_line>(phrase, "an army's name, with any list of units"),
    entry<rules::armies_news>(part, "any report of groups or attacks"),
    entry<rules::armies_log>(phrase, "a whole log of armies"),

    // document.hpp
    entry<rules::tag_rest>(part, "a tag of HTML, after its name"),
    entry<rules::html_prologue>(part, "the start of a declaration or comment in HTML"),
    entry<rules::html_start>(phrase, "the start of a web page"),
    entry<rules::pre_close>(phrase, "the end of a <pre> block"),
    entry<rules::pre_text>(phrase, "the text of a <pre> block"),
    entry<rules::pre_block>(phrase, "a <pre> block"),
    entry<rules::html_page>(phrase, "a whole web page"),
    entry<rules::rich_text>(phrase, "the start of an RTF document"),
    entry<rules::json_sign>(phrase, "the start of JSON"),
    entry<rules::json_object_sign>(phrase, "the start of an object with a key in JSON"),
    entry<rules::armies_sign>(phrase, "the start of armies"),
    entry<rules::map_line>(phrase, "a row, even a faulty one"),
    entry<rules::cave_sign>(phrase, "two rows, even faulty ones"),
    entry<rules::stray_puzzle>(phrase, "the start of a puzzle within other text"),
    entry<rules::outside_text>(phrase, "the text up to a stray puzzle"),
    entry<rules::login_request>(part, "the site's request to log in"),
    entry<rules::http_error>(part, "a web server's error"),
    entry<rules::site_refusal>(phrase, "what the site sends in place of an input"),
    entry<rules::stray_squares>(token, "squares within other text"),
    entry<rules::remark>(phrase, "text beside a map"),
    entry<rules::round_title>(phrase, "a line that does nothing but name a round"),
    entry<rules::json_string>(token, "a string"),
    entry<rules::json_layout>(layout, "the white space between the tokens of JSON"),
    entry<rules::json>(phrase, "a whole text of JSON, valid or not"),

    // source_code.hpp
    entry<rules::manned_row>(phrase, "a row of three squares or more, with a unit"),
    entry<rules::cave_clue>(phrase, "rows that are unlikely to be anything but a cave"),
    entry<rules::armies_clue>(phrase, "the start of a group, after any heading"),
    entry<rules::quoted_puzzle>(phrase, "text up to a clue of either puzzle"),
    entry<rules::one_army>(phrase, "a heading, and text with no other"),
    entry<rules::model_key>(phrase, "the key that marks a model in JSON"),
    entry<rules::bare_puzzle>(phrase, "a line of a puzzle that is not in quotes"),
    entry<rules::escape>(token, "an escape for white space, or a lone backslash"),
    entry<rules::first_words>(part, "what a puzzle may begin with"),
    entry<rules::puzzle_opening>(phrase, "the start of a puzzle within a literal"),
    entry<rules::long_literal>(token, "a literal between triple quotes"),
    entry<rules::short_literal>(token, "a literal between quotes or backticks"),
    entry<rules::line_literal>(token, "a literal from two backslashes to the end of the line"),
    entry<rules::literal>(part, "a literal that may be joined to others"),
    entry<rules::raw_opener>(part, "the bracket that opens a raw literal"),
    entry<rules::raw_closer>(part, "the bracket that closes a raw literal"),
    entry<rules::parenthesis>(part, "a pair of parentheses and their text"),
    entry<rules::raw_character>(part, "a character or a parenthesis within a raw literal"),
    entry<rules::raw_start>(part, "an opening bracket that a puzzle follows"),
    entry<rules::raw_literal>(token, "a puzzle between brackets"),
    entry<rules::heredoc_start>(part, "the first line of a here-document that holds a puzzle"),
    entry<rules::heredoc_name>(part, "the name that ends a here-document"),
    entry<rules::heredoc_end>(part, "the last line of a here-document"),
    entry<rules::heredoc>(token, "a puzzle in a here-document"),
    entry<rules::comment>(token, "a comment to the end of the line"),
    entry<rules::joiner>(part, "a mark that joins literals"),
    entry<rules::joint>(layout, "all that stands between the literals of a list or a sum"),
    entry<rules::statement_text>(part, "code up to a quote, a comment or the end of the line"),
    entry<rules::next_statement>(part, "the end of one statement and the start of the next"),
    entry<rules::row_character>(part, "a character that may be meant as a square"),
    entry<rules::rough_row>(part, "five squares or more, of which one may be mistyped"),
    entry<rules::quoted_row>(part, "a row or an escape, and the closing quote"),
    entry<rules::line_statement>(layout, "code up to a literal that holds one more row or group"),
    entry<rules::first_statement>(part, "the point before a literal that holds a row or begins armies"),
    entry<rules::statement_run>(part, "literals of a line each, even in several statements"),
    entry<rules::literal_run>(phrase, "literals that make one text"),
    entry<rules::code_text>(part, "the literal or literals of one text"),
    entry<rules::other_code>(layout, "code that is no literal"),
    entry<rules::code_piece>(part, "a text, a comment or one character of code"),
    entry<rules::code_line>(part, "a line of code, and any more that its literals span"),
    entry<rules::source_code>(phrase, "a whole program, unless a puzzle stands outside its literals"),
    entry<rules::margin_bar>(token, "the bar that marks a margin within a literal"),
    entry<rules::unescaped>(phrase, "the whole text of a literal"),
    entry<rules::listed_row>(token, "a wall and the squares after it, in any text"),
    entry<rules::listed_group>(phrase, "a group in any text, with anything in its parenthesis"),
  });
  // clang-format on
  return entries;
}

std::string NamedRule::description() const {
  return is_spelled ? cited(matches) : std::string(matches);
}

const NamedRule& rule_named(std::string_view name) {
  const auto rule = std::ranges::find(catalogue(), name, &NamedRule::name);
  if (rule == catalogue().end()) {
    throw std::invalid_argument("there is no rule named " + cited(name));
  }
  return *rule;
}

std::pair<Span, Diagnostic> why_not(const NamedRule& rule, Span text) {
  Recorder recorder(text, false);
  recorder.run(rule);
  return recorder.explain_stop();
}

}  // namespace skirmish::grammar
