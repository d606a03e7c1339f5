#include <gtest/gtest.h>

#include "kernels/kernels.hpp"

namespace skirmish {
namespace {

#ifdef __x86_64__
TEST(Dispatch, FindsTheInstructionsThatTheCompilersRuntimeFinds) {
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
                    __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
  const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                      __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512dq") &&
                      __builtin_cpu_supports("avx512vl");
  EXPECT_EQ(is_available(Kernel::avx2), avx2);
  EXPECT_EQ(is_available(Kernel::avx512), avx2 && avx512);
}
#endif

}  // namespace
}  // namespace skirmish
