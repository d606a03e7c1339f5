// Wrong ways to read the input.

#include <algorithm>
#include <vector>

#include "cave/lists.hpp"
#include "cave/squares.hpp"

namespace skirmish::cave::wrong {
namespace {

/// Takes the outermost line of floor in one direction for wall.
void loses_edge(Model& model, Key (*order)(Position)) {
  std::vector<Position> floor;
  floor.reserve(model.map.squares.size());
  for (int square = 0; square < model.map.width * model.map.height; ++square) {
    floor.push_back({square % model.map.width, square / model.map.width});
  }
  std::erase_if(floor, [&](Position at) { return model.map.is_wall(at); });
  const int edge = order(std::ranges::max(floor, {}, order)).first;
  for (const Position at : floor) {
    if (order(at).first == edge) {
      model.map.squares[model.map.index_of(at)] = Terrain::wall;
    }
  }
  std::erase_if(model.units, [&](const Unit& unit) { return model.map.is_wall(unit.position); });
}

}  // namespace

Mistakes<Game> reading_mistakes() {
  MistakeList<Game> list(Rule::reading);
  list.add({.does = "Loses the last row of floor."},
           [](Reading& map) { loses_edge(map.choice, by_row); });
  list.add({.does = "Loses the last column of floor."},
           [](Reading& map) { loses_edge(map.choice, by_column); });
  list.add({.does = "Loses the first row of floor."},
           [](Reading& map) { loses_edge(map.choice, bottom_to_top); });
  return list.take();
}

}  // namespace skirmish::cave::wrong
