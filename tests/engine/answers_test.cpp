// Answers that come from outside the engine: the puzzles' examples, and cases worked out by other
// programs.

#include <sstream>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "skirmish/internal/demonstration.hpp"
#include "skirmish/json.hpp"
#include "support/arbitrary.hpp"
#include "support/files.hpp"

namespace skirmish::test {
namespace {

using nlohmann::json;

std::string text_of(const json& lines) {
  std::string text;
  for (const json& line : lines) {
    text += line.get<std::string>() + "\n";
  }
  return text;
}

template <class Model>
void expect_answers(const Model& from_text, std::int64_t first, std::int64_t second,
                    std::int64_t least) {
  const auto model = json(from_text).get<Model>();
  EXPECT_EQ(model, from_text);
  for (const Kernel kernel : available_kernels()) {
    Solver solver(model, {kernel});
    EXPECT_EQ(solver.part1().answer, first);
    EXPECT_EQ(solver.part2().value().answer, second);
    EXPECT_EQ(solver.part2().value().advantage, least);
  }
}

/// Returns the number of rows.
int expect_table_of_answers(const std::filesystem::path& folder) {
  std::istringstream table(contents_of(folder / "answers.tsv"));
  int rows = 0;
  std::string line;
  for (std::getline(table, line); std::getline(table, line); ++rows) {
    std::string file;
    std::array<std::int64_t, 3> numbers = {};
    std::istringstream(line) >> file >> numbers[0] >> numbers[1] >> numbers[2];
    SCOPED_TRACE(file);
    std::visit(
        [&](const auto& model) { expect_answers(model, numbers[0], numbers[1], numbers[2]); },
        grammar::read_puzzle(contents_of(folder / file)).puzzle.value());
  }
  return rows;
}

std::optional<std::int64_t> answer_with(std::string_view text, const json& name, int part) {
  const auto solve = [&]<class Model>(const Model& model) {
    using Game = typename Model::Game;
    const auto mistakes = Game::mistakes();
    RulesOf<Model> rules;
    std::ranges::find(mistakes, name.get<std::string>(), &Mistake<RulesOf<Model>>::name)
        ->commit(rules);
    return part == 1 ? Solver(model).part1(rules).answer
                     : Solver(model).part2(rules).value().answer;
  };
  return std::visit(solve, grammar::read_puzzle(text).puzzle.value());
}

TEST(Answers, OfTheExamplesAndSamples) {
  EXPECT_EQ(expect_table_of_answers(in_project("data")), 9);
}

TEST(Answers, OfTheCorpus) {
  if (!corpus()) {
    GTEST_SKIP() << "SKIRMISH_CORPUS names no folder of real inputs";
  }
  EXPECT_GT(expect_table_of_answers(corpus().value()), 0);
}

TEST(Answers, OfTheHardCasesFromTextAndFromJson) {
  for (const json& hard : json::parse(contents_of(in_project("tests/fixtures/hard-cases.json")))) {
    for (const char* const line :
         {"skirmish solve --json", "skirmish parse | skirmish solve --json"}) {
      const Output output = shell(line, text_of(hard["input"]));
      const json found = json::parse(output.out);
      for (const char* const part : {"part1", "part2"}) {
        for (const auto& expected : hard[part].items()) {
          EXPECT_EQ(found.at(part).at(expected.key()), expected.value())
              << hard["name"] << part << expected.key();
        }
      }
      EXPECT_EQ(output.status,
                hard["part1"]["answer"].is_null() || hard["part2"]["answer"].is_null() ? 1 : 0);
    }
  }
}

TEST(Mistakes, GiveTheirRecordedWrongAnswers) {
  for (const json& mistake : json::parse(contents_of(in_project("tests/fixtures/mistakes.json")))) {
    EXPECT_EQ(answer_with(text_of(mistake["input"]), mistake["name"], mistake["part"]),
              mistake["wrong"].get<std::int64_t>())
        << mistake["name"];
  }
}

template <class Game>
void expect_examples_to_show_their_mistakes() {
  for (const auto& mistake : Game::mistakes()) {
    const app::Demonstration shown = app::demonstrate(mistake);
    EXPECT_TRUE(shown.right && shown.right != shown.wrong) << mistake.name;
  }
}

TEST(Mistakes, ShowOnTheirExamples) {
  expect_examples_to_show_their_mistakes<cave::Game>();
  expect_examples_to_show_their_mistakes<armies::Game>();
}

TEST(Mistakes, OfReportingGiveTheirNeighboursAndTheirAdvantage) {
  const std::string example = contents_of(in_project("data/examples/cave1.txt"));
  EXPECT_EQ(answer_with(example, "power-reported", 2), 15);
  EXPECT_EQ(answer_with(example, "rounds-one-too-many", 1), 48 * 590);
  EXPECT_EQ(answer_with(example, "rounds-one-too-few", 1), 46 * 590);
  Solver solver(model_from<cave::Model>(example));
  EXPECT_EQ(answer_with(example, "power-one-too-low", 2), solver.part1({.elf_power = 14}).answer);
  EXPECT_EQ(answer_with(example, "power-one-too-high", 2), solver.part1({.elf_power = 16}).answer);
  // 1596 is the first triangular number from 1570 up.
  const std::string armies = contents_of(in_project("data/examples/armies.txt"));
  EXPECT_EQ(answer_with(armies, "boost-piles-up", 2),
            Solver(model_from<armies::Model>(armies)).part1({.boost = 1596}).answer);
}

}  // namespace
}  // namespace skirmish::test
