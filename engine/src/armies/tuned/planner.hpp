#pragma once

// Target selection for armies in lanes.
//
// Who attacks whom depends only on which groups live and on their order within each army. That order
// changes in most rounds, but the same orders keep coming back, within a battle and across boosts. So
// a round works out a *signature* of the order, and looks its *plan* up by that.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "armies/tuned/lineup.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::armies {

/// One attack, in a byte: the other party's lane, and the multiplier above it.
using Engagement = std::uint8_t;

/// For each group, the attack that it makes or the one that it suffers, as the attack phase prefers.
using Plan = BySide<ByLane<Engagement>>;
enum class PlanBy : std::uint8_t { attacker, defender };

/// `Groups` is the most that an army has.
template <class Isa, std::size_t Groups, PlanBy By>
class Planner {
 public:
  using Ints = Lanes<Isa, std::int32_t, lane_count>;

  explicit Planner(const Lineup& lineup) : lineup_(&lineup), entries_(std::size_t{1} << cache_bits) {}

  /// The plan is good until the next call.
  [[gnu::always_inline]] const Plan& plan_for(const BySide<Ints>& powers) {
    const BySide<Ints> keys = {keys_of(powers[0]), keys_of(powers[1])};
    const Signature signature = signature_of(keys);
    Entry& entry = entries_[((signature[0] * 0x9E37'79B9'7F4A'7C15U) + (signature[1] * 0xC2B2'AE3D'27D4'EB4FU)) >> (64U - cache_bits)];
    if (((entry.signature[0] ^ signature[0]) | (entry.signature[1] ^ signature[1])) != 0) [[unlikely]] {
      entry.signature = signature;
      select_targets(keys, entry.plan);
    }
    return entry.plan;
  }

 private:
  static constexpr unsigned cache_bits = 11;
  static constexpr int lane_bits = 4;
  /// No battle has the signature 0: an army's empty lane alone sets bits.
  using Signature = std::array<std::uint64_t, 2>;

  struct Entry {
    Signature signature = {};
    Plan plan = {};
  };

  /// Effective power, with seniority to break ties. Only a group that is gone has a key below 16.
  [[gnu::always_inline]] static Ints keys_of(const Ints& power) {
    constexpr ByLane<std::int32_t> seniors_first = {15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0};
    return (power << lane_bits) | Ints::load(seniors_first.data());
  }

  /// For each group, how many choose before it; 15 for one that is gone. Unless `Complete`, groups in
  /// earlier registers are not counted. That still fixes the order, as a Lehmer code does.
  template <bool Complete>
  [[gnu::always_inline]] static Ints ranks_of(const Ints& keys) {
    return Ints::from([&](std::size_t r) {
      typename Ints::Register rank = {};
#pragma GCC unroll 16
      for (std::size_t other = Complete ? 0 : r * Ints::width; other < Groups; ++other) {
        rank = keys[other] > keys.part[r] ? rank + 1 : rank;
      }
      return keys.part[r] < int{lane_count} ? int{empty_lane} : rank;
    });
  }

  /// All ranks, four bits each.
  [[gnu::always_inline]] static Signature signature_of(const BySide<Ints>& keys) {
    const Ints ranks = ranks_of<false>(keys[0]) | (ranks_of<false>(keys[1]) << lane_bits);
    return Isa::narrow(ranks);
  }

  [[gnu::noinline]] void select_targets(const BySide<Ints>& keys, Plan& plan) const {
    BySide<ByLane<std::uint8_t>> by_rank;
    for (const std::size_t side : {0U, 1U}) {
      const Ints ranks = ranks_of<true>(keys[side]);
      by_rank[side].fill(empty_lane);
#pragma GCC unroll 16
      for (std::size_t lane = 0; lane < Groups; ++lane) {
        by_rank[side][static_cast<std::size_t>(ranks[lane])] = static_cast<std::uint8_t>(lane);
      }
      by_rank[side][empty_lane] = empty_lane;
    }
    plan = {};
    select_for(0, by_rank, plan);
    select_for(1, by_rank, plan);
  }

  /// Each attacker's possible targets are a set of bits, the strongest lowest, in two halves: first those
  /// that are weak to it, then all that it can hurt. So its choice is the lowest free bit.
  [[gnu::always_inline]] void select_for(std::size_t side, const BySide<ByLane<std::uint8_t>>& by_rank, Plan& plan) const {
    using Sets = Lanes<Isa, std::uint32_t, lane_count>;
    const std::size_t enemy = side ^ 1U;
    Sets targets = {};
#pragma GCC unroll 16
    for (std::size_t rank = 1; rank <= Groups; ++rank) {
      targets = targets + targets + Sets::load(lineup_->armies[enemy].exposure[by_rank[enemy][Groups - rank]].data());
    }
    constexpr std::uint32_t no_target = 1U << (lane_count + empty_lane);
    std::uint32_t taken = 0;
#pragma GCC unroll 16
    for (std::size_t rank = 0; rank < Groups; ++rank) {
      const std::size_t attacker = by_rank[side][rank];
      const auto choice = static_cast<std::size_t>(std::countr_zero((std::rotl(targets[attacker], lane_count) & ~taken) | no_target));
      taken |= std::rotl(0x1'0001U, static_cast<int>(choice));
      const std::size_t defender = by_rank[enemy][choice % lane_count];
      const std::size_t multiplier = 2 - (choice / lane_count);
      if constexpr (By == PlanBy::attacker) {
        plan[side][attacker] = static_cast<Engagement>((multiplier * lane_count) + defender);
      } else {
        plan[enemy][defender] = static_cast<Engagement>((multiplier * lane_count) + attacker);
      }
    }
  }

  const Lineup* lineup_;
  std::vector<Entry> entries_;
};

}  // namespace skirmish::armies
