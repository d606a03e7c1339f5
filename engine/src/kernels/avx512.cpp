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
  template <std::size_t Count>
  using Floats = Lanes<Avx512, float, Count>;
  template <std::size_t Count>
  using Ints = Lanes<Avx512, std::int32_t, Count>;
  /// The unmasked forms of some intrinsics make g++ 12 warn of its own undefined values.
  static constexpr __mmask16 every_lane = 0xFFFF;

  static __m512i bits_of(const Ints<16>& lanes) { return reinterpret_cast<__m512i>(lanes.part[0]); }

  template <class Register>
  static unsigned nonzero_words(Register bits) {
    return _mm512_test_epi32_mask(reinterpret_cast<__m512i>(bits), reinterpret_cast<__m512i>(bits));
  }

  template <class Register>
  static Register settled(Register bits) {
    asm("" : "+v"(bits));
    return bits;
  }

  template <class Register>
  static bool any(Register bits) {
    return nonzero_words(bits) != 0;
  }

  template <class Register>
  static std::size_t first_nonzero(Register bits) {
    return _tzcnt_u32(nonzero_words(bits)) * sizeof(std::uint32_t) / sizeof bits[0];
  }

  /// For each lane, the value in the lane that `index` names, which is in the other half of
  /// `values`.
  template <std::size_t Count>
  static Floats<Count> gather_across(const Floats<Count>& values, const Ints<Count>& index) {
    return Floats<Count>::from([&](std::size_t r) {
      return _mm512_maskz_permutexvar_ps(every_lane, reinterpret_cast<__m512i>(index.part[r]),
                                         values.part[Floats<Count>::registers - 1 - r]);
    });
  }

  template <std::size_t Count>
  static Ints<Count> widen(const std::array<std::int8_t, Count>& bytes) {
    return Ints<Count>::from([&](std::size_t r) {
      const __m128i some = _mm_loadu_si128(reinterpret_cast<const __m128i*>(&bytes[16 * r]));
      return reinterpret_cast<typename Ints<Count>::Register>(
          _mm512_maskz_cvtepi8_epi32(every_lane, some));
    });
  }

  static Ints<16> gather(const Ints<16>& values, const Ints<16>& index) {
    return {{reinterpret_cast<Ints<16>::Register>(
        _mm512_maskz_permutexvar_epi32(every_lane, bits_of(index), bits_of(values)))}};
  }

  /// A bit for each lane.
  static std::uint64_t greater(const Ints<16>& one, const Ints<16>& other) {
    return _mm512_cmpgt_epi32_mask(bits_of(one), bits_of(other));
  }

  static __m512 at_least_zero(__m512 values) {
    return _mm512_maskz_max_ps(every_lane, values, _mm512_setzero_ps());
  }
  static __m512 truncate(__m512 values) {
    return _mm512_maskz_roundscale_ps(every_lane, values, _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC);
  }
};

}  // namespace

const Kernels avx512_kernels = {cave::make_tuned_arena<Avx512>, armies::make_lanes_arena<Avx512>};

}  // namespace skirmish
SKIRMISH_END_TARGET
#endif
