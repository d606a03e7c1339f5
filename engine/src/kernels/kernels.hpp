#pragma once

// The tuned code is written once, as templates over an instruction set, and compiled once for each.

#include <cstdint>
#include <memory>

#include "armies/arena.hpp"
#include "cave/arena.hpp"
#include "skirmish/solve.hpp"

namespace skirmish {

struct Kernels {
  std::unique_ptr<cave::Arena> (*make_cave_arena)(const cave::Map& map);
  /// Requires that `armies::max_lanes_boost(first)` is not negative.
  std::unique_ptr<armies::Arena> (*make_armies_arena)(const armies::State& first);
};

extern const Kernels portable_kernels;
#ifdef __x86_64__
extern const Kernels avx2_kernels;
#endif

/// Requires a tuned kernel that is available.
[[nodiscard]] const Kernels& kernels_for(Kernel kernel);

}  // namespace skirmish
