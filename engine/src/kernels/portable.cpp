#include "kernels/prelude.hpp"
// The tuned templates come second.
#include "armies/tuned/lanes_arena.hpp"
#include "cave/tuned/tuned_arena.hpp"

namespace skirmish {
namespace {

/// 128-bit vectors, which the compiler maps to SSE2, to NEON or to plain words.
struct Portable {
  static constexpr std::size_t register_bytes = 16;
  static constexpr bool can_permute = false;

  template <class Register>
  static Register settled(Register bits) {
    return bits;
  }

  template <class Register>
  static bool any(Register bits) {
    const auto halves = reinterpret_cast<RegisterOf<std::uint64_t, register_bytes>::Type>(bits);
    return (halves[0] | halves[1]) != 0;
  }

  /// The low byte of each lane, in any fixed order.
  static std::array<std::uint64_t, 2> narrow(const Lanes<Portable, std::int32_t, 16>& bytes) {
    const auto& part = bytes.part;
    return std::bit_cast<std::array<std::uint64_t, 2>>(part[0] | (part[1] << 8) | (part[2] << 16) |
                                                       (part[3] << 24));
  }
};

}  // namespace

const Kernels portable_kernels = {cave::tuned::make_tuned_arena<Portable>,
                                  armies::make_lanes_arena<Portable>};

}  // namespace skirmish
