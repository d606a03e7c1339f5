#pragma once

#include <string_view>
#include <vector>

#include "armies/suspicions.hpp"

namespace skirmish::grammar {

[[nodiscard]] bool is_puzzle_type(std::string_view name);

/// The types that are none of the puzzle's five, but a slip or a short form of one of them or of
/// another type of the model. One that is used once is an error. One that is used more often gets a
/// warning, unless a group deals it.
[[nodiscard]] std::vector<Suspicion> misspelt_types(const armies::Model& model);

}  // namespace skirmish::grammar
