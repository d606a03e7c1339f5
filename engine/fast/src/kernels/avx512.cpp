#include "kernels/prelude.hpp"

#ifdef __x86_64__
#include <immintrin.h>

SKIRMISH_BEGIN_TARGET("avx2,fma,bmi,bmi2,avx512f,avx512bw,avx512cd,avx512dq,avx512vl")
#include "armies/joint_attacks.hpp"
#include "armies/sized_lane_kernel.hpp"
#include "cave/tuned_simulator.hpp"
#include "kernels/x86_operations.hpp"

namespace skirmish {
namespace {

using armies::tuned::LaneBattle;

struct Avx512 : X86Operations<Avx512> {
  static constexpr std::size_t register_bytes = 64;
  static constexpr bool has_ternary_logic = true;
  template <std::size_t ImmuneGroups, std::size_t InfectionGroups>
  using Attacks = armies::tuned::JointAttacks<Avx512, InfectionGroups>;
  template <std::size_t Count>
  using Floats = Lanes<Avx512, float, Count>;
  template <std::size_t Count>
  using Ints = Lanes<Avx512, std::int32_t, Count>;
  using Words = RegisterOf<std::uint32_t, register_bytes>::Type;

  /// g++ 12 warns of many intrinsics that take no mask.
  static constexpr __mmask16 all = 0xFFFF;

  template <class Register>
  static __m512i bits_of(Register bits) {
    return reinterpret_cast<__m512i>(bits);
  }

  // For caves.

  /// Four words, in each quarter of a register.
  template <class Quarter>
  static Words repeated(Quarter words) {
    return reinterpret_cast<Words>(
        _mm512_maskz_broadcast_i32x4(all, reinterpret_cast<__m128i>(words)));
  }

  /// The four quarters, joined by bitwise or.
  static auto joined(Words words) {
    const auto half = __builtin_shufflevector(words, words, 0, 1, 2, 3, 4, 5, 6, 7) |
                      __builtin_shufflevector(words, words, 8, 9, 10, 11, 12, 13, 14, 15);
    return __builtin_shufflevector(half, half, 0, 1, 2, 3) |
           __builtin_shufflevector(half, half, 4, 5, 6, 7);
  }

  template <class Some>
  static Some leading_zeros(const Some& words) {
    return Some::from([&](std::size_t r) {
      return reinterpret_cast<Words>(_mm512_lzcnt_epi32(bits_of(words.part[r])));
    });
  }

  static Words least(Words one, Words other) { return one < other ? one : other; }

  /// Of words that all have the same high half.
  static unsigned least_low_half(const Lanes<Avx512, std::uint32_t, 64>& words) {
    const auto& [a, b, c, d] = words.part;
    const __m256i low = _mm512_maskz_cvtepi32_epi16(all, bits_of(least(least(a, b), least(c, d))));
    const __m128i eight =
        _mm_min_epu16(_mm256_castsi256_si128(low), _mm256_extracti128_si256(low, 1));
    return static_cast<std::uint16_t>(_mm_cvtsi128_si32(_mm_minpos_epu16(eight)));
  }

  // For armies.

  /// So many lanes of each army. A load that is wider than the last store would wait for it.
  template <std::size_t Army>
  static Floats<2 * Army> load_both(const LaneBattle::Powers& values) {
    const auto army = [&](std::size_t side) {
      return Floats<Army>::load(values[side].data()).part[0];
    };
    if constexpr (Army == 8) {
      return {{_mm512_maskz_insertf32x8(all, _mm512_castps256_ps512(army(0)), army(1), 1)}};
    } else {
      return {{army(0), army(1)}};
    }
  }

  template <std::size_t Count>
  static void store_both(const Floats<Count>& both, LaneBattle::Powers& values) {
    if constexpr (Count == 16) {
      _mm256_storeu_ps(values[0].data(), _mm512_maskz_extractf32x8_ps(0xFF, both.part[0], 0));
      _mm256_storeu_ps(values[1].data(), _mm512_maskz_extractf32x8_ps(0xFF, both.part[0], 1));
    } else {
      for_each_index<2>([&](std::size_t r) { _mm512_storeu_ps(values[r].data(), both.part[r]); });
    }
  }

  /// Each byte, with its top bit taken for a sign.
  template <std::size_t Count>
  static Ints<Count> widen(const std::uint8_t* bytes) {
    return Ints<Count>::from([&](std::size_t r) {
      return reinterpret_cast<typename Ints<Count>::Register>(
          _mm512_maskz_cvtepi8_epi32(all, _mm_loadu_epi8(&bytes[16 * r])));
    });
  }

  /// For each lane, the value in the lane that the low four bits of `index` name, of the register
  /// that holds the other army.
  template <std::size_t Count>
  static Floats<Count> gather_enemies(const Floats<Count>& values, const Ints<Count>& index) {
    return Floats<Count>::from([&](std::size_t r) {
      const __m512 enemies = values.part[Floats<Count>::registers - 1 - r];
      return _mm512_maskz_permutexvar_ps(all, bits_of(index.part[r]), enemies);
    });
  }

  template <std::size_t Count>
  static Floats<Count> where_negative(const Ints<Count>& signs, const Floats<Count>& then,
                                      const Floats<Count>& otherwise) {
    return Floats<Count>::from(
        [&](std::size_t r) { return signs.part[r] < 0 ? then.part[r] : otherwise.part[r]; });
  }

  /// In every lane. `floor` is not negative, so the floats can be compared by their bits.
  template <std::size_t Count>
  static bool equal_and_at_least(const Floats<Count>& values, const Floats<Count>& others,
                                 const Floats<Count>& floor) {
    __mmask16 holds = all;
    for_each_index<Floats<Count>::registers>([&](std::size_t r) {
      holds = _mm512_mask_cmpge_epi32_mask(holds, bits_of(values.part[r]), bits_of(floor.part[r]));
      holds = _mm512_mask_cmpeq_epi32_mask(holds, bits_of(values.part[r]), bits_of(others.part[r]));
    });
    return _kortestc_mask16_u8(holds, holds) != 0;
  }

  /// `total` less `each` times the whole part of `count`.
  template <std::size_t Count>
  static Floats<Count> less_whole_part_times(const Floats<Count>& total, const Floats<Count>& count,
                                             const Floats<Count>& each) {
    return Floats<Count>::from([&](std::size_t r) {
      const __m512 whole =
          _mm512_maskz_roundscale_ps(all, count.part[r], _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC);
      return _mm512_fnmadd_ps(whole, each.part[r], total.part[r]);
    });
  }
};

/// The other pathfinders, and the router's lone floods, have no use for wider registers.
std::unique_ptr<cave::Simulator> make_cave_simulator(const cave::Map& map) {
  using Pathfinder = cave::tuned::diagonal::Pathfinder<Avx512>;
  const cave::tuned::Floor floor(map);
  return Pathfinder::fits(floor)
             ? cave::tuned::make_tuned_simulator_among<Avx512, Pathfinder>(map, floor)
             : avx2_kernels.make_cave_simulator(map);
}

std::unique_ptr<cave::FastRouter> make_router(const cave::Map& map) {
  return avx2_kernels.make_router(map);
}

}  // namespace

const Kernels avx512_kernels = {make_cave_simulator, make_router,
                                armies::tuned::make_sized_lane_kernel<Avx512>};

}  // namespace skirmish
SKIRMISH_END_TARGET
#endif
