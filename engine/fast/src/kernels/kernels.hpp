#pragma once

// The tuned code is written once, as templates over an instruction set, and compiled once for each.

#include <cstddef>
#include <memory>

#include "armies/squad.hpp"
#include "cave/fast_router.hpp"
#include "cave/simulator.hpp"
#include "skirmish/kernel.hpp"

namespace skirmish {

struct Kernels {
  std::unique_ptr<cave::Simulator> (*make_cave_simulator)(const cave::Map& map);
  /// Null for a floor that is too large.
  std::unique_ptr<cave::FastRouter> (*make_router)(const cave::Map& map);
  /// For one of `armies::tuned::formations`, by its index. The lineup must outlive the squad.
  std::unique_ptr<armies::tuned::Squad> (*make_squad)(const armies::tuned::Lineup& lineup,
                                                      std::size_t formation);
};

extern const Kernels portable_kernels;
#ifdef __x86_64__
extern const Kernels avx2_kernels;
extern const Kernels avx512_kernels;
#endif

/// Requires a tuned kernel that is available.
[[nodiscard]] const Kernels& kernels_for(Kernel kernel);

}  // namespace skirmish
