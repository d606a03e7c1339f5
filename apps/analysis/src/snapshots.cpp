#include "skirmish/internal/snapshots.hpp"

#include <algorithm>

namespace skirmish::app {
namespace {

using grammar::ArmiesSnapshot;
using grammar::CaveSnapshot;
using grammar::LoggedUnit;

/// Pairs each logged thing off with a true one that it fits, and leaves in both lists those that
/// remain.
template <class T, class Fits>
void pair_off(std::vector<T>& logged, std::vector<T>& truth, const Fits& fits) {
  std::erase_if(logged, [&](const T& one) {
    const auto other = std::ranges::find_if(truth, [&](const T& each) { return fits(one, each); });
    const bool found = other != truth.end();
    if (found) {
      truth.erase(other);
    }
    return found;
  });
}

double total(const CaveSnapshot& snapshot) {
  double sum = 0;
  for (const LoggedUnit& unit : snapshot.units) {
    sum += static_cast<double>(unit.hit_points.value_or(0));
  }
  return sum;
}

double total(const ArmiesSnapshot& snapshot) {
  double sum = 0;
  for (const grammar::LoggedGroup& group : snapshot.groups) {
    sum += static_cast<double>(group.units);
  }
  return sum;
}

}  // namespace

CaveSnapshot snapshot_of(const Round<cave::Game>& round, const cave::Model& /*first*/) {
  CaveSnapshot snapshot;
  for (const cave::Unit& unit : round.before.units) {
    snapshot.units.push_back({unit.side, unit.position, unit.hit_points});
  }
  return snapshot;
}

ArmiesSnapshot snapshot_of(const Round<armies::Game>& round, const armies::Model& first) {
  ArmiesSnapshot snapshot;
  auto units = round.before.units.begin();
  for (const armies::Side side : armies::Game::sides) {
    for (const armies::Group& group : first.army(side)) {
      if (const std::int64_t left = *units++; left > 0) {
        snapshot.groups.push_back({side, group.number, left});
      }
    }
  }
  for (const armies::Event& event : round.events) {
    if (const auto* attack = std::get_if<armies::Attack>(&event)) {
      snapshot.attacks.push_back(
          {attack->attacker.side, attack->attacker.number, attack->defender.number, attack->kills});
    }
  }
  return snapshot;
}

UnitsApart units_apart(const CaveSnapshot& logged, const CaveSnapshot& truth) {
  std::vector<LoggedUnit> misplaced = logged.units;
  std::vector<LoggedUnit> missing = truth.units;
  pair_off(misplaced, missing, [](const LoggedUnit& one, const LoggedUnit& other) {
    return one.position == other.position && one.side == other.side;
  });
  if (misplaced.empty() && missing.empty()) {
    misplaced = logged.units;
    missing = truth.units;
    pair_off(misplaced, missing, [](const LoggedUnit& one, const LoggedUnit& other) {
      return one.hit_points
                 ? one.position.y == other.position.y && one.hit_points == other.hit_points &&
                       (one.side == other.side || !one.side_is_known)
                 : one.position == other.position;
    });
  }
  UnitsApart apart = {std::vector<cave::Position>(misplaced.size()),
                      std::vector<cave::Position>(missing.size())};
  std::ranges::transform(misplaced, apart.logged.begin(), &LoggedUnit::position);
  std::ranges::transform(missing, apart.truth.begin(), &LoggedUnit::position);
  return apart;
}

std::size_t groups_apart(const ArmiesSnapshot& logged, const ArmiesSnapshot& truth) {
  std::vector<grammar::LoggedGroup> extra = logged.groups;
  std::vector<grammar::LoggedGroup> missing = truth.groups;
  std::erase_if(extra, [](const auto& group) { return group.units == 0; });
  pair_off(extra, missing, [](const auto& one, const auto& other) {
    return one.side == other.side && one.units == other.units &&
           (!one.number || one.number == other.number);
  });
  return logged.groups.empty() ? 0 : extra.size() + missing.size();
}

std::size_t attacks_apart(const ArmiesSnapshot& logged, const ArmiesSnapshot& truth) {
  std::vector<grammar::LoggedAttack> extra = logged.attacks;
  std::vector<grammar::LoggedAttack> missing = truth.attacks;
  // Solvers differ in whether they log a blow that kills nobody, and in whether they cap its kills.
  const auto wipes_out = [&](const grammar::LoggedAttack& attack) {
    return std::ranges::find(truth.groups, grammar::LoggedGroup{enemy_of(attack.side),
                                                                attack.defender, attack.kills}) !=
           truth.groups.end();
  };
  pair_off(extra, missing, [&](const auto& one, const auto& other) {
    return one.side == other.side && one.attacker == other.attacker &&
           one.defender == other.defender &&
           (one.kills == other.kills || (one.kills > other.kills && wipes_out(other)));
  });
  const auto kills = [](const auto& attack) { return attack.kills > 0; };
  return logged.attacks.empty() ? 0
                                : static_cast<std::size_t>(std::ranges::count_if(extra, kills) +
                                                           std::ranges::count_if(missing, kills));
}

std::size_t distance(const CaveSnapshot& logged, const CaveSnapshot& truth) {
  const UnitsApart apart = units_apart(logged, truth);
  return apart.logged.size() + apart.truth.size();
}

std::size_t distance(const ArmiesSnapshot& logged, const ArmiesSnapshot& truth) {
  return groups_apart(logged, truth) + attacks_apart(logged, truth);
}

bool has_numbers(const CaveSnapshot& snapshot) {
  return std::ranges::any_of(snapshot.units,
                             [](const LoggedUnit& unit) { return unit.hit_points.has_value(); });
}

bool has_numbers(const ArmiesSnapshot& snapshot) { return !snapshot.groups.empty(); }

bool has_recovered(const CaveSnapshot& earlier, const CaveSnapshot& later) {
  const bool is_complete = std::ranges::all_of(
      earlier.units, [](const LoggedUnit& unit) { return unit.hit_points.has_value(); });
  return later.units.size() > earlier.units.size() ||
         (is_complete && total(later) > total(earlier));
}

bool has_recovered(const ArmiesSnapshot& earlier, const ArmiesSnapshot& later) {
  return has_numbers(earlier) && total(later) > total(earlier);
}

}  // namespace skirmish::app
