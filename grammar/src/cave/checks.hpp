#pragma once

// What a cave must be, in whatever format it comes.

#include <cstddef>

#include "skirmish/cave/model.hpp"
#include "source/findings.hpp"

namespace skirmish::grammar {

inline constexpr Quantity cave_rounds = {"the rounds fought", 0, cave::max_rounds};
inline constexpr Quantity unit_hit_points = {"a unit's hit points", 1, cave::max_hit_points};
inline constexpr Quantity unit_attack_power = {"a unit's attack power", 1, cave::max_attack_power};

/// Of the unit that this letter stands for.
[[nodiscard]] constexpr cave::Side side_of(char letter) {
  return letter == 'E' || letter == 'e' ? cave::Side::elves : cave::Side::goblins;
}

[[nodiscard]] constexpr char letter_of(cave::Side side) {
  return side == cave::Side::elves ? 'E' : 'G';
}

[[nodiscard]] constexpr cave::Terrain terrain_of(char square) {
  return square == '#' ? cave::Terrain::wall : cave::Terrain::floor;
}

[[nodiscard]] constexpr bool is_wounded(const cave::Unit& unit) {
  return unit.hit_points != cave::initial_hit_points;
}

[[nodiscard]] Diagnostic wrong_row_length(std::size_t length, std::size_t width);
[[nodiscard]] Diagnostic no_units();
[[nodiscard]] Diagnostic map_too_large();
[[nodiscard]] Diagnostic too_many_units();

}  // namespace skirmish::grammar
