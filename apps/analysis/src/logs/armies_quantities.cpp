#include <algorithm>
#include <array>
#include <optional>

#include "logs/quantities.hpp"

namespace skirmish::logs {
namespace {

using armies::Attack;
using armies::Candidate;
using armies::Choice;
using armies::Group;
using armies::GroupId;
using armies::Side;
using ArmiesRound = RoundView<armies::Game>;
using ArmiesTable = QuantityTable<armies::Game>;

/// A positive number with the low bits that a log's value keeps.
std::int64_t narrowed(armies::Power power) {
  return power > INT64_MAX ? static_cast<std::int64_t>(power & INT64_MAX)
                           : static_cast<std::int64_t>(power);
}

std::size_t slot_of(GroupId id, const armies::Model& model) {
  const std::vector<Group>& army = model.army(id.side);
  auto place = static_cast<std::size_t>(id.number - 1);
  if (place >= army.size() || army[place].number != id.number) {
    place =
        static_cast<std::size_t>(std::ranges::find(army, id.number, &Group::number) - army.begin());
  }
  return place + (id.side == Side::infection ? model.immune_system.size() : 0);
}

const Group& group_in(std::size_t slot, const armies::Model& model) {
  const std::size_t allies = model.immune_system.size();
  return slot < allies ? model.immune_system[slot] : model.infection.at(slot - allies);
}

BattleNumber number_about(GroupId group, GroupId target, const ArmiesRound& round,
                          armies::Power value) {
  return {narrowed(value),
          static_cast<std::uint8_t>(group.side),
          slot_of(group, round.model),
          {group.number, target.number}};
}

/// Hands each event of one kind to `visit`.
template <class Event, class Visit>
void for_each_event(const ArmiesRound& round, const Visit& visit) {
  for (const armies::Event& event : round.events) {
    if (const auto* wanted = std::get_if<Event>(&event)) {
      visit(*wanted);
    }
  }
}

void add_counts(ArmiesTable& table, std::string name, NumberKind kind, Sum sum,
                Frequency frequency) {
  table.add(
      {std::move(name), frequency, kind, sum != Sum::both_sides},
      [=](const ArmiesRound& round, Batches& batches) {
        const auto show = [&](const std::vector<std::int64_t>& units) {
          for (std::size_t slot = 0; slot < units.size(); ++slot) {
            const bool is_foe = slot >= round.model.immune_system.size();
            batches.numbers.push_back(
                {kind == NumberKind::count ? std::min<std::int64_t>(units[slot], 1) : units[slot],
                 static_cast<std::uint8_t>(is_foe), slot});
          }
          batches.end_batch(sum);
        };
        if (frequency == Frequency::turn && round.events.size() <= most_turns_followed) {
          std::vector<std::int64_t> units = round.before.units;
          for_each_event<Attack>(round, [&](const Attack& attack) {
            units[slot_of(attack.defender, round.model)] -= attack.kills;
            show(units);
          });
        }
        show(round.after.units);
      });
}

void add_effective_powers(ArmiesTable& table) {
  table.add({"each group's effective power as a round begins", Frequency::event},
            [](const ArmiesRound& round, Batches& batches) {
              for_each_event<Choice>(round, [&](const Choice& choice) {
                batches.numbers.push_back(
                    number_about(choice.attacker, {}, round, choice.effective_power));
              });
              batches.end_batch();
            });
}

/// Under wrong rules, a group that is gone may be attacked in every round.
bool is_fatal(const Attack& attack) {
  return attack.kills > 0 && attack.kills >= attack.defending_units;
}

struct AttackMeasure {
  std::string_view name;
  armies::Power (*of)(const Attack&);
};

// clang-format off
constexpr auto attack_measures = std::to_array<AttackMeasure>({
    {"the units that an attack kills", [](const Attack& attack) -> armies::Power { return attack.kills; }},
    {"the units that an attack could kill", [](const Attack& attack) { return attack.kills < attack.defending_units ? attack.kills : std::max<armies::Power>(attack.kills, attack.damage / attack.hit_points); }},
    {"the damage of an attack", [](const Attack& attack) { return attack.damage; }},
    {"a defender's units after the attack", [](const Attack& attack) -> armies::Power { return attack.defending_units - attack.kills; }},
    {"a defender's units before the attack", [](const Attack& attack) -> armies::Power { return attack.defending_units; }},
    {"an attacker's units", [](const Attack& attack) -> armies::Power { return attack.attacking_units; }},
    {"an attacker's effective power", [](const Attack& attack) { return armies::Power{attack.attacking_units} * attack.unit_damage; }},
});
// clang-format on

struct GroupName {
  std::string_view name;
  NumberKind kind;
  std::int64_t (*of)(std::size_t slot, const Group&);
};

// clang-format off
constexpr auto group_names = std::to_array<GroupName>({
    {"number", NumberKind::ordinal, [](std::size_t /*slot*/, const Group& group) -> std::int64_t { return group.number - 1; }},
    {"overall number", NumberKind::ordinal, [](std::size_t slot, const Group& /*group*/) { return static_cast<std::int64_t>(slot); }},
    {"initiative", NumberKind::label, [](std::size_t /*slot*/, const Group& group) { return group.initiative; }},
    {"hit points", NumberKind::label, [](std::size_t /*slot*/, const Group& group) { return group.hit_points; }},
});
// clang-format on

std::int64_t name_of(GroupId id, const GroupName& name, const armies::Model& model) {
  const std::size_t slot = slot_of(id, model);
  return name.of(slot, group_in(slot, model));
}

bool is_any(const Attack& /*attack*/) { return true; }
bool kills_some(const Attack& attack) { return attack.kills > 0; }

/// A number for each attack that `is_logged`.
template <class Measure>
void add_attacks(ArmiesTable& table, std::string name, NumberKind kind,
                 bool (*is_logged)(const Attack&), Measure measure) {
  table.add(
      {std::move(name), Frequency::event, kind}, [=](const ArmiesRound& round, Batches& batches) {
        for_each_event<Attack>(round, [&](const Attack& attack) {
          if (is_logged(attack)) {
            batches.add_alone(
                number_about(attack.attacker, attack.defender, round, measure(round, attack)));
          }
        });
      });
}

void add_attacks(ArmiesTable& table) {
  const auto defender_by = [](const GroupName& name) {
    return [=](const ArmiesRound& round, const Attack& attack) {
      return name_of(attack.defender, name, round.model);
    };
  };
  for (const auto& [is_logged, which] :
       {std::pair(&is_any, ""), std::pair(&kills_some, ", where units die")}) {
    for (const AttackMeasure& measure : attack_measures) {
      add_attacks(
          table, std::string(measure.name) + which, NumberKind::amount, is_logged,
          [=](const ArmiesRound& /*round*/, const Attack& attack) { return measure.of(attack); });
    }
    for (const GroupName& name : group_names) {
      add_attacks(table, "the " + std::string(name.name) + " of the defender" + which, name.kind,
                  is_logged, defender_by(name));
    }
  }
  for (const GroupName& name : group_names) {
    add_attacks(table, "the " + std::string(name.name) + " of a group that dies", name.kind,
                is_fatal, defender_by(name));
  }
  add_attacks(table, "the units that an attack kills", NumberKind::label, is_any,
              [](const ArmiesRound& /*round*/, const Attack& attack) { return attack.kills; });
  table.quantities.back().only_locates = true;
  add_attacks(
      table, "the round of a death", NumberKind::round, is_fatal,
      [](const ArmiesRound& round, const Attack& /*attack*/) { return round.before.rounds; });
  for (const Sum sum : {Sum::both_sides, Sum::each_side}) {
    table.add({"the units killed in a round", Frequency::event, NumberKind::amount,
               sum == Sum::each_side},
              [=](const ArmiesRound& round, Batches& batches) {
                for_each_event<Attack>(round, [&](const Attack& attack) {
                  batches.numbers.push_back(
                      {attack.kills, static_cast<std::uint8_t>(attack.attacker.side)});
                });
                batches.end_batch(sum);
              });
  }
}

/// The armies cannot take each other's targets, so a solver may let either choose first.
template <class Visit>
void for_each_choice(const ArmiesRound& round, std::optional<Side> first, const Visit& visit) {
  for (const bool is_early : {true, false}) {
    for_each_event<Choice>(round, [&](const Choice& choice) {
      if ((choice.attacker.side == first) == is_early) {
        visit(choice);
      }
    });
  }
}

template <class Measure>
void add_choices(ArmiesTable& table, const Quantity& quantity, Measure measure) {
  for (const std::optional<Side> first : {std::optional<Side>(), std::optional(Side::infection),
                                          std::optional(Side::immune_system)}) {
    table.add(quantity, [=](const ArmiesRound& round, Batches& batches) {
      for_each_choice(round, first, [&](const Choice& choice) {
        if (choice.target) {
          batches.add_alone(
              number_about(choice.attacker, *choice.target, round, measure(round, choice)));
        }
      });
    });
  }
}

/// What each group would deal to each enemy: in the puzzle's order, or in any within a round.
void add_would_deal(ArmiesTable& table, bool also_taken, bool is_in_order) {
  table.add({"the damage that a group would deal", Frequency::event, NumberKind::amount,
             !is_in_order, Detail::reasons},
            [=](const ArmiesRound& round, Batches& batches) {
              for_each_choice(round, Side::infection, [&](const Choice& choice) {
                for (const Candidate& candidate : choice.reasons.value().candidates) {
                  if (also_taken || candidate.status == Candidate::Status::free) {
                    batches.numbers.push_back(
                        number_about(choice.attacker, candidate.group, round, candidate.damage));
                  }
                  if (is_in_order) {
                    batches.end_batch();
                  }
                }
              });
              batches.end_batch();
            });
}

void add_choices(ArmiesTable& table) {
  for (const GroupName& name : group_names) {
    add_choices(table,
                {"the " + std::string(name.name) + " of the chosen target", Frequency::event,
                 name.kind, false},
                [=](const ArmiesRound& round, const Choice& choice) {
                  return name_of(*choice.target, name, round.model);
                });
  }
  add_choices(
      table, {"a chooser's effective power", Frequency::event, NumberKind::amount, false},
      [](const ArmiesRound& /*round*/, const Choice& choice) { return choice.effective_power; });
  add_choices(table,
              {"the damage to the chosen target", Frequency::event, NumberKind::amount, false,
               Detail::reasons},
              [](const ArmiesRound& /*round*/, const Choice& choice) {
                const std::vector<Candidate>& all = choice.reasons.value().candidates;
                const auto chosen = std::ranges::find(all, *choice.target, &Candidate::group);
                return chosen == all.end() ? 0 : chosen->damage;
              });
  add_would_deal(table, /*also_taken=*/false, /*is_in_order=*/false);
  add_would_deal(table, /*also_taken=*/true, /*is_in_order=*/false);
  add_would_deal(table, /*also_taken=*/false, /*is_in_order=*/true);
  table.quantities.back().only_locates = true;
}

ArmiesTable armies_table() {
  ArmiesTable table;
  for (const Frequency frequency : {Frequency::end, Frequency::round, Frequency::turn}) {
    add_counts(table, "each group's units", NumberKind::amount, Sum::none, frequency);
    add_counts(table, "the total of units", NumberKind::amount, Sum::both_sides, frequency);
    add_counts(table, "each army's units", NumberKind::amount, Sum::each_side, frequency);
    add_counts(table, "the number of groups", NumberKind::count, Sum::both_sides, frequency);
    add_counts(table, "each army's number of groups", NumberKind::count, Sum::each_side, frequency);
  }
  add_attacks(table);
  add_choices(table);
  add_effective_powers(table);
  table.add({"the outcome", Frequency::end, NumberKind::amount, false},
            [](const ArmiesRound& round, Batches& batches) {
              batches.add_alone({outcome(round.after, round.rules).answer.value_or(0)});
            });
  return table;
}

}  // namespace

template <>
const QuantityTable<armies::Game>& quantity_table() {
  static const ArmiesTable made = armies_table();
  return made;
}

}  // namespace skirmish::logs
