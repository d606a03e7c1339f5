// The ways in which people bring an input, all of which must read as the clean file does.

#include <algorithm>
#include <map>
#include <string>

#include <gmock/gmock.h>

#include "skirmish/write.hpp"
#include "support/files.hpp"

namespace skirmish::test {
namespace {

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string widened(std::string_view ascii, std::size_t before, std::size_t after) {
  std::string bytes;
  for (const char letter : ascii) {
    bytes.append(before, '\0').append(1, letter).append(after, '\0');
  }
  return bytes;
}

std::string prefixed(const std::string& prefix, const std::string& text) {
  return prefix + replaced(text, "\n", "\n" + prefix);
}

std::map<std::string, std::string> forms_of(const std::string& text) {
  return {
      {"CRLF", replaced(text, "\n", "\r\n")},
      {"lone CR", replaced(text, "\n", "\r")},
      {"UTF-8 mark", "\uFEFF" + text},
      {"UTF-16 LE", "\xFF\xFE" + widened(text, 0, 1)},
      {"UTF-16 with a byte appended", "\xFF\xFE" + widened(text, 0, 1) + "\n"},
      {"UTF-16 BE", "\xFE\xFF" + widened(text, 1, 0)},
      {"an old Windows file",
       "Entr\xE9"
       "e \x96 2018\n" +
           prefixed("\xA0", replaced(text, " ", "\xA0"))},
      {"no final newline", text.substr(0, text.size() - 1)},
      {"blank lines", "\n\n" + replaced(text, "\n", "\n\n")},
      {"indented", prefixed(" \t ", text)},
      {"trailing spaces", replaced(text, "\n", "  \n")},
      {"no-break spaces", prefixed("\u00A0", replaced(text, " ", "\u00A0"))},
      {"zero-width spaces", prefixed("\u200B", replaced(text, "\n", "\u200B\n"))},
      {"fenced", "```text\n" + text + "```\n"},
      {"quoted", prefixed("> ", text)},
      {"titled", "--- Day 15 or 24: my input ---\n" + text},
      {"Markdown title", "### 2018\n\n" + text},
      {"saved page", "<html><head></head><body><pre style=\"word-wrap: break-word;\">" + text +
                         "</pre></body></html>"},
  };
}

void expect_same(const std::string& clean, const std::map<std::string, std::string>& forms) {
  const grammar::Puzzle expected = grammar::read_puzzle(clean).puzzle.value();
  for (const auto& [name, bytes] : forms) {
    const grammar::Reading reading = grammar::read_puzzle(bytes);
    EXPECT_TRUE(reading.puzzle == expected)
        << name << ": " << (reading.diagnostics.empty() ? "" : reading.diagnostics.back().message);
  }
}

std::string swapped_case(std::string text) {
  std::ranges::transform(text, text.begin(), [](char letter) {
    return std::isalpha(letter) != 0 ? static_cast<char>(letter ^ 0x20) : letter;
  });
  return text;
}

TEST(Forms, OfBothGamesAndTheirJson) {
  for (const char* const file : {"data/cave.txt", "data/armies.txt", "data/examples/cave1.txt"}) {
    const std::string text = contents_of(in_project(file));
    const std::string json =
        std::visit([](const auto& model) { return grammar::write_json(model); },
                   grammar::read_puzzle(text).puzzle.value());
    expect_same(text, forms_of(text));
    expect_same(text, forms_of(json));
    expect_same(text, {{"letter case", swapped_case(text)},
                       {"closing words", text + "\nThanks for any help!\n"}});
  }
}

TEST(Forms, OfArmies) {
  const std::string immune =
      "Immune System:\n1200 units each with 1 hit points (weak to fire, cold, radiation) with an "
      "attack that does 5 été damage at initiative 2\n";
  const std::string infection =
      "Infection:\n1 units each with 30 hit points with an attack that does 7 cold damage at "
      "initiative 1\n";
  const std::string text = immune + infection;
  expect_same(text, {
                        {"wrapped at every space", replaced(text, " ", "\n")},
                        {"on one line", replaced(text, "\n", " ")},
                        {"thousands", replaced(text, "1200", "1,200")},
                        {"singular", replaced(replaced(text, "1 units", "1 unit"), "1 hit points",
                                              "1 hit point")},
                        {"and", replaced(text, ", radiation", " and radiation")},
                        {"serial comma", replaced(text, ", radiation", ", and radiation")},
                        {"full stops", replaced(replaced(text, "2\n", "2.\n"), "1\n", "1.\n")},
                        {"bullets", replaced(text, ":\n", ":\n• ")},
                        {"numbered", replaced(text, ":\n", ":\n1. ")},
                        {"empty parenthesis", replaced(text, "points with", "points () with")},
                        {"Infection System", replaced(text, "Infection", "Infection System")},
                        {"infection first", infection + immune},
                        {"a type's case and composition",
                         replaced(replaced(text, "été", "E\u0301TÉ"), "7 cold", "7 Cold")},
                    });
}

TEST(Forms, TheOrderOfClausesCanBeKept) {
  const std::string text = contents_of(in_project("data/examples/armies.txt"));
  const auto model = model_from<armies::Model>(text);
  EXPECT_EQ(grammar::write_text(model, grammar::ClauseOrder::as_written), text);
  EXPECT_NE(grammar::write_text(model), text);
}

TEST(Forms, OfTypesInJson) {
  const std::string text = contents_of(in_project("data/examples/armies.txt"));
  const std::string json = grammar::write_json(model_from<armies::Model>(text));
  const auto with = [&](const std::string& type) {
    return replaced(json, ": \"fire\"", ": \"" + type + "\"");
  };
  expect_same(text, {{"spaces", with(" Fire ")}, {"full width", with("ｆｉｒｅ")}});
  EXPECT_EQ(grammar::read_puzzle(with("fire.")).diagnostics.at(0).code, "bad-type");
}

TEST(Forms, AMapFromALogResumes) {
  const auto model = model_from<cave::Model>("After 23 rounds:\n#GE#   G(200), E(131)\n");
  EXPECT_EQ(model.rounds, 23);
  EXPECT_EQ(model.units, (std::vector<cave::Unit>{{cave::Side::goblins, {1, 0}, 200, 3},
                                                  {cave::Side::elves, {2, 0}, 131, 3}}));
}

TEST(Forms, OfTheHeadingOfARound) {
  const std::string map = "\n#G.E#   G(200), E(131)\n";
  std::map<std::string, std::string> forms;
  for (const char* const heading : {"**After 23 rounds:**", "## After round 23", "After 23 rounds.",
                                    "--- after 23 full rounds ---", "// [After 23 rounds]"}) {
    forms[heading] = heading + map;
  }
  expect_same("After 23 rounds:" + map, forms);
  for (const char* const title : {"Round 23:", "turn=23", "23 rounds in"}) {
    const grammar::Reading reading = grammar::read_puzzle(title + map);
    EXPECT_FALSE(reading.puzzle) << title;
    EXPECT_EQ(reading.diagnostics.back().code, "unknown-round") << title;
  }
  EXPECT_EQ(grammar::read_puzzle("Runde 23" + map).diagnostics.back().code, "unknown-round");
}

TEST(Forms, OfTwoMapsSideBySide) {
  const std::string pair =
      "#####       #####\n#G.E#  -->  #.G.#   G(2)\n#E..#       #...#\n#####       #####\n";
  expect_same("#####\n#G.E#\n#E..#\n#####\n",
              {{"alone", pair},
               {"with its outcome", pair + "\nCombat ends after 9 full rounds\nOutcome: 9 * 2\n"},
               {"in a page", "<pre><code>" + replaced(pair, ">", "&gt;") + "</code></pre>"}});
  EXPECT_FALSE(grammar::read_puzzle(replaced(pair, "-->", "   ")).puzzle);
}

TEST(Forms, ARowThatSharesItsLineIsNeverSkipped) {
  for (const std::string line : {"#G..E# <- start here", "start here -> #G..E#", "row 1: #....#",
                                 "#G...E# (with a typo as well)", "#G..E# <- here\nand so on"}) {
    for (const std::string& text : {line + "\n#G..E#\n######\n", "######\n#G..E#\n" + line}) {
      EXPECT_FALSE(grammar::read_puzzle(text).puzzle) << text;
    }
  }
  const std::string closed = "######\n#G..E#\n######\n";
  expect_same(closed, {{"a remark on a row", closed + "I think that #G..E# is the trouble"},
                       {"a title of its width", "###### Day 15\n" + closed}});
}

TEST(Forms, ASmallMapThatLacksOneWallGetsAWarning) {
  const std::map<std::string, std::string> by_side = {{"top", "#E.#\n#.G#\n####"},
                                                      {"bottom", "####\n#E.#\n#.G#"},
                                                      {"left", "###\nEG#\n###"},
                                                      {"right", "###\n#EG\n###"}};
  for (const auto& [side, text] : by_side) {
    EXPECT_THAT(grammar::read_puzzle(text).diagnostics.at(0).message, testing::HasSubstr(side));
  }
  EXPECT_THAT(grammar::read_puzzle("E..\n.#.\n..G").diagnostics, testing::IsEmpty());
}

TEST(Forms, OneWrongCharacterInAMapIsNeverSkipped) {
  for (const std::string& text :
       {contents_of(in_project("data/examples/cave1.txt")), std::string("E..\n.#.\n..G\n")}) {
    for (std::size_t at = 0; at < text.size(); ++at) {
      for (const char typo : {'x', '0', '?'}) {
        EXPECT_FALSE(grammar::read_puzzle(std::string(text).replace(at, 1, 1, typo)).puzzle)
            << at << typo;
      }
    }
  }
}

TEST(Forms, ACutOrATypoNeverLosesAGroupInSilence) {
  const std::string text = contents_of(in_project("data/examples/armies.txt"));
  for (std::size_t at = 0; at < text.size(); ++at) {
    const grammar::Reading typo = grammar::read_puzzle(std::string(text).replace(at, 1, "?"));
    EXPECT_FALSE(typo.puzzle) << at;
    const bool is_between_groups = text[at] == '\n' || (at > 0 && text[at - 1] == '\n');
    EXPECT_TRUE(is_between_groups || !grammar::read_puzzle(text.substr(0, at)).puzzle) << at;
  }
}

}  // namespace
}  // namespace skirmish::test
