#include "cave/geometry.hpp"

#include <algorithm>
#include <cassert>
#include <span>

namespace skirmish::cave::tuned {

Floor::Floor(const Map& map) : corner{map.width, map.height} {
  Position end;
  for (int y = 0; y < map.height; ++y) {
    const std::span row(&map.squares[map.index_of({0, y})], static_cast<std::size_t>(map.width));
    const auto first = std::ranges::find(row, Terrain::floor);
    if (first != row.end()) {
      const auto last = std::ranges::find(row.rbegin(), row.rend(), Terrain::floor);
      corner = {std::min(corner.x, static_cast<int>(first - row.begin())), std::min(corner.y, y)};
      end = {std::max(end.x, static_cast<int>(row.rend() - last)), y + 1};
    }
  }
  width = end.x - corner.x;
  height = end.y - corner.y;
  assert(width > 0 && height > 0 && "a unit stands on the floor, so there is some");
}

}  // namespace skirmish::cave::tuned
