#include "shrinking.hpp"

#include <algorithm>
#include <cstddef>

namespace skirmish::app {
namespace {

using cave::Position;

/// A row or a column that is -1 stays.
cave::Model without_line(const cave::Model& model, Position line) {
  cave::Model smaller = {
      {model.map.width - (line.x < 0 ? 0 : 1), model.map.height - (line.y < 0 ? 0 : 1), {}}, {}, 0};
  for (int square = 0; square < model.map.width * model.map.height; ++square) {
    if (square % model.map.width != line.x && square / model.map.width != line.y) {
      smaller.map.squares.push_back(model.map.squares[static_cast<std::size_t>(square)]);
    }
  }
  for (cave::Unit unit : model.units) {
    if (Position& at = unit.position; at.x != line.x && at.y != line.y) {
      at = {at.x - (line.x >= 0 && at.x > line.x ? 1 : 0),
            at.y - (line.y >= 0 && at.y > line.y ? 1 : 0)};
      smaller.units.push_back(unit);
    }
  }
  return smaller;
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

std::vector<armies::Group> simpler(const armies::Group& group) {
  std::vector<armies::Group> groups;
  for (const auto types : {&armies::Group::weak_to, &armies::Group::immune_to}) {
    for (const std::string& type : group.*types) {
      std::erase(groups.emplace_back(group).*types, type);
    }
  }
  for (const auto number :
       {&armies::Group::units, &armies::Group::hit_points, &armies::Group::damage}) {
    if (group.*number > 1) {
      groups.emplace_back(group).*number /= 2;
    }
  }
  return groups;
}

}  // namespace

std::vector<cave::Model> simpler(const cave::Model& model, bool keep_size) {
  std::vector<cave::Model> models;
  for (int y = 1; !keep_size && y < model.map.height - 1; ++y) {
    models.push_back(without_line(model, {-1, y}));
  }
  for (int x = 1; !keep_size && x < model.map.width - 1; ++x) {
    models.push_back(without_line(model, {x, -1}));
  }
  for (const cave::Unit& unit : model.units) {
    std::erase(models.emplace_back(model).units, unit);
  }
  return models;
}

std::vector<armies::Model> simpler(const armies::Model& model, bool keep_size) {
  std::vector<armies::Model> models;
  for (const armies::Side side : {armies::Side::immune_system, armies::Side::infection}) {
    for (std::size_t index = 0; index < model.army(side).size(); ++index) {
      if (!keep_size) {
        models.insert(models.begin(), without_group(model, side, index));
      }
      for (const armies::Group& group : simpler(model.army(side)[index])) {
        models.emplace_back(model).army(side)[index] = group;
      }
    }
  }
  return models;
}

}  // namespace skirmish::app
