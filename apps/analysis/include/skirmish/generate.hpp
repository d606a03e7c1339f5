#pragma once

// New inputs that look and behave like real ones. A seed gives the same input on every platform.

#include <cstdint>
#include <optional>

#include "skirmish/solve.hpp"

namespace skirmish {

inline constexpr int min_generated_side = 4;

struct GenerateCaveOptions {
  std::uint64_t seed = 1;
  int width = 32;
  int height = 32;
  std::optional<int> units = {};  ///< A third are elves. By default, as crowded as a real cave.
  const Mistake<cave::Rules>* exposes = nullptr;  ///< A mistake that must change an answer.
  SolverOptions solver = {};
};

struct GenerateArmiesOptions {
  std::uint64_t seed = 1;
  int groups = 10;  ///< In each army.
  const Mistake<armies::Rules>* exposes = nullptr;
  SolverOptions solver = {};
};

/// An input with an answer to both parts, or nothing if none of this size was found. Throws
/// std::invalid_argument for a size that no input can have.
[[nodiscard]] std::optional<cave::Model> generate_cave(const GenerateCaveOptions& options = {});
[[nodiscard]] std::optional<armies::Model> generate_armies(
    const GenerateArmiesOptions& options = {});

}  // namespace skirmish
