#include "skirmish/write.hpp"

#include <nlohmann/json.hpp>

namespace skirmish::grammar {
namespace {

using Json = nlohmann::ordered_json;

std::string compact(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// On one line, with a space after each comma and colon.
std::string spaced(const Json& json) {  // NOLINT(misc-no-recursion): a model is three levels deep.
  if (!json.is_structured()) {
    return compact(json);
  }
  std::string text;
  for (const auto& item : json.items()) {
    text += text.empty() ? "" : ", ";
    text += json.is_object() ? "\"" + item.key() + "\": " : "";
    text += spaced(item.value());
  }
  return json.is_object() ? "{" + text + "}" : "[" + text + "]";
}

std::string lay_out(const Json& model, JsonLayout layout) {
  if (layout == JsonLayout::one_line) {
    return compact(model);
  }
  std::string text;
  for (const auto& member : model.items()) {
    text += (text.empty() ? "{\n  \"" : ",\n  \"") + member.key() + "\": ";
    const Json& value = member.value();
    if (!value.is_array() || value.empty()) {
      text += compact(value);
      continue;
    }
    for (const Json& element : value) {
      text += (&element == &value.front() ? "[\n    " : ",\n    ") + spaced(element);
    }
    text += "\n  ]";
  }
  return text + "\n}\n";
}

Json head(std::string_view battle, std::int64_t rounds) {
  Json json;
  json["format_version"] = format_version;
  json["battle"] = battle;
  json["rounds"] = rounds;
  return json;
}

Json army_json(const std::vector<armies::Group>& army) {
  Json groups = Json::array();
  for (const armies::Group& group : army) {
    Json& json = groups.emplace_back();
    json["number"] = group.number;
    json["units"] = group.units;
    json["hit_points"] = group.hit_points;
    json["weak_to"] = group.weak_to;
    json["immune_to"] = group.immune_to;
    json["damage"] = group.damage;
    json["damage_type"] = group.damage_type;
    json["initiative"] = group.initiative;
  }
  return groups;
}

}  // namespace

std::string write_json(const cave::Model& model, JsonLayout layout) {
  Json json = head("cave", model.rounds);
  for (int y = 0; y < model.map.height; ++y) {
    std::string row;
    for (int x = 0; x < model.map.width; ++x) {
      row += model.map.is_wall({x, y}) ? '#' : '.';
    }
    json["map"].push_back(row);
  }
  Json& units = json["units"] = Json::array();
  for (const cave::Unit& unit : model.units) {
    Json& entry = units.emplace_back();
    entry["side"] = unit.side == cave::Side::elves ? "elves" : "goblins";
    entry["x"] = unit.position.x;
    entry["y"] = unit.position.y;
    entry["hit_points"] = unit.hit_points;
    entry["attack_power"] = unit.attack_power;
  }
  return lay_out(json, layout);
}

std::string write_json(const armies::Model& model, JsonLayout layout) {
  Json json = head("armies", model.rounds);
  json["immune_system"] = army_json(model.immune_system);
  json["infection"] = army_json(model.infection);
  return lay_out(json, layout);
}

}  // namespace skirmish::grammar
