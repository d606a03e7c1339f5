// Each "$ " line in a console block of the docs or the golden playthroughs is a case. The lines
// after it are its output, and then its exit status unless that is 0. A last line of "..." stands
// for all the rest.

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <memory>
#include <ostream>

#include <gtest/gtest.h>
#include <sys/file.h>

#include "support/files.hpp"

namespace skirmish::test {
namespace {

struct ConsoleCommand {
  std::string page;
  std::size_t index = 0;  ///< Among those of its page.
  std::string line;
  std::size_t output_begin = 0;
  std::size_t output_size = 0;

  friend std::ostream& operator<<(std::ostream& out, const ConsoleCommand& command) {
    return out << command.page;
  }
};

std::vector<ConsoleCommand> commands_in(const std::string& page) {
  const std::string text = contents_of(in_project(page));
  std::vector<ConsoleCommand> commands;
  bool is_console = false;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = std::min(text.find('\n', begin), text.size());
    const std::string line = text.substr(begin, end - begin);
    if (line.starts_with("```")) {
      is_console = line == "```console";
    } else if (is_console && line.starts_with("$ ")) {
      commands.push_back({page, commands.size(), line.substr(2), end + 1, 0});
    } else if (is_console) {
      commands.at(commands.size() - 1).output_size += line.size() + 1;
    }
  }
  return commands;
}

std::vector<ConsoleCommand> all_commands() {
  std::vector<std::string> pages = {"README.md"};
  for (const std::string folder : {"docs", "tests/golden"}) {
    for (const auto& entry : std::filesystem::directory_iterator(in_project(folder))) {
      if (entry.path().extension() == ".md") {
        pages.push_back(folder + "/" + entry.path().filename().string());
      }
    }
  }
  std::ranges::sort(pages);
  std::vector<ConsoleCommand> commands;
  for (const std::string& page : pages) {
    std::ranges::move(commands_in(page), std::back_inserter(commands));
  }
  return commands;
}

std::string transcript_of(const std::string& line) {
  // The docs call the program through ./run too.
  const Output output = shell("ln -s \"$(command -v skirmish)\" run; exec 2>&1\n" + line);
  return output.out +
         (output.status == 0 ? "" : "[exit status " + std::to_string(output.status) + "]\n");
}

/// As much of `printed` as the page shows.
std::string shortened_like(std::string printed, std::string_view shown) {
  constexpr std::string_view the_rest = "...\n";
  if (!shown.ends_with("\n" + std::string(the_rest))) {
    return printed;
  }
  std::size_t size = 0;
  for (auto lines = std::ranges::count(shown, '\n'); lines > 1; --lines) {
    size = printed.find('\n', size) + 1;
  }
  return printed.substr(0, size).append(the_rest);
}

class Transcript : public testing::TestWithParam<ConsoleCommand> {};

TEST_P(Transcript, IsWhatTheProgramPrints) {
  const std::string& page = GetParam().page;
  SCOPED_TRACE("$ " + GetParam().line);
  const std::string printed = transcript_of(GetParam().line);

  // Other cases may be rewriting their own parts of the page.
  const auto close = [](std::FILE* file) { (void)std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> lock(std::fopen(in_project(page).c_str(), "r"),
                                                         close);
  ASSERT_EQ(flock(fileno(lock.get()), LOCK_EX), 0);
  const ConsoleCommand command = commands_in(page).at(GetParam().index);
  std::string text = contents_of(in_project(page));
  const std::string shown = text.substr(command.output_begin, command.output_size);
  expect_golden(page,
                text.replace(command.output_begin, shown.size(), shortened_like(printed, shown)));
}

std::string case_name(const testing::TestParamInfo<ConsoleCommand>& each) {
  std::string name = each.param.page + "_" + std::to_string(each.param.index + 1);
  std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(Pages, Transcript, testing::ValuesIn(all_commands()), case_name);

TEST(Docs, TheCommandReferenceIsTheProgramsOwn) {
  expect_golden("docs/commands.md", shell("skirmish manual markdown").out);
}

TEST(Docs, TheLibraryPageQuotesTheExamples) {
  const std::string page = contents_of(in_project("docs/library.md"));
  for (const std::string name :
       {"main.cpp", "house_rule.cpp", "armies_house_rule.cpp", "diagnose.cpp"}) {
    EXPECT_NE(page.find(contents_of(in_project("docs/example/" + name))), std::string::npos)
        << name;
  }
}

}  // namespace
}  // namespace skirmish::test
