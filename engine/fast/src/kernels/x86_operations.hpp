#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include <immintrin.h>

#include "kernels/lanes.hpp"

namespace skirmish {

/// What AVX2 and AVX-512 do alike. It is a template so that each has its own copy of the code.
template <class Isa>
struct X86Operations {
  template <class T>
  using Eight = Lanes<Isa, T, 8, sizeof(__m256)>;

  template <class Register>
  static Register opaque(Register bits) {
    asm("" : "+v"(bits));
    return bits;
  }

  template <class Values>
  static void keep_in_memory(Values& values) {
    asm("" : "+m"(values));
  }

  template <class Register>
  static bool any(Register bits) {
    if constexpr (sizeof bits == sizeof(__m512i)) {
      const auto wide = reinterpret_cast<__m512i>(bits);
      return _mm512_test_epi32_mask(wide, wide) != 0;
    } else if constexpr (sizeof bits == sizeof(__m256i)) {
      const auto wide = reinterpret_cast<__m256i>(bits);
      return _mm256_testz_si256(wide, wide) == 0;
    } else {
      const auto narrow = reinterpret_cast<__m128i>(bits);
      return _mm_testz_si128(narrow, narrow) == 0;
    }
  }

  /// Four floats from each place.
  static Eight<float> side_by_side(const float* low, const float* high) {
    return {{_mm256_loadu2_m128(high, low)}};
  }

  /// A bit for each lane of each mask, and 32 more. Zeros give zeros.
  template <std::size_t Count>
  static auto pack(const std::array<Eight<std::int32_t>, Count>& masks, std::uint32_t more) {
    constexpr std::size_t fours = (Count + 3) / 4;
    const auto mask = [&](std::size_t index) {
      return reinterpret_cast<__m256i>(masks[std::min(index, Count - 1)].part[0]);
    };
    const auto two = [&](std::size_t first) {
      return _mm256_packs_epi32(mask(first), mask(first + 1));
    };
    std::array<std::uint64_t, (fours / 2) + 1> words = {};
    for_each_index<fours>([&](std::size_t four) {
      const int bits = _mm256_movemask_epi8(_mm256_packs_epi16(two(4 * four), two((4 * four) + 2)));
      words[four / 2] |= std::uint64_t{static_cast<std::uint32_t>(bits)} << (four % 2 * 32);
    });
    words.back() |= std::uint64_t{more} << (fours % 2 * 32);
    return words;
  }

 private:
  friend Isa;
  X86Operations() = default;
};

}  // namespace skirmish
