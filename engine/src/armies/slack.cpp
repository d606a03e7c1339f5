#include "armies/slack.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <variant>

#include "armies/decisions.hpp"
#include "armies/plain.hpp"

namespace skirmish::armies {
namespace {

/// An attack that does not wipe its target out must kill no more than it did.
Power slack_of_attack(const Attack& attack, const Rules& rules) {
  if (attack.attacker.side != Side::immune_system || attack.multiplier == 0 ||
      attack.kills == attack.defending_units) {
    return unbounded;
  }
  const Power next_kill = Power{attack.kills + 1} * attack.hit_points;
  const Power spare = next_kill - 1 - (attack.damage + rounding(attack.hit_points, rules));
  return static_cast<std::int64_t>(spare) / (attack.attacking_units * attack.multiplier);
}

/// Neighbours in the immune system's order must not meet or part. A rank is linear in the boost.
Power slack_of_order(const State& state, std::span<const Standing> order, const Rules& rules) {
  Power slack = unbounded;
  const Standing* before = nullptr;
  const auto slope = [&](const Standing& group) {
    return state.units[group.slot] * rank_factor(state, group.slot, rules);
  };
  for (const Standing& group : order) {
    if (state.roster->traits[group.slot].side != Side::immune_system) {
      continue;
    }
    if (const Standing* const other = std::exchange(before, &group)) {
      const auto [lower, higher] =
          group.rank < other->rank ? std::pair(&group, other) : std::pair(other, &group);
      const Power gap = higher->rank - lower->rank;
      const std::int64_t closing = slope(*lower) - slope(*higher);
      if (gap == 0 && closing != 0) {
        return 0;
      }
      if (closing > 0) {
        slack = std::min(slack, (gap - 1) / closing);
      }
    }
  }
  return slack;
}

/// No defender that an immune system group had to pass over may become eligible.
Power slack_of_eligibility(const State& state, const Rules& rules) {
  const Slots attackers = state.roster->army(Side::immune_system);
  const Slots defenders = state.roster->army(Side::infection);
  Power slack = unbounded;
  for (Slot attacker = attackers.first; attacker < attackers.last; ++attacker) {
    if (state.units[attacker] > 0 && effective_power(state, attacker) == 0) {
      return 0;
    }
    if (rules.eligible != Rules::Eligible::losing_a_unit) {
      continue;
    }
    for (Slot defender = defenders.first; defender < defenders.last; ++defender) {
      const Power spare = harmless_slack(state, attacker, defender);
      slack = state.units[defender] > 0 && spare >= 0 ? std::min(slack, spare) : slack;
    }
  }
  return slack;
}

}  // namespace

SlackBattle fight_with_slack(State state, const Rules& rules, Budget& budget) {
  SlackBattle battle;
  const auto cap = [&](Power slack) { battle.slack = std::min(battle.slack, slack); };
  const Observer<Event> observer{.on_event =
                                     [&](const Event& event) {
                                       if (const auto* attack = std::get_if<Attack>(&event)) {
                                         cap(slack_of_attack(*attack, rules));
                                       }
                                     },
                                 .budget = &budget};
  PlainRound round(rules);
  State before;
  while (!state.ending) {
    const auto hopeless = may_give_up(rules) ? hopeless_slack(state) : std::nullopt;
    if (hopeless) {
      cap(*hopeless);
      return battle;
    }
    before = state;
    round.play(state, observer);
    cap(slack_of_eligibility(before, rules));
    cap(slack_of_order(before, round.choosing_order(), rules));
  }
  if (is_success(state, rules)) {
    battle.won = std::move(state);
  }
  return battle;
}

}  // namespace skirmish::armies
