// Inputs that are kept in a program.

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "skirmish/internal/listing.hpp"
#include "support/files.hpp"

namespace skirmish::test {
namespace {

/// The lines of a puzzle stand between `opening` and `closing`, with `between` in place of each
/// line break.
struct Keeping {
  std::string name;
  std::string opening;
  std::string between;
  std::string closing;

  [[nodiscard]] std::string of(std::string_view puzzle) const {
    std::string code = opening;
    for (const char letter : puzzle.substr(0, puzzle.size() - 1)) {
      code += letter == '\n' ? between : std::string(1, letter);
    }
    return code + closing;
  }
};

std::ostream& operator<<(std::ostream& out, const Keeping& keeping) { return out << keeping.name; }

std::vector<Keeping> keepings() {
  // clang-format off
  return {
      {"python", R"(data = """)", "\n", R"(""")"},
      {"python_own_lines", "data = r'''\n", "\n", "\n'''.strip()"},
      {"python_dedent", "data = dedent(\"\"\"\\\n    ", "\n    ", "\n    \"\"\")"},
      {"python_list", "rows = [\n    '", "',  # it's a row\n    '", "',\n]"},
      {"python_adjacent", "data = (\"", "\\n\"\n        \"", "\\n\")"},
      {"one_string", "data = \"", "\\n", "\""},
      {"one_string_with_crlf", "data = \"", "\\r\\n", "\\r\\n\""},
      {"json_list", "[\"", "\", \"", "\"]"},
      {"json_string", R"({"input": ")", "\\n", "\"}"},
      {"javascript", "const input = `", "\n", "`;"},
      {"javascript_continued", "var input = '", "\\n\\\n", "';"},
      {"javascript_sum", "let input = '", "\\n' +\n  '", "';"},
      {"fenced", "```go\ninput := `", "\n", "`\n```"},
      {"java_block", "String input = \"\"\"\n\t", "\n\t", "\"\"\";"},
      {"java_statements", "rows.add(\"", "\");\nrows.add(\"", "\");"},
      {"java_builder", "text.append(\"", "\").append('\\n');\ntext.append(\"", "\");"},
      {"kotlin", "val input = \"\"\"\n  |", "\n  |", "\n\"\"\".trimMargin()"},
      {"csharp", "var input = @\"", "\n", "\";"},
      {"c", "const char *rows[] = {\"", "\",\n\"", "\"};"},
      {"cpp", "auto input = R\"(", "\n", ")\";"},
      {"cpp_delimited", "auto input = R\"in(\n", "\n", "\n)in\";"},
      {"rust", "const INPUT: &'static str = \"\\\n", "\n", "\";"},
      {"rust_raw", "let input = r#\"", "\n", "\"#;"},
      {"haskell", "input = \"", "\\n\\\n  \\", "\""},
      {"ocaml", "let input = {|", "\n", "|}"},
      {"lua", "local input = [[", "\n", "]]"},
      {"ruby", "input = <<~MAP\n  ", "\n  ", "\nMAP"},
      {"ruby_percent", "input = %q(", "\n", ")"},
      {"php", "$input = <<<'EOT'\n", "\n", "\nEOT;"},
      {"powershell", "$in = @\"\n", "\n", "\n\"@"},
      {"shell", "input='", "\n", "'"},
      {"zig", "const input =\n  \\\\", "\n  \\\\", "\n;"},
  };
  // clang-format on
}

class Kept : public testing::TestWithParam<Keeping> {};

TEST_P(Kept, ReadsAsTheCleanFileAloneOrWithinASolver) {
  const std::string before = "##########\n# Don't edit\n\"\"\"Day 15.\n\"\"\"\nWALL = '#'\n";
  const std::string after =
      "\nfirst, second = data.split(\"Infection:\")\nif c in \"#.EG\" or c in ['E', 'G', '.']:\n"
      "    ...\n// old = \"#####\\n#E.G#\"\nprint(\"0 units left\", [...e], {1: 2})\n";
  for (const char* const file : {"data/examples/cave1.txt", "data/examples/armies.txt"}) {
    const std::string puzzle = contents_of(in_project(file));
    const std::string code = GetParam().of(puzzle);
    for (const std::string& program : {code, before + code + after}) {
      const grammar::Reading reading = grammar::read_puzzle(program);
      EXPECT_EQ(reading.puzzle, grammar::read_puzzle(puzzle).puzzle) << program;
      EXPECT_THAT(reading.diagnostics, testing::SizeIs(1)) << program;
    }
  }
}

TEST_P(Kept, IsRefusedForOneWrongSquare) {
  const std::string puzzle = "G..#.\n.....\n#...E\n";
  for (std::size_t at = 0; at < puzzle.size(); ++at) {
    const std::string code = GetParam().of(std::string(puzzle).replace(at, 1, "x"));
    EXPECT_TRUE(puzzle[at] == '\n' || !grammar::read_puzzle(code).puzzle) << code;
  }
}

TEST_P(Kept, IsRefusedBesideASecondPuzzle) {
  const std::string code = GetParam().of("#####\n#E.G#\n#####\n") + "\nmain()\nexample = 1\n" +
                           GetParam().of("#####\n#G.E#\n#...#\n#####\n");
  const grammar::Reading reading = grammar::read_puzzle(code);
  EXPECT_FALSE(reading.puzzle) << code;
  EXPECT_EQ(reading.diagnostics.at(0).code, "two-puzzles");
}

INSTANTIATE_TEST_SUITE_P(SourceCode, Kept, testing::ValuesIn(keepings()),
                         [](const auto& each) { return each.param.name; });

TEST(SourceCode, AnErrorPointsIntoTheProgramAsItIsWritten) {
  const auto place = grammar::read_puzzle("import os\nné = \"#####\\n#E.G#\\n##x##\"")
                         .diagnostics.back()
                         .place.value();
  EXPECT_EQ(place.line, 2U);
  EXPECT_EQ(place.column, 23U);
  EXPECT_EQ(place.excerpt, "né = \"#####\\n#E.G#\\n##x##\"");
}

TEST(SourceCode, EachArmyMayHaveAStringOfItsOwn) {
  const std::string puzzle = contents_of(in_project("data/examples/armies.txt"));
  const std::size_t half = puzzle.find("Infection");
  const std::string second = "\nb = `" + puzzle.substr(half) + "`";
  EXPECT_EQ(model_from<armies::Model>("a = `" + puzzle.substr(0, half) + "`" + second),
            model_from<armies::Model>(puzzle));
  EXPECT_THAT(grammar::read_puzzle("a = `" + puzzle + "`" + second).diagnostics.at(0).suggestion,
              testing::HasSubstr("holds 2 puzzles"));
}

TEST_P(Kept, IsReadAmongExamplesIfItIsOfRealSize) {
  for (const std::string battle : {"cave", "armies"}) {
    const std::string real = contents_of(in_project("data/" + battle + ".txt"));
    const std::string example = GetParam().of(contents_of(
        in_project(battle == "cave" ? "data/examples/cave1.txt" : "data/examples/armies.txt")));
    std::string code = example;
    code.append("\nmain()\nreal = 1\n").append(GetParam().of(real));
    code.append("\nmain()\nagain = 1\n").append(example);
    EXPECT_EQ(grammar::read_puzzle(code).puzzle, grammar::read_puzzle(real).puzzle) << code;
  }
}

TEST_P(Kept, IsFoundAndSwappedInItsOwnStyle) {
  for (const auto& [own, other] : {std::pair("data/cave.txt", "data/examples/cave1.txt"),
                                   {"data/examples/cave1.txt", "data/cave.txt"},
                                   {"data/armies.txt", "data/examples/armies.txt"},
                                   {"data/examples/armies.txt", "data/armies.txt"}}) {
    const std::string puzzle = contents_of(in_project(own));
    const std::string replacement = contents_of(in_project(other));
    const std::string code = GetParam().of(puzzle);
    const grammar::NamedText program = {"solver", code};
    const auto found = grammar::find_puzzles({&program, 1});
    ASSERT_THAT(found, testing::SizeIs(1)) << code;
    EXPECT_EQ(found[0].puzzle, grammar::read_puzzle(puzzle).puzzle);
    EXPECT_EQ(grammar::with_replacements(code, 0, grammar::replacements_for(found[0], replacement)),
              GetParam().of(replacement));
  }
}

TEST(SourceCode, ArmiesNeedNoHeadingsIfEachHasAString) {
  const std::string puzzle = contents_of(in_project("data/armies.txt"));
  const std::size_t first = puzzle.find('\n');
  const std::size_t half = puzzle.find("Infection:");
  const std::string immune_system = "`" + puzzle.substr(first, half - first) + "`\n";
  const std::string infection = "`" + puzzle.substr(puzzle.find('\n', half)) + "`\n";
  EXPECT_EQ(model_from<armies::Model>("a=" + immune_system + "b=" + infection),
            model_from<armies::Model>(puzzle));
  EXPECT_EQ(model_from<armies::Model>("infection = " + infection + "immune = " + immune_system),
            model_from<armies::Model>(puzzle));
}

TEST(SourceCode, AnExampleInACommentDoesNotHideTheRealInput) {
  const std::string real = contents_of(in_project("data/cave.txt"));
  EXPECT_EQ(model_from<cave::Model>("/*\n#####\n#E.G#\n#####\n*/\nconst input = `" + real + "`"),
            model_from<cave::Model>(real));
}

TEST(SourceCode, AMistypedRealInputIsNotPassedOverForAnExample) {
  std::string real = contents_of(in_project("data/cave.txt"));
  real[real.find('G')] = 'x';
  EXPECT_FALSE(
      grammar::read_puzzle("a = `#####\n#E.G#\n#####`\nmain()\nb = `" + real + "`").puzzle);
}

TEST(SourceCode, QuotesInATitleAreOnlyText) {
  const std::string cave = "#######\n#E...G#\n#######\n";
  EXPECT_EQ(model_from<cave::Model>("It's not \"#G.E#\", it's this:\n" + cave),
            model_from<cave::Model>(cave));
}

}  // namespace
}  // namespace skirmish::test
