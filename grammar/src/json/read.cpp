#include <algorithm>
#include <iterator>
#include <limits>
#include <set>
#include <utility>

#include "armies/muster.hpp"
#include "cave/checks.hpp"
#include "json/cursor.hpp"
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
    const std::string_view squares = row.string().value_or("");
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
    } else if (row.text() == "\"\"") {
      row.report({.code = "row-length", .message = "a row needs at least one square"});
    }
    std::ranges::transform(squares, std::back_inserter(map.squares), terrain_of);
  }
  return map;
}

cave::Unit read_unit(const JsonCursor& json, const cave::Map& map) {
  json.allow_keys({"side", "x", "y", "hit_points", "attack_power"});
  const auto small = [&](std::string_view key, const Quantity& quantity) {
    return static_cast<int>(json[key].number(quantity));
  };
  return {json["side"].choice({"elves", "goblins"}) == 0U ? cave::Side::elves : cave::Side::goblins,
          {small("x", {"x on this map", 0, map.width - 1}),
           small("y", {"y on this map", 0, map.height - 1})},
          small("hit_points", unit_hit_points),
          small("attack_power", unit_attack_power)};
}

cave::Model read_cave_json(const JsonCursor& json, const Source& source) {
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

std::string read_type(const JsonCursor& json, Source& source) {
  const std::string_view name = json.string().value_or("?");
  if (name.empty() || printable(name) != name) {
    json.report({.code = "bad-type",
                 .message = "a damage type needs a name, with no control character in it"});
    return "?";
  }
  std::string type = type_named(name, json.text(), source);
  type.erase(type.find_last_not_of(' ') + 1).erase(0, type.find_first_not_of(' '));
  if (!matches_whole<rules::word>(type)) {
    json.report(
        {.severity = type.empty() ? Severity::error : Severity::warning,
         .code = "bad-type",
         .message = cited(name) + " is not one word, so it is not the same type as any that is"});
  }
  return type;
}

/// A list that is left out is empty, unless an unknown key may be the list under another name.
std::vector<JsonCursor> list_of_types(const JsonCursor& group, std::string_view key,
                                      bool has_unknown_key) {
  return group.has(key) || has_unknown_key ? group[key].elements() : std::vector<JsonCursor>();
}

armies::Group read_group(const JsonCursor& json, GroupSpans& spans, Source& source) {
  const bool has_unknown_key =
      !json.allow_keys({"number", "units", "hit_points", "weak_to", "immune_to", "damage",
                        "damage_type", "initiative"});
  const auto types = [&](std::string_view key, std::vector<Span>& where) {
    Types names;
    for (const JsonCursor& type : list_of_types(json, key, has_unknown_key)) {
      names.push_back(read_type(type, source));
      where.push_back(type.text());
    }
    return names;
  };
  const JsonCursor initiative = json["initiative"];
  spans.initiative = initiative.text();
  armies::Group group = {static_cast<int>(json["number"].number(group_number)),
                         json["units"].number(group_units),
                         json["hit_points"].number(group_hit_points),
                         types("weak_to", spans.weak_to),
                         types("immune_to", spans.immune_to),
                         json["damage"].number(group_damage),
                         read_type(json["damage_type"], source),
                         initiative.number(group_initiative)};
  for (const std::size_t index : contradictions(group.weak_to, group.immune_to)) {
    json["immune_to"].elements().at(index).report(weak_and_immune(group.immune_to[index]));
  }
  return group;
}

void read_army(const JsonCursor& json, armies::Side side, Muster& muster, Source& source) {
  std::set<int> numbers;
  for (const JsonCursor& entry : json.elements()) {
    GroupSpans spans;
    armies::Group group = read_group(entry, spans, source);
    if (!numbers.insert(group.number).second && !source.has_errors()) {
      entry["number"].report(
          {.code = "group-number",
           .message = "another group of this army has the number " + std::to_string(group.number)});
    }
    muster.add(side, std::move(group), std::move(spans));
  }
}

armies::Model read_armies_json(const JsonCursor& json, Source& source) {
  json.allow_keys({"$schema", "format_version", "battle", "rounds", "immune_system", "infection"});
  const std::int64_t rounds = json.has("rounds") ? json["rounds"].number(armies_rounds) : 0;
  Muster muster(source);
  read_army(json["immune_system"], armies::Side::immune_system, muster, source);
  read_army(json["infection"], armies::Side::infection, muster, source);
  armies::Model model = muster.finish();
  model.rounds = rounds;
  if (model.immune_system.empty() && model.infection.empty() && !source.has_errors()) {
    json.report({.code = "missing-army", .message = "both armies are empty"});
  }
  return model;
}

}  // namespace

Puzzle read_json(Span body, Source& source) {
  const std::vector<JsonValue> tree = read_json_tree(body, source);
  const JsonCursor root(tree.data(), "$", source);
  if (tree.front().type != JsonValue::Type::object) {
    root.allow_keys({});
    throw Abandoned();
  }
  // A line of `trace --json` holds a state among other things.
  const JsonCursor json = root.has("state") && !root.has("format_version") ? root["state"] : root;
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
