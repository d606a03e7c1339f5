#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "skirmish/read.hpp"

namespace skirmish::test {

[[nodiscard]] std::filesystem::path in_project(const std::filesystem::path& path);
[[nodiscard]] std::string contents_of(const std::filesystem::path& path);

/// The folder that $SKIRMISH_CORPUS names, of other people's inputs, which may not be passed on.
[[nodiscard]] std::optional<std::filesystem::path> corpus();

/// Compares with a file of the project, or rewrites that if SKIRMISH_UPDATE_GOLDEN is set.
void expect_golden(const std::filesystem::path& path, const std::string& actual);

template <class Model>
[[nodiscard]] Model model_from(std::string_view text) {
  return std::get<Model>(grammar::read_puzzle(text).puzzle.value());
}

template <class Model>
[[nodiscard]] Model model_in(const std::filesystem::path& path) {
  return model_from<Model>(contents_of(in_project(path)));
}

struct Output {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs a line of bash in a scratch folder, where `skirmish` is the program, and data, docs and
/// tests are the project's.
[[nodiscard]] Output shell(const std::string& line, std::string_view input = "");

}  // namespace skirmish::test
