#include "cave/reasons.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace skirmish::cave {
namespace {

/// Those of `squares` that the flood reached, with their distances.
std::vector<Distance> measure(std::span<const Square> squares, const Field& field,
                              const Flood& flood) {
  std::vector<Distance> distances;
  for (const Square square : squares) {
    if (flood.distance(square) != Flood::unreached) {
      distances.push_back({field.position_of(square), flood.distance(square)});
    }
  }
  std::ranges::sort(distances, {}, &Distance::to);
  return distances;
}

std::vector<Distance> shortest(std::vector<Distance> distances) {
  if (!distances.empty()) {
    const int fewest = std::ranges::min(distances, {}, &Distance::steps).steps;
    std::erase_if(distances, [&](const Distance& distance) { return distance.steps > fewest; });
  }
  return distances;
}

std::vector<Position> positions_of(std::span<const Square> squares, const Field& field) {
  std::vector<Position> positions;
  for (const Square square : squares) {
    positions.push_back(field.position_of(square));
  }
  std::ranges::sort(positions);
  return positions;
}

}  // namespace

void note_route(Reasons& reasons, const Field& field, Square from, Route route, Flood& flood) {
  reasons.in_range = positions_of(route.in_range, field);
  reasons.chosen = positions_of(route.chosen, field);
  if (route.chosen.empty()) {
    return;
  }
  flood.begin(std::array{from});
  flood.spread_fully(field);
  reasons.reachable = measure(route.in_range, field, flood);
  reasons.nearest = shortest(reasons.reachable);

  flood.begin(route.chosen);
  flood.spread_fully(field);
  reasons.first_steps = measure(field.around(from), field, flood);
  for (const Distance& step : shortest(reasons.first_steps)) {
    reasons.best_steps.push_back(step.to);
  }
}

void note_victims(Reasons& reasons, Field& field, const Fighter& attacker) {
  for (const Square square : field.around(attacker.square)) {
    const Fighter* const other = field.occupant(square);
    if (other != nullptr && other->unit.side != attacker.unit.side) {
      reasons.adjacent.push_back(other->unit);
    }
  }
  for (const Unit& enemy : reasons.adjacent) {
    if (enemy.hit_points == std::ranges::min(reasons.adjacent, {}, &Unit::hit_points).hit_points) {
      reasons.weakest.push_back(enemy.position);
    }
  }
}

}  // namespace skirmish::cave
