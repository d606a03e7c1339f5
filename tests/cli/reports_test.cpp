#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "commands/commands.hpp"
#include "commands/request.hpp"
#include "support/files.hpp"

namespace skirmish::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The value of `key` in each line that `mistakes SUBJECT --json` prints.
std::vector<std::string> of_each_mistake(const std::string& subject, const std::string& key) {
  std::vector<std::string> values;
  for (const std::string& line : app::lines_of(shell("skirmish mistakes --json " + subject).out)) {
    values.push_back(nlohmann::json::parse(line)[key]);
  }
  return values;
}

TEST(Mistakes, AreChosenByNameByRuleOrByBattle) {
  using testing::AllOf, testing::Contains, testing::Each;
  EXPECT_THAT(of_each_mistake("clockwise-step", "name"), testing::ElementsAre("clockwise-step"));
  EXPECT_THAT(of_each_mistake("destination", "breaks"),
              AllOf(Contains("destination"), Each("destination")));
  EXPECT_THAT(of_each_mistake("death", "battle"), AllOf(Contains("cave"), Contains("armies")));
  EXPECT_THAT(of_each_mistake("day24", "battle"), AllOf(Contains("armies"), Each("armies")));
}

TEST(TheHtmlOfADeadEnd, HasANextStepAndNamesNoOption) {
  const auto html_of = [](std::string_view command, app::Request request) {
    request.files = {{"input", contents_of(in_project("data/examples/cave1.txt"))}, {"log", "Hi"}};
    request.solver = [](auto... /*given*/) { return skirmish::Run(); };
    return app::respond(app::command_named(command), request).html;
  };
  for (const std::string& html :
       {html_of("solve", {{"input"}, {{"--budget", {"4"}}}, {}}),
        html_of("diagnose", {{"input"}, {{"--part1", {"1"}}, {"--budget", {"30000"}}}, {}}),
        html_of("compare", {{"input", "log"}, {}, {}}),
        html_of("check", {{"cave", "solver"}, {}, {}})}) {
    EXPECT_THAT(html, HasSubstr("class=\"next-step\""));
    EXPECT_THAT(html, Not(HasSubstr("--")));
  }
}

}  // namespace
}  // namespace skirmish::test
