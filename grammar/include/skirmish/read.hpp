#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "skirmish/armies/model.hpp"
#include "skirmish/cave/model.hpp"
#include "skirmish/diagnostic.hpp"
#include "skirmish/print.hpp"

namespace skirmish::grammar {

inline constexpr std::size_t max_input_bytes = std::size_t{16} << 20U;

using Puzzle = std::variant<cave::Model, armies::Model>;

struct Reading {
  std::optional<Puzzle> puzzle;  ///< None if and only if a diagnostic is an error.
  std::vector<Diagnostic> diagnostics;
};

/// Reads a cave, armies or the JSON of either, in any common encoding. Bad input throws nothing,
/// and the engine accepts every model that this returns.
[[nodiscard]] Reading read_puzzle(std::string_view bytes);

}  // namespace skirmish::grammar
