// JSON as people and other programs write it, on which the reader and the schemas must agree.

#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "support/files.hpp"

namespace skirmish::test {
namespace {

using Document = nlohmann::json;

std::string armies_with(const std::string& groups) {
  return R"({"format_version": 1, "battle": "armies", "infection": [], "immune_system": [)" +
         groups + "]}";
}

std::string group_with(const std::string& members) {
  return R"({"units": 12.0, "hit_points": 1e2, "damage_type": "a", "initiative": 1, )" + members +
         "}";
}

TEST(JsonByHand, MayHaveGroupsInAnyOrderAndLeaveOutEmptyLists) {
  const std::string second = group_with(R"("number": 2, "damage": 7, "weak_to": ["a"])");
  EXPECT_EQ(model_from<armies::Model>(
                armies_with(second + "," + group_with(R"("number": 1, "damage": 5)")))
                .immune_system,
            (std::vector<armies::Group>{{1, 12, 100, {}, {}, 5, "a", 1},
                                        {2, 12, 100, {"a"}, {}, 7, "a", 1}}));
  EXPECT_FALSE(grammar::read_puzzle(armies_with(second + "," + second)).puzzle);
  EXPECT_FALSE(
      grammar::read_puzzle(armies_with(group_with(R"("number": 1, "damage": 5, "weak": ["a"])")))
          .puzzle);
}

TEST(JsonByHand, NumbersGroupsByTheirPlace) {
  const std::string unnumbered = group_with(R"("damage": 5)");
  const auto model = model_from<armies::Model>(armies_with(unnumbered + "," + unnumbered));
  EXPECT_EQ(model.immune_system.at(0).number, 1);
  EXPECT_EQ(model.immune_system.at(1).number, 2);
  const grammar::Reading clash = grammar::read_puzzle(
      armies_with(group_with(R"("number": 2, "damage": 5)") + "," + unnumbered));
  EXPECT_EQ(clash.diagnostics.at(0).code, "group-number");
  EXPECT_EQ(clash.diagnostics.at(0).json_path, "$.immune_system[1]");
}

TEST(JsonByHand, GivesUnitsThePuzzlesStrengthUnlessAKeyIsUnknown) {
  const auto cave_with = [](const std::string& members) {
    return grammar::read_puzzle(R"({"format_version": 1, "battle": "cave", "map": ["."],
                                    "units": [{"side": "elves", "x": 0, "y": 0)" +
                                members + "}]}");
  };
  EXPECT_EQ(cave_with("").puzzle, grammar::read_puzzle("E").puzzle);
  EXPECT_EQ(cave_with(R"(, "hit_points": 9)").puzzle, grammar::read_puzzle("E E(9)").puzzle);
  EXPECT_FALSE(cave_with(R"(, "hp": 9)").puzzle);
}

TEST(JsonByHand, MayWriteAWholeNumberInAnyWayThatIsExact) {
  const auto damage = [](const std::string& number) {
    const auto puzzle =
        grammar::read_puzzle(armies_with(group_with(R"("number": 1, "damage": )" + number))).puzzle;
    return puzzle ? std::get<armies::Model>(*puzzle).immune_system.at(0).damage : -1;
  };
  EXPECT_EQ(damage("1e+16"), 10'000'000'000'000'000);
  EXPECT_EQ(damage("9007199254740993"), 9'007'199'254'740'993);
  EXPECT_EQ(damage("1200e-2"), 12);
  EXPECT_EQ(damage("-0.0"), 0);
  EXPECT_EQ(damage("0.000000000000000000000002e42"), armies::max_damage);
  for (const char* const refused :
       {"9007199254740993.0", "9007199254740993.5", "2.000000000000000001e18",
        "7.00000000000000000001", "1e-999", "1e300", "1e999", "-1e16", "18446744073709551615",
        "18446744073709551617"}) {
    EXPECT_EQ(damage(refused), -1) << refused;
  }
}

/// Each value is replaced by each of many others and removed, and each object gains a key, before
/// and after it loses one.
std::vector<Document> edits_of(const Document& whole) {
  const Document others = Document::parse(
      R"([null, true, -1, 0, 1, 1.5, 1000000, 1000001, 50000000, 50000001, 1000000000, 1000000001,
          2000000000000000000, 4000000000000000000, "", " ", "a\tb", "two words", "1", "ELVES",
          "Cave", "Armies", "#E", [], ["ice"], [1], [[]], {}])");
  std::vector<Document> edits = {whole};
  std::vector<Document::json_pointer> places = {Document::json_pointer()};
  for (std::size_t next = 0; next < places.size(); ++next) {
    const Document::json_pointer place = places[next];
    if (whole[place].is_structured()) {
      for (const auto& child : whole[place].items()) {
        places.push_back(place / child.key());
      }
    }
    if (place.empty()) {
      continue;
    }
    for (const Document& other : others) {
      edits.emplace_back(whole)[place] = other;
    }
    if (const Document::json_pointer parent = place.parent_pointer(); whole[parent].is_object()) {
      edits.emplace_back(whole)[parent].erase(place.back());
      Document commented = edits.back();
      commented[parent]["comment"] = "mine";
      edits.push_back(std::move(commented));
      edits.emplace_back(whole)[parent]["comment"] = "mine";
    }
  }
  return edits;
}

void expect_agreement(const std::string& game, const std::string& document) {
  using valijson::adapters::NlohmannJsonAdapter;
  const Document source =
      Document::parse(contents_of(in_project("data/schemas/" + game + ".schema.json")));
  valijson::Schema schema;
  valijson::SchemaParser().populateSchema(NlohmannJsonAdapter(source), schema);
  valijson::Validator validator;
  int accepted = 0;
  for (const Document& edit : edits_of(Document::parse(document))) {
    const bool is_read = grammar::read_puzzle(edit.dump()).puzzle.has_value();
    EXPECT_EQ(validator.validate(schema, NlohmannJsonAdapter(edit), nullptr), is_read) << edit;
    accepted += is_read ? 1 : 0;
  }
  EXPECT_GT(accepted, 30);
}

// No edit of these two can break a rule that relates two values, which a schema cannot say.
TEST(Schema, OfACaveAcceptsWhatTheReaderDoes) {
  expect_agreement("cave", R"({"$schema": "", "format_version": 1, "battle": "cave", "rounds": 0,
      "map": ["..", ".."],
      "units": [{"side": "elves", "x": 0, "y": 0, "hit_points": 9, "attack_power": 3}]})");
}

TEST(Schema, OfArmiesAcceptsWhatTheReaderDoes) {
  expect_agreement("armies", R"({"format_version": 1, "battle": "armies", "rounds": 0,
      "immune_system": [], "infection": [{"number": 1, "units": 1, "hit_points": 1, "damage": 1,
      "weak_to": ["fire"], "immune_to": ["cold"], "damage_type": "fire", "initiative": 1}]})");
}

}  // namespace
}  // namespace skirmish::test
