#include <algorithm>
#include <array>
#include <optional>

#include "log/quantities.hpp"

namespace skirmish::logs {
namespace {

using armies::Attack;
using armies::Candidate;
using armies::Choice;
using armies::Group;
using armies::GroupId;
using armies::Side;
using ArmiesPassage = Passage<armies::Game>;
using ArmiesCatalogue = Catalogue<armies::Game>;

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

Fact fact_about(GroupId group, GroupId target, const ArmiesPassage& passage, armies::Power value) {
  return {narrowed(value),
          static_cast<std::uint8_t>(group.side),
          slot_of(group, passage.model),
          {group.number, target.number}};
}

/// Hands each event of one kind to `tell`.
template <class Event, class Tell>
void for_each_event(const ArmiesPassage& passage, const Tell& tell) {
  for (const armies::Event& event : passage.events) {
    if (const auto* wanted = std::get_if<Event>(&event)) {
      tell(*wanted);
    }
  }
}

void add_counts(ArmiesCatalogue& catalogue, std::string name, Nature nature, Sum sum,
                Cadence cadence) {
  catalogue.add(
      {std::move(name), cadence, nature, sum != Sum::both_sides},
      [=](const ArmiesPassage& passage, Facts& facts) {
        const auto show = [&](const std::vector<std::int64_t>& units) {
          for (std::size_t slot = 0; slot < units.size(); ++slot) {
            const bool is_foe = slot >= passage.model.immune_system.size();
            facts.all.push_back(
                {nature == Nature::tally ? std::min<std::int64_t>(units[slot], 1) : units[slot],
                 static_cast<std::uint8_t>(is_foe), slot});
          }
          end_batch(facts, sum);
        };
        if (cadence == Cadence::turn && passage.events.size() <= most_turns_followed) {
          std::vector<std::int64_t> units = passage.before.units;
          for_each_event<Attack>(passage, [&](const Attack& attack) {
            units[slot_of(attack.defender, passage.model)] -= attack.kills;
            show(units);
          });
        }
        show(passage.after.units);
      });
}

void add_effective_powers(ArmiesCatalogue& catalogue) {
  catalogue.add(
      {"each group's effective power as a round begins", Cadence::event},
      [](const ArmiesPassage& passage, Facts& facts) {
        for_each_event<Choice>(passage, [&](const Choice& choice) {
          facts.all.push_back(fact_about(choice.attacker, {}, passage, choice.effective_power));
        });
        facts.end_batch();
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
  Nature nature;
  std::int64_t (*of)(std::size_t slot, const Group&);
};

// clang-format off
constexpr auto group_names = std::to_array<GroupName>({
    {"number", Nature::ordinal, [](std::size_t /*slot*/, const Group& group) -> std::int64_t { return group.number - 1; }},
    {"overall number", Nature::ordinal, [](std::size_t slot, const Group& /*group*/) { return static_cast<std::int64_t>(slot); }},
    {"initiative", Nature::label, [](std::size_t /*slot*/, const Group& group) { return group.initiative; }},
    {"hit points", Nature::label, [](std::size_t /*slot*/, const Group& group) { return group.hit_points; }},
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
void add_attacks(ArmiesCatalogue& catalogue, std::string name, Nature nature,
                 bool (*is_logged)(const Attack&), Measure measure) {
  catalogue.add(
      {std::move(name), Cadence::event, nature}, [=](const ArmiesPassage& passage, Facts& facts) {
        for_each_event<Attack>(passage, [&](const Attack& attack) {
          if (is_logged(attack)) {
            facts.add_alone(
                fact_about(attack.attacker, attack.defender, passage, measure(passage, attack)));
          }
        });
      });
}

void add_attacks(ArmiesCatalogue& catalogue) {
  const auto defender_by = [](const GroupName& name) {
    return [=](const ArmiesPassage& passage, const Attack& attack) {
      return name_of(attack.defender, name, passage.model);
    };
  };
  for (const auto& [is_logged, which] :
       {std::pair(&is_any, ""), std::pair(&kills_some, ", where units die")}) {
    for (const AttackMeasure& measure : attack_measures) {
      add_attacks(catalogue, std::string(measure.name) + which, Nature::amount, is_logged,
                  [=](const ArmiesPassage& /*passage*/, const Attack& attack) {
                    return measure.of(attack);
                  });
    }
    for (const GroupName& name : group_names) {
      add_attacks(catalogue, "the " + std::string(name.name) + " of the defender" + which,
                  name.nature, is_logged, defender_by(name));
    }
  }
  for (const GroupName& name : group_names) {
    add_attacks(catalogue, "the " + std::string(name.name) + " of a group that dies", name.nature,
                is_fatal, defender_by(name));
  }
  add_attacks(catalogue, "the units that an attack kills", Nature::label, is_any,
              [](const ArmiesPassage& /*passage*/, const Attack& attack) { return attack.kills; });
  catalogue.quantities.back().only_locates = true;
  add_attacks(
      catalogue, "the round of a death", Nature::round, is_fatal,
      [](const ArmiesPassage& passage, const Attack& /*attack*/) { return passage.before.rounds; });
  for (const Sum sum : {Sum::both_sides, Sum::each_side}) {
    catalogue.add(
        {"the units killed in a round", Cadence::event, Nature::amount, sum == Sum::each_side},
        [=](const ArmiesPassage& passage, Facts& facts) {
          for_each_event<Attack>(passage, [&](const Attack& attack) {
            facts.all.push_back({attack.kills, static_cast<std::uint8_t>(attack.attacker.side)});
          });
          end_batch(facts, sum);
        });
  }
}

/// The armies cannot take each other's targets, so a solver may let either choose first.
template <class Tell>
void for_each_choice(const ArmiesPassage& passage, std::optional<Side> first, const Tell& tell) {
  for (const bool is_early : {true, false}) {
    for_each_event<Choice>(passage, [&](const Choice& choice) {
      if ((choice.attacker.side == first) == is_early) {
        tell(choice);
      }
    });
  }
}

template <class Measure>
void add_choices(ArmiesCatalogue& catalogue, const Quantity& quantity, Measure measure) {
  for (const std::optional<Side> first : {std::optional<Side>(), std::optional(Side::infection),
                                          std::optional(Side::immune_system)}) {
    catalogue.add(quantity, [=](const ArmiesPassage& passage, Facts& facts) {
      for_each_choice(passage, first, [&](const Choice& choice) {
        if (choice.target) {
          facts.add_alone(
              fact_about(choice.attacker, *choice.target, passage, measure(passage, choice)));
        }
      });
    });
  }
}

/// What each group would deal to each enemy: in the puzzle's order, or in any within a round.
void add_prospects(ArmiesCatalogue& catalogue, bool also_taken, bool is_in_order) {
  catalogue.add({"the damage that a group would deal", Cadence::event, Nature::amount, !is_in_order,
                 Detail::reasons},
                [=](const ArmiesPassage& passage, Facts& facts) {
                  for_each_choice(passage, Side::infection, [&](const Choice& choice) {
                    for (const Candidate& candidate : choice.reasons.value().candidates) {
                      if (also_taken || candidate.status == Candidate::Status::free) {
                        facts.all.push_back(fact_about(choice.attacker, candidate.group, passage,
                                                       candidate.damage));
                      }
                      if (is_in_order) {
                        facts.end_batch();
                      }
                    }
                  });
                  facts.end_batch();
                });
}

void add_choices(ArmiesCatalogue& catalogue) {
  for (const GroupName& name : group_names) {
    add_choices(catalogue,
                {"the " + std::string(name.name) + " of the chosen target", Cadence::event,
                 name.nature, false},
                [=](const ArmiesPassage& passage, const Choice& choice) {
                  return name_of(*choice.target, name, passage.model);
                });
  }
  add_choices(catalogue, {"a chooser's effective power", Cadence::event, Nature::amount, false},
              [](const ArmiesPassage& /*passage*/, const Choice& choice) {
                return choice.effective_power;
              });
  add_choices(
      catalogue,
      {"the damage to the chosen target", Cadence::event, Nature::amount, false, Detail::reasons},
      [](const ArmiesPassage& /*passage*/, const Choice& choice) {
        const std::vector<Candidate>& all = choice.reasons.value().candidates;
        const auto chosen = std::ranges::find(all, *choice.target, &Candidate::group);
        return chosen == all.end() ? 0 : chosen->damage;
      });
  add_prospects(catalogue, /*also_taken=*/false, /*is_in_order=*/false);
  add_prospects(catalogue, /*also_taken=*/true, /*is_in_order=*/false);
  add_prospects(catalogue, /*also_taken=*/false, /*is_in_order=*/true);
  catalogue.quantities.back().only_locates = true;
}

ArmiesCatalogue armies_catalogue() {
  ArmiesCatalogue catalogue;
  for (const Cadence cadence : {Cadence::end, Cadence::round, Cadence::turn}) {
    add_counts(catalogue, "each group's units", Nature::amount, Sum::none, cadence);
    add_counts(catalogue, "the total of units", Nature::amount, Sum::both_sides, cadence);
    add_counts(catalogue, "each army's units", Nature::amount, Sum::each_side, cadence);
    add_counts(catalogue, "the number of groups", Nature::tally, Sum::both_sides, cadence);
    add_counts(catalogue, "each army's number of groups", Nature::tally, Sum::each_side, cadence);
  }
  add_attacks(catalogue);
  add_choices(catalogue);
  add_effective_powers(catalogue);
  catalogue.add({"the outcome", Cadence::end, Nature::amount, false},
                [](const ArmiesPassage& passage, Facts& facts) {
                  facts.add_alone({outcome(passage.after, passage.rules).answer.value_or(0)});
                });
  return catalogue;
}

}  // namespace

template <>
const Catalogue<armies::Game>& catalogue() {
  static const ArmiesCatalogue made = armies_catalogue();
  return made;
}

}  // namespace skirmish::logs
