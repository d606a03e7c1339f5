// One fight of day 24, "Immune System Simulator 20XX", as the puzzle tells it. Our ruling on equal
// initiatives is that the group which is written first counts as the higher.

#include "armies/round.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

#include "armies/round_events.hpp"
#include "armies/state_edits.hpp"

namespace skirmish::armies {
namespace {

/// By attacker: the group that it has chosen.
using Targets = std::vector<std::optional<Slot>>;

std::int64_t initiative_of(const State& state, Slot group) {
  return state.roster->groups[group].initiative;
}

/// The living groups of both armies, by falling `key`.
template <class Key>
std::vector<Slot> living_groups_by(const State& state, const Key& key) {
  std::vector<Slot> groups;
  groups.reserve(state.units.size());
  for (Slot group = 0; group < state.units.size(); ++group) {
    if (state.units[group] > 0) {
      groups.push_back(group);
    }
  }
  std::ranges::stable_sort(groups, std::greater{}, key);
  return groups;
}

/// Of the enemy groups that are not yet taken and that it can damage, the best.
std::optional<Slot> target_of(const State& state, Slot attacker,
                              const std::vector<bool>& is_taken) {
  const Slots enemies = state.roster->army(enemy_of(state.roster->traits[attacker].side));
  std::optional<Slot> best;
  TargetRank best_rank;
  for (Slot enemy = enemies.first; enemy < enemies.last; ++enemy) {
    if (state.units[enemy] == 0 || is_taken[enemy] || damage_dealt(state, attacker, enemy) == 0) {
      continue;
    }
    const TargetRank rank = target_rank(state, attacker, enemy);
    if (!best || rank > best_rank) {
      best = enemy;
      best_rank = rank;
    }
  }
  return best;
}

/// The first phase. Groups choose by falling effective power, and then by falling initiative.
Targets select_targets(const State& state, const Observer<Event>& observer) {
  const std::vector<Slot> choosers = living_groups_by(state, [&](Slot group) {
    return std::pair(effective_power(state, group), initiative_of(state, group));
  });
  observer.charge(work_of_round(state, std::ssize(choosers), observer));

  Targets targets(state.units.size());
  std::vector<bool> is_taken(state.units.size());
  for (const Slot attacker : choosers) {
    const std::optional<Slot> target = target_of(state, attacker, is_taken);
    notify_of_choice(observer, state, attacker, target, is_taken);
    targets[attacker] = target;
    if (target) {
      is_taken[*target] = true;
    }
  }
  return targets;
}

/// The second phase. Groups attack by falling initiative, with the units that they have by then.
/// The defender loses only whole units.
State attack(State state, const Targets& targets, const Observer<Event>& observer) {
  const auto by_initiative = [&](Slot group) { return initiative_of(state, group); };
  for (const Slot attacker : living_groups_by(state, by_initiative)) {
    if (state.units[attacker] == 0 || !targets[attacker]) {
      continue;
    }
    const Slot defender = *targets[attacker];
    const std::int64_t kills =
        whole_units(damage_dealt(state, attacker, defender),
                    state.roster->groups[defender].hit_points, state.units[defender]);
    notify_of_attack(observer, state, attacker, defender, kills);
    state.units[defender] -= kills;
  }
  return state;
}

}  // namespace

int multiplier_of(const State& state, Slot attacker, Slot defender) {
  const std::size_t damage_type = state.roster->traits[attacker].type;
  if (state.roster->traits[defender].is_immune_to(damage_type)) {
    return 0;
  }
  return state.roster->traits[defender].is_weak_to(damage_type) ? 2 : 1;
}

Power damage_dealt(const State& state, Slot attacker, Slot defender) {
  return effective_power(state, attacker) * multiplier_of(state, attacker, defender);
}

TargetRank target_rank(const State& state, Slot attacker, Slot defender) {
  return {damage_dealt(state, attacker, defender), effective_power(state, defender),
          initiative_of(state, defender)};
}

State step(const State& state, const Observer<Event>& observer) {
  if (state.ending) {
    return state;
  }
  const Targets targets = select_targets(state, observer);
  State next = attack(state, targets, observer);

  // Our ruling: a fight in which no unit dies is a stalemate, and does not count.
  if (next.units == state.units) {
    const bool has_anyone_attacked = std::ranges::any_of(
        targets, [](const std::optional<Slot>& target) { return target.has_value(); });
    next.ending = has_anyone_attacked ? Ending::no_losses : Ending::no_contact;
    return next;
  }
  ++next.rounds;
  if (is_an_army_gone(next)) {
    next.ending = Ending::victory;
  }
  return next;
}

}  // namespace skirmish::armies
