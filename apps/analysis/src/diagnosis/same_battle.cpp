#include "diagnosis/same_battle.hpp"

namespace skirmish::app {
namespace {

template <class Model>
bool go_alike(const Model& model, const RulesOf<Model>& one, const RulesOf<Model>& other,
              Budget& budget) {
  auto ours = start(model, one);
  auto theirs = start(model, other);
  while (ours.units == theirs.units && !ours.ending && !theirs.ending) {
    ours = step(ours, one, {.budget = &budget});
    theirs = step(theirs, other, {.budget = &budget});
  }
  return ours.units == theirs.units && ours.ending == theirs.ending;
}

/// Such a fit breaks off some of part 2's trials, even where it reports a battle that is whole.
template <Battle Game>
bool limits_trials(const Fit<Game>& fit) {
  return fit.setting && fit.setting->kind == Setting::trial_round_limit;
}

}  // namespace

template <Battle Game>
bool fight_the_same_battle(const typename Game::Model& model, const Fit<Game>& one,
                           const Fit<Game>& other, const Replies& given, std::int64_t budget) {
  if (one.advantage != other.advantage || limits_trials(one) != limits_trials(other)) {
    return false;
  }
  const bool has_no_part_2_to_compare = given[1] && given[0] != hang && !one.advantage;
  if (has_no_part_2_to_compare) {
    return false;
  }
  try {
    Budget work(budget);
    if (given[0] && !go_alike(model, one.wrong_rules, other.wrong_rules, work)) {
      return false;
    }
    return !one.advantage || go_alike(model, with_advantage(one.wrong_rules, *one.advantage),
                                      with_advantage(other.wrong_rules, *one.advantage), work);
  } catch (const LimitReached&) {
    return false;
  }
}

template bool fight_the_same_battle(const cave::Model&, const Fit<cave::Game>&,
                                    const Fit<cave::Game>&, const Replies&, std::int64_t);
template bool fight_the_same_battle(const armies::Model&, const Fit<armies::Game>&,
                                    const Fit<armies::Game>&, const Replies&, std::int64_t);

}  // namespace skirmish::app
