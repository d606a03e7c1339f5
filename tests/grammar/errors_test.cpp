// A gallery of bad inputs. Read tests/golden/errors.txt to review the messages.

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "report/diagnostics.hpp"
#include "support/files.hpp"

namespace skirmish::test {
namespace {

using namespace std::string_literals;

struct Exhibit {
  std::string title;
  std::string code;
  std::string input;
};

std::string repeated(std::string_view text, int times) {
  std::string result;
  for (; times > 0; --times) {
    result += text;
  }
  return result;
}

std::vector<Exhibit> gallery() {
  const auto group = [](const std::string& start, const std::string& end = "1") {
    return start + " with an attack that does 5 fire damage at initiative " + end + "\n";
  };
  const std::string good = group("3 units each with 9 hit points", "2");
  const auto armies = [&](const std::string& groups) {
    return "Immune System:\n" + groups + "Infection:\n" + good;
  };
  const std::string cave = "#####\n#E.G#\n#####\n";
  const std::string real = contents_of(in_project("data/armies.txt"));
  const std::size_t last_group = real.rfind('\n', real.size() - 2) + 1;
  const auto json = [](const std::string& unit) {
    return R"({"format_version": 1, "battle": "cave", "map": ["#.."], "units": [)"s + "\n" + unit +
           "]}";
  };
  const auto unit = [&](const std::string& rest) {
    return json(R"({"side": "elves", "y": 0, "attack_power": 3, )" + rest + "}");
  };
  // clang-format off
  return {
      {"empty", "empty", " \n"},
      {"not logged in", "not-logged-in", "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n"},
      {"RTF", "not-text", "{\\rtf1\\ansi ####}"},
      {"binary", "not-text", "#E.G# and\0 so on"s},
      {"undecodable byte", "unknown-square", "#######\n#E\x85G#\n#######\n"},
      {"a page with no input", "not-text", "<html><p>Hello</p></html>"},
      {"a page with two", "two-puzzles", "<html><pre>#EG#</pre><pre>#GE#</pre></html>"},
      {"a row outside the page's block", "two-puzzles", "<pre>#EG#</pre>\n#..#"},
      {"prose", "unknown-kind", "Hello there\n"},
      {"a program with no puzzle", "unknown-kind", "const copy = g => ({\n  ...g\n});\n"},
      {"typo in the first row", "unknown-square", "##x##\n#E.G#\n#####\n"},
      {"every bad row", "unknown-square", "#####\n#E\x1BG#\n#.火.#\n#…#\n#####\n"},
      {"short row", "row-length", "#####\n#E.G\n#####\n"},
      {"long row", "row-length", "#####\n#E..G#\n#####\n"},
      {"long row with no unit", "row-length", "#####\n#E.G#\n#....#\n#####\n"},
      {"no unit", "no-units", "###\n#.#\n"},
      {"map cut off", "cut-off", "#####\n#E.G#\n" + repeated("#...#\n", 6)},
      {"small map without its top", "cut-off", "#E.G#\n#...#\n#####\n"},
      {"part of a map, and then all", "cut-off", "#####\n#E.G#\n#####\n#E.G#\n#...#\n#####\n"},
      {"row with a remark", "row-with-text", "#G..E# <- start here\n#G..E#\n######\n"},
      {"round in other words", "unknown-round", "Round 23:\n#G.E#   G(200), E(131)\n"},
      {"wounded with no round", "unknown-round", "#G.E#   G(200), E(131)\n"},
      {"maps side by side", "two-puzzles", "#E.G#   #.EG#\n"},
      {"typo in source code", "unknown-square", "data = \"#####\\n#E.G#\\n##x##\"\n"},
      {"two in source code", "two-puzzles", "example = '#E.G#'\n\nprint(1)\nmine = '#G..E#'\n"},
      {"too few hit points", "hit-point-list", "#E.G#   E(200)\n"},
      {"swapped hit points", "hit-point-list", "#E.G#   G(200), E(3)\n"},
      {"missing hit points", "hit-point-list", "#E#   E(3)\n#G#\n"},
      {"bad hit points", "syntax", "#E.G#   E(200), G(2x)\n"},
      {"bad heading", "syntax", "After 2x rounds:\n" + cave},
      {"two caves", "two-puzzles", cave + cave},
      {"two caves of two sizes", "two-puzzles", cave + "\n####\n#EG#\n####\n"},
      {"a log", "two-puzzles", "Initially:\n" + cave + "\nAfter 1 round:\n" + cave},
      {"a cave and armies", "two-puzzles", cave + armies(good)},
      {"armies and a cave", "two-puzzles", armies(good) + cave},
      {"armies twice", "two-puzzles", armies(good) + armies(good)},
      {"title", "skipped-text", "My input\n" + cave},
      {"every bad group", "syntax", armies(group("1 units each with 2 hit ponits") + group("1 untis each with 2 hit points") + group("1 units each with 2 hit points (weak to 火; imune to é)"))},
      {"group with no end", "syntax", armies("1 units each with 2 hit points\n")},
      {"cut off", "cut-off", armies(good) + "4 units each with 7 hit poi"},
      {"typo in a heading", "missing-heading", "Imune System:\n" + good + "Infection:\n" + good},
      {"no heading", "missing-heading", good},
      {"missing army", "missing-army", "Immune System:\n" + good},
      {"empty army", "missing-army", armies("")},
      {"one army twice", "repeated-army", "Infection:\n" + good + "Infection:\n" + good},
      {"zero", "number-too-small", armies(group("0 units each with 0 hit points"))},
      {"too large", "number-too-large", armies(group("99999999999999999999 units each with 2 hit points"))},
      {"weak and immune", "weak-and-immune", armies(group("1 units each with 2 hit points (weak to cold; immune to Cold)"))},
      {"equal initiatives", "equal-initiatives", armies(good)},
      {"misspelt type", "unknown-type", armies(group("1 units each with 2 hit points (weak to fir)"))},
      {"group lost", "missing-group", real.substr(0, last_group)},
      {"group twice", "repeated-group", real + real.substr(last_group)},
      {"JSON syntax", "json-syntax", "{\"format_version\": 1,, }"},
      {"JSON cut off", "cut-off", "{\"format_version\": 1,\n"},
      {"JSON twice", "two-puzzles", "{}\n{}\n"},
      {"JSON and more", "json-syntax", "{} thanks\n"},
      {"JSON of something else", "json-type", "[[1]]"},
      {"JSON from the future", "format-version", R"({"format_version": 2})"},
      {"JSON fraction", "json-type", unit(R"("x": 1, "hit_points": 3.9)")},
      {"JSON rounded", "json-type", unit(R"("x": 1, "hit_points": 3.00000000000000000001)")},
      {"JSON past any double", "number-too-large", unit(R"("x": 1, "hit_points": 1e999)")},
      {"JSON truth", "json-type", unit(R"("x": true, "hit_points": 3)")},
      {"JSON past 32 bits", "number-too-large", unit(R"("x": 1, "hit_points": 4294967297)")},
      {"JSON negative", "number-too-small", unit(R"("x": -1, "hit_points": 3)")},
      {"JSON duplicate key", "json-key", unit(R"("x": 1, "x": 2, "hit_points": 3)")},
      {"JSON misspelt key", "json-key", unit(R"("x": 1, "hitpoints": 3)")},
      {"JSON extra key", "json-key", unit(R"("x": 1, "hit_points": 3, "note": "mine")")},
      {"JSON key under another name", "json-key", unit(R"("x": 1, "hp": 3)")},
      {"JSON unit in a wall", "bad-position", unit(R"("x": 0, "hit_points": 3)")},
      {"JSON rows", "row-length", R"({"format_version": 1, "battle": "cave", "map": ["#.#", "#E#", "##", ""], "units": []})"},
      {"JSON side", "json-type", json(R"({"side": "elfs", "x": 1, "y": 0, "hit_points": 3, "attack_power": 3})")},
      {"JSON with no unit", "no-units", json("")},
      {"JSON with no group", "missing-army", R"({"format_version": 1, "battle": "armies", "immune_system": [], "infection": []})"},
      {"JSON depth", "limit", repeated("[", 500'000)},
      {"JSON values", "limit", "[[" + repeated("0,", 1'000'000)},
      {"map width", "limit", repeated(".", 2049)},
      {"map height", "limit", repeated("E\n", 2049)},
      {"units", "limit", repeated(repeated("E", 1000) + "\n", 101)},
      {"groups", "limit", armies(repeated(good, 20'001))},
      {"bytes", "limit", std::string(grammar::max_input_bytes + 1, '#')},
  };
  // clang-format on
}

TEST(Errors, Gallery) {
  std::string text;
  for (const Exhibit& exhibit : gallery()) {
    const grammar::Reading reading = grammar::read_puzzle(exhibit.input);
    EXPECT_THAT(reading.diagnostics,
                testing::Contains(testing::Field(&grammar::Diagnostic::code, exhibit.code)))
        << exhibit.title;
    text += "== " + exhibit.title + (reading.puzzle ? " (accepted)\n" : "\n") +
            app::as_text(app::document_of("input.txt", reading.diagnostics)) + "\n";
  }
  expect_golden("tests/golden/errors.txt", text);
}

TEST(Errors, PrintReadablyInAFailedTest) {
  EXPECT_EQ(testing::PrintToString(grammar::read_puzzle("###").diagnostics.at(0)),
            "1:1: the map has no unit: no elf ('E') and no goblin ('G') [no-units]");
}

TEST(Errors, StopAtTheCap) {
  const auto diagnostics = grammar::read_puzzle(repeated("#E?#\n", 100)).diagnostics;
  EXPECT_EQ(diagnostics.size(), 21U);
  EXPECT_EQ(diagnostics.back().code, "too-many-errors");
}

TEST(Errors, CountColumnsInTheUsersCharactersAndCaretsInCells) {
  const auto place =
      grammar::read_puzzle(
          "\uFEFFInfection:\r1 units each with 2 hit points (weak to 火e\u0301) wiht")
          .diagnostics.front()
          .place.value();
  EXPECT_EQ(place.line, 2U);
  EXPECT_EQ(place.column, 45U);
  EXPECT_EQ(place.caret_offset, 45U);
  EXPECT_EQ(place.caret_width, 4U);
}

}  // namespace
}  // namespace skirmish::test
