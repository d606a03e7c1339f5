#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace skirmish::cave {

struct Game;

// Within these limits, rounds times total hit points fits in 64 bits.
inline constexpr int max_side_length = 2048;
inline constexpr int max_units = 100'000;
inline constexpr int max_hit_points = 1'000'000;
inline constexpr int max_attack_power = 1'000'000;
inline constexpr std::int64_t max_rounds = 50'000'000;

inline constexpr int initial_hit_points = 200;
inline constexpr int initial_attack_power = 3;

enum class Side : std::uint8_t { elves, goblins };

[[nodiscard]] constexpr Side enemy_of(Side side) {
  return side == Side::elves ? Side::goblins : Side::elves;
}

/// A square, counted from 0,0 at the top left. Positions compare in reading order.
struct Position {
  int x = 0;
  int y = 0;

  bool operator==(const Position&) const = default;
  constexpr std::strong_ordering operator<=>(const Position& other) const {
    return y != other.y ? y <=> other.y : x <=> other.x;
  }
};

enum class Terrain : std::uint8_t { floor, wall };

/// What never changes in a cave. Everything outside it is wall.
struct Map {
  int width = 0;
  int height = 0;
  std::vector<Terrain> squares;  ///< In reading order.

  [[nodiscard]] bool contains(Position at) const {
    return at.x >= 0 && at.x < width && at.y >= 0 && at.y < height;
  }
  /// Where a position that the map contains stands in `squares`.
  [[nodiscard]] std::size_t index_of(Position at) const {
    return (static_cast<std::size_t>(at.y) * static_cast<std::size_t>(width)) +
           static_cast<std::size_t>(at.x);
  }
  [[nodiscard]] bool is_wall(Position at) const {
    return !contains(at) || squares[index_of(at)] == Terrain::wall;
  }

  bool operator==(const Map&) const = default;
};

struct Unit {
  Side side = Side::elves;
  Position position;
  int hit_points = initial_hit_points;
  int attack_power = initial_attack_power;

  bool operator==(const Unit&) const = default;
};

/// A cave as it is written down: a puzzle input, or a battle under way.
struct Model {
  using Game = cave::Game;

  Map map;
  std::vector<Unit> units;  ///< At least one, each on its own floor square, in reading order.
  std::int64_t rounds = 0;  ///< Full rounds already fought.

  bool operator==(const Model&) const = default;
};

}  // namespace skirmish::cave
