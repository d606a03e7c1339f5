// Release 1.0's stored models must still open, and its mistakes give the same wrong answers. Each
// entry of tests/release/commands.jsonl is a line of the shell, with its status, and either the
// output's `text` or its one line of `json`. The file is never regenerated.

#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "report/layout.hpp"
#include "support/files.hpp"

namespace skirmish::test {
namespace {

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
    // An object may have gained keys.
    const auto found = nlohmann::json::parse(output.out);
    auto expected = found;
    expected.merge_patch(entry["json"].at(0));
    EXPECT_EQ(found, expected) << line;
  }
}

INSTANTIATE_TEST_SUITE_P(Release, ReleasedCommand,
                         testing::Range(std::size_t{0}, ReleasedCommand::entries().size()));

}  // namespace
}  // namespace skirmish::test
