#include "kernels/prelude.hpp"

#ifdef __x86_64__
#include <immintrin.h>

SKIRMISH_BEGIN_TARGET("avx2,fma,bmi,bmi2")
#include "armies/sized_lane_kernel.hpp"
#include "armies/vector_attacks.hpp"
#include "cave/tuned_router.hpp"
#include "cave/tuned_simulator.hpp"
#include "kernels/x86_operations.hpp"

namespace skirmish {
namespace {

struct Avx2 : X86Operations<Avx2> {
  static constexpr std::size_t register_bytes = 32;
  static constexpr bool has_ternary_logic = false;
  template <std::size_t ImmuneGroups, std::size_t InfectionGroups>
  using Attacks = armies::tuned::VectorAttacks<Avx2, ImmuneGroups, InfectionGroups>;
  template <std::size_t Count>
  using Floats = Lanes<Avx2, float, Count>;
  template <std::size_t Count>
  using Ints = Lanes<Avx2, std::int32_t, Count>;

  template <class Register>
  static __m256i bits_of(Register bits) {
    return reinterpret_cast<__m256i>(bits);
  }

  /// Each byte, with its top bit taken for a sign.
  template <std::size_t Count>
  static Ints<Count> widen(const std::uint8_t* bytes) {
    return Ints<Count>::from([&](std::size_t r) {
      return reinterpret_cast<typename Ints<Count>::Register>(
          _mm256_cvtepi8_epi32(_mm_loadu_si64(&bytes[8 * r])));
    });
  }

  /// For each lane, the value in the lane that the low four bits of `index` name, of the first
  /// `Used`.
  template <std::size_t Used, std::size_t Count>
  static Floats<Count> gather(const Floats<armies::tuned::lanes_for(Used)>& values,
                              const Ints<Count>& index) {
    return Floats<Count>::from([&](std::size_t r) {
      const __m256i lane = bits_of(index.part[r]);
      const __m256 low = _mm256_permutevar8x32_ps(values.part[0], lane);
      if constexpr (Used <= 8) {
        return low;
      } else {
        const __m256 rest = values.part[1];
        const __m256 high = Used <= 12
                                ? _mm256_permutevar_ps(_mm256_permute2f128_ps(rest, rest, 0), lane)
                                : _mm256_permutevar8x32_ps(rest, lane);
        return _mm256_blendv_ps(low, high, _mm256_castsi256_ps(_mm256_slli_epi32(lane, 28)));
      }
    });
  }

  template <std::size_t Count>
  static Floats<Count> where_negative(const Ints<Count>& signs, const Floats<Count>& then,
                                      const Floats<Count>& otherwise) {
    return Floats<Count>::from([&](std::size_t r) {
      return _mm256_blendv_ps(otherwise.part[r], then.part[r],
                              reinterpret_cast<__m256>(signs.part[r]));
    });
  }

  /// `total` less `each` times the whole part of `count`.
  template <std::size_t Count>
  static Floats<Count> less_whole_part_times(const Floats<Count>& total, const Floats<Count>& count,
                                             const Floats<Count>& each) {
    return Floats<Count>::from([&](std::size_t r) {
      const __m256 whole = _mm256_round_ps(count.part[r], _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC);
      return _mm256_fnmadd_ps(whole, each.part[r], total.part[r]);
    });
  }
};

}  // namespace

const Kernels avx2_kernels = {cave::tuned::make_tuned_simulator<Avx2>,
                              cave::tuned::make_tuned_router<Avx2>,
                              armies::tuned::make_sized_lane_kernel<Avx2>};

}  // namespace skirmish
SKIRMISH_END_TARGET
#endif
