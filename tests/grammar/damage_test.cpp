// Inputs that were badly copied or mistyped, and the sound ones that resemble them.

#include <regex>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "report/layout.hpp"
#include "skirmish/fragment.hpp"
#include "skirmish/generate.hpp"
#include "skirmish/internal/random.hpp"
#include "skirmish/write.hpp"
#include "support/files.hpp"

namespace skirmish::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

/// The gravest diagnostic in one line, such as "error [empty] the input is empty", or "clean".
std::string verdict_on(const std::string& text) {
  const std::vector<grammar::Diagnostic> all = grammar::read_puzzle(text).diagnostics;
  if (all.empty()) {
    return "clean";
  }
  const auto gravest = std::ranges::max(all, {}, &grammar::Diagnostic::severity);
  const std::vector<std::string> severities = {"note", "warning", "error"};
  return severities.at(static_cast<std::size_t>(gravest.severity)) + " [" + gravest.code + "] " +
         gravest.message + (gravest.suggestion.empty() ? "" : "; " + gravest.suggestion);
}

/// The lines from `first` up to `end`.
std::string lines_within(const std::string& text, std::size_t first, std::size_t end = 1000) {
  const app::Lines lines = app::lines_of(text);
  std::string part;
  for (std::size_t line = first; line < std::min(end, lines.size()); ++line) {
    part += lines[line] + "\n";
  }
  return part;
}

std::string without_line(const std::string& text, std::size_t line) {
  return lines_within(text, 0, line) + lines_within(text, line + 1);
}

std::string columns_within(const std::string& text, std::size_t first, std::size_t end) {
  std::string part;
  for (const std::string& line : app::lines_of(text)) {
    part += line.substr(first, end - first) + "\n";
  }
  return part;
}

std::string real_cave() { return contents_of(in_project("data/cave.txt")); }
std::string real_armies() { return contents_of(in_project("data/armies.txt")); }

auto is_cut_at(const std::string& sides) {
  return AllOf(StartsWith("error [cut-off]"), HasSubstr("missing at " + sides + ";"));
}

TEST(CutMap, IsAnErrorThatNamesTheMissingSides) {
  const std::string map = real_cave();
  EXPECT_THAT(verdict_on(lines_within(map, 0, 20)), is_cut_at("the bottom"));
  EXPECT_THAT(verdict_on(lines_within(map, 7)), is_cut_at("the top"));
  EXPECT_THAT(verdict_on(lines_within(map, 7, 22)), is_cut_at("the top and the bottom"));
  EXPECT_THAT(verdict_on(columns_within(map, 10, 32)), is_cut_at("the left"));
  EXPECT_THAT(verdict_on(columns_within(map, 0, 20)), is_cut_at("the right"));
  EXPECT_THAT(verdict_on(lines_within(map, 10, 14)), is_cut_at("the top and the bottom"));
  EXPECT_THAT(verdict_on(map.substr(0, 500)), EndsWith("cut off at the bottom"));
  EXPECT_THAT(verdict_on(map.substr(500)), EndsWith("cut off at the top"));
}

TEST(CutMap, IsOnlySuspectedUnderEightRows) {
  const std::string seven = "####\n#E.#\n#..#\n#..#\n#..#\n#..#\n#.G#\n";
  EXPECT_THAT(verdict_on(seven), AllOf(StartsWith("warning [cut-off]"), HasSubstr("bottom")));
  EXPECT_THAT(verdict_on(seven + "#..#\n"), is_cut_at("the bottom"));
}

TEST(CutMap, IsNotOneWithoutABorder) {
  for (const std::string map : {"#G.E#", "E..\n.#.\n..G", "#E.#\n#..#\n#.G#",
                                "E..\n...\n...\n.#.\n...\n...\n...\n...\n..G"}) {
    EXPECT_EQ(verdict_on(map), "clean") << map;
  }
}

TEST(CutMap, IsFoundBesideTheWhole) {
  const std::string map = real_cave();
  for (const std::string between : {"", "\n"}) {
    EXPECT_THAT(verdict_on(lines_within(map, 0, 20) + between + map),
                AllOf(StartsWith("error [cut-off]"), HasSubstr("cut off at the bottom")));
    EXPECT_THAT(verdict_on(map + between + lines_within(map, 20)),
                AllOf(StartsWith("error [cut-off]"), HasSubstr("cut off at the top")));
  }
  EXPECT_THAT(verdict_on(lines_within(map, 0, 20) + lines_within(map, 15)),
              StartsWith("error [cut-off] the 5 rows from here on repeat"));
  EXPECT_THAT(verdict_on("#####\n#E..#\n#####\n#E..#\n#..G#\n#####"),
              StartsWith("error [cut-off]"));
}

TEST(CutMap, MayBeGivenAsJsonWhichTextCannotHold) {
  auto model = model_from<cave::Model>(real_cave());
  model.map.squares.at(5) = cave::Terrain::floor;
  EXPECT_EQ(verdict_on(grammar::write_json(model)), "clean");
  EXPECT_THAT(verdict_on(grammar::write_text(model)), is_cut_at("the top"));
  EXPECT_THAT(grammar::lost_in_text(model), testing::ElementsAre(HasSubstr("cut off")));
}

TEST(TwoMaps, AreNeverReadAsOne) {
  EXPECT_THAT(verdict_on("####\n#EG#\n####\n####\n#..#\n#GE#\n####"),
              StartsWith("error [two-puzzles]"));
  EXPECT_THAT(verdict_on("E..\n..G\n\nG..\n..E"), StartsWith("error [two-puzzles]"));
}

TEST(TitleOfARound, IsAnErrorUnlessItIsASentence) {
  const std::string map = "\n#####\n#E.G#\n#####";
  EXPECT_THAT(verdict_on("Round 23:" + map), StartsWith("error [unknown-round]"));
  EXPECT_THAT(verdict_on("Mine fails in round 23:" + map), StartsWith("warning [unknown-round]"));
  EXPECT_THAT(verdict_on("Round 0:" + map), StartsWith("note"));
}

/// One group in each army. The first is weak to `weakness`, and deals `first`.
std::string duel_with_types(const std::string& weakness, const std::string& first,
                            const std::string& second) {
  return "Immune System:\n5 units each with 9 hit points (weak to " + weakness +
         ") with an attack that does 4 " + first +
         " damage at initiative 1\nInfection:\n6 units each with 8 hit points with an attack that "
         "does 3 " +
         second + " damage at initiative 2\n";
}

auto is_misspelling_of(const std::string& type) {
  return AllOf(StartsWith("error [unknown-type]"), EndsWith("did you mean '" + type + "'?"));
}

TEST(MisspeltType, IsAnErrorInAnAttackAsInAWeakness) {
  const std::vector<std::pair<std::string, std::string>> misspellings = {
      {"slahsing", "slashing"}, {"slash", "slashing"}, {"rad", "radiation"},
      {"fir", "fire"},          {"Colt", "cold"},      {"blugoning", "bludgeoning"},
      {"f1re", "fire"},         {"fires", "fire"}};
  for (const auto& [word, meant] : misspellings) {
    EXPECT_THAT(verdict_on(duel_with_types(word, "acid", "acid")), is_misspelling_of(meant));
    EXPECT_THAT(verdict_on(duel_with_types("acid", "acid", word)), is_misspelling_of(meant));
  }
}

TEST(MisspeltType, MayBeOneOfOnesOwn) {
  EXPECT_THAT(verdict_on(duel_with_types("poison", "poison", "posion")),
              is_misspelling_of("poison"));
  EXPECT_THAT(verdict_on(duel_with_types("posion", "fire", "poison")), is_misspelling_of("poison"));
  EXPECT_THAT(verdict_on(duel_with_types("poison", "fire", "poi")), is_misspelling_of("poison"));
}

TEST(MisspeltType, IsNotEveryTypeOfOnesOwn) {
  EXPECT_EQ(verdict_on(duel_with_types("acid", "bashing", "radiant")), "clean");
  EXPECT_EQ(verdict_on(duel_with_types("gold", "cold", "gold")), "clean");
  EXPECT_EQ(verdict_on(duel_with_types("fi", "a", "b")), "clean");
  EXPECT_EQ(verdict_on(duel_with_types("type1", "type2", "type12")), "clean");
  EXPECT_THAT(verdict_on(duel_with_types("gold, gold", "cold", "fire")), StartsWith("warning"));
}

TEST(MisspeltType, IsNoErrorInAFragmentOrInJson) {
  const std::string text = duel_with_types("fire", "slahsing", "fire");
  const auto model = std::get<armies::Model>(grammar::read_fragment("armies", text).value.value());
  EXPECT_EQ(model.immune_system.at(0).damage_type, "slahsing");
  EXPECT_EQ(model_from<armies::Model>(grammar::write_json(model)), model);
  EXPECT_THAT(grammar::lost_in_text(model), testing::ElementsAre(HasSubstr("mistyped")));
}

TEST(LostGroup, GetsAWarningInTextOnly) {
  const std::string text = lines_within(real_armies(), 0, 22);
  EXPECT_THAT(verdict_on(text), AllOf(StartsWith("warning [missing-group]"),
                                      HasSubstr("has 10 groups and the infection 9")));
  EXPECT_THAT(verdict_on(without_line(text, 1)), StartsWith("warning [missing-group]"));
  EXPECT_EQ(verdict_on(grammar::write_json(model_from<armies::Model>(text))), "clean");
}

TEST(RepeatedGroup, IsAnErrorInARealInputThoughATieIsNot) {
  const std::string text = real_armies();
  EXPECT_THAT(verdict_on(lines_within(text, 0, 5) + lines_within(text, 3)),
              StartsWith("error [repeated-group]"));
  auto tied = model_from<armies::Model>(text);
  tied.infection.at(0).initiative = tied.immune_system.at(0).initiative;
  EXPECT_THAT(verdict_on(grammar::write_text(tied)), StartsWith("warning [equal-initiatives]"));
}

TEST(LastInitiative, ThatLostADigitIsAnError) {
  auto model = model_from<armies::Model>(real_armies());
  for (const armies::Side side : armies::Game::sides) {
    for (armies::Group& group : model.army(side)) {
      group.initiative = group.number + (side == armies::Side::infection ? 10 : 0);
    }
  }
  const std::string text = grammar::write_text(model);
  EXPECT_THAT(verdict_on(text.substr(0, text.size() - 2)),
              AllOf(StartsWith("error [cut-off]"), HasSubstr("none has 20")));
}

TEST(OtherText, IsNotSkippedAroundWhatOnlyResemblesACave) {
  for (const std::string program :
       {"const copy = g => ({\n  ...g\n});", "const both = [\n  ...e\n  ...g\n];",
        "##########\n##########\nprint(1)", "Words:\nEGG\n", "Such as this:\nE.G.\n",
        "kinds = \"#.EG.\"\n", "int main()\n{\n  return 0;\n}\n"}) {
    EXPECT_THAT(verdict_on(program), StartsWith("error [unknown-kind]")) << program;
  }
}

TEST(OtherText, IsSkippedAroundWhatIsPlainlyAPuzzle) {
  for (const std::string puzzle : {"#G.E#", "E..\n..G", "###\n#e#\n###"}) {
    EXPECT_THAT(verdict_on("My map:\n" + puzzle), StartsWith("note [skipped-text]")) << puzzle;
  }
  EXPECT_THAT(verdict_on("######\n######\n" + real_armies()), StartsWith("note [skipped-text]"));
}

TEST(UndecodableByte, IsAnErrorWhereNoBlankMayStand) {
  const std::string json = grammar::write_json(model_from<armies::Model>(real_armies()));
  for (const std::string& text :
       {duel_with_types("fire", "fire", "s\xE4ure"), std::string("#######\n#E\x85G#\n#######"),
        std::string("#####\n#E.G\x85\n#####"), std::string("\xFF"), std::string("#\0E\0G\0#\0", 8),
        std::string("\xFF\xFE#\0E\0\x00\xD8G\0#\0", 12), std::string("\xFF\xFE\0\0E\0\0\0", 8),
        std::regex_replace(json, std::regex("fire"), "\xE9t\xE9")}) {
    EXPECT_THAT(verdict_on(text), AllOf(StartsWith("error"), HasSubstr("UTF-8"))) << text;
  }
}

TEST(UndecodableByte, AtTheEdgeOfATypeOfOnesOwnIsNoBlank) {
  for (const std::string type : {"\xE9ther", "caf\xE9"}) {
    EXPECT_THAT(verdict_on(duel_with_types(type, "fire", "fire")), EndsWith("as UTF-8")) << type;
    EXPECT_THAT(verdict_on(duel_with_types("fire", "fire", type)), EndsWith("as UTF-8")) << type;
  }
  EXPECT_EQ(verdict_on(duel_with_types("fire\xA0", "\xA0radiation", "fire")), "clean");
  EXPECT_EQ(verdict_on(std::regex_replace(duel_with_types("ice, acid", "acid", "ice"),
                                          std::regex(" "), "\xA0")),
            "clean");
}

TEST(GeneratedInput, OfAnySizeIsClean) {
  for (int size = 1; size <= 12; ++size) {
    const auto seed = static_cast<std::uint64_t>(size);
    const auto armies = generate_armies({.seed = seed, .groups = size});
    EXPECT_EQ(verdict_on(grammar::write_text(armies.value())), "clean") << size;
    const auto cave = generate_cave({.seed = seed, .width = 32, .height = 3 + (3 * size)});
    EXPECT_EQ(verdict_on(grammar::write_text(cave.value())), "clean") << size;
  }
}

/// Inputs of real size, each damaged many times at places that its seed chooses.
class Damage : public testing::TestWithParam<std::uint64_t> {
 protected:
  static constexpr int trials = 25;

  std::size_t any_below(std::size_t end) { return random_.between<std::size_t>(0, end - 1); }

  /// Its start, its end or its middle, cut anywhere or between lines.
  std::string any_part_of(const std::string& text) {
    const bool between_lines = random_.percent(70);
    const std::size_t size = between_lines ? app::lines_of(text).size() : text.size();
    const std::size_t first = random_.percent(50) ? 0 : any_below(size);
    const std::size_t end =
        first > 0 && random_.percent(50) ? size : first + 1 + any_below(size - first);
    return between_lines ? lines_within(text, first, end) : text.substr(first, end - first);
  }

  std::string any_slip_of(std::string word) {
    const std::size_t at = any_below(word.size() - 1);
    const auto letter = static_cast<char>('a' + any_below(26));
    switch (any_below(5)) {
      case 0:
        return word.erase(at, 1);
      case 1:
        return word.insert(at, 1, letter);
      case 2:
        return word.replace(at, 1, 1, letter);
      case 3:
        return word.substr(0, std::max<std::size_t>(at, 3));
      default:
        std::swap(word[at], word[at + 1]);
        return word;
    }
  }

  /// Losing or gaining rows of wall does change the model, so the answers are what is compared.
  template <class Model>
  static void expect_no_other_answer_in_silence(const Model& whole, const std::string& damaged) {
    const grammar::Reading reading = grammar::read_puzzle(damaged);
    if (reading.puzzle && !verdict_on(damaged).starts_with("warning") &&
        reading.puzzle != grammar::Puzzle(whole)) {
      Solver right(whole);
      Solver found(std::get<Model>(*reading.puzzle));
      EXPECT_EQ(found.part1().answer, right.part1().answer) << damaged;
      EXPECT_EQ(found.part2().value().answer, right.part2().value().answer) << damaged;
    }
  }

 private:
  app::Random random_{GetParam()};
};

TEST_P(Damage, ToACaveNeverGivesAnotherAnswerInSilence) {
  const cave::Model whole = generate_cave({.seed = GetParam()}).value();
  const std::string text = grammar::write_text(whole);
  for (int trial = 0; trial < trials; ++trial) {
    const std::size_t at = any_below(text.size());
    const std::size_t column = 1 + any_below(31);
    for (const std::string& damaged :
         {any_part_of(text), any_part_of(text) + text, any_part_of(text) + "\n" + text,
          text + any_part_of(text), columns_within(text, 0, column),
          columns_within(text, column, 32), std::string(text).erase(at, 1),
          std::string(text).insert(at, "."), std::string(text).replace(at, 1, "\xA0")}) {
      expect_no_other_answer_in_silence(whole, damaged);
    }
  }
}

TEST_P(Damage, ToArmiesNeverGivesAnotherAnswerInSilence) {
  const armies::Model whole = generate_armies({.seed = GetParam()}).value();
  const std::string text = grammar::write_text(whole);
  const std::regex type("bludgeoning|cold|fire|radiation|slashing");
  const std::vector<std::smatch> types(std::sregex_iterator(text.begin(), text.end(), type), {});
  for (int trial = 0; trial < trials; ++trial) {
    const std::size_t line = any_below(app::lines_of(text).size());
    const std::smatch& word = types[any_below(types.size())];
    for (const std::string& damaged :
         {any_part_of(text), any_part_of(text) + "\n" + text, text + any_part_of(text),
          text.substr(0, text.size() - 2), without_line(text, line),
          lines_within(text, 0, line + 1) + lines_within(text, line),
          std::string(text.begin(), word[0].first) + any_slip_of(word.str()) +
              std::string(word[0].second, text.end())}) {
      expect_no_other_answer_in_silence(whole, damaged);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Seeded, Damage, testing::Range<std::uint64_t>(1, 9));

}  // namespace
}  // namespace skirmish::test
