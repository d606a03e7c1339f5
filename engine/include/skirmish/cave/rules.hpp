#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "skirmish/battle.hpp"
#include "skirmish/cave/decisions.hpp"
#include "skirmish/cave/model.hpp"

namespace skirmish::cave {

/// How a battle is decided. The first value of each enumeration is the puzzle's, and each other one
/// is short for the overrule of a known mistake.
struct Rules {
  using Game = cave::Game;

  enum class TurnOrder : std::uint8_t { reading_order, by_square, by_column, shrinking_list };
  enum class Destination : std::uint8_t {
    reading_order,
    any_nearest,
    first_enemy,
    enemy_by_enemy,
    side_by_side
  };
  enum class Step : std::uint8_t { reading_order, clockwise, traced_back };
  enum class AfterMove : std::uint8_t { attack, wait };
  enum class Victim : std::uint8_t { weakest, first };
  enum class Death : std::uint8_t { at_zero, below_zero };
  enum class DeadTurn : std::uint8_t { skipped, attacks };
  enum class CorpseSquare : std::uint8_t { open, blocked };
  enum class Targets : std::uint8_t { living, also_corpses };
  enum class RoundCount : std::uint8_t { full, also_partial, never_last, one_more, one_fewer };
  enum class Sum : std::uint8_t { living, also_dead };
  enum class Success : std::uint8_t { no_elf_dies, elves_win };

  TurnOrder turn_order = {};
  Destination destination = {};
  Step step = {};
  AfterMove after_move = {};
  Victim victim = {};
  Death death = {};
  DeadTurn dead_turn = {};
  CorpseSquare corpse_square = {};
  Targets targets = {};

  RoundCount round_count = {};
  Sum sum = {};

  int first_power = 4;  ///< Where part 2 begins.
  Success success = {};
  Search search = {};
  Report report = {};

  std::optional<int> elf_power = {};  ///< Replaces every elf's own at the start.

  std::vector<Overrule> overrules = {};  ///< Each sees the choice that those before it left.

  bool operator==(const Rules&) const = default;
};

/// The same rules with this attack power for the elves.
[[nodiscard]] Rules with_advantage(Rules rules, std::int64_t elf_power);

}  // namespace skirmish::cave
