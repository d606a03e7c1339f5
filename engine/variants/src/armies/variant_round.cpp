#include "armies/variant_round.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <iterator>
#include <numeric>

#include "require.hpp"

namespace skirmish::armies {
namespace {

constexpr std::int64_t steps_per_variant_round = 100;
constexpr std::int64_t steps_per_group = 6;
constexpr std::int64_t steps_per_candidate = 3;
constexpr std::int64_t steps_per_explained_candidate = 50;

std::size_t army_of(const Combatant& group) { return static_cast<std::size_t>(group.id.side); }

Power power_of(const Combatant& group) { return Power{group.units} * group.damage; }

/// Rounded down, and no more than any group has.
std::int64_t units_worth(Power damage, std::int64_t hit_points) {
  return damage >= 0 ? whole_units(damage, hit_points, max_units)
                     : -whole_units(hit_points - 1 - damage, hit_points, max_units);
}

}  // namespace

State step(const State& state, const Rules& rules, const Observer<Event>& observer) {
  if (rules.overrules.empty() || state.ending) {
    return step(state, observer);
  }
  State next = state;
  VariantRound(rules).play(next, 1, observer);
  return next;
}

int ties_between(const Prospect& one, const Prospect& other) {
  if (one.damage != other.damage) {
    return 0;
  }
  if (one.group->rank != other.group->rank) {
    return 1;
  }
  return one.group->written->initiative != other.group->written->initiative ? 2 : 3;
}

VariantRound::VariantRound(const Rules& rules) : overrules_(overrules_in(rules)) {
  const auto shapes_choosing = [](MistakeScope /*scope*/, Rule rule) {
    return rule == Rule::choosing_order || rule == Rule::eligible_targets || rule == Rule::target;
  };
  may_keep_targets_ = allows(narrowed(rules, shapes_choosing), shortcut::kept_targets);
}

void VariantRound::play(State& state, std::int64_t rounds, const Observer<Event>& observer) {
  const std::int64_t steps = steps_per_variant_round + (steps_per_group * std::ssize(state.units));
  load(state);
  for (; rounds > 0 && !state.ending; --rounds) {
    observer.charge(steps);
    overrules_.begin_round(state.rounds + 1, observer.wants_events());
    decide_ranks();
    find_targets(observer);
    conclude_round(state, attack(observer));
    count_losses(state);
    apply_round_limit(state, overrules_);
  }
}

void VariantRound::require_own(const Combatant* group) const {
  require(std::less_equal{}(groups_.data(), group) &&
              std::less{}(group, groups_.data() + groups_.size()),
          "a choice must be a group of the scene");
}

template <class Kind>
void VariantRound::decide_order() {
  if (overrules_.asks<Kind>()) {
    order_ = overrules_.decide<Kind>(std::move(order_));
    std::ranges::for_each(order_, [&](const Combatant* group) { require_own(group); });
  }
}

void VariantRound::load(const State& state) {
  if (roster_ != state.roster) {
    roster_ = state.roster;
    plans_ = {};
    groups_.assign(roster_->size(), {});
    ranking_.resize(roster_->size());
    std::iota(ranking_.begin(), ranking_.end(), Slot{0});
    for (const Slot slot : ranking_) {
      groups_[slot].id = {roster_->traits[slot].side, roster_->groups[slot].number};
      groups_[slot].written = &roster_->groups[slot];
      groups_[slot].seniority = roster_->traits[slot].seniority;
    }
  }
  for (Combatant& group : groups_) {
    group.units = group.units_at_selection = state.units[slot_of(group)];
    group.damage = roster_->unit_damage(slot_of(group), state.boost);
    group.rank = power_of(group);
  }
  have_groups_changed_ = true;
}

void VariantRound::decide_ranks() {
  if (overrules_.asks<Rank>()) {
    for (Combatant& group : groups_) {
      group.rank = group.units > 0 ? decide<Rank>(power_of(group), group) : 0;
    }
  }
}

/// Only targets can have changed.
void VariantRound::count_losses(State& state) {
  for (const Combatant* attacker : order_) {
    const Slot slot = slot_of(*attacker->target);
    Combatant& group = groups_[slot];
    state.units[slot] = group.units_at_selection = group.units =
        std::max<std::int64_t>(group.units, 0);
    group.rank = power_of(group);
  }
}

/// Leaves the groups that have a target in `order_`, by falling initiative.
void VariantRound::find_targets(const Observer<Event>& observer) {
  const bool have_changed = std::exchange(have_groups_changed_, false);
  const auto [plan, age] =
      may_keep_targets_ && !observer.on_event ? plans_.find(groups_, have_changed) : Plans::Found{};
  const bool is_in_force = age == Plans::Age::current && !overrules_.asks<AttackOrder>();
  if (age != Plans::Age::blank && !is_in_force) {
    adopt(*plan);
  }
  if (age == Plans::Age::blank || (overrules_.asks<Eligibility>() && !still_holds(*plan))) {
    select_targets(observer);
    if (plan != nullptr) {
      record(*plan);
    }
  }
}

void VariantRound::select_targets(const Observer<Event>& observer) {
  order_choosers();
  observer.charge(std::ssize(order_) * std::ssize(groups_) / 2 *
                  (observer.wants_reasons() ? steps_per_explained_candidate : steps_per_candidate));
  for (const Combatant* attacker : order_) {
    choose_target(*attacker, observer);
  }
  order_.clear();
  for (const Slot slot : roster_->by_seniority) {
    if (groups_[slot].target != nullptr) {
      order_.push_back(&groups_[slot]);
    }
  }
}

void VariantRound::adopt(const Plan& plan) {
  for (Combatant& group : groups_) {
    group.target = nullptr;
  }
  order_.resize(plan.attacks.size());
  for (auto next = order_.begin(); const auto& [attacker, defender] : plan.attacks) {
    *next++ = &groups_[attacker];
    groups_[attacker].target = &groups_[defender];
  }
}

/// If no group is stronger than it was then, no other candidate has become eligible; so it is
/// enough that each can still choose its target.
bool VariantRound::still_holds(const Plan& plan) {
  return std::ranges::equal(groups_, plan.powers, std::less_equal{}, power_of) &&
         std::ranges::all_of(order_, [&](const Combatant* group) {
           const int factor = multiplier(*group, *group->target);
           const Prospect prospect = {group->target, factor, power_of(*group) * factor};
           return decide<Eligibility>(prospect.damage > 0, *group, prospect);
         });
}

void VariantRound::record(Plan& plan) const {
  plan.attacks.resize(order_.size());
  std::ranges::transform(order_, plan.attacks.begin(), [&](const Combatant* attacker) {
    return std::pair(slot_of(*attacker), slot_of(*attacker->target));
  });
  if (overrules_.asks<Eligibility>()) {
    plan.powers.resize(groups_.size());
    std::ranges::transform(groups_, plan.powers.begin(), power_of);
  }
}

void VariantRound::order_choosers() {
  std::ranges::for_each(unchosen_, [](auto& army) { army.clear(); });
  for (Combatant& group : groups_) {
    group.target = nullptr;
    if (group.units > 0 || decide<Lingering>(false, group)) {
      unchosen_[army_of(group)].push_back(&group);
    }
  }
  // The last round's ranking is nearly always this one's.
  const auto standing = [&](Slot slot) {
    return std::pair(groups_[slot].rank, ~groups_[slot].seniority);
  };
  if (!std::ranges::is_sorted(ranking_, std::greater{}, standing)) {
    std::ranges::sort(ranking_, std::greater{}, standing);
  }
  order_.clear();
  for (const Slot slot : ranking_) {
    if (groups_[slot].units > 0) {
      order_.push_back(&groups_[slot]);
    }
  }
  decide_order<ChoosingOrder>();
}

void VariantRound::choose_target(const Combatant& attacker, const Observer<Event>& observer) {
  auto& enemies = unchosen_[1 - army_of(attacker)];
  const Power power = power_of(attacker);
  prospects_.clear();
  for (const Combatant* enemy : enemies) {
    const int factor = multiplier(attacker, *enemy);
    const Prospect prospect = {enemy, factor, power * factor};
    if (decide<Eligibility>(prospect.damage > 0, attacker, prospect)) {
      prospects_.push_back(prospect);
    }
  }
  const Combatant* target = nullptr;
  if (!prospects_.empty()) {
    target = decide<Target>(std::ranges::max_element(prospects_, {}, appeal_of)->group, attacker,
                            std::span<const Prospect>(prospects_));
  }
  if (target != nullptr) {
    require_own(target);
  }
  groups_[slot_of(attacker)].target = target;
  const bool claims = target != nullptr && decide<Claim>(true, attacker);
  if (observer.on_event) {
    observer.on_event(Choice{
        attacker.id, attacker.rank, attacker.written->initiative,
        target != nullptr ? std::optional(target->id) : std::nullopt,
        observer.detail == Detail::reasons ? std::optional(reasons_for(attacker)) : std::nullopt,
        overrules_.take_notes()});
  }
  if (claims) {
    std::erase(enemies, target);
  }
}

Reasons VariantRound::reasons_for(const Combatant& attacker) const {
  Reasons reasons;
  const Prospect* chosen = nullptr;
  const Prospect* rival = nullptr;
  for (const Prospect& prospect : prospects_) {
    if (prospect.group == attacker.target) {
      chosen = &prospect;
    } else if (rival == nullptr || appeal_of(prospect) > appeal_of(*rival)) {
      rival = &prospect;
    }
  }
  if (chosen != nullptr) {
    constexpr std::array by_ties = {Decider::damage, Decider::effective_power, Decider::initiative,
                                    Decider::order_written};
    reasons.decider = rival == nullptr
                          ? Decider::only_candidate
                          : by_ties.at(static_cast<std::size_t>(ties_between(*chosen, *rival)));
  }
  for (const Combatant& enemy : groups_) {
    const bool is_unchosen = std::ranges::binary_search(unchosen_[army_of(enemy)], &enemy);
    if (enemy.id.side == attacker.id.side || (enemy.units == 0 && !is_unchosen)) {
      continue;
    }
    auto status = is_unchosen ? Candidate::Status::ruled_out : Candidate::Status::taken;
    if (std::ranges::binary_search(prospects_, &enemy, {}, &Prospect::group)) {
      status = Candidate::Status::free;
    }
    const int factor = multiplier(attacker, enemy);
    reasons.candidates.push_back({enemy.id, status, factor, power_of(attacker) * factor, enemy.rank,
                                  enemy.written->initiative});
  }
  return reasons;
}

[[gnu::always_inline]] inline std::pair<bool, std::int64_t> VariantRound::strike(
    const Combatant& attacker, std::int64_t units, const Observer<Event>& observer) {
  constexpr int max_multiplier = 8;
  Combatant& defender = groups_[slot_of(*attacker.target)];
  const Force force =
      decide<Damage>({units, attacker.damage, multiplier(attacker, defender)}, attacker);
  require(force.units >= -max_units && force.units <= max_units && force.multiplier >= 0 &&
              force.multiplier <= max_multiplier,
          "an attack must be within the limits of units and of the multiplier");
  const Power damage = Power{force.units} * force.unit_damage * force.multiplier;
  const std::int64_t hit_points = defender.written->hit_points;
  const std::int64_t kills = std::clamp(
      decide<Kills>(units_worth(damage, hit_points), attacker, damage), -max_units, max_units);
  const std::int64_t before = std::max<std::int64_t>(defender.units, 0);
  defender.units = std::clamp(defender.units - kills, -max_units, max_units);
  const std::int64_t lost = before - std::max<std::int64_t>(defender.units, 0);
  have_groups_changed_ |= (before > 0) != (defender.units > 0);
  if (observer.on_event) {
    observer.on_event(Attack{attacker.id, defender.id, force.units, force.unit_damage,
                             force.multiplier, damage, hit_points, before, lost,
                             overrules_.take_notes()});
  }
  return {damage > 0, lost};
}

RoundResult VariantRound::attack(const Observer<Event>& observer) {
  decide_order<AttackOrder>();

  RoundResult round;
  std::array<std::int64_t, 2> losses = {};
  bool some_killed_none = false;
  for (const Combatant* attacker : order_) {
    require(attacker->target != nullptr, "only a group with a target can attack");
    const std::int64_t units =
        attacker->units > 0 ? attacker->units : decide<DeadAttack>(0, *attacker);
    if (units == 0) {
      continue;
    }
    const auto [is_hurt, kills] = strike(*attacker, units, observer);
    losses[army_of(*attacker->target)] += kills;
    some_killed_none |= kills == 0;
    round.anyone_hurt |= is_hurt;
    round.anyone_killed |= kills != 0;
  }
  if (have_groups_changed_) {
    std::array<bool, 2> lives = {};
    for (const Combatant& group : groups_) {
      lives[army_of(group)] |= group.units > 0;
    }
    round.side_gone = !lives[0] || !lives[1];
  }
  if (round.anyone_killed && !round.side_gone) {
    round.anyone_killed = !overrules_.decide<Stalemate>(false, losses, some_killed_none);
  }
  return round;
}

}  // namespace skirmish::armies
