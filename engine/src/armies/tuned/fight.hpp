#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "armies/tuned/lineup.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::armies {

/// A round is one long chain of dependent instructions. So several boosts are fought side by side, and
/// each stage of a round is done for all of them before the next.
inline constexpr std::size_t fights_at_once = 6;

/// For each group, the attack that it suffers or, with scalar attacks, the one that it makes.
using Plan = BySide<ByLane<Engagement>>;

/// One battle in lanes.
template <class Isa>
struct Fight {
  using Ints = Lanes<Isa, std::int32_t, lane_count>;
  using Number = std::conditional_t<Isa::can_permute, float, std::int32_t>;
  using Numbers = Lanes<Isa, Number, lane_count>;

  BySide<Numbers> units = {};
  BySide<Numbers> damage = {};
  Plan plan = {};  ///< Of the round under way.
  std::int64_t boost = 0;
  std::int64_t rounds = 0;
  bool over = false;  ///< Nobody died in the last round.

  [[nodiscard]] Ints powers(std::size_t side) const { return (units[side] * damage[side]).template as<std::int32_t>(); }

  void conclude_round(bool anyone_died) {
    over = !anyone_died;
    rounds += anyone_died ? 1 : 0;
  }
};

}  // namespace skirmish::armies
