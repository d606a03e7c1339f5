#pragma once

// Two ways to boil down to a few words which groups live, and their order within each army.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "armies/tuned/fight.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::armies {

/// Effective powers, with seniority in four more bits to break ties. So only a group that is gone
/// has a key below 16.
template <class Formation>
class Keys {
 public:
  /// One army's lanes, in whole registers. Any past the formation's half mean nothing.
  using Army = Lanes<typename Formation::Isa, std::int32_t,
                     std::max(Formation::half, Formation::Isa::register_bytes / 4)>;

  template <class Fight>
  void set(const Fight& fight) {
    using Ints = typename Fight::Ints;
    const Ints powers = (fight.units * fight.damage).template as<std::int32_t>();
    ((powers << 4) | (~fight.groups & Ints::all(empty_lane))).store(values_.data());
  }

  [[nodiscard]] Army army(std::size_t side) const {
    return Army::load(&values_[side * Formation::half]);
  }

  /// For each group, how many choose before it; 15 for one that is gone. Unless `Complete`, groups
  /// in earlier registers are not counted. That still fixes the order, as a Lehmer code does.
  template <bool Complete>
  [[nodiscard]] Army ranks(std::size_t side) const {
    const Army keys = army(side);
    return Army::from([&](std::size_t r) {
      typename Army::Register rank = {};
      if (r * Army::width >= Formation::groups) {
        return rank + int{empty_lane};
      }
#pragma GCC unroll 16
      for (std::size_t other = Complete ? 0 : r * Army::width; other < Formation::groups; ++other) {
        rank -= values_[(side * Formation::half) + other] > keys.part[r];
      }
      return (rank | (keys.part[r] < int{army_lanes})) & int{empty_lane};
    });
  }

 private:
  alignas(Army) ByGroup<std::int32_t> values_ = {};
};

/// All ranks, four bits each; and in a closed formation, which group is in each lane.
template <class Formation>
struct RankSignature {
  using Words = std::array<std::uint64_t, 2>;

  template <class Fight>
  static Words of(const Keys<Formation>& keys, const Fight& fight) {
    using Bytes = Lanes<typename Formation::Isa, std::int32_t, army_lanes>;
    const std::array ranks = {keys.template ranks<false>(0), keys.template ranks<false>(1)};
    if constexpr (Formation::is_closed) {
      constexpr std::size_t half = Bytes::registers / 2;
      const Bytes both = Bytes::from([&](std::size_t r) { return ranks[r / half].part[r % half]; });
      return Formation::Isa::narrow(both | ((fight.groups & Bytes::all(empty_lane)) << 4));
    } else {
      return Formation::Isa::narrow(ranks[0] | (ranks[1] << 4));
    }
  }
};

/// A bit for each pair of groups, and one for each group that is gone. Where 16 lanes are one
/// register, each permutation and comparison of it settles 16 pairs.
template <class Formation>
struct PairSignature {
  static constexpr std::size_t passes =
      Formation::is_closed
          ? 4
          : ((Formation::groups * (Formation::groups - 1) / 2) + army_lanes - 1) / army_lanes;
  static constexpr std::size_t masks_per_word = 4;
  static constexpr std::size_t words_per_register = (passes + masks_per_word) / masks_per_word;
  static constexpr std::size_t registers = Formation::lanes / army_lanes;
  using Words = std::array<std::uint64_t, registers * words_per_register>;

  static consteval PairSchedule<passes> make_schedule() {
    if constexpr (Formation::is_closed) {
      return schedule_two_armies();
    } else {
      return schedule_one_army<Formation::groups, passes>();
    }
  }

  template <class Fight>
  static Words of(const Keys<Formation>& keys, const Fight& fight) {
    using Isa = typename Formation::Isa;
    using Army = typename Keys<Formation>::Army;
    static constexpr PairSchedule<passes> schedule = make_schedule();
    Words words = {};
#pragma GCC unroll 2
    for (std::size_t r = 0; r < registers; ++r) {
      const Army all = keys.army(r);
      const Army own =
          Formation::is_closed ? all : Isa::gather(all, Army::load(schedule.own.data()));
#pragma GCC unroll 8
      for (std::size_t pass = 0; pass <= passes; ++pass) {
        const std::uint64_t mask =
            pass < passes
                ? Isa::greater(Isa::gather(all, Army::load(schedule.others[pass].data())), own)
                : Isa::greater(Army::all(army_lanes), all);
        words[(r * words_per_register) + (pass / masks_per_word)] |=
            mask << (pass % masks_per_word * army_lanes);
      }
    }
    words.back() |= Formation::is_closed ? std::uint64_t{fight.members} << army_lanes : 0;
    return words;
  }
};

}  // namespace skirmish::armies
