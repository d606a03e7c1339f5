#include "skirmish/armies/round.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>

#include "armies/decisions.hpp"
#include "armies/plain.hpp"
#include "armies/reasons.hpp"

namespace skirmish::armies {
namespace {

constexpr std::int64_t steps_per_round = 200;
constexpr std::int64_t steps_per_candidate = 2;
constexpr std::int64_t steps_per_explained_candidate = 50;

std::size_t index_of(Side side) { return static_cast<std::size_t>(side); }

/// Quick where little is out of order.
template <class Before>
void insertion_sort(std::vector<Standing>& groups, const Before& before) {
  for (auto next = groups.begin(); next != groups.end(); ++next) {
    for (auto group = next; group != groups.begin() && before(*group, *(group - 1)); --group) {
      std::iter_swap(group, group - 1);
    }
  }
}

/// The place of the defender that `attacker` wants most. `unchosen` is in falling appeal, but for
/// damage.
std::optional<std::size_t> choose_target(const State& state, Slot attacker,
                                         std::span<const Standing> unchosen, const Rules& rules) {
  const Roster& roster = *state.roster;
  const Power power = effective_power(state, attacker);
  const std::size_t type = roster.traits[attacker].type;
  std::optional<std::size_t> best;
  int best_multiplier = -1;
  // The most damage wins, and of equals the first in the list.
  for (std::size_t place = 0; place < unchosen.size() && best_multiplier < 2; ++place) {
    const Traits& defender = roster.traits[unchosen[place].slot];
    const int multiplier = defender.multiplier_for(type);
    if (multiplier > best_multiplier && is_eligible(power * multiplier, defender, rules)) {
      best = place;
      best_multiplier = power > 0 ? multiplier : 2;
    }
  }
  return best;
}

}  // namespace

State step(const State& state, const Rules& rules, const Observer<Event>& observer) {
  State next = state;
  if (!next.ending) {
    PlainRound(rules).play(next, observer);
  }
  return next;
}

void PlainRound::play(State& state, const Observer<Event>& observer) {
  if (observer.budget != nullptr) {
    const auto groups = std::ssize(state.units);
    const bool explained = observer.on_event && observer.detail == Detail::reasons;
    observer.budget->spend(
        steps_per_round +
        (groups * groups / 2 * (explained ? steps_per_explained_candidate : steps_per_candidate)));
  }
  rank_groups(state);
  choose_targets(state, observer);
  RoundResult round = attack(state, observer);
  round.side_gone =
      strength(state, Side::immune_system) == 0 || strength(state, Side::infection) == 0;
  conclude_round(state, round);
}

void PlainRound::rank_groups(const State& state) {
  // The last round's order is a good first guess, if it holds all who live.
  const auto is_gone = [&](const Standing& group) {
    return group.slot >= state.units.size() || state.units[group.slot] == 0;
  };
  std::erase_if(order_, is_gone);
  if (std::ssize(order_) != std::ssize(state.units) - std::ranges::count(state.units, 0)) {
    order_.clear();
    for (Slot slot = 0; slot < state.units.size(); ++slot) {
      order_.push_back({slot});
    }
    std::erase_if(order_, is_gone);
  }
  for (Standing& group : order_) {
    group.rank = effective_power(state, group.slot) * rank_factor(state, group.slot, rules_);
    group.seniority = state.roster->traits[group.slot].seniority;
  }
  insertion_sort(order_, [&](const Standing& one, const Standing& other) {
    return chooses_before(one, other, rules_);
  });
}

void PlainRound::choose_targets(const State& state, const Observer<Event>& observer) {
  const Roster& roster = *state.roster;
  units_at_selection_ = state.units;
  targets_.assign(roster.size(), std::nullopt);
  for (auto& army : unchosen_) {
    army.clear();
  }
  for (const Standing& group : order_) {
    unchosen_[index_of(roster.traits[group.slot].side)].push_back(group);
  }
  for (auto& army : unchosen_) {
    if (rules_.choosing_order == Rules::ChoosingOrder::weakest_first) {
      std::ranges::reverse(army);
    }
    insertion_sort(army, [&](const Standing& one, const Standing& other) {
      return appeal_of(0, one, rules_) > appeal_of(0, other, rules_);
    });
  }

  for (const Standing& attacker : order_) {
    auto& enemies = unchosen_[index_of(enemy_of(roster.traits[attacker.slot].side))];
    const std::optional<std::size_t> place = choose_target(state, attacker.slot, enemies, rules_);
    if (observer.on_event) {
      Choice choice{id_of(attacker.slot, roster),
                    attacker.rank,
                    roster.groups[attacker.slot].initiative,
                    {},
                    {}};
      if (place) {
        choice.target = id_of(enemies[*place].slot, roster);
      }
      if (observer.detail == Detail::reasons) {
        choice.reasons = reasons_for(state, attacker.slot, order_, enemies, rules_);
      }
      observer.on_event(choice);
    }
    if (place) {
      targets_[attacker.slot] = enemies[*place].slot;
    }
    if (place && rules_.claim == Rules::Claim::exclusive) {
      enemies.erase(enemies.begin() + static_cast<std::ptrdiff_t>(*place));
    }
  }
}

RoundResult PlainRound::attack(State& state, const Observer<Event>& observer) {
  const Roster& roster = *state.roster;
  RoundResult round;
  for (std::size_t place = 0; place < roster.size(); ++place) {
    const Slot attacker = attacker_at(place, roster, rules_);
    const std::optional<Slot> defender = targets_[attacker];
    if (!defender || state.units[attacker] == 0) {
      continue;
    }
    const std::int64_t units =
        attacking_units(state.units[attacker], units_at_selection_[attacker], rules_);
    const std::int64_t unit_damage = roster.unit_damage(attacker, state.boost);
    const int multiplier = roster.multiplier(attacker, *defender);
    const Power damage = Power{units} * unit_damage * multiplier;
    const std::int64_t hit_points = roster.traits[*defender].hit_points;
    const std::int64_t kills =
        whole_units(damage + rounding(hit_points, rules_), hit_points, state.units[*defender]);
    if (observer.on_event) {
      observer.on_event(Attack{id_of(attacker, roster), id_of(*defender, roster), units,
                               unit_damage, multiplier, damage, hit_points, state.units[*defender],
                               kills});
    }
    state.units[*defender] -= kills;
    round.anyone_hurt |= damage > 0;
    round.anyone_killed |= kills > 0;
  }
  return round;
}

}  // namespace skirmish::armies
