#include "report/events.hpp"

#include <array>

#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

Json json_of(const cave::Unit& unit) {
  return Json::object({{"side", key_of(unit.side)},
                       {"x", unit.position.x},
                       {"y", unit.position.y},
                       {"hit_points", unit.hit_points}});
}

Json json_of(armies::Power power) { return numeral(formatted("{}", power)); }

Json json_of(armies::GroupId group) {
  return Json::object({{"army", key_of(group.side)}, {"number", group.number}});
}

}  // namespace

std::string describe(const cave::Event& turn) {
  std::vector<std::string> deeds;
  if (turn.movement == cave::Movement::moved) {
    deeds.push_back("moves to " + text_of(turn.to));
  }
  if (const auto& blow = turn.blow) {
    deeds.push_back(formatted("{} the {} ({} -> {})", blow->fatal ? "kills" : "attacks",
                              text_of(blow->victim), blow->victim.hit_points,
                              blow->hit_points_left));
  }
  if (deeds.empty()) {
    deeds.emplace_back(turn.movement == cave::Movement::no_enemy ? "finds no enemy left" : "stays");
  }
  return formatted("The {}{} {}", turn.movement == cave::Movement::dead ? "dead " : "",
                   text_of(turn.unit), listed(deeds));
}

std::string describe(const armies::Event& event) {
  if (const auto* choice = std::get_if<armies::Choice>(&event)) {
    return formatted("{} (effective power {}) chooses {}", text_of(choice->attacker),
                     choice->effective_power,
                     choice->target ? text_of(*choice->target) : "no target");
  }
  const auto& attack = std::get<armies::Attack>(event);
  return formatted("{} deals {} damage to {}, killing {} of {}", text_of(attack.attacker),
                   attack.damage, text_of(attack.defender), attack.kills, attack.defending_units);
}

Json to_json(const cave::Event& turn) {
  constexpr std::array<std::string_view, 7> movements = {
      "moved", "engaged", "none_in_range", "unreachable", "no_enemy", "dead", "overruled"};
  const auto& blow = turn.blow;
  return Json::object({{"type", "turn"},
                       {"unit", json_of(turn.unit)},
                       {"movement", movements.at(static_cast<std::size_t>(turn.movement))},
                       {"to", Json::object({{"x", turn.to.x}, {"y", turn.to.y}})},
                       {"attack", blow ? Json::object({{"victim", json_of(blow->victim)},
                                                       {"hit_points_left", blow->hit_points_left},
                                                       {"fatal", blow->fatal}})
                                       : Json()}});
}

Json to_json(const armies::Event& event) {
  if (const auto* choice = std::get_if<armies::Choice>(&event)) {
    return Json::object({{"type", "choice"},
                         {"attacker", json_of(choice->attacker)},
                         {"effective_power", json_of(choice->effective_power)},
                         {"target", choice->target ? json_of(*choice->target) : Json()}});
  }
  const auto& attack = std::get<armies::Attack>(event);
  return Json::object({{"type", "attack"},
                       {"attacker", json_of(attack.attacker)},
                       {"defender", json_of(attack.defender)},
                       {"damage", json_of(attack.damage)},
                       {"kills", attack.kills}});
}

}  // namespace skirmish::app
