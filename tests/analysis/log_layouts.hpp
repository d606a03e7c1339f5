#pragma once

// Battles printed as solvers print them, in layouts that are put together by chance.

#include <cstdint>
#include <span>
#include <string>

#include "skirmish/solve.hpp"

namespace skirmish::test {

struct PrintedLog {
  std::string text;
  bool shows_every_state = false;  ///< In full, after each round.
};

/// One battle for each of the rules, all in the layout that the seed gives.
[[nodiscard]] PrintedLog print_log(const cave::Model& model, std::span<const cave::Rules> battles,
                                   std::uint64_t seed);
[[nodiscard]] PrintedLog print_log(const armies::Model& model,
                                   std::span<const armies::Rules> battles, std::uint64_t seed);

}  // namespace skirmish::test
