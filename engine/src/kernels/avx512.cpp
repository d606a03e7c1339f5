#include "kernels/prelude.hpp"

#ifdef __x86_64__
#include <immintrin.h>

SKIRMISH_BEGIN_TARGET("avx512f,avx512bw,avx2,fma,bmi,bmi2")
#include "armies/tuned/lanes_arena.hpp"
#include "cave/tuned/tuned_arena.hpp"

namespace skirmish {
namespace {

struct Avx512 {
  static constexpr std::size_t register_bytes = 64;
  static constexpr bool can_permute = true;
  using Floats = Lanes<Avx512, float, 16>;
  using Ints = Lanes<Avx512, std::int32_t, 16>;
  /// The unmasked forms of some intrinsics make g++ 12 warn of its own undefined values.
  static constexpr __mmask16 every_lane = 0xFFFF;

  template <class Register>
  static unsigned nonzero_words(Register bits) {
    return _mm512_test_epi32_mask(reinterpret_cast<__m512i>(bits), reinterpret_cast<__m512i>(bits));
  }

  template <class Register>
  static bool any(Register bits) {
    return nonzero_words(bits) != 0;
  }

  template <class Register>
  static std::size_t first_nonzero(Register bits) {
    return _tzcnt_u32(nonzero_words(bits)) / (sizeof bits[0] / sizeof(std::uint32_t));
  }

  /// For each lane, the value in the lane of `values` that the low four bits of `index` name.
  static Floats gather(const Floats& values, const Ints& index) {
    return {{_mm512_maskz_permutexvar_ps(every_lane, reinterpret_cast<__m512i>(index.part[0]), values.part[0])}};
  }

  static Ints widen(const std::array<std::uint8_t, 16>& bytes) {
    return {{reinterpret_cast<Ints::Register>(_mm512_maskz_cvtepu8_epi32(every_lane, std::bit_cast<__m128i>(bytes)))}};
  }

  /// The low byte of each lane, in any fixed order.
  static std::array<std::uint64_t, 2> narrow(const Ints& bytes) {
    return std::bit_cast<std::array<std::uint64_t, 2>>(_mm512_maskz_cvtepi32_epi8(every_lane, reinterpret_cast<__m512i>(bytes.part[0])));
  }

  static Floats multiply_add(const Floats& a, const Floats& b, const Floats& c) {
    return {{_mm512_fmadd_ps(a.part[0], b.part[0], c.part[0])}};
  }

  static Floats truncate(const Floats& values) {
    return {{_mm512_maskz_roundscale_ps(every_lane, values.part[0], _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC)}};
  }
};

}  // namespace

const Kernels avx512_kernels = {cave::make_tuned_arena<Avx512>, armies::make_lanes_arena<Avx512>};

}  // namespace skirmish
SKIRMISH_END_TARGET
#endif
