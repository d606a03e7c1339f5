#pragma once

// Two ways to boil down to a few words which groups live, and their order within each army.

#include <array>
#include <cstddef>
#include <cstdint>

#include "armies/tuned/fight.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::armies {

/// Effective powers, with seniority in four more bits to break ties. So only a group that is gone has
/// a key below 16.
template <class Isa>
using Keys = Lanes<Isa, std::int32_t, lane_count>;

template <class Isa>
Keys<Isa> keys_of(const Keys<Isa>& powers) {
  static constexpr ByLane<std::int32_t> seniors_first = {15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0};
  return (powers << 4) | Keys<Isa>::load(seniors_first.data());
}

/// For each group, how many choose before it; 15 for one that is gone. Unless `Complete`, groups in
/// earlier registers are not counted. That still fixes the order, as a Lehmer code does.
template <class Isa, std::size_t Groups, bool Complete>
Keys<Isa> ranks_of(const Keys<Isa>& keys) {
  using Ranks = Keys<Isa>;
  return Ranks::from([&](std::size_t r) {
    typename Ranks::Register rank = {};
    if (r * Ranks::width >= Groups) {
      return rank + int{empty_lane};
    }
#pragma GCC unroll 16
    for (std::size_t other = Complete ? 0 : r * Ranks::width; other < Groups; ++other) {
      rank -= keys[other] > keys.part[r];
    }
    return (rank | (keys.part[r] < int{lane_count})) & int{empty_lane};
  });
}

/// All ranks, four bits each.
template <class Isa, std::size_t Groups>
struct RankSignature {
  using Words = std::array<std::uint64_t, 2>;

  static Words of(const BySide<Keys<Isa>>& keys) {
    return Isa::narrow(ranks_of<Isa, Groups, false>(keys[0]) | (ranks_of<Isa, Groups, false>(keys[1]) << 4));
  }
};

/// A bit for each pair of groups, and one for each group that is gone. Where an army is one register,
/// each permutation and comparison of it settles 16 pairs.
template <class Isa, std::size_t Groups>
struct PairSignature {
  static constexpr std::size_t passes = ((Groups * (Groups - 1) / 2) + lane_count - 1) / lane_count;
  static constexpr std::size_t masks_per_word = 4;
  static constexpr std::size_t words_per_army = (passes + masks_per_word) / masks_per_word;
  using Words = std::array<std::uint64_t, 2 * words_per_army>;

  static Words of(const BySide<Keys<Isa>>& keys) {
    static constexpr auto schedule = pair_schedule<Groups, passes>();
    Words words = {};
#pragma GCC unroll 2
    for (std::size_t side = 0; side < 2; ++side) {
      const auto permuted = [&](const ByLane<std::int32_t>& lanes) { return Isa::gather(keys[side], Keys<Isa>::load(lanes.data())); };
      const Keys<Isa> own = permuted(schedule.own);
#pragma GCC unroll 8
      for (std::size_t pass = 0; pass <= passes; ++pass) {
        const std::uint64_t mask = pass < passes ? Isa::greater(permuted(schedule.others[pass]), own) : Isa::greater(Keys<Isa>::all(lane_count), keys[side]);
        words[(side * words_per_army) + (pass / masks_per_word)] |= mask << (pass % masks_per_word * lane_count);
      }
    }
    return words;
  }
};

}  // namespace skirmish::armies
