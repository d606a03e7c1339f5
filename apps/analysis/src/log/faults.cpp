#include "log/faults.hpp"

#include <algorithm>

#include "skirmish/internal/scenario.hpp"

namespace skirmish::logs {
namespace {

constexpr std::size_t most_rules_named = 2;
constexpr std::size_t most_candidates = 8;

bool does_the_same(const cave::Turn& one, const cave::Turn& other) {
  return one.unit == other.unit && one.to == other.to && one.blow == other.blow;
}

bool does_the_same(const armies::Event& one, const armies::Event& other) {
  if (one.index() != other.index()) {
    return false;
  }
  if (const auto* choice = std::get_if<armies::Choice>(&one)) {
    const auto& rival = std::get<armies::Choice>(other);
    return choice->attacker == rival.attacker && choice->target == rival.target;
  }
  const auto deed = [](const armies::Event& event) {
    const auto& attack = std::get<armies::Attack>(event);
    return std::tuple(attack.attacker, attack.defender, attack.kills);
  };
  return deed(one) == deed(other);
}

bool has_same_actor(const cave::Turn& one, const cave::Turn& other) {
  return one.unit.position == other.unit.position;
}

bool has_same_actor(const armies::Event& one, const armies::Event& other) {
  const auto actor = [](const auto& event) { return event.attacker; };
  return one.index() == other.index() && std::visit(actor, one) == std::visit(actor, other);
}

template <Battle Game>
void note_events(Fault<Game>& fault, const typename Game::Rules& right,
                 const typename Game::Rules& wrong, Budget& budget) {
  const auto ours = app::play_round(fault.before, right, Detail::reasons, budget).events;
  const auto theirs = app::play_round(fault.before, wrong, Detail::actions, budget).events;
  const auto [one, other] = std::ranges::mismatch(
      ours, theirs, [](const auto& own, const auto& rival) { return does_the_same(own, rival); });
  const auto lacks_actor = [](const auto& events, const auto& event) {
    return std::ranges::none_of(events,
                                [&](const auto& each) { return has_same_actor(each, event); });
  };
  if (one != ours.end() && (other == theirs.end() || !lacks_actor(ours, *other))) {
    fault.right = *one;
  }
  if (other != theirs.end() && (!fault.right || !lacks_actor(theirs, *one))) {
    fault.wrong = *other;
  }
}

template <Battle Game>
bool has_other_events(const typename Game::State& before, const typename Game::Rules& right,
                      const typename Game::Rules& wrong, Budget& budget) {
  Fault<Game> fault = {.rules = {}, .before = before};
  note_events(fault, right, wrong, budget);
  return fault.right || fault.wrong;
}

/// Fights the solver's battle, and at each round asks what the other rules would have done. It
/// returns whether that ever changes a state or the outcome.
template <Battle Game>
bool trace(Fault<Game>& fault, const Theory<Game>& theory, const typename Game::Model& model,
           const typename Game::Rules& without, std::int64_t shown_in, Budget& budget) {
  auto state = start(model, theory.rules);
  if (model_of(state) != model_of(start(model, without))) {
    fault.as_read = model_of(state);
    return true;
  }
  fault.occurrences = 0;
  bool matters = false;
  while (!state.ending && state.rounds < theory.last_round) {
    auto next = step(state, theory.rules, {.budget = &budget});
    const bool changes_state = next != step(state, without, {.budget = &budget});
    const bool shows = state.rounds + 1 == shown_in &&
                       has_other_events<Game>(state, without, theory.rules, budget);
    if ((changes_state || shows) && fault.occurrences++ == 0) {
      fault.round = state.rounds + 1;
      fault.before = state;
      note_events(fault, without, theory.rules, budget);
    }
    matters |= changes_state;
    state = std::move(next);
  }
  if (fault.occurrences == 0 && state.ending &&
      outcome(state, theory.rules) != outcome(state, without)) {
    fault.occurrences = 1;
    matters = true;
  }
  return matters;
}

template <Battle Game>
std::vector<Rule> rules_in(const std::vector<Amendment<Game>>& amendments) {
  std::vector<Rule> rules;
  for (const Amendment<Game>& amendment : amendments) {
    if (std::ranges::count(rules, amendment.rule) == 0) {
      rules.push_back(amendment.rule);
    }
  }
  return rules;
}

/// Slips that one rule could all explain are one fault.
template <Battle Game>
bool absorbs(Fault<Game>& fault, const Fault<Game>& later) {
  std::vector<Rule> common = fault.rules;
  std::erase_if(common, [&](Rule rule) { return std::ranges::count(later.rules, rule) == 0; });
  if (common.empty() || (fault.habit != nullptr && later.habit != nullptr)) {
    return false;
  }
  fault.rules = common;
  fault.habit = nullptr;
  fault.occurrences += later.round == fault.round ? later.occurrences - 1 : later.occurrences;
  return true;
}

}  // namespace

template <Battle Game>
std::vector<Fault<Game>> faults_of(const Theory<Game>& theory, const typename Game::Model& model,
                                   const typename Game::Rules& truth, std::int64_t shown_in,
                                   Budget& budget) {
  std::vector<Fault<Game>> all;
  for (const auto& step : theory.steps) {
    auto without = truth;
    for (const auto& other : theory.steps) {
      without = &other == &step ? without : other.front().applied_to(without);
    }
    Fault<Game> fault = {rules_in(step), step.front().habit};
    if (trace(fault, theory, model, without, shown_in, budget) || step.front().is_named()) {
      all.push_back(std::move(fault));
    }
  }
  std::ranges::stable_sort(all, {}, [](const Fault<Game>& fault) {
    return fault.round == 0 && !fault.as_read ? INT64_MAX : fault.round;
  });
  std::vector<Fault<Game>> faults;
  for (Fault<Game>& fault : all) {
    if (std::ranges::none_of(faults,
                             [&](Fault<Game>& earlier) { return absorbs(earlier, fault); })) {
      faults.push_back(std::move(fault));
    }
  }
  for (Fault<Game>& fault : faults) {
    fault.rules.resize(std::min(fault.rules.size(), most_rules_named));
  }
  return faults;
}

template <Battle Game>
std::vector<std::vector<const Mistake<typename Game::Rules>*>> candidates_of(
    const Theory<Game>& theory) {
  std::vector<std::vector<const Mistake<typename Game::Rules>*>> sets(theory.is_complete ? 1 : 0);
  for (const auto& step : theory.steps) {
    auto longer = decltype(sets)();
    for (const auto& set : sets) {
      for (const Amendment<Game>& amendment : step) {
        if (amendment.is_named() && longer.size() < most_candidates) {
          longer.emplace_back(set).push_back(amendment.habit);
        }
      }
    }
    sets = std::move(longer);
  }
  return sets;
}

template std::vector<Fault<cave::Game>> faults_of(const Theory<cave::Game>&, const cave::Model&,
                                                  const cave::Rules&, std::int64_t, Budget&);
template std::vector<Fault<armies::Game>> faults_of(const Theory<armies::Game>&,
                                                    const armies::Model&, const armies::Rules&,
                                                    std::int64_t, Budget&);
template std::vector<std::vector<const Mistake<cave::Rules>*>> candidates_of(
    const Theory<cave::Game>&);
template std::vector<std::vector<const Mistake<armies::Rules>*>> candidates_of(
    const Theory<armies::Game>&);

}  // namespace skirmish::logs
