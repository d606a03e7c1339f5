#pragma once

// Target selection for armies in lanes.
//
// Who attacks whom depends only on which groups live and on their order within each army. That order
// changes in most rounds, but the same orders keep coming back, within a battle and across boosts. So
// a round works out a *signature* of the order, and looks its plan up by that.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

#include "armies/tuned/fight.hpp"
#include "armies/tuned/lineup.hpp"
#include "armies/tuned/signature.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::armies {

/// `Groups` is the most that an army has.
template <class Isa, std::size_t Groups>
class Planner {
 public:
  explicit Planner(const Lineup& lineup) : lineup_(&lineup), entries_(std::size_t{1} << cache_bits) {}

  void plan(std::span<Fight<Isa>> fights) {
    for (std::size_t index = 0; index < fights.size(); ++index) {
      keys_[index] = {keys_of(fights[index].powers(0)), keys_of(fights[index].powers(1))};
    }
    std::array<Signature, fights_at_once> signatures;
    std::array<Entry*, fights_at_once> entries;
    for (std::size_t index = 0; index < fights.size(); ++index) {
      signatures[index] = Signer::of(keys_[index]);
      entries[index] = &entries_[hash_of(signatures[index]) >> (64U - cache_bits)];
      __builtin_prefetch(entries[index]);
    }
    for (std::size_t index = 0; index < fights.size(); ++index) {
      Entry& entry = *entries[index];
      if (differ(entry.signature, signatures[index])) [[unlikely]] {
        entry.signature = signatures[index];
        select_targets(keys_[index], entry.plan);
      }
      fights[index].plan = entry.plan;
    }
  }

 private:
  static constexpr unsigned cache_bits = 11;
  using Signer = std::conditional_t<Keys<Isa>::registers == 1, PairSignature<Isa, Groups>, RankSignature<Isa, Groups>>;
  /// It is never all zeros, since an army's empty lane alone sets bits.
  using Signature = typename Signer::Words;
  using Order = BySide<ByLane<std::uint8_t>>;  ///< Lanes by rank; past the living, the empty lane.

  struct Entry {
    Signature signature = {};
    Plan plan = {};
  };

  static std::uint64_t hash_of(const Signature& signature) {
    constexpr std::array<std::uint64_t, 4> odd_factors = {0x9E37'79B9'7F4A'7C15U, 0xC2B2'AE3D'27D4'EB4FU, 0x1656'67B1'9E37'79F9U, 0x85EB'CA77'C2B2'AE63U};
    std::uint64_t hash = 0;
    for (std::size_t word = 0; word < signature.size(); ++word) {
      hash += signature[word] * odd_factors[word];
    }
    return hash;
  }

  static bool differ(const Signature& one, const Signature& other) {
    std::uint64_t bits = 0;
    for (std::size_t word = 0; word < one.size(); ++word) {
      bits |= one[word] ^ other[word];
    }
    return bits != 0;
  }

  [[gnu::noinline, gnu::flatten]] void select_targets(const BySide<Keys<Isa>>& keys, Plan& plan) const {
    Order order;
    for (std::size_t side = 0; side < 2; ++side) {
      ByLane<std::int32_t> ranks;
      ranks_of<Isa, Groups, true>(keys[side]).store(ranks.data());
      order[side].fill(empty_lane);
      plan[side].fill(empty_lane);
      for (std::size_t lane = 0; lane < Groups; ++lane) {
        order[side][static_cast<std::size_t>(ranks[lane])] = static_cast<std::uint8_t>(lane);
      }
      order[side][empty_lane] = empty_lane;
    }
    select_for(0, order, plan);
    select_for(1, order, plan);
  }

  /// Each attacker's possible targets are a set of bits, the strongest lowest, in two halves: first those
  /// that are weak to it, then all that it can hurt. So its choice is the lowest free bit.
  void select_for(std::size_t side, const Order& order, Plan& plan) const {
    using Sets = Lanes<Isa, std::uint32_t, lane_count>;
    constexpr std::uint32_t both_halves = 1U | (1U << lane_count);
    constexpr std::uint32_t no_target = 1U << (lane_count + empty_lane);
    const std::size_t enemy = side ^ 1U;
    const Lineup::Army& enemies = lineup_->armies[enemy];
    Sets targets = {};
#pragma GCC unroll 16
    for (std::size_t rank = 1; rank <= Groups; ++rank) {
      targets = targets + targets + Sets::load(enemies.exposure[order[enemy][Groups - rank]].data());
    }
    std::uint32_t free = ~0U;
#pragma GCC unroll 16
    for (std::size_t rank = 0; rank < Groups; ++rank) {
      const std::size_t attacker = order[side][rank];
      const int choice = std::countr_zero((targets[attacker] & free) | no_target);
      free &= std::rotl(~both_halves, choice);
      const std::size_t defender = order[enemy][static_cast<std::size_t>(choice) % lane_count];
      const Engagement suffered = enemies.engagements[defender][attacker];
      if constexpr (Isa::can_permute) {
        plan[enemy][defender] = suffered;
      } else {
        plan[side][attacker] = static_cast<Engagement>((suffered & doubled_flag) | defender);
      }
    }
  }

  std::array<BySide<Keys<Isa>>, fights_at_once> keys_ = {};
  const Lineup* lineup_;
  std::vector<Entry> entries_;
};

}  // namespace skirmish::armies
