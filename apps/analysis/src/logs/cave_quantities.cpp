#include <algorithm>
#include <array>
#include <optional>

#include "logs/quantities.hpp"

namespace skirmish::logs {
namespace {

using cave::Turn;
using cave::Unit;
using CaveRound = RoundView<cave::Game>;
using CaveTable = QuantityTable<cave::Game>;

struct UnitMeasure {
  std::string_view name;
  NumberKind kind;
  std::int64_t (*of)(const Unit&, const cave::Map&);
};

// clang-format off
constexpr UnitMeasure unit_square = {"square", NumberKind::square, [](const Unit& unit, const cave::Map& map) { return static_cast<std::int64_t>(map.index_of(unit.position)); }};
constexpr UnitMeasure unit_health = {"hit points", NumberKind::amount, [](const Unit& unit, const cave::Map& /*map*/) -> std::int64_t { return unit.hit_points; }};
constexpr UnitMeasure unit_column = {"column", NumberKind::coordinate, [](const Unit& unit, const cave::Map& /*map*/) -> std::int64_t { return unit.position.x; }};
constexpr UnitMeasure unit_row = {"row", NumberKind::coordinate, [](const Unit& unit, const cave::Map& /*map*/) -> std::int64_t { return unit.position.y; }};
constexpr UnitMeasure unit_count = {"count", NumberKind::count, [](const Unit& /*unit*/, const cave::Map& /*map*/) -> std::int64_t { return 1; }};
// clang-format on

BattleNumber number_of(const Unit& unit, const UnitMeasure& measure, const cave::Map& map) {
  return {measure.of(unit, map),
          static_cast<std::uint8_t>(unit.side),
          map.index_of(unit.position),
          {unit.position.x, unit.position.y}};
}

/// Shows the living after each move and each death, and if asked after each other blow too.
template <class Show>
void replay_turns(const CaveRound& round, bool shows_blows, const Show& show) {
  std::vector<Unit> units = round.before.units;
  const auto unit_at = [&](cave::Position at) {
    return std::ranges::find(units, at, &Unit::position);
  };
  for (const Turn& turn : round.events) {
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
      if (turn.blow->fatal || shows_blows) {
        show(units);
      }
    }
  }
}

void add_state(CaveTable& table, std::string name, UnitMeasure measure, Sum sum,
               Frequency frequency) {
  Quantity quantity = {std::move(name), frequency, measure.kind, sum != Sum::both_sides};
  quantity.belongs_to_units = sum == Sum::none && quantity.is_unmistakable();
  table.add(std::move(quantity), [=](const CaveRound& round, Batches& batches) {
    const auto show = [&](const std::vector<Unit>& units) {
      for (const Unit& unit : units) {
        batches.numbers.push_back(number_of(unit, measure, round.model.map));
      }
      batches.end_batch(sum);
    };
    if (frequency == Frequency::turn && round.events.size() <= most_turns_followed) {
      replay_turns(round, /*shows_blows=*/measure.kind == NumberKind::amount, show);
    }
    show(round.after.units);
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

void add_turns(CaveTable& table) {
  for (const Role& role : roles) {
    for (const UnitMeasure& measure : {unit_health, unit_column, unit_row}) {
      if (role.is_rare && measure.kind == NumberKind::amount) {
        continue;
      }
      table.add({"the " + std::string(measure.name) + " of " + std::string(role.name),
                 Frequency::event, measure.kind},
                [=](const CaveRound& round, Batches& batches) {
                  for (const Turn& turn : round.events) {
                    if (const std::optional<Unit> unit = role.in(turn)) {
                      batches.add_alone(number_of(*unit, measure, round.model.map));
                    }
                  }
                });
    }
  }
  table.add({"the round of a death", Frequency::event, NumberKind::round},
            [](const CaveRound& round, Batches& batches) {
              for (const Turn& turn : round.events) {
                if (const std::optional<Unit> unit = killed_in(turn)) {
                  batches.add_alone({round.before.rounds, static_cast<std::uint8_t>(unit->side)});
                }
              }
            });
}

void add_score(CaveTable& table) {
  table.add({"the number of rounds", Frequency::end, NumberKind::round, false},
            [](const CaveRound& round, Batches& batches) {
              batches.add_alone({outcome(round.after, round.rules).rounds});
            });
  table.add({"the outcome", Frequency::end, NumberKind::amount, false},
            [](const CaveRound& round, Batches& batches) {
              batches.add_alone({outcome(round.after, round.rules).answer.value_or(0)});
            });
}

CaveTable cave_table() {
  CaveTable table;
  for (const Frequency frequency : {Frequency::end, Frequency::round, Frequency::turn}) {
    add_state(table, "the units' squares", unit_square, Sum::none, frequency);
    add_state(table, "each unit's hit points", unit_health, Sum::none, frequency);
    add_state(table, "each unit's column", unit_column, Sum::none, frequency);
    add_state(table, "each unit's row", unit_row, Sum::none, frequency);
    add_state(table, "the total of hit points", unit_health, Sum::both_sides, frequency);
    add_state(table, "each side's hit points", unit_health, Sum::each_side, frequency);
    add_state(table, "the number of units", unit_count, Sum::both_sides, frequency);
    add_state(table, "each side's number of units", unit_count, Sum::each_side, frequency);
  }
  add_turns(table);
  add_score(table);
  return table;
}

}  // namespace

template <>
const QuantityTable<cave::Game>& quantity_table() {
  static const CaveTable made = cave_table();
  return made;
}

}  // namespace skirmish::logs
