#include "kernels/prelude.hpp"

#ifdef __x86_64__
#include <immintrin.h>

SKIRMISH_BEGIN_TARGET("avx2,fma,bmi,bmi2")
#include "armies/tuned/lanes_arena.hpp"
#include "cave/tuned/tuned_arena.hpp"

namespace skirmish {
namespace {

struct Avx2 {
  static constexpr std::size_t register_bytes = 32;
  static constexpr bool can_permute = true;
  template <std::size_t Count>
  using Floats = Lanes<Avx2, float, Count>;
  template <std::size_t Count>
  using Ints = Lanes<Avx2, std::int32_t, Count>;

  template <class Register>
  static Register settled(Register bits) {
    asm("" : "+x"(bits));
    return bits;
  }

  template <class Register>
  static bool any(Register bits) {
    if constexpr (sizeof bits == register_bytes) {
      return _mm256_testz_si256(reinterpret_cast<__m256i>(bits), reinterpret_cast<__m256i>(bits)) ==
             0;
    } else {
      return _mm_testz_si128(reinterpret_cast<__m128i>(bits), reinterpret_cast<__m128i>(bits)) == 0;
    }
  }

  /// For each lane, the value in the lane that `index` names, which is in the other half of
  /// `values`.
  template <std::size_t Count>
  static Floats<Count> gather_across(const Floats<Count>& values, const Ints<Count>& index) {
    constexpr std::size_t half = Floats<Count>::registers / 2;
    return Floats<Count>::from([&](std::size_t r) {
      const std::size_t other_half = r < half ? half : 0;
      const auto lane = reinterpret_cast<__m256i>(index.part[r]);
      const __m256 first = _mm256_permutevar8x32_ps(values.part[other_half], lane);
      if constexpr (half == 1) {
        return first;
      } else {
        const auto wants_second = reinterpret_cast<__m256>(_mm256_slli_epi32(lane, 28));
        return _mm256_blendv_ps(first, _mm256_permutevar8x32_ps(values.part[other_half + 1], lane),
                                wants_second);
      }
    });
  }

  template <std::size_t Count>
  static Ints<Count> widen(const std::array<std::int8_t, Count>& bytes) {
    return Ints<Count>::from([&](std::size_t r) {
      return reinterpret_cast<typename Ints<Count>::Register>(
          _mm256_cvtepi8_epi32(_mm_loadu_si64(&bytes[8 * r])));
    });
  }

  /// The low byte of each lane, in any fixed order.
  static std::array<std::uint64_t, 2> narrow(const Ints<16>& bytes) {
    const auto words = reinterpret_cast<__m256i>(bytes.part[0] | (bytes.part[1] << 8));
    return std::bit_cast<std::array<std::uint64_t, 2>>(
        _mm_packus_epi32(_mm256_castsi256_si128(words), _mm256_extracti128_si256(words, 1)));
  }

  static __m256 at_least_zero(__m256 values) { return _mm256_max_ps(values, _mm256_setzero_ps()); }
  static __m256 truncate(__m256 values) {
    return _mm256_round_ps(values, _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC);
  }
};

}  // namespace

const Kernels avx2_kernels = {cave::tuned::make_tuned_arena<Avx2>, armies::make_lanes_arena<Avx2>};

}  // namespace skirmish
SKIRMISH_END_TARGET
#endif
