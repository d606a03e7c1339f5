#include "skirmish/internal/random_inputs.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <string>

namespace skirmish::app {
namespace {

using cave::Position;
using cave::Terrain;

/// A walled map whose inner squares are walls where `is_wall` says so.
template <class IsWall>
cave::Map make_map(const Shape& shape, const IsWall& is_wall) {
  cave::Map map = {shape.width, shape.height, {}};
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) {
      const bool is_border = x == 0 || y == 0 || x == map.width - 1 || y == map.height - 1;
      map.squares.push_back(is_border || is_wall(Position{x, y}) ? Terrain::wall : Terrain::floor);
    }
  }
  return map;
}

int walls_around(const cave::Map& map, Position at) {
  int walls = 0;
  for (const int down : {-1, 0, 1}) {
    for (const int right : {-1, 0, 1}) {
      walls += map.is_wall({at.x + right, at.y + down}) ? 1 : 0;
    }
  }
  return walls;
}

/// Noise, smoothed into rock by majority vote and then dotted with pillars. A small map would be
/// smoothed away.
cave::Map random_map(const Shape& shape, Random& random) {
  const bool is_roomy = std::min(shape.width, shape.height) >= 16;
  cave::Map map = make_map(shape, [&](Position /*at*/) { return is_roomy && random.percent(43); });
  for (int pass = 0; is_roomy && pass < 3; ++pass) {
    map = make_map(shape, [&](Position at) { return walls_around(map, at) >= 5; });
  }
  const int pillars = is_roomy ? 4 : 15;
  return make_map(shape, [&](Position at) { return map.is_wall(at) || random.percent(pillars); });
}

armies::Group random_group(armies::Side side, Random& random) {
  std::vector<std::string> types = {"bludgeoning", "cold", "fire", "radiation", "slashing"};
  const bool is_infection = side == armies::Side::infection;
  armies::Group group;
  group.damage_type = types[random.between<std::size_t>(0, types.size() - 1)];
  const int most_units = random.between(300, 9999);
  group.units = random.between(20, most_units);
  group.hit_points = is_infection ? random.between(8000, 60000) : random.between(1500, 12000);
  // In real inputs, effective power is about twice the hit points of an infection unit, and nine
  // times those of the other.
  const std::int64_t tenths = is_infection ? random.between(16, 20) : random.between(80, 100);
  group.damage = std::max<std::int64_t>(1, group.hit_points * tenths / 10 / group.units);
  random.shuffle(types);
  const int weaknesses = random.percent(60) ? random.between(1, 2) : 0;
  const int immunities = random.percent(40) ? random.between(1, 2) : 0;
  group.weak_to.assign(types.begin(), types.begin() + weaknesses);
  group.immune_to.assign(types.end() - immunities, types.end());
  return group;
}

}  // namespace

std::vector<Position> largest_cavern(const cave::Map& map) {
  std::vector<bool> seen(map.squares.size());
  std::vector<Position> largest;
  std::vector<Position> cavern;
  const auto visit = [&](Position at) {
    if (!map.is_wall(at) && !seen[map.index_of(at)]) {
      seen[map.index_of(at)] = true;
      cavern.push_back(at);
    }
  };
  for (int square = 0; square < map.width * map.height; ++square) {
    cavern.clear();
    visit({square % map.width, square / map.width});
    for (std::size_t done = 0; done < cavern.size();) {
      const auto [x, y] = cavern[done++];
      std::ranges::for_each(
          std::array<Position, 4>{{{x, y - 1}, {x - 1, y}, {x + 1, y}, {x, y + 1}}}, visit);
    }
    if (cavern.size() > largest.size()) {
      largest.swap(cavern);
    }
  }
  return largest;
}

std::optional<cave::Model> random_cave(const Shape& shape, Random& random) {
  std::vector<Position> floor = largest_cavern(random_map(shape, random));
  const int units = shape.elves + shape.goblins;
  if (std::ssize(floor) < std::max(units, (shape.width - 2) * (shape.height - 2) * 2 / 5)) {
    return std::nullopt;
  }
  cave::Model model = {make_map(shape, [](Position /*at*/) { return true; }), {}, 0};
  for (const Position at : floor) {
    model.map.squares[model.map.index_of(at)] = Terrain::floor;
  }
  // As in real caves, the goblins keep mostly to the top left, and the elves to the bottom right.
  random.shuffle(floor);
  std::vector<std::pair<int, Position>> by_leaning;
  for (const Position at : std::span(floor).first(static_cast<std::size_t>(units))) {
    by_leaning.emplace_back(at.x + at.y + random.between(0, (shape.width + shape.height) / 3), at);
  }
  std::ranges::sort(by_leaning);
  for (const auto& [leaning, at] : by_leaning) {
    model.units.push_back(
        {std::ssize(model.units) < shape.goblins ? cave::Side::goblins : cave::Side::elves, at});
  }
  std::ranges::sort(model.units, {}, &cave::Unit::position);
  return model;
}

std::optional<armies::Model> random_armies(const Shape& shape, Random& random) {
  std::vector<int> initiatives(2 * static_cast<std::size_t>(shape.groups));
  std::iota(initiatives.begin(), initiatives.end(), 1);
  random.shuffle(initiatives);
  armies::Model model;
  auto initiative = initiatives.begin();
  for (const armies::Side side : {armies::Side::immune_system, armies::Side::infection}) {
    for (int number = 1; number <= shape.groups; ++number) {
      armies::Group& group = model.army(side).emplace_back(random_group(side, random));
      group.number = number;
      group.initiative = *initiative++;
    }
  }
  return model;
}

}  // namespace skirmish::app
