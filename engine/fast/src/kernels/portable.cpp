#include "kernels/prelude.hpp"
// The tuned templates come second.
#include "armies/scalar_attacks.hpp"
#include "armies/sized_lane_kernel.hpp"
#include "cave/tuned_router.hpp"
#include "cave/tuned_simulator.hpp"

namespace skirmish {
namespace {

/// 128-bit vectors, which the compiler maps to SSE2, to NEON, to WebAssembly's or to plain words.
struct Portable {
  static constexpr std::size_t register_bytes = 16;
  static constexpr bool has_ternary_logic = false;
  template <std::size_t /*ImmuneGroups*/, std::size_t InfectionGroups>
  using Attacks = armies::tuned::ScalarAttacks<Portable, InfectionGroups>;
  using Floats = Lanes<Portable, float, 4>;
  using Words = RegisterOf<std::uint64_t, register_bytes>::Type;

  template <class Register>
  static Register opaque(Register bits) {
    return bits;
  }

  template <class Values>
  static void keep_in_memory(Values& /*values*/) {}

  template <class Register>
  static bool any(Register bits) {
    const auto halves = reinterpret_cast<Words>(bits);
    return (halves[0] | halves[1]) != 0;
  }

  /// Four floats from each place.
  static Lanes<Portable, float, 8> side_by_side(const float* low, const float* high) {
    return {{Floats::load(low).part[0], Floats::load(high).part[0]}};
  }

  /// A bit for each lane of each mask, and 32 more. Zeros give zeros.
  template <std::size_t Count>
  static auto pack(const std::array<Lanes<Portable, std::int32_t, 8>, Count>& masks,
                   std::uint32_t more) {
    static_assert(Count < 32);
    Lanes<Portable, std::int32_t, 8> bits = {};
    for_each_index<Count>([&](std::size_t index) { bits = bits + bits - masks[index]; });
    if constexpr (Count < 16) {
      const auto both = reinterpret_cast<Words>(bits.part[0] | (bits.part[1] << 16));
      return std::array<std::uint64_t, 3>{both[0], both[1], more};
    } else {
      const auto low = reinterpret_cast<Words>(bits.part[0]);
      const auto high = reinterpret_cast<Words>(bits.part[1]);
      return std::array<std::uint64_t, 5>{low[0], low[1], high[0], high[1], more};
    }
  }

  /// By way of a vector, which spares the trip to an integer register and back.
  static float whole_part(float value) {
    return Floats{{Floats::Register{value}}}.as<std::int32_t>().as<float>().part[0][0];
  }
};

}  // namespace

const Kernels portable_kernels = {cave::tuned::make_tuned_simulator<Portable>,
                                  cave::tuned::make_tuned_router<Portable>,
                                  armies::tuned::make_sized_lane_kernel<Portable>};

}  // namespace skirmish
