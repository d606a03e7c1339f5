#include <string>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/files.hpp"

namespace skirmish::test {
namespace {

nlohmann::json parsed(const std::string& arguments, std::string_view input = "") {
  return nlohmann::json::parse(shell("skirmish parse " + arguments, input).out);
}

TEST(Parse, GivesTheValueOfAWholeFragment) {
  const std::string rule = "--rule weaknesses --text 'weak to Fire and cold";
  EXPECT_EQ(parsed(rule + "' --to value"), nlohmann::json::array({"fire", "cold"}));
  EXPECT_EQ(parsed(rule + "' --json")["value"], nlohmann::json::array({"fire", "cold"}));
  EXPECT_TRUE(parsed(rule + "!' --json").at("value").is_null());
  EXPECT_EQ(shell("skirmish parse --rule unit_count --text 0 --to value").status, 1);
}

TEST(Parse, PrintsOneValueOfJsonInEveryForm) {
  for (const std::string form : {"json", "text", "tokens", "tree", "dot", "value"}) {
    EXPECT_FALSE(parsed("--json --to " + form, "#E.G#").contains("error")) << form;
    EXPECT_EQ(parsed("--json --to " + form, "#E?G#")["error"]["code"], "unknown-square") << form;
  }
}

TEST(Parse, ListsWhatEachRuleMatchesAfterItsName) {
  EXPECT_THAT(shell("skirmish parse --list-rules").out,
              testing::ContainsRegex("\n  damage_type +a damage type\n"));
  EXPECT_EQ(parsed("--list-rules --json")["matches"]["kw_weak"], "'weak'");
}

}  // namespace
}  // namespace skirmish::test
