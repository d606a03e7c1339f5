#include "kernels/kernels.hpp"

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace skirmish {
namespace {

#ifdef __x86_64__
struct VectorSupport {
  bool avx2 = false;
  bool avx512 = false;
};

/// As `__builtin_cpu_supports` would tell, which Zig cannot link.
VectorSupport ask_processor() {
  const auto has_all = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };
  // NOLINTBEGIN(misc-const-correctness): the linter does not see that assembly writes to these.
  unsigned eax = 0;
  unsigned ebx = 0;
  unsigned ecx = 0;
  unsigned edx = 0;
  unsigned saved = 0;
  // NOLINTEND(misc-const-correctness)
  __cpuid(1, eax, ebx, ecx, edx);
  if (!has_all(ecx, bit_OSXSAVE | bit_AVX | bit_FMA)) {
    return {};
  }
  // A processor with XSAVE has every leaf up to 13.
  __cpuid_count(7, 0, eax, ebx, ecx, edx);

  // The system must also save the wide registers when it switches threads.
  constexpr unsigned ymm_state = 0x06;
  constexpr unsigned zmm_state = 0xE0;
  asm volatile("xgetbv" : "=a"(saved), "=d"(edx) : "c"(0));

  const bool avx2 = has_all(saved, ymm_state) && has_all(ebx, bit_AVX2 | bit_BMI | bit_BMI2);
  const bool avx512 =
      avx2 && has_all(saved, zmm_state) &&
      has_all(ebx, bit_AVX512F | bit_AVX512BW | bit_AVX512CD | bit_AVX512DQ | bit_AVX512VL);
  return {avx2, avx512};
}
#endif

/// Null where the build or the processor lacks the instructions.
const Kernels* find_kernels([[maybe_unused]] Kernel kernel) {
#ifdef __x86_64__
  static const VectorSupport support = ask_processor();
  if (support.avx512 && (kernel == Kernel::avx512 || kernel == Kernel::automatic)) {
    return &avx512_kernels;
  }
  if (support.avx2 && (kernel == Kernel::avx2 || kernel == Kernel::automatic)) {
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
