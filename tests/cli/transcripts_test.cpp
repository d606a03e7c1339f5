// Runs each "$ " line in the console blocks of the docs and the golden playthroughs, and compares
// what follows it.

#include <algorithm>

#include <gtest/gtest.h>

#include "report/layout.hpp"
#include "support/files.hpp"

namespace skirmish::test {
namespace {

/// The docs call the program through ./run too.
std::string output_of(const std::string& line) {
  return shell("ln -s \"$(command -v skirmish)\" run; exec 2>&1\n" + line).out;
}

std::string replayed(const std::string& page) {
  std::string result;
  bool is_console = false;
  for (const std::string& line : app::lines_of(page)) {
    is_console = line.starts_with("```") ? line == "```console" : is_console;
    if (!is_console || line.starts_with("```") || line.starts_with("$ ")) {
      result += line + "\n";
    }
    if (is_console && line.starts_with("$ ")) {
      result += output_of(line.substr(2));
    }
  }
  return result;
}

std::vector<std::string> pages() {
  std::vector<std::string> found = {"README.md"};
  for (const std::string folder : {"docs", "tests/golden"}) {
    for (const auto& entry : std::filesystem::directory_iterator(in_project(folder))) {
      if (entry.path().extension() == ".md" &&
          contents_of(entry).find("```console") != std::string::npos) {
        found.push_back(folder + "/" + entry.path().filename().string());
      }
    }
  }
  std::ranges::sort(found);
  return found;
}

class Transcript : public testing::TestWithParam<std::string> {};

TEST_P(Transcript, IsWhatTheProgramPrints) {
  expect_golden(GetParam(), replayed(contents_of(in_project(GetParam()))));
}

INSTANTIATE_TEST_SUITE_P(Pages, Transcript, testing::ValuesIn(pages()));

TEST(Docs, TheCommandReferenceIsTheProgramsOwn) {
  expect_golden("docs/commands.md", shell("skirmish manual markdown").out);
}

TEST(Docs, TheLibraryPageQuotesTheExamples) {
  const std::string page = contents_of(in_project("docs/library.md"));
  for (const std::string name : {"main.cpp", "house_rule.cpp", "diagnose.cpp"}) {
    EXPECT_NE(page.find(contents_of(in_project("docs/example/" + name))), std::string::npos)
        << name;
  }
}

}  // namespace
}  // namespace skirmish::test
