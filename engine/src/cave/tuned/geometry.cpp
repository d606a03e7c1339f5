#include "cave/tuned/geometry.hpp"

#include <bit>

namespace skirmish::cave {
namespace {

constexpr int word_bits = 64;

}  // namespace

Box floor_bounds(const Map& map) {
  Box bounds;
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; x += word_bits) {
      if (const std::uint64_t bits = floor_bits(map, {x, y})) {
        bounds = bounds.joined(
            {{x + std::countr_zero(bits), y}, {x + word_bits - 1 - std::countl_zero(bits), y}});
      }
    }
  }
  return bounds;
}

std::uint64_t floor_bits(const Map& map, Position from) {
  if (!map.contains(from)) {
    return 0;
  }
  const std::size_t first = map.index_of(from);
  std::uint64_t bits = 0;
  for (auto x = static_cast<std::size_t>(std::min(word_bits, map.width - from.x)); x-- > 0;) {
    bits = (2 * bits) + (map.squares[first + x] == Terrain::floor ? 1 : 0);
  }
  return bits;
}

}  // namespace skirmish::cave
