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
  using Floats = Lanes<Avx2, float, 16>;
  using Ints = Lanes<Avx2, std::int32_t, 16>;

  template <class Register>
  static bool any(Register bits) {
    return _mm256_testz_si256(reinterpret_cast<__m256i>(bits), reinterpret_cast<__m256i>(bits)) == 0;
  }

  template <class Register>
  static std::size_t first_nonzero(Register bits) {
    const auto zero_bytes = static_cast<unsigned>(_mm256_movemask_epi8(reinterpret_cast<__m256i>(bits == 0)));
    return _tzcnt_u32(~zero_bytes) / sizeof bits[0];
  }

  /// For each lane, the value in the lane of `values` that the low four bits of `index` name.
  static Floats gather(const Floats& values, const Ints& index) {
    return Floats::from([&](std::size_t r) {
      const auto lane = reinterpret_cast<__m256i>(index.part[r]);
      const auto from_second = reinterpret_cast<__m256>(_mm256_slli_epi32(lane, 28));
      return _mm256_blendv_ps(_mm256_permutevar8x32_ps(values.part[0], lane),
                              _mm256_permutevar8x32_ps(values.part[1], lane), from_second);
    });
  }

  static Ints widen(const std::array<std::uint8_t, 16>& bytes) {
    return Ints::from([&](std::size_t r) {
      return reinterpret_cast<Ints::Register>(_mm256_cvtepu8_epi32(_mm_loadu_si64(&bytes[8 * r])));
    });
  }

  /// The low byte of each lane, in any fixed order.
  static std::array<std::uint64_t, 2> narrow(const Ints& bytes) {
    const auto words = reinterpret_cast<__m256i>(bytes.part[0] | (bytes.part[1] << 8));
    return std::bit_cast<std::array<std::uint64_t, 2>>(_mm_packus_epi32(_mm256_castsi256_si128(words), _mm256_extracti128_si256(words, 1)));
  }

  /// `set` in the lanes where `flags` has the one bit of `flag`, and `clear` in the others.
  static Floats select(const Ints& flags, unsigned flag, const Floats& set, const Floats& clear) {
    const Ints signs = flags << std::countl_zero(flag);
    return Floats::from([&](std::size_t r) { return _mm256_blendv_ps(clear.part[r], set.part[r], reinterpret_cast<__m256>(signs.part[r])); });
  }

  static Floats at_least_zero(const Floats& values) {
    return Floats::from([&](std::size_t r) { return _mm256_max_ps(values.part[r], _mm256_setzero_ps()); });
  }

  static Floats truncate(const Floats& values) {
    return Floats::from([&](std::size_t r) { return _mm256_round_ps(values.part[r], _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC); });
  }
};

}  // namespace

const Kernels avx2_kernels = {cave::make_tuned_arena<Avx2>, armies::make_lanes_arena<Avx2>};

}  // namespace skirmish
SKIRMISH_END_TARGET
#endif
