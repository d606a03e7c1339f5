#pragma once

// The tuned code is written once, as templates over an instruction set, and compiled once for each.

#include <cstddef>
#include <memory>

#include "armies/lane_kernel.hpp"
#include "cave/fast_router.hpp"
#include "cave/simulator.hpp"
#include "skirmish/kernel.hpp"

namespace skirmish {

struct Kernels {
  std::unique_ptr<cave::Simulator> (*make_cave_simulator)(const cave::Map& map);
  /// Null for a floor that is too large.
  std::unique_ptr<cave::FastRouter> (*make_router)(const cave::Map& map);
  /// For one of `armies::tuned::size_classes`, by its index. The tables must outlive it.
  std::unique_ptr<armies::tuned::LaneKernel> (*make_lane_kernel)(
      const armies::tuned::GroupTables& tables, std::size_t size_class);
};

extern const Kernels portable_kernels;
#ifdef __x86_64__
extern const Kernels avx2_kernels;
extern const Kernels avx512_kernels;
#endif

/// Requires a tuned kernel that is available.
[[nodiscard]] const Kernels& kernels_for(Kernel kernel);

}  // namespace skirmish
