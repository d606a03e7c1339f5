#pragma once

#include <cstdint>
#include <vector>

#include "skirmish/armies/decisions.hpp"
#include "skirmish/armies/model.hpp"
#include "skirmish/battle.hpp"

namespace skirmish::armies {

/// How a battle is decided. The first value of each enumeration is the puzzle's, and each other one
/// is short for the overrule of a known mistake.
struct Rules {
  using Game = armies::Game;

  enum class Modifiers : std::uint8_t { own, inherited };
  enum class Rank : std::uint8_t { effective_power, most_damage };
  enum class ChoosingOrder : std::uint8_t { strongest_first, weakest_first };
  enum class Eligible : std::uint8_t { damaged, any, losing_a_unit };
  enum class Claim : std::uint8_t { exclusive, shared };
  enum class LastTiebreak : std::uint8_t { higher_initiative, lower_initiative };
  enum class AttackOrder : std::uint8_t { falling_initiative, rising_initiative };
  enum class Attackers : std::uint8_t { now, at_selection };
  enum class Kills : std::uint8_t { round_down, round_up };
  enum class Success : std::uint8_t { victory, also_stalemate };

  Modifiers modifiers = {};
  Rank rank = {};
  ChoosingOrder choosing_order = {};
  Eligible eligible = {};
  Claim claim = {};
  LastTiebreak last_tiebreak = {};
  AttackOrder attack_order = {};
  Attackers attackers = {};
  Kills kills = {};

  Success success = {};
  Search search = {};
  Report report = {};

  std::int64_t boost = 0;  ///< Added to the damage of each immune system group at the start.

  std::vector<Overrule> overrules = {};  ///< Each sees the choice that those before it left.

  bool operator==(const Rules&) const = default;
};

/// The same rules with this boost for the immune system.
[[nodiscard]] Rules with_advantage(Rules rules, std::int64_t boost);

}  // namespace skirmish::armies
