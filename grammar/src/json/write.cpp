#include "skirmish/write.hpp"

#include <nlohmann/json.hpp>

#include "skirmish/fragment.hpp"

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

Json json_of(const std::string& text) { return text; }
Json json_of(std::int64_t number) { return number; }
Json json_of(cave::Side side) { return side == cave::Side::elves ? "elves" : "goblins"; }
Json json_of(armies::Side side) {
  return side == armies::Side::immune_system ? "immune_system" : "infection";
}

Json object(std::initializer_list<std::pair<std::string_view, Json>> members) {
  Json json;
  for (const auto& [key, value] : members) {
    json[std::string(key)] = value;
  }
  return json;
}

Json json_of(const Strength& strength) {
  return object({{"units", strength.units}, {"hit_points", strength.hit_points}});
}

Json json_of(const Modifiers& modifiers) {
  return object({{"weak_to", modifiers.weak_to}, {"immune_to", modifiers.immune_to}});
}

Json json_of(const Attack& attack) {
  return object({{"damage", attack.damage}, {"damage_type", attack.damage_type}});
}

Json json_of(const Health& health) {
  return object({{"side", json_of(health.side)}, {"hit_points", health.hit_points}});
}

Json json_of(const armies::Group& group) {
  return object({{"number", group.number},
                 {"units", group.units},
                 {"hit_points", group.hit_points},
                 {"weak_to", group.weak_to},
                 {"immune_to", group.immune_to},
                 {"damage", group.damage},
                 {"damage_type", group.damage_type},
                 {"initiative", group.initiative}});
}

Json json_of(const cave::Unit& unit) {
  return object({{"side", json_of(unit.side)},
                 {"x", unit.position.x},
                 {"y", unit.position.y},
                 {"hit_points", unit.hit_points},
                 {"attack_power", unit.attack_power}});
}

template <class Element>
Json json_of(const std::vector<Element>& elements) {
  Json json = Json::array();
  for (const Element& element : elements) {
    json.push_back(json_of(element));
  }
  return json;
}

Json json_of(const Row& row) {
  return object({{"squares", row.squares}, {"units", json_of(row.units)}});
}

Json json_of(const cave::Model& model) {
  Json json =
      object({{"format_version", format_version}, {"battle", "cave"}, {"rounds", model.rounds}});
  for (int y = 0; y < model.map.height; ++y) {
    std::string row;
    for (int x = 0; x < model.map.width; ++x) {
      row += model.map.is_wall({x, y}) ? '#' : '.';
    }
    json["map"].push_back(row);
  }
  json["units"] = json_of(model.units);
  return json;
}

Json json_of(const armies::Model& model) {
  Json json =
      object({{"format_version", format_version}, {"battle", "armies"}, {"rounds", model.rounds}});
  json["immune_system"] = json_of(model.immune_system);
  json["infection"] = json_of(model.infection);
  return json;
}

}  // namespace

std::string write_json(const cave::Model& model, JsonLayout layout) {
  return lay_out(json_of(model), layout);
}

std::string write_json(const armies::Model& model, JsonLayout layout) {
  return lay_out(json_of(model), layout);
}

std::string write_value(const Value& value) {
  return compact(std::visit([](const auto& each) { return json_of(each); }, value));
}

}  // namespace skirmish::grammar
