#include "rules/catalogue.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "skirmish/rules/source_code.hpp"
#include "source/unicode.hpp"

namespace skirmish::grammar {
namespace {

template <class Rule>
constexpr NamedRule entry(Role role, std::string_view matches, std::string_view example) {
  return {detail::name_of<Rule>(), role, matches, example, false, detail::Recording<Rule>::attempt};
}

template <class Rule>
constexpr NamedRule entry(Role role) {
  return detail::Recording<Rule>::as_spelled_token(role);
}

// clang-format off
constexpr auto armies_phrases_rules = std::to_array<NamedRule>({
  entry<rules::armies>(Role::phrase, "a whole input of armies, with any faults", "Immune System:\n9 units each with 20 hit points with an attack that does 5 fire damage at initiative 2\nInfection:\n7 units each with 30 hit points with an attack that does 4 cold damage at initiative 1\n"),
  entry<rules::army_heading>(Role::topic, "an army's heading", "Infection:"),
  entry<rules::group>(Role::topic, "a group", "18 units each with 729 hit points (weak to fire) with an attack that does 8 cold damage at initiative 10"),
  entry<rules::strength>(Role::topic, "a group's units and hit points", "17 units each with 5390 hit points"),
  entry<rules::modifiers>(Role::topic, "a group's weaknesses and immunities", "(weak to fire, cold; immune to radiation)"),
  entry<rules::clauses>(Role::phrase, "weaknesses, immunities or both, in either order", "weak to fire; immune to cold"),
  entry<rules::weaknesses>(Role::phrase, "'weak to' and its types", "weak to fire, cold"),
  entry<rules::immunities>(Role::phrase, "'immune to' and its types", "immune to radiation"),
  entry<rules::type_list>(Role::phrase, "one or more damage types", "fire, cold and slashing"),
  entry<rules::attack>(Role::topic, "a group's attack", "with an attack that does 4507 fire damage"),
  entry<rules::unit_count>(Role::phrase, "the number of a group's units", "17 "),
  entry<rules::hit_points>(Role::phrase, "the hit points of each unit", "5,390"),
  entry<rules::attack_damage>(Role::phrase, "the damage of each unit", "0"),
  entry<rules::initiative>(Role::topic, "a group's initiative", "2"),
  entry<rules::clause_start>(Role::phrase, "'weak to' or 'immune to'", "weak to"),
  entry<rules::listed_type>(Role::phrase, "a damage type within a list", "cold"),
  entry<rules::type_separator>(Role::phrase, "a comma, 'and' or both", ","),
  entry<rules::clause_separator>(Role::phrase, "what stands between weaknesses and immunities", ";"),
  entry<rules::weaknesses_first>(Role::part, "weaknesses, and then any immunities", "weak to fire; immune to cold"),
  entry<rules::immunities_first>(Role::part, "immunities, and then any weaknesses", "immune to cold; weak to fire"),
  entry<rules::attack_opening>(Role::part, "the words before a group's damage", "with an attack that does"),
  entry<rules::group_ending>(Role::part, "a group's last words, which give its initiative", "at initiative 4"),
  entry<rules::immune_system_name>(Role::phrase, "'Immune System'", "Immune\nSystem"),
  entry<rules::infection_name>(Role::part, "'Infection' or 'Infection System'", "Infection"),
  entry<rules::army_name>(Role::phrase, "the name of either army", "immune system"),
  entry<rules::heading_colon>(Role::part, "a colon, with any Markdown around it", ":"),
});

constexpr auto cave_lines_rules = std::to_array<NamedRule>({
  entry<rules::cave>(Role::phrase, "a whole cave, with any faults", "#####\n#G.E#\n#####\n"),
  entry<rules::row>(Role::topic, "a row of the map", "#G..E#   G(200), E(197)"),
  entry<rules::squares>(Role::token, "a square ('#', '.', 'E' or 'G')", "#.EG"),
  entry<rules::square>(Role::phrase, "one square of a map", "#"),
  entry<rules::health_list>(Role::phrase, "the hit points after a row", "G(200), E(131)"),
  entry<rules::health>(Role::token, "hit points such as 'G(200)'", "G(200)"),
  entry<rules::round_heading>(Role::topic, "the heading of a round", "Initially:\n"),
  entry<rules::unit_letter>(Role::phrase, "'E' or 'G'", "E"),
  entry<rules::round_word>(Role::token, "'rounds'", "round"),
  entry<rules::round_count>(Role::phrase, "the number of rounds fought", "23"),
  entry<rules::arrow>(Role::token, "an arrow", "-->"),
  entry<rules::ornament>(Role::layout, "the marks that set off a heading", "**"),
  entry<rules::right_row>(Role::part, "a row of the second of two maps, after any arrow", "--> #.E#   E(3)"),
  entry<rules::paired_row>(Role::phrase, "a row of two maps that stand side by side", "#G.E#  -->  #..E#   E(3)"),
  entry<rules::first_heading>(Role::token, "'Initially'", "Initially"),
  entry<rules::rounds_fought>(Role::part, "a number and 'rounds'", "23 full rounds"),
  entry<rules::numbered_round>(Role::part, "'round' and a number", "round 23"),
  entry<rules::later_heading>(Role::phrase, "'After' and the rounds fought", "After 1 round"),
  entry<rules::ornate_heading>(Role::phrase, "the heading of a round, set off by marks", "**After 23 rounds:**"),
});

constexpr auto armies_tokens_rules = std::to_array<NamedRule>({
  entry<rules::amount>(Role::token, "a number", "17 "),
  entry<rules::damage_type>(Role::token, "a damage type", "Fire "),
  entry<rules::kw_immune>(Role::token),
  entry<rules::kw_system>(Role::token),
  entry<rules::kw_infection>(Role::token),
  entry<rules::kw_units>(Role::token),
  entry<rules::kw_each>(Role::token),
  entry<rules::kw_with>(Role::token),
  entry<rules::kw_hit>(Role::token),
  entry<rules::kw_points>(Role::token),
  entry<rules::kw_weak>(Role::token),
  entry<rules::kw_to>(Role::token),
  entry<rules::kw_and>(Role::tolerated),
  entry<rules::kw_an>(Role::token),
  entry<rules::kw_attack>(Role::token),
  entry<rules::kw_that>(Role::token),
  entry<rules::kw_does>(Role::token),
  entry<rules::kw_damage>(Role::token),
  entry<rules::kw_at>(Role::token),
  entry<rules::kw_initiative>(Role::token),
  entry<rules::open_paren>(Role::token),
  entry<rules::close_paren>(Role::token),
  entry<rules::comma>(Role::token),
  entry<rules::semicolon>(Role::token),
  entry<rules::colon>(Role::token),
  entry<rules::full_stop>(Role::tolerated, "'.'", ". "),
  entry<rules::emphasis>(Role::tolerated, "a Markdown mark", "**"),
  entry<rules::bullet_mark>(Role::part, "a dash, star or dot that begins an item", "-"),
  entry<rules::bullet>(Role::tolerated, "a bullet", "- "),
});

constexpr auto words_and_space_rules = std::to_array<NamedRule>({
  entry<rules::word>(Role::token, "a word", "fire"),
  entry<rules::number>(Role::token, "a number", "12"),
  entry<rules::invisible>(Role::phrase, "a zero-width character, a direction mark or a soft hyphen", "\u200B"),
  entry<rules::wide_space>(Role::part, "a no-break or typographic space", "\u00A0"),
  entry<rules::undecodable>(Role::part, "the stand-in for a byte that could not be decoded", "\uFFFD"),
  entry<rules::blank>(Role::layout, "one character of white space within a line", " "),
  entry<rules::blanks>(Role::layout, "any white space within a line", " \t"),
  entry<rules::line_break>(Role::layout, "LF, CRLF or CR", "\n"),
  entry<rules::quote_mark>(Role::phrase, "the '>' of quoted text", ">"),
  entry<rules::margin>(Role::layout, "the indentation and quoting of a line", "  > > "),
  entry<rules::line_end>(Role::boundary, "the end of the line", "  \r\n"),
  entry<rules::gap>(Role::layout, "any white space, over any lines", " \n> \r\n\t"),
  entry<rules::line_text>(Role::token, "text", "any thing"),
  entry<rules::fence_marks>(Role::part, "three or more backticks or tildes", "~~~"),
  entry<rules::fence>(Role::token, "a Markdown fence", "```"),
  entry<rules::letter>(Role::phrase, "a letter of any script", "a"),
  entry<rules::word_tail>(Role::phrase, "a character that continues a word", "a"),
  entry<rules::word_end>(Role::phrase, "the point where a word has ended", "\u200B"),
  entry<rules::digits>(Role::phrase, "decimal digits", "0"),
  entry<rules::thousands>(Role::part, "a comma and three digits", ",200"),
  entry<rules::grouped_digits>(Role::phrase, "digits with commas between the thousands", "1,200"),
});

constexpr auto faulty_lines_rules = std::to_array<NamedRule>({
  entry<rules::group_word>(Role::phrase, "a word that belongs to a group's sentence", "each"),
  entry<rules::piece>(Role::phrase, "a word, digits or any one character", "word"),
  entry<rules::stride>(Role::part, "one step of a search through text", "word"),
  entry<rules::army_label>(Role::part, "an army's name and a colon", "Infection:"),
  entry<rules::group_like>(Role::phrase, "the start of a line that is meant as a group", "3 units"),
  entry<rules::group_start>(Role::phrase, "the first words of a group, even if misspelt", "- 3 units"),
  entry<rules::next_entry>(Role::part, "the start of what may follow a group", "3 units"),
  entry<rules::bad_group_end>(Role::part, "the point where a faulty group is over", "initiative 2."),
  entry<rules::bad_group>(Role::token, "a faulty group", "3 units each wiht\n5 at initiative 2"),
  entry<rules::army_prose>(Role::phrase, "a line that is no part of the armies", "A title\n\n"),
  entry<rules::group_entry>(Role::part, "a group within an army", "1 unit each with 2 hit points with an attack that does 3 fire damage at initiative 4"),
  entry<rules::armies_entry>(Role::part, "a group, a heading or any other line", "Infection:"),
  entry<rules::title_marks>(Role::part, "the '#' marks of a Markdown title", "## Day 15"),
  entry<rules::row_like>(Role::phrase, "the start of a line that is meant as a row", "#..X#"),
  entry<rules::bad_row>(Role::phrase, "a faulty row", "#..X#"),
  entry<rules::bad_heading>(Role::phrase, "a faulty heading of a round", "After 2x rounds:"),
  entry<rules::cave_prose>(Role::phrase, "a line that is no part of the cave", "My input"),
  entry<rules::other_line>(Role::part, "a line that is neither a row nor a plain heading", "My input\n"),
  entry<rules::row_entry>(Role::part, "a row within a map", "#G.E#"),
  entry<rules::cave_entry>(Role::part, "a line of a cave, after its margin", "#G.E#"),
  entry<rules::cave_line>(Role::phrase, "any line of a cave", "> #E#\n"),
});

constexpr auto surrounding_text_rules = std::to_array<NamedRule>({
  entry<rules::tag_rest>(Role::part, "a tag of HTML, after its name", " lang=en>"),
  entry<rules::html_prologue>(Role::part, "the start of a declaration or comment in HTML", "<!DOCTYPE"),
  entry<rules::html_start>(Role::phrase, "the start of a web page", "\n<!DOCTYPE"),
  entry<rules::pre_close>(Role::phrase, "the end of a <pre> block", "</pre>"),
  entry<rules::pre_text>(Role::phrase, "the text of a <pre> block", "#E#\n"),
  entry<rules::pre_block>(Role::phrase, "a <pre> block", "<pre style='x'><code>#E#</code></pre>"),
  entry<rules::html_page>(Role::phrase, "a whole web page", "<html><pre>#E#</pre></html>"),
  entry<rules::rich_text>(Role::phrase, "the start of an RTF document", "{\\rtf"),
  entry<rules::json_sign>(Role::phrase, "the start of JSON", "{"),
  entry<rules::json_object_sign>(Role::phrase, "the start of an object with a key in JSON", "{ \""),
  entry<rules::armies_sign>(Role::phrase, "the start of armies", "Infection:"),
  entry<rules::map_line>(Role::phrase, "a row, even a faulty one", "#E#\n"),
  entry<rules::cave_sign>(Role::phrase, "two rows, even faulty ones", "###\n\n> #E#"),
  entry<rules::stray_puzzle>(Role::phrase, "the start of a puzzle within other text", "\n #E#"),
  entry<rules::outside_text>(Role::phrase, "the text up to a stray puzzle", "<p>Infection:"),
  entry<rules::login_request>(Role::part, "the site's request to log in", "Please log in"),
  entry<rules::http_error>(Role::part, "a web server's error", "404 Not Found"),
  entry<rules::site_refusal>(Role::phrase, "what the site sends in place of an input", "Please log in"),
  entry<rules::stray_squares>(Role::token, "squares within other text", "#G..E#"),
  entry<rules::remark>(Role::phrase, "text beside a map", "#G..E# <- round 3"),
  entry<rules::round_title>(Role::phrase, "a line that does nothing but name a round", "Round 23:"),
  entry<rules::json_string>(Role::token, "a string", R"("a\"b")"),
  entry<rules::json_layout>(Role::layout, "the white space between the tokens of JSON", "\u00A0 "),
  entry<rules::json>(Role::phrase, "a whole text of JSON, valid or not", "{\u00A0\"a\": 1}"),
});

constexpr auto source_code_rules = std::to_array<NamedRule>({
  entry<rules::manned_row>(Role::phrase, "a row of three squares or more, with a unit", "#G.E#"),
  entry<rules::cave_clue>(Role::phrase, "rows that are unlikely to be anything but a cave", "#G.E#"),
  entry<rules::armies_clue>(Role::phrase, "the start of a group, after any heading", "Infection: 3 units each with 5 hit points"),
  entry<rules::quoted_puzzle>(Role::phrase, "text up to a clue of either puzzle", "#####\n#G.E#"),
  entry<rules::one_army>(Role::phrase, "a heading, and text with no other", "Infection:\n3 units"),
  entry<rules::model_key>(Role::phrase, "the key that marks a model in JSON", "\"battle\":"),
  entry<rules::bare_puzzle>(Role::phrase, "a line of a puzzle that is not in quotes", "  #G.E#"),
  entry<rules::escape>(Role::token, "an escape for white space, or a lone backslash", "\\n"),
  entry<rules::first_words>(Role::part, "what a puzzle may begin with", "###"),
  entry<rules::puzzle_opening>(Role::phrase, "the start of a puzzle within a literal", "\\\n###"),
  entry<rules::long_literal>(Role::token, "a literal between triple quotes", "\"\"\"a\nb\"\"\""),
  entry<rules::short_literal>(Role::token, "a literal between quotes or backticks", R"("a\"b")"),
  entry<rules::line_literal>(Role::token, "a literal from two backslashes to the end of the line", "\\\\#G.E#"),
  entry<rules::literal>(Role::part, "a literal that may be joined to others", "\"#G.E#\""),
  entry<rules::raw_opener>(Role::part, "the bracket that opens a raw literal", "R\"map("),
  entry<rules::raw_closer>(Role::part, "the bracket that closes a raw literal", ")map\""),
  entry<rules::parenthesis>(Role::part, "a pair of parentheses and their text", "(weak to fire)"),
  entry<rules::raw_character>(Role::part, "a character or a parenthesis within a raw literal", "#"),
  entry<rules::raw_start>(Role::part, "an opening bracket that a puzzle follows", "R\"(###"),
  entry<rules::raw_literal>(Role::token, "a puzzle between brackets", "R\"(#G.E#)\""),
  entry<rules::heredoc_start>(Role::part, "the first line of a here-document that holds a puzzle", "<<~MAP\n###"),
  entry<rules::heredoc_name>(Role::part, "the name that ends a here-document", "MAP"),
  entry<rules::heredoc_end>(Role::part, "the last line of a here-document", "\n  EOT;"),
  entry<rules::heredoc>(Role::token, "a puzzle in a here-document", "<<MAP\n#G.E#\nMAP"),
  entry<rules::comment>(Role::token, "a comment to the end of the line", "# my input"),
  entry<rules::joiner>(Role::part, "a mark that joins literals", ","),
  entry<rules::joint>(Role::layout, "all that stands between the literals of a list or a sum", ", // top\n  "),
  entry<rules::statement_text>(Role::part, "code up to a quote, a comment or the end of the line", "rows.add("),
  entry<rules::next_statement>(Role::part, "the end of one statement and the start of the next", ");\nrows.add("),
  entry<rules::row_character>(Role::part, "a character that may be meant as a square", "#"),
  entry<rules::rough_row>(Role::part, "five squares or more, of which one may be mistyped", "#G.E#"),
  entry<rules::quoted_row>(Role::part, "a row or an escape, and the closing quote", "#G.E#\\n\""),
  entry<rules::line_statement>(Role::layout, "code up to a literal that holds one more row or group", ");\nrows.add(\"#G.E#\""),
  entry<rules::first_statement>(Role::part, "the point before a literal that holds a row or begins armies", "\"#G.E#\""),
  entry<rules::statement_run>(Role::part, "literals of a line each, even in several statements", "\"#####\");\nadd(\"#G.E#\""),
  entry<rules::literal_run>(Role::phrase, "literals that make one text", R"("###", "#E#")"),
  entry<rules::code_text>(Role::part, "the literal or literals of one text", "\"#G.E#\""),
  entry<rules::other_code>(Role::layout, "code that is no literal", "x"),
  entry<rules::code_piece>(Role::part, "a text, a comment or one character of code", "\"#G.E#\""),
  entry<rules::code_line>(Role::part, "a line of code, and any more that its literals span", "data = `###\n#E#`;"),
  entry<rules::source_code>(Role::phrase, "a whole program, unless a puzzle stands outside its literals", "data = \"#G.E#\"\nprint(data)"),
  entry<rules::margin_bar>(Role::token, "the bar that marks a margin within a literal", "|"),
  entry<rules::unescaped>(Role::phrase, "the whole text of a literal", "###\\n  |#E#"),
  entry<rules::listed_row>(Role::token, "a wall and the squares after it, in any text", "#G.E#"),
  entry<rules::listed_group>(Role::phrase, "a group in any text, with anything in its parenthesis", "5 units each with 2 hit points () with an attack that does 3 fire damage at initiative 1"),
});

constexpr auto round_number_rules = std::to_array<NamedRule>({
  entry<rules::control_sequence>(Role::part, "a terminal's command, after its escape character", "[1;31m"),
  entry<rules::colour_code>(Role::phrase, "a terminal's escape sequence", "\u001B[1;31m"),
  entry<rules::log_gap>(Role::layout, "white space and colours in a log", " \u001B[0m"),
  entry<rules::log_marks>(Role::layout, "white space, colours and punctuation in a log", ": #"),
  entry<rules::round_synonym>(Role::part, "another word for a round, such as 'turn'", "Turn "),
  entry<rules::round_label_word>(Role::phrase, "any word for a round", "Round: "),
  entry<rules::logged_round>(Role::phrase, "the number of a round", "3"),
  entry<rules::round_tally>(Role::part, "a number and a word for rounds", "3 full rounds"),
  entry<rules::round_label>(Role::phrase, "a mention of a round by its number", "Round 3"),
});

constexpr auto subjects = std::to_array<CatalogueSubject>({
  {"The armies (day 24)", armies_phrases_rules},
  {"The cave (day 15)", cave_lines_rules},
  {"The armies' tokens", armies_tokens_rules},
  {"Words, numbers and white space", words_and_space_rules},
  {"Lines of a puzzle, faulty or not", faulty_lines_rules},
  {"The text around a puzzle", surrounding_text_rules},
  {"A puzzle in source code", source_code_rules},
  {"A round's number beside a map", round_number_rules},
});
// clang-format on

}  // namespace

std::span<const CatalogueSubject> catalogue() { return subjects; }

std::string what_it_matches(const NamedRule& rule) {
  return rule.is_spelled ? cited(rule.matches) : std::string(rule.matches);
}

const NamedRule& detail::rule_named(std::string_view name) {
  for (const CatalogueSubject& subject : subjects) {
    const auto rule = std::ranges::find(subject.rules, name, &NamedRule::name);
    if (rule != subject.rules.end()) {
      return *rule;
    }
  }
  throw std::invalid_argument("there is no rule named " + cited(name));
}

}  // namespace skirmish::grammar
