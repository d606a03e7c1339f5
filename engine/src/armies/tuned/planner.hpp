#pragma once

// Target selection for armies in lanes.
//
// Who attacks whom depends only on which groups live and on their order within each army. That
// order changes in most rounds, but the same orders keep coming back, within a battle and across
// boosts. So a round works out a *signature* of the order, and looks its plan up by that.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "armies/tuned/fight.hpp"
#include "armies/tuned/lineup.hpp"
#include "armies/tuned/signature.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::armies {

template <class Formation, class Attacks>
class Planner {
 public:
  using Fight = armies::Fight<Formation, Attacks>;

  explicit Planner(const Lineup& lineup) : lineup_(&lineup), entries_(1) {
    entries_.reserve(capacity);
  }

  /// Must be called when the fights have been rearranged.
  void forget_fights() { last_signatures_ = {}; }

  void plan(std::span<Fight> fights) {
    for (std::size_t index = 0; index < fights.size(); ++index) {
      keys_[index].set(fights[index]);
    }
    for (std::size_t index = 0; index < fights.size(); ++index) {
      const Signature signature = Signer::of(keys_[index], fights[index]);
      // With too few fights to hide the lookup's delay, it pays to bet that the last plan still
      // holds.
      if (fights.size() <= 2 &&
          !differ(std::exchange(last_signatures_[index], signature), signature)) {
        continue;
      }
      std::uint16_t& slot = slots_[hash_of(signature) >> (64U - slot_bits)];
      if (differ(entries_[slot].signature, signature)) [[unlikely]] {
        slot = add_plan(signature, keys_[index], fights[index]);
      }
      fights[index].plan = entries_[slot].plan;
    }
  }

 private:
  using Isa = typename Formation::Isa;
  using Signer = std::conditional_t<Isa::register_bytes == army_lanes * sizeof(std::int32_t),
                                    PairSignature<Formation>, RankSignature<Formation>>;
  /// It is never all zeros: an empty lane sets bits, and so do the members of a closed formation.
  using Signature = typename Signer::Words;

  /// The slots are many, so that few signatures share one; the entries lie close together, so that
  /// a short search touches little memory. When they are full, the oldest makes room.
  static constexpr unsigned slot_bits = 13;
  static constexpr std::size_t capacity = 2048;

  struct Entry {
    Signature signature = {};
    typename Attacks::Plan plan = {};
  };

  struct Ranked {
    std::uint8_t lane = Formation::lanes;
    std::uint8_t group = empty_lane;
  };
  /// An army's groups by rank. Past the living come empty ones.
  using Order = ByEnemy<Ranked>;

  static std::uint64_t hash_of(const Signature& signature) {
    constexpr std::array<std::uint64_t, 4> odd_factors = {
        0x9E37'79B9'7F4A'7C15U, 0xC2B2'AE3D'27D4'EB4FU, 0x1656'67B1'9E37'79F9U,
        0x85EB'CA77'C2B2'AE63U};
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

  [[gnu::noinline, gnu::flatten]] std::uint16_t add_plan(Signature signature,
                                                         const Keys<Formation>& keys,
                                                         const Fight& fight) {
    newest_ = (newest_ + 1) % capacity;
    Entry& entry = newest_ < entries_.size() ? entries_[newest_] : entries_.emplace_back();
    entry.signature = signature;
    rank(0, keys, fight);
    rank(1, keys, fight);
    typename Attacks::PlanBuilder builder;
    select_targets(orders_[0], orders_[1], builder);
    select_targets(orders_[1], orders_[0], builder);
    builder.finish(entry.plan);
    return static_cast<std::uint16_t>(newest_);
  }

  void rank(std::size_t side, const Keys<Formation>& keys, const Fight& fight) {
    ByEnemy<std::int32_t> ranks;
    keys.template ranks<true>(side).store(ranks.data());
    Order& order = orders_[side];
    order = {};
#pragma GCC unroll 1
    for (std::size_t place = 0; place < Formation::groups; ++place) {
      const std::size_t lane = (side * Formation::half) + place;
      order[static_cast<std::size_t>(ranks[place])] = {
          static_cast<std::uint8_t>(lane), static_cast<std::uint8_t>(fight.group_in(lane))};
    }
    order[empty_lane] = {};
  }

  /// Each attacker's possible targets are a set of bits, the strongest lowest, in two halves: first
  /// those that are weak to it, then all that it can hurt. So its choice is the lowest free bit.
  /// With no target, the defender is the lane past the last.
  void select_targets(const Order& attackers, const Order& defenders,
                      typename Attacks::PlanBuilder& builder) const {
    using Sets = Lanes<Isa, std::uint32_t, army_lanes>;
    constexpr std::uint32_t both_halves = 1U | (1U << army_lanes);
    constexpr std::uint32_t no_target = 1U << (army_lanes + empty_lane);
    Sets targets = {};
#pragma GCC unroll 16
    for (std::size_t rank = 1; rank <= Formation::groups; ++rank) {
      targets = targets + targets +
                Sets::load(lineup_->exposure[defenders[Formation::groups - rank].group].data());
    }
    std::uint32_t free = ~0U;
#pragma GCC unroll 16
    for (std::size_t rank = 0; rank < Formation::groups; ++rank) {
      const Ranked& attacker = attackers[rank];
      const int choice =
          std::countr_zero((targets[attacker.group % army_lanes] & free) | no_target);
      free &= std::rotl(~both_halves, choice);
      const Ranked& defender = defenders[static_cast<std::size_t>(choice) % army_lanes];
      builder.add({attacker.lane, defender.lane, lineup_->terms[attacker.group][defender.group],
                   lineup_->seniority[attacker.group]});
    }
  }

  std::array<Keys<Formation>, fights_at_once> keys_ = {};
  std::array<Signature, 2> last_signatures_ = {};
  std::array<Order, 2> orders_ = {};
  const Lineup* lineup_;
  std::vector<Entry> entries_;
  std::size_t newest_ = 0;
  std::array<std::uint16_t, std::size_t{1} << slot_bits> slots_ = {};
};

}  // namespace skirmish::armies
