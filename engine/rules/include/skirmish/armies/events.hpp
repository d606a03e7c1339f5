#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "skirmish/armies/model.hpp"
#include "skirmish/rule.hpp"

namespace skirmish::armies {

struct GroupId {
  Side side = Side::immune_system;
  int number = 1;

  auto operator<=>(const GroupId&) const = default;
};

/// An enemy group, as an attacker saw it when it chose.
struct Candidate {
  enum class Status : std::uint8_t { free, taken, ruled_out };

  GroupId group;
  Status status = Status::free;
  int multiplier = 1;  ///< 0 if it is immune, 2 if it is weak.
  Power damage = 0;    ///< What the attacker would deal to it.
  Power effective_power = 0;
  std::int64_t initiative = 0;

  bool operator==(const Candidate&) const = default;
};

/// What set the target apart from the best of the other free candidates.
enum class Decider : std::uint8_t {
  only_candidate,
  damage,
  effective_power,
  initiative,
  order_written
};

/// What a group weighed when it chose.
struct Reasons {
  std::vector<Candidate> candidates;  ///< Every living enemy group, by number.
  std::optional<Decider> decider;     ///< None without a target.

  bool operator==(const Reasons&) const = default;
};

/// One group's choice of target. These come first in a round, in the order of choosing.
struct Choice {
  GroupId attacker;
  Power effective_power = 0;
  std::int64_t initiative = 0;
  std::optional<GroupId> target;
  std::optional<Reasons> reasons;  ///< With Detail::reasons.
  std::vector<Overruled> overruled = {};

  bool operator==(const Choice&) const = default;
};

/// One group's attack: `damage` is `attacking_units` × `unit_damage` × `multiplier`.
struct Attack {
  GroupId attacker;
  GroupId defender;
  std::int64_t attacking_units = 0;
  std::int64_t unit_damage = 0;
  int multiplier = 1;
  Power damage = 0;
  std::int64_t hit_points = 0;       ///< Of each defending unit.
  std::int64_t defending_units = 0;  ///< Before the attack.
  std::int64_t kills = 0;
  std::vector<Overruled> overruled = {};

  bool operator==(const Attack&) const = default;
};

using Event = std::variant<Choice, Attack>;

}  // namespace skirmish::armies
