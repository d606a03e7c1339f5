// Replays tests/release/commands.jsonl: lines of the shell, each with what release 1.0 made of it.
// It is never regenerated. An entry holds the status, and either the output's `text` or a pattern
// for each line of its `json`.

#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "report/layout.hpp"
#include "support/files.hpp"

namespace skirmish::test {
namespace {

/// An object may have gained keys. "<number>" and the like stand for any value of that type, and a
/// last element "..." for any further ones.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the pattern.
bool keeps(const nlohmann::json& pattern, const nlohmann::json& found) {
  if (pattern == "<any>" || pattern == "<" + std::string(found.type_name()) + ">") {
    return true;
  }
  if (!pattern.is_structured() || pattern.type() != found.type()) {
    return pattern == found;
  }
  bool is_kept = true;
  if (pattern.is_object()) {
    for (const auto& member : pattern.items()) {
      is_kept &= found.contains(member.key()) && keeps(member.value(), found[member.key()]);
    }
    return is_kept;
  }
  for (std::size_t index = 0; index < pattern.size(); ++index) {
    if (pattern[index] == "...") {
      return is_kept;
    }
    is_kept &= index < found.size() && keeps(pattern[index], found[index]);
  }
  return is_kept && pattern.size() == found.size();
}

TEST(ReleasePatterns, AllowAdditionsAndNothingElse) {
  const auto pattern = R"({"a": [1, "..."], "b": "<number>", "c": []})"_json;
  EXPECT_TRUE(keeps(pattern, R"({"a": [1, 2], "b": 5, "c": [], "d": 0})"_json));
  EXPECT_FALSE(keeps(pattern, R"({"a": [2, 1], "b": 5, "c": []})"_json));
  EXPECT_FALSE(keeps(pattern, R"({"a": [1], "b": "5", "c": []})"_json));
  EXPECT_FALSE(keeps(pattern, R"({"a": [1], "b": 5, "c": [0]})"_json));
  EXPECT_FALSE(keeps(pattern, R"({"a": [1], "c": []})"_json));
}

class ReleasedCommand : public testing::TestWithParam<std::size_t> {
 public:
  static app::Lines entries() {
    return app::lines_of(contents_of(in_project("tests/release/commands.jsonl")));
  }
};

TEST_P(ReleasedCommand, StillDoesWhatItDid) {
  const auto entry = nlohmann::json::parse(entries().at(GetParam()));
  const std::string line = entry.at("line");
  const Output output = shell(line);
  EXPECT_EQ(output.status, entry.at("status")) << line << '\n' << output.err;
  if (entry.contains("text")) {
    EXPECT_EQ(output.out, entry["text"].get<std::string>()) << line;
  }
  if (entry.contains("json")) {
    auto found = nlohmann::json::array();
    for (const std::string& each : app::lines_of(output.out)) {
      found.push_back(nlohmann::json::parse(each));
    }
    EXPECT_TRUE(keeps(entry["json"], found))
        << line << "\nwas " << entry["json"] << "\nis " << found;
  }
}

INSTANTIATE_TEST_SUITE_P(Release, ReleasedCommand,
                         testing::Range(std::size_t{0}, ReleasedCommand::entries().size()));

}  // namespace
}  // namespace skirmish::test
