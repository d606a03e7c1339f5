#include <algorithm>
#include <iterator>
#include <limits>
#include <set>
#include <utility>

#include <nlohmann/json.hpp>

#include "armies/checks.hpp"
#include "armies/suspicions.hpp"
#include "cave/checks.hpp"
#include "json/cursor.hpp"
#include "json/parse.hpp"
#include "readers.hpp"
#include "skirmish/internal/text.hpp"
#include "skirmish/write.hpp"
#include "source/unicode.hpp"

namespace skirmish::grammar {
namespace {

cave::Map read_map(const JsonCursor& json) {
  const std::vector<JsonCursor> rows = json.elements();
  cave::Map map;
  map.height = static_cast<int>(rows.size());
  for (const JsonCursor& row : rows) {
    const std::optional<std::string_view> written = row.string();
    const std::string_view squares = written.value_or("");
    if (squares.size() > cave::max_side_length || rows.size() > cave::max_side_length) {
      row.abandon(map_too_large());
    }
    map.width = &row == rows.data() ? static_cast<int>(squares.size()) : map.width;
    if (const std::size_t odd = squares.find_first_not_of("#."); odd != std::string_view::npos) {
      const std::string found =
          cited(squares.substr(odd, first_grapheme_size(squares.substr(odd))));
      row.report({.code = "unknown-square",
                  .message = "unknown square " + found + ": expected '#' or '.'",
                  .expected = "'#' or '.'",
                  .found = found,
                  .suggestion = squares[odd] == 'E' || squares[odd] == 'G'
                                    ? "in JSON, units stand in \"units\""
                                    : ""});
    } else if (std::ssize(squares) != map.width && !squares.empty()) {
      row.report(wrong_row_length(squares.size(), static_cast<std::size_t>(map.width)));
    } else if (written && squares.empty()) {
      row.report({.code = "row-length", .message = "a row needs at least one square"});
    }
    std::ranges::transform(squares, std::back_inserter(map.squares), terrain_of);
  }
  return map;
}

cave::Unit read_unit(JsonCursor json, const cave::Map& map) {
  json.allow_keys({"side", "x", "y", "hit_points", "attack_power"});
  const auto small = [&](std::string_view key, const Quantity& quantity) {
    return static_cast<int>(json[key].number(quantity));
  };
  cave::Unit unit = {
      json["side"].choice({"elves", "goblins"}) == 0U ? cave::Side::elves : cave::Side::goblins,
      {small("x", {"x on this map", 0, map.width - 1}),
       small("y", {"y on this map", 0, map.height - 1})}};
  if (!json.takes_default("hit_points")) {
    unit.hit_points = small("hit_points", unit_hit_points);
  }
  if (!json.takes_default("attack_power")) {
    unit.attack_power = small("attack_power", unit_attack_power);
  }
  return unit;
}

cave::Model read_cave_json(JsonCursor json, const Source& source) {
  json.allow_keys({"$schema", "format_version", "battle", "rounds", "map", "units"});
  cave::Model model;
  model.rounds = json.has("rounds") ? json["rounds"].number(cave_rounds) : 0;
  model.map = read_map(json["map"]);
  if (source.has_errors()) {
    return model;
  }
  if (model.map.height == 0) {
    json["map"].abandon({.code = "row-length", .message = "a map needs at least one row"});
  }
  std::set<cave::Position> occupied;
  for (const JsonCursor& entry : json["units"].elements()) {
    if (model.units.size() == cave::max_units) {
      entry.abandon(too_many_units());
    }
    const cave::Position at = model.units.emplace_back(read_unit(entry, model.map)).position;
    if (!source.has_errors() && (model.map.is_wall(at) || !occupied.insert(at).second)) {
      entry.report(
          {.code = "bad-position",
           .message = "this unit stands at " + std::to_string(at.x) + "," + std::to_string(at.y) +
                      (model.map.is_wall(at) ? ", which is a wall" : ", as another does")});
    }
  }
  if (model.units.empty() && !source.has_errors()) {
    json["units"].report(no_units());
  }
  std::ranges::sort(model.units, {}, &cave::Unit::position);
  return model;
}

std::string read_type(const JsonCursor& json) {
  const auto name = json.string();
  if (!name) {
    return {};
  }
  std::string type = type_named(*name);
  type.erase(type.find_last_not_of(' ') + 1).erase(0, type.find_first_not_of(' '));
  if (printable(*name) != *name) {
    json.report({.code = "bad-type", .message = "a damage type cannot hold a control character"});
  } else if (has_undecodable_byte(*name)) {
    json.report({.code = "bad-type",
                 .message = "a byte of " + cited(*name) + " could not be decoded",
                 .suggestion = "save the file as UTF-8"});
  } else if (auto fault = fault_in_type(type)) {
    json.report(std::move(*fault));
  } else if (!matches_whole<rules::word>(type)) {
    json.report(
        {.severity = Severity::warning,
         .code = "bad-type",
         .message = cited(*name) + " is not one word, so it is not the same type as any that is"});
  }
  return type;
}

Types read_types(const JsonCursor& group, std::string_view key) {
  Types types;
  if (!group.takes_default(key)) {
    std::ranges::transform(group[key].elements(), std::back_inserter(types), read_type);
  }
  return types;
}

armies::Group read_group(JsonCursor json, int default_number) {
  json.allow_keys({"number", "units", "hit_points", "weak_to", "immune_to", "damage", "damage_type",
                   "initiative"});
  armies::Group group = {json.takes_default("number")
                             ? default_number
                             : static_cast<int>(json["number"].number(group_number)),
                         json["units"].number(group_units),
                         json["hit_points"].number(group_hit_points),
                         read_types(json, "weak_to"),
                         read_types(json, "immune_to"),
                         json["damage"].number(group_damage),
                         read_type(json["damage_type"]),
                         json["initiative"].number(group_initiative)};
  for (const std::size_t index : contradictions(group.weak_to, group.immune_to)) {
    json["immune_to"].element(index).report(weak_and_immune(group.immune_to[index]));
  }
  return group;
}

/// In the order written.
std::vector<armies::Group> read_army(const JsonCursor& json, armies::Side side, ArmiesSize& size,
                                     const Source& source) {
  std::vector<armies::Group> army;
  std::set<int> numbers;
  for (const JsonCursor& entry : json.elements()) {
    armies::Group group = read_group(entry, static_cast<int>(army.size()) + 1);
    if (!numbers.insert(group.number).second && !source.has_errors()) {
      (entry.has("number") ? entry["number"] : entry)
          .report({.code = "group-number",
                   .message =
                       "another group of this army has the number " + std::to_string(group.number),
                   .suggestion = "give every group a number of its own, or leave them all out"});
    }
    if (auto limit = size.add(side, group)) {
      entry.abandon(std::move(*limit));
    }
    army.push_back(std::move(group));
  }
  return army;
}

JsonCursor army_in(const JsonCursor& json, armies::Side side) {
  return json[side == armies::Side::immune_system ? "immune_system" : "infection"];
}

JsonCursor cursor_at(const JsonCursor& json, const GroupPlace& place) {
  const JsonCursor group = army_in(json, place.side).element(place.group);
  switch (place.part) {
    case GroupPart::weakness:
      return group["weak_to"].element(place.item);
    case GroupPart::immunity:
      return group["immune_to"].element(place.item);
    case GroupPart::damage_type:
      return group["damage_type"];
    case GroupPart::initiative:
      break;
  }
  return group["initiative"];
}

armies::Model read_armies_json(JsonCursor json, const Source& source) {
  json.allow_keys({"$schema", "format_version", "battle", "rounds", "immune_system", "infection"});
  armies::Model model;
  model.rounds = json.has("rounds") ? json["rounds"].number(armies_rounds) : 0;
  ArmiesSize size;
  for (const armies::Side side : both_armies) {
    model.army(side) = read_army(army_in(json, side), side, size, source);
  }
  if (source.has_errors()) {
    return model;
  }
  if (model.immune_system.empty() && model.infection.empty()) {
    json.report({.code = "missing-army", .message = "both armies are empty"});
  }
  for (Suspicion& suspicion : suspicions_of_model(model)) {
    cursor_at(json, suspicion.place).report(std::move(suspicion.diagnostic));
  }
  for (const armies::Side side : both_armies) {
    std::ranges::sort(model.army(side), {}, &armies::Group::number);
  }
  return model;
}

}  // namespace

Puzzle read_json(Span body, Source& source) {
  const nlohmann::json document = parse_json(body, source);
  JsonCursor root(&document, "$", source);
  if (!document.is_object()) {
    root.allow_keys({});
    throw Abandoned();
  }
  // A line of `trace --json` holds a state among other things.
  JsonCursor json = root.has("state") && !root.has("format_version") ? root["state"] : root;
  const JsonCursor version = json["format_version"];
  if (version.number({"the format version", 1, std::numeric_limits<std::int64_t>::max()}) >
      format_version) {
    version.abandon({.code = "format-version",
                     .message = "this format version is newer than " +
                                std::to_string(format_version) + ", the latest that is known",
                     .suggestion = "use a later release of skirmish"});
  }
  const auto battle = json["battle"].choice({"cave", "armies"});
  if (!battle) {
    if (!source.has_errors()) {
      json.allow_keys({});
    }
    throw Abandoned();
  }
  return *battle == 0 ? Puzzle(read_cave_json(json, source))
                      : Puzzle(read_armies_json(json, source));
}

}  // namespace skirmish::grammar
