#include <functional>

#include "page/packing.hpp"
#include "report/json_writing.hpp"

namespace skirmish::app::page {
namespace {

/// Six squares to a character, the first in the lowest bit, counted from '?'.
std::string pack_walls(const cave::Map& map) {
  constexpr std::size_t bits = 6;
  std::string text((map.squares.size() + bits - 1) / bits, '?');
  for (std::size_t index = 0; index < map.squares.size(); ++index) {
    if (map.squares[index] == cave::Terrain::wall) {
      text[index / bits] =
          static_cast<char>(text[index / bits] + static_cast<int>(1U << (index % bits)));
    }
  }
  return text;
}

Json pack_reasons(const cave::Reasons& reasons, const cave::Map& map, Pool& pool) {
  const auto squares = [&](const auto& list, auto position_of) {
    return pool.intern(array_of(
        list, [&](const auto& each) { return map.index_of(std::invoke(position_of, each)); }));
  };
  const auto steps = [&](const std::vector<cave::Distance>& list) {
    return pool.intern(array_of(list, [](const cave::Distance& each) { return each.steps; }));
  };
  return Json::array(
      {squares(reasons.in_range, std::identity{}), squares(reasons.reachable, &cave::Distance::to),
       steps(reasons.reachable), squares(reasons.nearest, &cave::Distance::to),
       squares(reasons.chosen, std::identity{}), squares(reasons.first_steps, &cave::Distance::to),
       steps(reasons.first_steps), squares(reasons.best_steps, std::identity{}),
       squares(reasons.adjacent, &cave::Unit::position),
       squares(reasons.weakest, std::identity{})});
}

Json pack_turn(const cave::Turn& turn, const cave::Map& map, Pool& pool) {
  const std::size_t action = pool.intern(Json::array(
      {static_cast<int>(turn.unit.side), map.index_of(turn.unit.position), map.index_of(turn.to),
       static_cast<int>(turn.movement), pool.intern(pack_reasons(turn.reasons.value(), map, pool)),
       pack_overruled(turn.overruled, pool)}));
  Json json = Json::array({action});
  if (const auto& blow = turn.blow) {
    json.push_back(map.index_of(blow->victim.position));
    json.push_back(blow->victim.hit_points);
    json.push_back(blow->hit_points_left);
    json.push_back(blow->fatal ? 1 : 0);
  }
  return json;
}

/// Nothing for a battle that is too large or too long for a unit to be followed through it.
std::vector<std::vector<cave::Position>> starts_if_followed(const Scenario<cave::Game>& battle,
                                                            std::span<const cave::State> states) {
  if (!has_room_for_reasons(battle.model)) {
    return {};
  }
  try {
    return starting_squares(battle, states);
  } catch (const LimitReached&) {
    return {};
  }
}

}  // namespace

Json pack_field(const cave::Model& model) {
  return {
      {"width", model.map.width}, {"height", model.map.height}, {"walls", pack_walls(model.map)}};
}

Json pack_states(std::span<const cave::State> states, const Scenario<cave::Game>& battle) {
  const auto starts = starts_if_followed(battle, states);
  Json json = Json::array();
  for (const cave::State& state : states) {
    Json units = Json::array();
    for (const cave::Unit& unit : state.units) {
      const cave::Position identity =
          starts.empty() ? unit.position : starts[json.size()][units.size()];
      units.push_back(Json::array({static_cast<int>(unit.side), state.map->index_of(unit.position),
                                   unit.hit_points, state.map->index_of(identity)}));
    }
    json.push_back(units);
  }
  return json;
}

bool has_room_for_reasons(const cave::Model& model) {
  constexpr std::size_t most_units = 300;
  constexpr std::size_t most_squares = 20'000;
  return model.units.size() <= most_units && model.map.squares.size() <= most_squares;
}

Json pack_round(const Round<cave::Game>& round, const cave::Model& first, Pool& pool) {
  return array_of(round.events,
                  [&](const cave::Turn& turn) { return pack_turn(turn, first.map, pool); });
}

}  // namespace skirmish::app::page
