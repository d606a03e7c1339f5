#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "skirmish/armies/state.hpp"

namespace skirmish::armies {

/// A group's place in the roster and in a state's units: the immune system's first, as written.
using Slot = std::size_t;

/// A group's traits in the form that a round needs. Types are numbered; those that nobody deals
/// cannot matter, and are left out.
struct Traits {
  static constexpr std::size_t types_in_mask = 64;

  Side side = Side::immune_system;
  std::int64_t hit_points = 1;
  std::int64_t damage = 0;  ///< Without any boost.
  std::size_t type = 0;
  std::size_t seniority = 0;  ///< 0 for the highest initiative; on a tie, the lower slot is senior.
  std::uint64_t weak_mask = 0;
  std::uint64_t immune_mask = 0;
  std::vector<std::size_t> more_weak;  ///< Sorted: the types that are past the masks.
  std::vector<std::size_t> more_immune;

  [[nodiscard]] bool is_immune_to(std::size_t dealt) const {
    return dealt < types_in_mask ? ((immune_mask >> dealt) & 1U) != 0
                                 : std::ranges::binary_search(more_immune, dealt);
  }
  [[nodiscard]] bool is_weak_to(std::size_t dealt) const {
    return dealt < types_in_mask ? ((weak_mask >> dealt) & 1U) != 0
                                 : std::ranges::binary_search(more_weak, dealt);
  }

  /// Both in one, without a branch: what damage of a type is multiplied by when this group takes
  /// it: 0, 1 or 2.
  [[nodiscard]] int multiplier_for(std::size_t dealt) const {
    if (dealt >= types_in_mask) [[unlikely]] {
      return multiplier_past_masks(dealt);
    }
    return static_cast<int>(1 + ((weak_mask >> dealt) & 1U) - ((immune_mask >> dealt) & 1U));
  }
  [[nodiscard]] int multiplier_past_masks(std::size_t dealt) const;
};

/// A half-open range of slots.
struct Slots {
  Slot first = 0;
  Slot last = 0;

  [[nodiscard]] std::size_t size() const { return last - first; }
};

struct Roster {
  explicit Roster(const Model& model);

  [[nodiscard]] std::size_t size() const { return groups.size(); }
  [[nodiscard]] Slots army(Side side) const {
    return side == Side::immune_system ? Slots{0, immune_count} : Slots{immune_count, size()};
  }
  [[nodiscard]] int multiplier(Slot attacker, Slot defender) const {
    return traits[defender].multiplier_for(traits[attacker].type);
  }
  [[nodiscard]] std::int64_t unit_damage(Slot slot, std::int64_t boost) const {
    return traits[slot].damage + (slot < immune_count ? boost : 0);
  }
  /// The greatest boost that keeps every group within `max_damage`.
  [[nodiscard]] std::int64_t max_boost() const;

  std::vector<Group> groups;
  std::size_t immune_count;
  std::size_t type_count = 0;
  std::vector<Traits> traits;
  std::vector<Slot> by_seniority;
};

/// Units times the damage of each, with any boost.
[[nodiscard]] inline Power effective_power(const State& state, Slot slot) {
  return Power{state.units[slot]} * state.roster->unit_damage(slot, state.boost);
}

/// How many whole units of so many hit points the damage amounts to, but no more than `units`.
[[nodiscard]] inline std::int64_t whole_units(Power damage, std::int64_t hit_points,
                                              std::int64_t units) {
  // Past this test the damage is below 2^63, which spares a slow 128-bit division.
  return damage >= Power{units} * hit_points ? units
                                             : static_cast<std::int64_t>(damage) / hit_points;
}

}  // namespace skirmish::armies
