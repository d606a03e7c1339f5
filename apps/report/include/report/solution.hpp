#pragma once

// What `solve` prints.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "report/command_error.hpp"
#include "report/document.hpp"
#include "skirmish/internal/solution.hpp"

namespace skirmish::app {

struct SolvedFile {
  std::string file;
  bool by_the_rules = true;
  std::vector<grammar::Diagnostic> remarks = {};  ///< On an input that could be read.
  std::optional<std::variant<Solution<cave::Game>, Solution<armies::Game>>> solution = {};
  std::optional<std::int64_t> median_ns = {};
  std::optional<CommandError> error = {};
};

[[nodiscard]] Document document_of(const SolvedFile& solved, bool with_name);
/// A line for each answer.
[[nodiscard]] std::string bare_text_of(const SolvedFile& solved);
[[nodiscard]] std::string json_line_of(const SolvedFile& solved);

}  // namespace skirmish::app
