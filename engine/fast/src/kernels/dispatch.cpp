#include "kernels/kernels.hpp"

namespace skirmish {
namespace {

/// Null where the build or the processor lacks the instructions.
const Kernels* find_kernels([[maybe_unused]] Kernel kernel) {
#ifdef __x86_64__
  __builtin_cpu_init();
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
                    __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
  const bool avx512 = avx2 && __builtin_cpu_supports("avx512f") &&
                      __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
  if (avx512 && (kernel == Kernel::avx512 || kernel == Kernel::automatic)) {
    return &avx512_kernels;
  }
  if (avx2 && (kernel == Kernel::avx2 || kernel == Kernel::automatic)) {
    return &avx2_kernels;
  }
#endif
  return kernel == Kernel::portable || kernel == Kernel::automatic ? &portable_kernels : nullptr;
}

}  // namespace

bool is_available(Kernel kernel) {
  return kernel == Kernel::plain || find_kernels(kernel) != nullptr;
}

const Kernels& kernels_for(Kernel kernel) { return *find_kernels(kernel); }

}  // namespace skirmish
