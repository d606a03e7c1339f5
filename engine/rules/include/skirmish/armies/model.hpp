#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace skirmish::armies {

struct Game;

// Within these limits, every product fits in a Power and every sum in 64 bits.
inline constexpr int max_groups = 20'000;  ///< In each army.
inline constexpr std::int64_t max_units = 1'000'000'000;
inline constexpr std::int64_t max_hit_points = 1'000'000'000;
inline constexpr std::int64_t max_initiative = 1'000'000'000;
/// With any boost. It lets one unit wipe out the largest group in one blow.
inline constexpr std::int64_t max_damage = 2 * max_units * max_hit_points;
inline constexpr std::int64_t max_rounds = 1'000'000'000'000'000;

/// Units times damage: an effective power, or the damage of one attack.
__extension__ using Power = __int128;

enum class Side : std::uint8_t { immune_system, infection };

[[nodiscard]] constexpr Side enemy_of(Side side) {
  return side == Side::immune_system ? Side::infection : Side::immune_system;
}

/// How a group was written. Only a solver that misreads it can tell, so all layouts are equal.
struct Layout {
  bool immunities_first = false;

  constexpr bool operator==(const Layout& /*other*/) const { return true; }
};

struct Group {
  int number = 1;  ///< Within its army. A group keeps it when others are gone.
  std::int64_t units = 1;
  std::int64_t hit_points = 1;  ///< Of each unit.
  std::vector<std::string> weak_to;
  std::vector<std::string> immune_to;
  std::int64_t damage = 0;  ///< Of each unit.
  std::string damage_type;
  std::int64_t initiative = 0;
  Layout layout = {};

  bool operator==(const Group&) const = default;
};

/// Armies as they are written down: a puzzle input, or a battle under way. At most one is empty.
struct Model {
  using Game = armies::Game;

  std::vector<Group> immune_system;
  std::vector<Group> infection;
  std::int64_t rounds = 0;  ///< Rounds already fought.

  [[nodiscard]] const std::vector<Group>& army(Side side) const {
    return side == Side::immune_system ? immune_system : infection;
  }
  [[nodiscard]] std::vector<Group>& army(Side side) {
    return side == Side::immune_system ? immune_system : infection;
  }

  bool operator==(const Model&) const = default;
};

}  // namespace skirmish::armies
