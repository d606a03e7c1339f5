#include <algorithm>
#include <array>
#include <optional>

#include "log/quantities.hpp"

namespace skirmish::logs {
namespace {

using cave::Turn;
using cave::Unit;
using CavePassage = Passage<cave::Game>;
using CaveCatalogue = Catalogue<cave::Game>;

struct UnitMeasure {
  std::string_view name;
  Nature nature;
  std::int64_t (*of)(const Unit&, const cave::Map&);
};

// clang-format off
constexpr UnitMeasure unit_square = {"square", Nature::square, [](const Unit& unit, const cave::Map& map) { return static_cast<std::int64_t>(map.index_of(unit.position)); }};
constexpr UnitMeasure unit_health = {"hit points", Nature::amount, [](const Unit& unit, const cave::Map& /*map*/) -> std::int64_t { return unit.hit_points; }};
constexpr UnitMeasure unit_column = {"column", Nature::coordinate, [](const Unit& unit, const cave::Map& /*map*/) -> std::int64_t { return unit.position.x; }};
constexpr UnitMeasure unit_row = {"row", Nature::coordinate, [](const Unit& unit, const cave::Map& /*map*/) -> std::int64_t { return unit.position.y; }};
constexpr UnitMeasure unit_count = {"count", Nature::tally, [](const Unit& /*unit*/, const cave::Map& /*map*/) -> std::int64_t { return 1; }};
// clang-format on

Fact fact_of(const Unit& unit, const UnitMeasure& measure, const cave::Map& map) {
  return {measure.of(unit, map),
          static_cast<std::uint8_t>(unit.side),
          map.index_of(unit.position),
          {unit.position.x, unit.position.y}};
}

/// Shows the living after each move and each blow.
template <class Show>
void replay_turns(const CavePassage& passage, const Show& show) {
  std::vector<Unit> units = passage.before.units;
  const auto unit_at = [&](cave::Position at) {
    return std::ranges::find(units, at, &Unit::position);
  };
  for (const Turn& turn : passage.events) {
    if (const auto mover = unit_at(turn.unit.position);
        mover != units.end() && turn.to != turn.unit.position) {
      mover->position = turn.to;
      show(units);
    }
    if (const auto victim = turn.blow ? unit_at(turn.blow->victim.position) : units.end();
        victim != units.end()) {
      victim->hit_points = turn.blow->hit_points_left;
      if (turn.blow->fatal) {
        units.erase(victim);
      }
      show(units);
    }
  }
}

void add_state(CaveCatalogue& catalogue, std::string name, UnitMeasure measure, Sum sum,
               Cadence cadence) {
  Quantity quantity = {std::move(name), cadence, measure.nature, sum != Sum::both_sides};
  quantity.belongs_to_units = sum == Sum::none && quantity.is_unmistakable();
  catalogue.add(std::move(quantity), [=](const CavePassage& passage, Facts& facts) {
    const auto show = [&](const std::vector<Unit>& units) {
      for (const Unit& unit : units) {
        facts.all.push_back(fact_of(unit, measure, passage.model.map));
      }
      end_batch(facts, sum);
    };
    if (cadence == Cadence::turn && passage.events.size() <= most_turns_followed) {
      replay_turns(passage, show);
    }
    show(passage.after.units);
  });
}

struct Role {
  std::string_view name;
  std::optional<Unit> (*in)(const Turn&);
  bool is_rare = false;  ///< Then only its squares are looked for.
};

Unit moved(const Turn& turn) {
  return {turn.unit.side, turn.to, turn.unit.hit_points, turn.unit.attack_power};
}
Unit struck(const cave::Blow& blow) {
  return {blow.victim.side, blow.victim.position, blow.hit_points_left, blow.victim.attack_power};
}
std::optional<Unit> only_if(bool condition, const Unit& unit) {
  return condition ? std::optional(unit) : std::nullopt;
}
std::optional<Unit> killed_in(const Turn& turn) {
  return turn.blow ? only_if(turn.blow->fatal, turn.blow->victim) : std::nullopt;
}

// clang-format off
constexpr auto roles = std::to_array<Role>({
    {"a victim after the blow", [](const Turn& turn) { return turn.blow ? std::optional(struck(*turn.blow)) : std::nullopt; }},
    {"a victim that survives", [](const Turn& turn) { return turn.blow ? only_if(!turn.blow->fatal, struck(*turn.blow)) : std::nullopt; }},
    {"a victim before the blow", [](const Turn& turn) { return turn.blow ? std::optional(turn.blow->victim) : std::nullopt; }},
    {"an attacker", [](const Turn& turn) { return only_if(turn.blow.has_value(), moved(turn)); }},
    {"a unit after its step", [](const Turn& turn) { return only_if(turn.to != turn.unit.position, moved(turn)); }},
    {"a unit before its step", [](const Turn& turn) { return only_if(turn.to != turn.unit.position, turn.unit); }},
    {"a unit before its turn", [](const Turn& turn) { return std::optional(turn.unit); }},
    {"a unit after its turn", [](const Turn& turn) { return std::optional(moved(turn)); }},
    {"a unit that dies", killed_in, true},
    {"a unit that kills", [](const Turn& turn) { return only_if(killed_in(turn).has_value(), moved(turn)); }, true},
});
// clang-format on

void add_turns(CaveCatalogue& catalogue) {
  for (const Role& role : roles) {
    for (const UnitMeasure& measure : {unit_health, unit_column, unit_row}) {
      if (role.is_rare && measure.nature == Nature::amount) {
        continue;
      }
      catalogue.add({"the " + std::string(measure.name) + " of " + std::string(role.name),
                     Cadence::event, measure.nature},
                    [=](const CavePassage& passage, Facts& facts) {
                      for (const Turn& turn : passage.events) {
                        if (const std::optional<Unit> unit = role.in(turn)) {
                          facts.add_alone(fact_of(*unit, measure, passage.model.map));
                        }
                      }
                    });
    }
  }
  catalogue.add(
      {"the round of a death", Cadence::event, Nature::round},
      [](const CavePassage& passage, Facts& facts) {
        for (const Turn& turn : passage.events) {
          if (const std::optional<Unit> unit = killed_in(turn)) {
            facts.add_alone({passage.before.rounds, static_cast<std::uint8_t>(unit->side)});
          }
        }
      });
}

void add_score(CaveCatalogue& catalogue) {
  catalogue.add({"the number of rounds", Cadence::end, Nature::round, false},
                [](const CavePassage& passage, Facts& facts) {
                  facts.add_alone({outcome(passage.after, passage.rules).rounds});
                });
  catalogue.add({"the outcome", Cadence::end, Nature::amount, false},
                [](const CavePassage& passage, Facts& facts) {
                  facts.add_alone({outcome(passage.after, passage.rules).answer.value_or(0)});
                });
}

CaveCatalogue cave_catalogue() {
  CaveCatalogue catalogue;
  for (const Cadence cadence : {Cadence::end, Cadence::round, Cadence::turn}) {
    add_state(catalogue, "the units' squares", unit_square, Sum::none, cadence);
    add_state(catalogue, "each unit's hit points", unit_health, Sum::none, cadence);
    add_state(catalogue, "each unit's column", unit_column, Sum::none, cadence);
    add_state(catalogue, "each unit's row", unit_row, Sum::none, cadence);
    add_state(catalogue, "the total of hit points", unit_health, Sum::both_sides, cadence);
    add_state(catalogue, "each side's hit points", unit_health, Sum::each_side, cadence);
    add_state(catalogue, "the number of units", unit_count, Sum::both_sides, cadence);
    add_state(catalogue, "each side's number of units", unit_count, Sum::each_side, cadence);
  }
  add_turns(catalogue);
  add_score(catalogue);
  return catalogue;
}

}  // namespace

template <>
const Catalogue<cave::Game>& catalogue() {
  static const CaveCatalogue made = cave_catalogue();
  return made;
}

}  // namespace skirmish::logs
