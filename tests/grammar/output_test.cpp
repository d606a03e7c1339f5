// The lexer for what a solver prints.

#include "skirmish/internal/output.hpp"

#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>
#include <tao/pegtl/contrib/analyze.hpp>

#include "output/rules.hpp"

namespace skirmish::test {
namespace {

/// A word as itself, a number as its value, an inexact one after '~', and a mark in quotes.
std::string described_tokens(std::string_view line) {
  using enum grammar::OutputToken::Kind;
  std::string text;
  for (const grammar::OutputToken& token : grammar::tokens_in(line)) {
    text += text.empty() ? "" : " ";
    if (token.kind == word) {
      text += token.text;
    } else if (token.kind == mark) {
      text += "'" + std::string(token.text) + "'";
    } else {
      text += (token.kind == inexact ? "~" : "") + std::to_string(token.value);
    }
  }
  return text;
}

TEST(Output, HasWordsNumbersAndMarks) {
  EXPECT_EQ(described_tokens("Part 1: 27730"), "Part 1 ':' 27730");
  EXPECT_EQ(described_tokens("hit_points=007"), "hit '_' points '=' 7");
  EXPECT_EQ(described_tokens("été→12µs\xFF"), "été '→' 12 µs '\xFF'");
}

TEST(Output, HasNoTokenForColoursWhiteSpaceOrAddresses) {
  EXPECT_EQ(described_tokens("\x1B[1;31m12\x1B(B\x1B[m\t<at 0x7f3a9c00>"), "12 '<' at '>'");
}

TEST(Output, ADashIsASignUnlessItFollowsAToken) {
  EXPECT_EQ(described_tokens("-5 (-6) \x1B[0m-7"), "-5 '(' -6 ')' -7");
  EXPECT_EQ(described_tokens("3-4 hp-5 --6"), "3 '-' 4 hp '-' 5 '-' '-' 6");
}

TEST(Output, CommasMarkThousandsOnlyIfAllOfThemDo) {
  EXPECT_EQ(described_tokens("27,730, 1,234,567"), "27730 ',' 1234567");
  EXPECT_EQ(described_tokens("1,234,5"), "1 ',' 234 ',' 5");
  EXPECT_EQ(described_tokens("5,1,234"), "5 ',' 1 ',' 234");
  EXPECT_EQ(described_tokens("1,2345 200,197,194"), "1 ',' 2345 200 ',' 197 ',' 194");
  EXPECT_THAT(grammar::as_list(grammar::tokens_in("27,030").at(0)), testing::ElementsAre(27, 30));
}

TEST(Output, FractionsAndHugeNumbersAreInexact) {
  EXPECT_EQ(described_tokens("1234.00 12.5 3."), "1234 ~12 3 '.'");
  EXPECT_EQ(described_tokens("9223372036854775807 9223372036854775809"), "9223372036854775807 ~1");
}

TEST(Output, LinesEndInAnyOfTheThreeWays) {
  std::vector<std::string_view> lines;
  for (std::string_view rest = "a\r\n\nb\rc"; !rest.empty();) {
    lines.push_back(grammar::take_line(rest));
  }
  EXPECT_THAT(lines, testing::ElementsAre("a", "", "b", "c"));
}

TEST(Output, GlyphsAreWholeCharactersWithoutColour) {
  std::string_view line = "\x1B[31m█\x1B[0m";
  EXPECT_EQ(grammar::take_glyph(line), "█");
  EXPECT_EQ(grammar::take_glyph(line), "");
  EXPECT_EQ(line, "");
}

TEST(Output, NoRuleLoopsWithoutProgress) {
  EXPECT_EQ(tao::pegtl::analyze<grammar::output_rules::tokens>(), 0);
}

}  // namespace
}  // namespace skirmish::test
