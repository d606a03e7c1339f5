#include "armies/round_events.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "armies/round.hpp"

namespace skirmish::armies {
namespace {

GroupId id_of(const State& state, Slot group) {
  return {state.roster->traits[group].side, state.roster->groups[group].number};
}

Decider decider_between(const TargetRank& chosen, const TargetRank& rival) {
  const auto& [damage, power, initiative] = chosen;
  const auto& [rival_damage, rival_power, rival_initiative] = rival;
  if (damage != rival_damage) {
    return Decider::damage;
  }
  if (power != rival_power) {
    return Decider::effective_power;
  }
  return initiative != rival_initiative ? Decider::initiative : Decider::order_written;
}

Reasons reasons_of_choice(const State& state, Slot attacker, std::optional<Slot> target,
                          const std::vector<bool>& is_taken) {
  Reasons reasons;
  std::optional<TargetRank> best_rival;
  const Slots enemies = state.roster->army(enemy_of(state.roster->traits[attacker].side));
  for (Slot enemy = enemies.first; enemy < enemies.last; ++enemy) {
    if (state.units[enemy] == 0) {
      continue;
    }
    const TargetRank rank = target_rank(state, attacker, enemy);
    const auto& [damage, power, initiative] = rank;
    auto status = Candidate::Status::free;
    if (is_taken[enemy]) {
      status = Candidate::Status::taken;
    } else if (damage == 0) {
      status = Candidate::Status::ruled_out;
    } else if (enemy != target) {
      best_rival = std::max(best_rival.value_or(rank), rank);
    }
    reasons.candidates.push_back({id_of(state, enemy), status,
                                  multiplier_of(state, attacker, enemy), damage, power,
                                  initiative});
  }
  if (target) {
    reasons.decider = best_rival
                          ? decider_between(target_rank(state, attacker, *target), *best_rival)
                          : Decider::only_candidate;
  }
  return reasons;
}

}  // namespace

void notify_of_choice(const Observer<Event>& observer, const State& state, Slot attacker,
                      std::optional<Slot> target, const std::vector<bool>& is_taken) {
  if (!observer.wants_events()) {
    return;
  }
  Choice choice;
  choice.attacker = id_of(state, attacker);
  choice.effective_power = effective_power(state, attacker);
  choice.initiative = state.roster->groups[attacker].initiative;
  if (target) {
    choice.target = id_of(state, *target);
  }
  if (observer.wants_reasons()) {
    choice.reasons = reasons_of_choice(state, attacker, target, is_taken);
  }
  observer.notify(std::move(choice));
}

void notify_of_attack(const Observer<Event>& observer, const State& state, Slot attacker,
                      Slot defender, std::int64_t kills) {
  if (!observer.wants_events()) {
    return;
  }
  observer.notify(Attack{.attacker = id_of(state, attacker),
                         .defender = id_of(state, defender),
                         .attacking_units = state.units[attacker],
                         .unit_damage = state.roster->unit_damage(attacker, state.boost),
                         .multiplier = multiplier_of(state, attacker, defender),
                         .damage = damage_dealt(state, attacker, defender),
                         .hit_points = state.roster->groups[defender].hit_points,
                         .defending_units = state.units[defender],
                         .kills = kills});
}

std::int64_t work_of_round(const State& state, std::int64_t living_groups,
                           const Observer<Event>& observer) {
  constexpr std::int64_t steps_per_round = 100;
  constexpr std::int64_t steps_per_group = 6;
  const std::int64_t steps_per_candidate = observer.wants_reasons() ? 50 : 3;
  const std::int64_t groups = std::ssize(state.units);
  return steps_per_round + (steps_per_group * groups) +
         (living_groups * groups / 2 * steps_per_candidate);
}

}  // namespace skirmish::armies
