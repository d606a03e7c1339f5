#include "skirmish/write.hpp"

#include <algorithm>

#include "cave/checks.hpp"
#include "cave/shape.hpp"

namespace skirmish::grammar {
namespace {

std::string write_rows(const cave::Model& model, bool with_hit_points) {
  std::string text;
  auto unit = model.units.begin();
  for (int y = 0; y < model.map.height; ++y) {
    std::string list;
    for (int x = 0; x < model.map.width; ++x) {
      if (unit == model.units.end() || unit->position != cave::Position{x, y}) {
        text += model.map.is_wall({x, y}) ? '#' : '.';
        continue;
      }
      text += letter_of(unit->side);
      list += list.empty() ? "   " : ", ";
      list += letter_of(unit->side) + ("(" + std::to_string(unit->hit_points) + ")");
      ++unit;
    }
    text += with_hit_points ? list : "";
    text += '\n';
  }
  return text;
}

bool has_refused_shape(const cave::Model& model) {
  const std::string text = write_rows(model, false);
  const auto width = static_cast<std::size_t>(model.map.width);
  std::vector<DrawnRow> rows;
  for (std::size_t start = 0; start < text.size(); start += width + 1) {
    rows.push_back({{}, rows.size(), text.substr(start, width)});
  }
  const auto fault = rows.empty() ? std::nullopt : fault_in_shape(rows);
  return fault && fault->diagnostic.severity == Severity::error;
}

}  // namespace

std::string write_map_with_hit_points(const cave::Model& model) { return write_rows(model, true); }

std::string write_text(const cave::Model& model) {
  const bool wounded = std::ranges::any_of(model.units, is_wounded);
  if (model.rounds == 0) {
    return wounded ? "Initially:\n" + write_rows(model, true) : write_rows(model, false);
  }
  return "After " + counted(static_cast<std::size_t>(model.rounds), "round") + ":\n" +
         write_rows(model, true);
}

std::vector<std::string> lost_in_text(const cave::Model& model) {
  std::vector<std::string> lost;
  if (std::ranges::any_of(model.units, [](const cave::Unit& unit) {
        return unit.attack_power != cave::initial_attack_power;
      })) {
    lost.emplace_back("an attack power other than 3");
  }
  if (has_refused_shape(model)) {
    lost.emplace_back("a map that looks cut off, or like two puzzles");
  }
  return lost;
}

}  // namespace skirmish::grammar
