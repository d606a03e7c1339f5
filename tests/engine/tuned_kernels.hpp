#pragma once

#include <vector>

#include "skirmish/kernel.hpp"

namespace skirmish::test {

/// Those that this processor can run.
inline std::vector<Kernel> tuned_kernels() {
  std::vector kernels = {Kernel::portable, Kernel::avx2, Kernel::avx512};
  std::erase_if(kernels, [](Kernel kernel) { return !is_available(kernel); });
  return kernels;
}

}  // namespace skirmish::test
