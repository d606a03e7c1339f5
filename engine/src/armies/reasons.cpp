#include "armies/reasons.hpp"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

namespace skirmish::armies {
namespace {

struct Contender {
  Appeal appeal;
  std::int64_t initiative = 0;
};

Decider decider_between(const Contender& best, const Contender& next) {
  if (best.appeal.damage != next.appeal.damage) {
    return Decider::damage;
  }
  if (best.appeal.rank != next.appeal.rank) {
    return Decider::effective_power;
  }
  return best.initiative != next.initiative ? Decider::initiative : Decider::order_written;
}

}  // namespace

Reasons reasons_for(const State& state, Slot attacker, std::span<const Standing> living,
                    std::span<const Standing> unchosen, const Rules& rules) {
  const Roster& roster = *state.roster;
  std::vector<bool> is_free(roster.size());
  for (const Standing& defender : unchosen) {
    is_free[defender.slot] = true;
  }

  Reasons reasons;
  std::vector<Contender> contenders;
  for (const Standing& defender : living) {
    const Traits& traits = roster.traits[defender.slot];
    if (traits.side == roster.traits[attacker].side) {
      continue;
    }
    const int multiplier = roster.multiplier(attacker, defender.slot);
    const Power damage = effective_power(state, attacker) * multiplier;
    const std::int64_t initiative = roster.groups[defender.slot].initiative;
    auto status = Candidate::Status::taken;
    if (is_free[defender.slot]) {
      status = is_eligible(damage, traits, rules) ? Candidate::Status::free
                                                  : Candidate::Status::ruled_out;
    }
    if (status == Candidate::Status::free) {
      contenders.push_back({appeal_of(damage, defender, rules), initiative});
    }
    reasons.candidates.push_back(
        {id_of(defender.slot, roster), status, multiplier, damage, defender.rank, initiative});
  }
  std::ranges::sort(reasons.candidates, {}, &Candidate::group);
  std::ranges::sort(contenders, std::greater{}, &Contender::appeal);
  if (!contenders.empty()) {
    reasons.decider = contenders.size() == 1 ? Decider::only_candidate
                                             : decider_between(contenders[0], contenders[1]);
  }
  return reasons;
}

}  // namespace skirmish::armies
