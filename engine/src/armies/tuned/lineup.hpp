#pragma once

// Two small armies, laid out with one group to a lane.

#include <array>
#include <cstddef>
#include <cstdint>

#include "armies/roster.hpp"

namespace skirmish::armies {

inline constexpr std::size_t lane_count = 16;
/// The last lane of each army stays empty. It is the target of those who have none.
inline constexpr std::size_t empty_lane = lane_count - 1;
/// No attack may deal this much. Below it, single precision counts kills exactly.
inline constexpr std::int64_t lane_damage_limit = std::int64_t{1} << 22;

template <class T>
using ByLane = std::array<T, lane_count>;
template <class T>
using BySide = std::array<T, 2>;

/// The greatest boost at which the battle fits in lanes, or a negative number if none does.
[[nodiscard]] std::int64_t max_lanes_boost(const State& first);

/// Each army's living groups fill its first lanes, by seniority.
struct Lineup {
  struct Army {
    std::size_t size = 0;
    ByLane<Slot> slots = {};
    ByLane<std::int32_t> units = {};
    ByLane<std::int32_t> damage = {};  ///< Without any boost.
    ByLane<std::int32_t> hit_points = {};
    ByLane<std::int32_t> seniority = {};            ///< Among the groups of both armies.
    ByLane<ByLane<std::int32_t>> multipliers = {};  ///< Of its attacks: by attacker, then defender.
    /// For each of its groups, by enemy: 1 if that enemy can hurt it, plus 2^16 if it is weak to it.
    ByLane<ByLane<std::uint32_t>> exposure = {};
  };

  explicit Lineup(const State& first);

  BySide<Army> armies;
};

/// The state that a battle in lanes has come to, after so many rounds in which units died.
[[nodiscard]] State state_from_lanes(const State& first, const Lineup& lineup, const BySide<ByLane<std::int32_t>>& units,
                                     std::int64_t rounds);

}  // namespace skirmish::armies
