#include "inputs/resizing.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

namespace skirmish::app {
namespace {

using cave::Position;

constexpr int real_elves = 10;

/// The cave in a new square of wall. `move(position)` gives each square's new place, if it stays.
template <class Move>
cave::Model redrawn(const cave::Model& model, int side, const Move& move) {
  const auto squares = static_cast<std::size_t>(side) * static_cast<std::size_t>(side);
  cave::Model result = {{side, side, std::vector(squares, cave::Terrain::wall)}, {}, model.rounds};
  for (int square = 0; square < model.map.width * model.map.height; ++square) {
    const Position from = {square % model.map.width, square / model.map.width};
    if (const std::optional<Position> to = move(from); to && !model.map.is_wall(from)) {
      result.map.squares[result.map.index_of(*to)] = cave::Terrain::floor;
    }
  }
  for (cave::Unit unit : model.units) {
    if (const std::optional<Position> to = move(unit.position)) {
      unit.position = *to;
      result.units.push_back(unit);
    }
  }
  return result;
}

cave::Model without_line(const cave::Model& model, int Position::* axis, int line) {
  return cropped(redrawn(model, std::max(model.map.width, model.map.height), [&](Position at) {
    const bool stays = at.*axis != line;
    at.*axis -= at.*axis > line ? 1 : 0;
    return stays ? std::optional(at) : std::nullopt;
  }));
}

/// Numbers and initiatives run from 1 with no gap, as in real inputs.
armies::Model without_group(armies::Model model, armies::Side side, std::size_t index) {
  const std::int64_t initiative = model.army(side)[index].initiative;
  model.army(side).erase(model.army(side).begin() + static_cast<std::ptrdiff_t>(index));
  for (auto* army : {&model.immune_system, &model.infection}) {
    for (int number = 1; armies::Group& group : *army) {
      group.number = number++;
      group.initiative -= group.initiative > initiative ? 1 : 0;
    }
  }
  return model;
}

}  // namespace

cave::Model cropped(const cave::Model& model) {
  Position least = {model.map.width, model.map.height};
  Position most;
  for (int square = 0; square < model.map.width * model.map.height; ++square) {
    const Position at = {square % model.map.width, square / model.map.width};
    if (!model.map.is_wall(at)) {
      least = {std::min(least.x, at.x), std::min(least.y, at.y)};
      most = {std::max(most.x, at.x), std::max(most.y, at.y)};
    }
  }
  return redrawn(model, std::max({most.x - least.x, most.y - least.y, 0}) + 3, [&](Position at) {
    return std::optional(Position{at.x - least.x + 1, at.y - least.y + 1});
  });
}

std::vector<cave::Model> simpler(const cave::Model& model) {
  std::vector<cave::Model> models;
  for (const cave::Unit& unit : model.units) {
    std::erase(models.emplace_back(model).units, unit);
  }
  for (int line = 1; line < std::max(model.map.width, model.map.height) - 1; ++line) {
    models.push_back(without_line(model, &Position::y, line));
    models.push_back(without_line(model, &Position::x, line));
  }
  std::erase(models, cropped(model));
  return models;
}

std::vector<armies::Model> simpler(const armies::Model& model) {
  std::vector<armies::Model> models;
  for (const armies::Side side : {armies::Side::immune_system, armies::Side::infection}) {
    for (std::size_t index = 0; index < model.army(side).size(); ++index) {
      models.insert(models.begin(), without_group(model, side, index));
      for (const auto clause : {&armies::Group::weak_to, &armies::Group::immune_to}) {
        for (const std::string& type : model.army(side)[index].*clause) {
          std::erase(models.emplace_back(model).army(side)[index].*clause, type);
        }
      }
    }
  }
  return models;
}

bool is_crowded(const cave::Model& model) {
  const auto elves = std::ranges::count(model.units, cave::Side::elves, &cave::Unit::side);
  return elves == real_elves && std::ssize(model.units) > 2 * elves;
}

cave::Model with_real_elves(cave::Model model) {
  int elves = 0;
  for (cave::Unit& unit : model.units) {
    if (unit.side == cave::Side::elves && ++elves > real_elves) {
      unit.side = cave::Side::goblins;
    }
  }
  return model;
}

cave::Model at_real_size(const cave::Model& model) {
  constexpr int real_side = 32;
  return redrawn(model, std::max({real_side, model.map.width, model.map.height}),
                 [](Position at) { return std::optional(at); });
}

armies::Model at_real_size(armies::Model model) {
  constexpr int real_groups = 10;
  std::int64_t initiative = std::ssize(model.immune_system) + std::ssize(model.infection);
  for (auto* army : {&model.immune_system, &model.infection}) {
    for (int number = static_cast<int>(army->size()) + 1; number <= real_groups; ++number) {
      const armies::Group& first = army->front();
      army->push_back({number, number, number, {}, {}, 1, first.damage_type, ++initiative});
    }
  }
  return model;
}

}  // namespace skirmish::app
