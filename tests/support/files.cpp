#include "support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

// NOLINTBEGIN(concurrency-mt-unsafe, cert-env33-c, bugprone-command-processor): tests run one at a
// time, and mean to use a shell.
namespace skirmish::test {

namespace fs = std::filesystem;

fs::path in_project(const fs::path& path) { return SKIRMISH_SOURCE_DIR / path; }

std::string contents_of(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

std::optional<fs::path> corpus() {
  const char* const folder = std::getenv("SKIRMISH_CORPUS");
  return folder != nullptr ? std::optional(fs::absolute(folder)) : std::nullopt;
}

void expect_golden(const fs::path& path, const std::string& actual) {
  if (std::getenv("SKIRMISH_UPDATE_GOLDEN") != nullptr) {
    std::ofstream(in_project(path), std::ios::binary) << actual;
  }
  EXPECT_EQ(contents_of(in_project(path)), actual) << path;
}

Output shell(const std::string& line, std::string_view input) {
  const fs::path scratch =
      fs::temp_directory_path() / ("skirmish-test-" + std::to_string(getpid()));
  fs::remove_all(scratch);
  fs::create_directories(scratch / "work");
  fs::create_directory(scratch / "bin");
  // Another system's build can be tested through a script that starts its emulator.
  const char* const other = std::getenv("SKIRMISH_PROGRAM");
  fs::create_symlink(other != nullptr ? other : SKIRMISH_PROGRAM_PATH, scratch / "bin/skirmish");
  for (const char* const folder : {"data", "docs", "tests"}) {
    fs::create_directory_symlink(in_project(folder), scratch / "work" / folder);
  }
  std::ofstream(scratch / "in", std::ios::binary) << input;
  std::ofstream(scratch / "line") << "PATH=$PWD/bin:$PATH\ncd work\n" << line << '\n';
  const int status =
      std::system(("cd '" + scratch.string() + "' && bash line <in >out 2>err").c_str());
  Output output = {WEXITSTATUS(status), contents_of(scratch / "out"), contents_of(scratch / "err")};
  fs::remove_all(scratch);
  return output;
}

}  // namespace skirmish::test
// NOLINTEND(concurrency-mt-unsafe, cert-env33-c, bugprone-command-processor)
