#pragma once

// Every header that the tuned templates include, other than each other.
//
// A kernel's source includes this *before* it switches its instruction set on. Otherwise an inline
// function from one of these headers would be compiled with wide instructions, and the linker might
// keep that copy for the whole program. What follows the switch is safe, because all of it is a
// template over the instruction set.

// IWYU pragma: begin_exports
#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "armies/lane_kernel.hpp"
#include "armies/lane_layout.hpp"
#include "armies/steady_rounds.hpp"
#include "cave/diagonal_layout.hpp"
#include "cave/failed_region.hpp"
#include "cave/fast_router.hpp"
#include "cave/geometry.hpp"
#include "cave/round_end.hpp"
#include "cave/simulator.hpp"
#include "kernels/kernels.hpp"
// IWYU pragma: end_exports

#define SKIRMISH_PRAGMA(text) _Pragma(#text)
#ifdef __clang__
#define SKIRMISH_BEGIN_TARGET(features) \
  SKIRMISH_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define SKIRMISH_END_TARGET SKIRMISH_PRAGMA(clang attribute pop)
#else
#define SKIRMISH_BEGIN_TARGET(features) \
  SKIRMISH_PRAGMA(GCC push_options) SKIRMISH_PRAGMA(GCC target(features))
#define SKIRMISH_END_TARGET SKIRMISH_PRAGMA(GCC pop_options)
#endif
