#pragma once

// Who attacks whom depends only on which groups live and on their order within each army. That
// order changes in most rounds, but the same orders keep coming back, within a battle and across
// boosts. So a round works out a *signature* of the order, and looks its plan up by that.

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>

#include "armies/lane_layout.hpp"
#include "armies/order_signature.hpp"
#include "armies/selection.hpp"

namespace skirmish::armies::tuned {

template <class Isa, std::size_t Groups, class Plan>
class PlanCache {
 public:
  /// Unused slots lead to the first entry. Its signature of zeros fits no battle that has groups.
  explicit PlanCache(const GroupTables& tables) : tables_(&tables) { entries_[0] = {}; }

  /// Must come before so many plans are asked for. It ends the life of all earlier ones.
  void make_room(std::size_t plans) {
    if (used_ + plans >= entries_.size()) [[unlikely]] {
      used_ = 0;
      slots_ = {};
    }
  }

  const Plan& plan_for(const LaneBattle& battle) {
    const Signature signature = OrderSignature<Isa, Groups>::of(battle);
    std::uint16_t& slot = slots_[slot_of(signature)];
    Entry* entry = &entries_[slot];
    if (differ(entry->signature, signature)) [[unlikely]] {
      assert(used_ + 1 < entries_.size());
      slot = static_cast<std::uint16_t>(++used_);
      entry = &entries_[used_];
      entry->signature = signature;
      build(entry->plan, battle);
    }
    return entry->plan;
  }

 private:
  using Signature = decltype(OrderSignature<Isa, Groups>::of(std::declval<LaneBattle>()));

  /// The slots are many, so that few signatures share one; the entries lie close together, so that
  /// a short search touches little memory.
  static constexpr unsigned slot_bits = 13;
  static constexpr std::size_t capacity = 2048;

  struct alignas(Isa::register_bytes) Entry {
    Plan plan;
    Signature signature;
  };

  static std::size_t slot_of(const Signature& signature) {
    constexpr std::uint64_t golden_ratio = 0x9E37'79B9'7F4A'7C15U;
    std::uint64_t hash = 0;
    std::uint64_t factor = 1;
    for (const std::uint64_t word : signature) {
      hash += word * (factor *= golden_ratio);
    }
    return static_cast<std::size_t>(hash >> (64U - slot_bits));
  }

  static bool differ(const Signature& one, const Signature& other) {
    std::uint64_t bits = 0;
    for (std::size_t word = 0; word < one.size(); ++word) {
      bits |= one[word] ^ other[word];
    }
    return bits != 0;
  }

  [[gnu::noinline, gnu::flatten]] void build(Plan& plan, const LaneBattle& battle) const {
    plan.build(
        [&](const auto& on_choice) { select_targets<Isa, Groups>(battle, *tables_, on_choice); });
  }

  const GroupTables* tables_;
  std::size_t used_ = 0;
  std::array<std::uint16_t, std::size_t{1} << slot_bits> slots_ = {};
  std::array<Entry, capacity> entries_;  ///< Untouched past `used_`.
};

}  // namespace skirmish::armies::tuned
