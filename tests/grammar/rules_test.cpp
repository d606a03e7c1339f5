// A table for each named rule: texts that it matches whole, and texts that it does not.

#include <set>
#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <tao/pegtl/contrib/analyze.hpp>

#include "rules/roots.hpp"
#include "skirmish/inspect.hpp"
#include "support/files.hpp"

namespace skirmish::test {
namespace {

struct Table {
  std::string rule;
  std::vector<std::string> accepted;
  std::vector<std::string> rejected;
  bool only_looks_ahead = false;  ///< It is enough that it matches the start.
};

std::ostream& operator<<(std::ostream& out, const Table& table) { return out << table.rule; }

std::vector<Table> tables() {
  const std::string attack = "with an attack that does 3 fire damage";
  const std::string group = "1 unit each with 2 hit points " + attack + " at initiative 4";
  // clang-format off
  std::vector<Table> all = {
      {"invisible", {"\u200B", "\u2060", "\u00AD"}, {" ", ""}},
      {"blank", {" ", "\t", "\u00A0", "\u3000", "\u200B", "&nbsp;"}, {"\n", "x", "  "}},
      {"blanks", {"", " \t"}, {" \n "}},
      {"line_break", {"\n", "\r", "\r\n"}, {"\n\r", " "}},
      {"quote_mark", {">", "&gt;"}, {"<"}},
      {"margin", {"", "  > > "}, {"> x"}},
      {"line_end", {"", "  \r\n"}, {" x"}},
      {"gap", {"", " \n> \r\n\t"}, {" > "}},
      {"line_text", {"any thing"}, {"", "a\nb"}},
      {"fence", {"```", "```text", "~~~~ c++"}, {"``", "```#E#"}},
      {"letter", {"a", "Ж", "火"}, {"1", "…", "\u00A0"}},
      {"word_tail", {"a", "7"}, {"-", ","}},
      {"word_end", {"", "\u200B"}, {"s", "\u200Bs"}},
      {"word", {"fire", "ice-cold", "x2", "огонь"}, {"2x", "ice-", "a b"}},
      {"digits", {"0", "007", "1\u200B2"}, {"", "-1"}},
      {"grouped_digits", {"1,200", "12,345,678"}, {"1,20", "1234,567", "0,123", "1,2345"}},
      {"number", {"12", "1,200"}, {"12x", "1.5", "1,2"}},

      {"open_paren", {"(", "( \n"}, {"["}},
      {"close_paren", {") "}, {"("}},
      {"comma", {", "}, {";"}},
      {"semicolon", {"; "}, {","}},
      {"colon", {":\n"}, {";"}},
      {"full_stop", {". "}, {".5"}},
      {"emphasis", {"**", "## "}, {"-"}},
      {"bullet", {"- ", "• ", "12. ", "3) "}, {"-", "-5", "1.2"}},
      {"amount", {"17 ", "1,200\n"}, {"17units", "many"}},
      {"damage_type", {"Fire ", "android"}, {"and", "3"}},
      {"unit_count", {"17 "}, {"x"}},
      {"hit_points", {"5,390"}, {"-1"}},
      {"attack_damage", {"0"}, {"1e3"}},
      {"initiative", {"2"}, {"2nd"}},
      {"clause_start", {"weak to", "IMMUNE\nTO "}, {"weak", "immune system"}},
      {"listed_type", {"cold", "weak"}, {"weak to"}},
      {"type_separator", {",", "and ", ", and "}, {";", "and,"}},
      {"type_list", {"fire", "fire and cold", "fire, cold, and radiation"}, {"fire,", "fire cold"}},
      {"weaknesses", {"weak to fire, cold"}, {"weak to", "immune to fire"}},
      {"immunities", {"immune to fire"}, {"immune fire"}},
      {"clause_separator", {";", ", and "}, {":"}},
      {"clauses", {"weak to a; immune to b", "immune to b, weak to a"}, {"weak to a; weak to b", ""}},
      {"modifiers", {"()", "( weak to fire )"}, {"(weak to fire", "(fire)"}},
      {"strength", {"17 units each with 5 hit points", "1 unit with 1 hit point"}, {"17 units each with hit points"}},
      {"attack", {attack}, {"with an attack that does 3 damage"}},
      {"group", {group, "- " + group + "."}, {group + " 5", attack}},
      {"immune_system_name", {"Immune\nSystem"}, {"Immune"}},
      {"army_name", {"immune system", "INFECTION"}, {"Infections"}},
      {"army_heading", {"Infection:", "**Immune System:**", "## Infection :"}, {"Immune System Simulator"}},
      {"group_word", {"each", "damage"}, {"with"}},
      {"piece", {"word", "12", "("}, {"", "a b"}},
      {"group_like", {"3 units", "3 unts each with 5 hit"}, {"Day 24", "attack damage"}},
      {"group_start", {"- 3 units", "3 untis each"}, {"3 hit points"}},
      {"bad_group", {"3 units each wiht\n5 at initiative 2"}, {"A title", "3 units x " + group}},
      {"army_prose", {"A title\n\n"}, {"two\nlines"}},
      {"armies", {"Title\nImmune System: " + group + " Infection:\n" + group, "", "3 units?"}, {}},

      {"square", {"#", ".", "E", "g"}, {"x", "##"}},
      {"squares", {"#.EG", "#\u200B#"}, {"# #", ""}},
      {"unit_letter", {"E", "g"}, {"#"}},
      {"health", {"G(200)", "e ( 3 )"}, {"G()", "G200"}},
      {"round_word", {"round", "Rounds"}, {"around"}},
      {"round_count", {"23"}, {"2x"}},
      {"health_list", {"G(200), E(131)", "G(1) G(2)"}, {"G(200),", ""}},
      {"row", {"#G.E#", "#G#   G(200) \r\n"}, {"#G# x", "#?#"}},
      {"first_heading", {"Initially"}, {"Initial"}},
      {"later_heading", {"After 1 round", "after 23 full rounds", "After round 2"}, {"After rounds"}},
      {"round_heading", {"Initially:\n", "After 2 rounds"}, {"After 2 rounds: #"}},
      {"row_like", {"#..X#", "###abc####", "## #.#"}, {"# Day 15", "Example:", "-----"}, true},
      {"bad_row", {"#..X#"}, {"My input"}},
      {"bad_heading", {"After 2x rounds:"}, {"After all"}},
      {"cave_prose", {"My input"}, {""}},
      {"cave_line", {"> #E#\n", "\n", "```\n", "  "}, {"#\n#"}},
      {"cave", {"Title\n#E#\n#X#\n", ""}, {}},

      {"html_start", {"\n<!DOCTYPE", "<html lang=en>"}, {"<b>", "html"}},
      {"pre_close", {"</pre>", "</code></PRE>"}, {"</prefix>"}},
      {"pre_text", {"#E#\n", ""}, {"#</pre>"}},
      {"pre_block", {"<pre style='x'><code>#E#</code></pre>"}, {"<p>#E#</p>"}},
      {"html_page", {"<html><pre>#E#</pre></html>"}, {"#E#"}},
      {"json_sign", {"{", "[ {"}, {"[Day 15]"}},
      {"armies_sign", {"Infection:", "3 units"}, {"Infection is bad"}},
      {"map_line", {"#E#\n", "#E?#\n"}, {"Title\n"}},
      {"cave_sign", {"###\n\n> #E#"}, {"...\nTitle"}},
      {"stray_puzzle", {"\n #E#", "3 units"}, {"#E#", "\n<p>"}},
      {"site_refusal", {"Please log in", "404 Not Found"}, {"log in"}},
      {"json_string", {R"("a\"b")", "\"cut"}, {"a", R"("a" b)"}},
      {"json_layout", {"\u00A0 ", "\n> ```"}, {"{"}},
      {"json", {"{\u00A0\"a\": 1}", "anything"}, {}},

      {"colour_code", {"\x1B[1;31m", "\x1B[2J"}, {"[31m"}},
      {"log_gap", {"", " \x1B[0m"}, {":"}},
      {"log_marks", {": #", "=["}, {"."}},
      {"chatter", {"word", "12", "?"}, {"", "a b"}},
      {"round_label_word", {"Round: ", "fight #"}, {"roundabout"}},
      {"logged_round", {"3"}, {"x"}},
      {"round_label", {"Round 3", "round=3", "3 full rounds"}, {"3 elves", "Round"}, true},
      {"start_label", {"Initially:"}, {"initiative"}},
      {"logged_advantage", {"15"}, {""}},
      {"advantage_label", {"power: 15", "boost of 3"}, {"power"}},
      {"labelled_line", {"== after 3 rounds =="}, {"", "a\nb"}},
      {"logged_square", {"#", "e"}, {"x"}},
      {"tight_squares", {"#\x1B[31mG\x1B[0m#"}, {"#", "# #"}},
      {"spaced_squares", {"# . E #"}, {"# #", "###"}},
      {"logged_squares", {"#.E#", "# . #"}, {"##x"}},
      {"row_prefix", {"Loading...", "7"}, {"a b"}},
      {"coordinates", {"(3, 4)", "[3,4]"}, {"(3)"}},
      {"logged_side", {"G", "Elf"}, {"X"}},
      {"logged_hit_points", {"200"}, {"x"}},
      {"lettered_health", {"G(200", "E: 3", "G200", "Goblin(3,4) hp=7", "E2(197"}, {"G()"}},
      {"bare_health", {"200"}, {"G"}},
      {"logged_row", {"DEBUG 07| #G.E#  G(200), E(3)"}, {"Loading...", "no map"}},
      {"cave_log", {"Round 1\n#E#\n?", ""}, {}},
      {"logged_immune_system", {"Immune System", "immune_system", "immune"}, {"infection"}},
      {"logged_infection", {"INFECTION"}, {"immune"}},
      {"logged_army", {"Infection: "}, {"Infections"}},
      {"logged_number", {"17, "}, {"x"}},
      {"logged_count", {"Group 1 contains 17 units", "Infection group 2: 5"}, {"Group 1 attacks", "group 1 would deal 5"}, true},
      {"logged_attack", {"Infection group 2 attacks defending group 1, killing 4 "}, {"Infection group 2 attacks"}},
      {"logged_group", {"17 units each "}, {"17 units"}},
      {"logged_army_line", {"Infection:", "Immune: [17, 989]"}, {"Infection wins"}},
      {"armies_log", {"Infection:\nGroup 1 contains 3 units\n?", ""}, {}},
      {"kw_units", {"units", "Unit\n"}, {"unitss"}},
      {"kw_points", {"points", "POINT"}, {"ponits"}},
  };
  // clang-format on
  for (const std::string word :
       {"immune", "system", "infection", "each", "with", "hit", "weak", "to", "and", "an", "attack",
        "that", "does", "damage", "at", "initiative"}) {
    all.push_back({"kw_" + word,
                   {word, word + " \n> ", word.substr(0, 1) + "\u200B" + word.substr(1)},
                   {word + "x", word.substr(1)}});
  }
  return all;
}

class Rule : public testing::TestWithParam<Table> {
 protected:
  static bool matches(const std::string& text) {
    const grammar::Syntax syntax = grammar::match_rule(GetParam().rule, text);
    return syntax.matched && (GetParam().only_looks_ahead || syntax.matched_text == text);
  }
};

// The rules for whole documents reject nothing: they go on past what is bad, so that all of it is
// reported.
TEST_P(Rule, KeepsToItsTable) {
  for (const std::string& text : GetParam().accepted) {
    EXPECT_TRUE(matches(text)) << text;
  }
  for (const std::string& text : GetParam().rejected) {
    EXPECT_FALSE(matches(text)) << text;
  }
}

INSTANTIATE_TEST_SUITE_P(Grammar, Rule, testing::ValuesIn(tables()),
                         [](const auto& each) { return each.param.rule; });

TEST(Grammar, EveryRuleHasATable) {
  std::set<std::string> tested;
  for (const Table& table : tables()) {
    tested.insert(table.rule);
  }
  const auto names = grammar::rule_names();
  EXPECT_EQ(tested, std::set<std::string>(names.begin(), names.end()));
}

TEST(Grammar, NoRuleCanLoopWithoutProgress) {
  const auto problems = []<class... Roots>(tao::pegtl::type_list<Roots...>) {
    return (tao::pegtl::analyze<Roots>() + ...);
  };
  EXPECT_EQ(problems(grammar::Roots{}), 0U);
}

TEST(Grammar, TheReferenceQuotesEveryRule) {
  const std::string page = contents_of(in_project("docs/grammar.md"));
  std::string reference = page.substr(0, page.find("\n## "));
  for (const std::string header : {"lexer", "armies", "cave", "document", "log"}) {
    const std::string source = contents_of(in_project("grammar/src/rules/" + header + ".hpp"));
    const std::size_t begin = source.find('\n', source.find("clang-format off"));
    reference += "\n## " + header + ".hpp\n\n```cpp" +
                 source.substr(begin, source.find("// clang-format on") - begin) + "```\n";
  }
  expect_golden("docs/grammar.md", reference);
  for (const std::string_view name : grammar::rule_names()) {
    EXPECT_NE(reference.find("struct " + std::string(name) + " :"), std::string::npos) << name;
  }
}

}  // namespace
}  // namespace skirmish::test
