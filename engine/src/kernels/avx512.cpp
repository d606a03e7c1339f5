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

  static __m512i bits_of(const Ints& lanes) { return reinterpret_cast<__m512i>(lanes.part[0]); }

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
    return {{_mm512_maskz_permutexvar_ps(every_lane, bits_of(index), values.part[0])}};
  }

  static Ints gather(const Ints& values, const Ints& index) {
    return {{reinterpret_cast<Ints::Register>(_mm512_maskz_permutexvar_epi32(every_lane, bits_of(index), bits_of(values)))}};
  }

  static Ints widen(const std::array<std::uint8_t, 16>& bytes) {
    return {{reinterpret_cast<Ints::Register>(_mm512_maskz_cvtepu8_epi32(every_lane, std::bit_cast<__m128i>(bytes)))}};
  }

  /// A bit for each lane.
  static unsigned greater(const Ints& one, const Ints& other) { return _mm512_cmpgt_epi32_mask(bits_of(one), bits_of(other)); }

  /// `set` in the lanes where `flags` has the one bit of `flag`, and `clear` in the others.
  static Floats select(const Ints& flags, int flag, const Floats& set, const Floats& clear) {
    return {{_mm512_mask_blend_ps(_mm512_test_epi32_mask(bits_of(flags), _mm512_set1_epi32(flag)), clear.part[0], set.part[0])}};
  }

  static Floats at_least_zero(const Floats& values) { return {{_mm512_maskz_max_ps(every_lane, values.part[0], _mm512_setzero_ps())}}; }

  static Floats truncate(const Floats& values) {
    return {{_mm512_maskz_roundscale_ps(every_lane, values.part[0], _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC)}};
  }
};

}  // namespace

const Kernels avx512_kernels = {cave::make_tuned_arena<Avx512>, armies::make_lanes_arena<Avx512>};

}  // namespace skirmish
SKIRMISH_END_TARGET
#endif
