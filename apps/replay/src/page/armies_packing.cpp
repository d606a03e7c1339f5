#include <algorithm>

#include "page/packing.hpp"
#include "replay/gauges.hpp"
#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "skirmish/diagnostic.hpp"
#include "skirmish/internal/text.hpp"

namespace skirmish::app::page {
namespace {

/// The page numbers all groups in one run, the immune system's first.
std::size_t slot_of(armies::GroupId group, const armies::Model& first) {
  const std::vector<armies::Group>& army = first.army(group.side);
  const auto place = static_cast<std::size_t>(
      std::ranges::find(army, group.number, &armies::Group::number) - army.begin());
  return group.side == armies::Side::infection ? first.immune_system.size() + place : place;
}

std::string names_of(const std::vector<std::string>& types) {
  return joined(
      each_as_text(types, [](const std::string& type) { return grammar::printable(type); }), ", ");
}

Json pack_group(const armies::Group& group, armies::Side side) {
  // A damage can be too large for a JavaScript number.
  return Json::array({static_cast<int>(side), group.number, group.hit_points,
                      std::to_string(group.damage), grammar::printable(group.damage_type),
                      group.initiative, names_of(group.weak_to), names_of(group.immune_to)});
}

Json pack_choice(const armies::Choice& choice, const armies::Model& first, const armies::Model& now,
                 Pool& pool) {
  const armies::Reasons& reasons = choice.reasons.value();
  const armies::Group& group = *std::ranges::find(now.army(choice.attacker.side),
                                                  choice.attacker.number, &armies::Group::number);
  const armies::Power power = armies::Power{group.units} * group.damage;
  const Json candidates = array_of(reasons.candidates, [&](const armies::Candidate& each) {
    return pool.intern(
        Json::array({slot_of(each.group, first), static_cast<int>(each.status), each.multiplier}));
  });
  return Json::array({slot_of(choice.attacker, first),
                      choice.target ? Json(slot_of(*choice.target, first)) : Json(-1),
                      reasons.decider ? static_cast<int>(*reasons.decider) : -1,
                      power > 0 ? static_cast<int>(choice.effective_power / power) : 1,
                      pool.intern(candidates), pack_overruled(choice.overruled, pool)});
}

}  // namespace

Json pack_field(const armies::Model& model) {
  Json groups = Json::array();
  for (const armies::Side side : armies::Game::sides) {
    for (const armies::Group& group : model.army(side)) {
      groups.push_back(pack_group(group, side));
    }
  }
  return groups;
}

Json pack_states(std::span<const armies::State> states, const Scenario<armies::Game>& battle) {
  const armies::Model first = model_of(start(battle.model, battle.rules));
  return array_of(states, [&](const armies::State& state) {
    const armies::Model now = model_of(state);
    Json json = Json::array();
    for (const armies::Side side : armies::Game::sides) {
      for (const std::int64_t units : units_by_group(first, now, side)) {
        json.push_back(units);
      }
    }
    return json;
  });
}

bool has_room_for_reasons(const armies::Model& model) {
  constexpr std::size_t most_groups = 100;
  return model.immune_system.size() + model.infection.size() <= most_groups;
}

Json pack_round(const Round<armies::Game>& round, const armies::Model& first, Pool& pool) {
  const armies::Model now = model_of(round.before);
  Json choices = Json::array();
  Json attacks = Json::array();
  Json kills = Json::array();
  std::map<armies::GroupId, std::int64_t> dead;
  for (const armies::Event& event : round.events) {
    if (const auto* choice = std::get_if<armies::Choice>(&event)) {
      choices.push_back(pool.intern(pack_choice(*choice, first, now, pool)));
    } else if (const auto* attack = std::get_if<armies::Attack>(&event)) {
      const armies::Group& group = *std::ranges::find(
          now.army(attack->attacker.side), attack->attacker.number, &armies::Group::number);
      const std::int64_t ghosts = attack->attacking_units - (group.units - dead[attack->attacker]);
      attacks.push_back(pool.intern(
          Json::array({slot_of(attack->attacker, first), slot_of(attack->defender, first),
                       attack->multiplier, ghosts, pack_overruled(attack->overruled, pool)})));
      kills.push_back(attack->kills);
      dead[attack->defender] += attack->kills;
    }
  }
  return Json::array({pool.intern(choices), pool.intern(attacks), pool.intern(kills)});
}

}  // namespace skirmish::app::page
