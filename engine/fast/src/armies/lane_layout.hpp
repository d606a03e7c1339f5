#pragma once

// Two small armies, laid out with one group to a lane.

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "armies/roster.hpp"

namespace skirmish::armies::tuned {

inline constexpr std::size_t army_lanes = 16;
/// An army's last lane stays empty. It stands for "no target", and its number for "no group".
inline constexpr std::uint8_t empty_lane = army_lanes - 1;
/// No attack may deal this much: see `kill_rate`.
inline constexpr std::int32_t lane_damage_limit = 1 << 22;

/// The lanes that are worked on in an army of up to so many groups.
[[nodiscard]] constexpr std::size_t lanes_for(std::size_t groups) {
  return groups <= army_lanes / 2 ? army_lanes / 2 : army_lanes;
}

/// An empty lane, or the one past the last.
[[nodiscard]] constexpr std::uint8_t no_lane(std::size_t groups) {
  return groups <= army_lanes / 2 ? army_lanes / 2 : empty_lane;
}

template <class T>
using BySide = std::array<T, 2>;
template <class T>
using ByLane = std::array<T, army_lanes>;
/// A group's number is its place by seniority in its army, when the tables were made.
template <class T>
using ByGroup = std::array<T, army_lanes>;

/// The greatest boost at which the living groups fit in lanes, or a negative number if none does.
[[nodiscard]] std::int64_t max_lanes_boost(const State& state);

/// The least float that is no less than 1 / hit points. A damage times this, rounded in any
/// direction and then truncated, is exactly the units killed.
///
/// The product is no less than the true quotient, so it is not rounded below the quotient's whole
/// part. Each of the two roundings adds less than 2^-23 of the quotient. For a damage below
/// `lane_damage_limit` that comes to less than 1 / hit points, which is the least distance from a
/// quotient up to the next whole number.
[[nodiscard]] float kill_rate(std::int32_t hit_points);

/// One battle in lanes. Each army's living groups fill its first lanes, by seniority; the others
/// hold zeros. All the floats are whole numbers, which single precision holds exactly.
struct LaneBattle {
  enum class Status : std::uint8_t { going, over, given_up };
  using Powers = BySide<ByLane<float>>;

  /// Removes an army's groups that have no power left.
  void remove_dead(std::size_t side);

  alignas(64) Powers powers = {};  ///< Effective powers, which stand for the units.
  Powers damage = {};              ///< Of each unit, with the boost.
  BySide<ByLane<std::uint8_t>> groups = {};
  BySide<std::uint8_t> sizes = {};
  Status status = Status::going;
  std::uint32_t members = 0;  ///< A bit for each living group, the infection's from bit 16 on.
  std::int64_t boost = 0;
  std::int64_t rounds = 0;  ///< Those in which units died.
};

/// What never changes about one group's attacks on another.
struct AttackTerms {
  static constexpr std::uint8_t before_its_own = 0x80;

  float kill_rate;      ///< For each point of the attacker's effective power.
  std::uint8_t timing;  ///< Whether the defender suffers this attack `before_its_own`.
  std::uint8_t multiplier;
  std::uint8_t seniority;  ///< The attacker's in both armies, counted from 1.
};

/// What one lane has chosen.
struct TargetChoice {
  std::size_t side;
  std::size_t rank;      ///< In the order of choosing.
  std::size_t attacker;  ///< A lane.
  std::size_t defender;  ///< A lane of the other army; with no target, `no_lane`.
  AttackTerms terms;     ///< With no target, zeros.
};

/// What never changes about the groups that are alive in one state.
struct GroupTables {
  /// By the attacker's side, the attacker and the defender.
  template <class T>
  using ByAttack = BySide<ByGroup<ByGroup<T>>>;

  struct Member {
    std::uint8_t side = 0;
    std::uint8_t group = 0;
    Slot slot = 0;
  };

  /// The state must fit in lanes at some boost.
  explicit GroupTables(const State& state);

  /// Whether they have all the groups that are alive in a state.
  [[nodiscard]] bool covers(const State& state) const;
  /// Whether they have those groups and no others.
  [[nodiscard]] bool matches(const State& state) const;
  [[nodiscard]] LaneBattle battle_of(const State& state, std::int64_t boost) const;
  /// The state that a battle has come to. `any` is any state with the same roster.
  [[nodiscard]] State state_of(const LaneBattle& battle, State any) const;

  std::vector<Member> by_seniority;
  BySide<ByGroup<std::int32_t>> hit_points = {};  ///< Cut down to `lane_damage_limit`.
  ByAttack<AttackTerms> terms = {};
  /// Those of the immune system's `terms` again, to be read as vectors.
  alignas(64) ByGroup<ByGroup<float>> kill_rates = {};
  /// By the defender's side, the defender and the attacker: 1 if it is weak to that attacker, plus
  /// 2^16 if it can be hurt at all.
  alignas(64) ByAttack<std::uint32_t> vulnerability = {};

 private:
  [[nodiscard]] std::ptrdiff_t living_members(const State& state) const;
};

}  // namespace skirmish::armies::tuned
