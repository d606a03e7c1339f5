#include "search/one_offs.hpp"

#include <algorithm>
#include <utility>

namespace skirmish::app {
namespace {

template <class Kind, class Overrule>
void add_if_of_kind(std::vector<Overrule>& overrules, const OneOff& one_off) {
  if (Kind::name != one_off.situation.decision) {
    return;
  }
  overrules.emplace_back("Decides otherwise, this once.", [one_off](Kind& decision) {
    if (decision.moment == one_off.moment) {
      auto others = decision.alternatives();
      if (one_off.alternative < others.size()) {
        decision.choice = std::move(others[one_off.alternative].choice);
      }
    }
  });
}

template <class... Kinds>
void add_one_off(std::vector<BasicOverrule<Kinds...>>& overrules, const OneOff& one_off) {
  (add_if_of_kind<Kinds>(overrules, one_off), ...);
}

template <class Kind>
void note_alternatives(const Kind& decision, std::vector<OneOff>& found) {
  for (std::size_t index = 0; const auto& other : decision.alternatives()) {
    found.push_back({{Kind::rule, Kind::name, other.ties}, decision.moment, index++});
  }
}

/// Each situation gets an equal share, and divides it equally.
std::vector<OneOff> with_shares(std::vector<OneOff> one_offs) {
  const auto situations = by_situation(one_offs);
  for (OneOff& one_off : one_offs) {
    const auto alike = std::ranges::find(situations, one_off.situation,
                                         [](const auto& list) { return list.front().situation; });
    one_off.share = 1 / static_cast<double>(situations.size() * alike->size());
  }
  return one_offs;
}

template <class Kind>
concept OfReading = Kind::rule == Rule::reading;
template <class Kind>
concept OfBattle = Kind::rule != Rule::search;

}  // namespace

template <class Rules>
Rules with_one_off(Rules rules, const OneOff& one_off) {
  add_one_off(rules.overrules, one_off);
  return rules;
}

template <class Model>
std::vector<OneOff> one_offs_in_reading(const Model& model) {
  std::vector<OneOff> found;
  RulesOf<Model> watched;
  watched.overrules.emplace_back("", [&](OfReading auto& each) { note_alternatives(each, found); });
  static_cast<void>(start(model, watched));
  return with_shares(std::move(found));
}

template <BattleState State>
std::vector<OneOff> one_offs_in_round(const State& state, const RulesOf<State>& rules) {
  constexpr std::size_t most_in_a_round = 20'000;
  std::vector<OneOff> found;
  auto watched = rules;
  watched.overrules.emplace_back("", [&](OfBattle auto& each) {
    if (found.size() < most_in_a_round) {
      note_alternatives(each, found);
    }
  });
  static_cast<void>(step(state, watched));
  return with_shares(std::move(found));
}

template <class Model>
std::vector<OneOff> one_offs_in_battle(const Model& model, const RulesOf<Model>& rules,
                                       const SolverOptions& limits) {
  std::vector<OneOff> found;
  auto watched = rules;
  watched.overrules.emplace_back("", [&](OfBattle auto& each) { note_alternatives(each, found); });
  static_cast<void>(Solver(model, limits).part1(watched));
  return with_shares(std::move(found));
}

template <Battle Game>
std::vector<OneOff> one_offs_in_search(Solver<Game>& solver, const typename Game::Rules& rules) {
  std::vector<OneOff> found;
  auto watched = rules;
  watched.overrules.emplace_back("", [&](StoppingPoint& stop) { note_alternatives(stop, found); });
  static_cast<void>(solver.part2(watched));
  return with_shares(std::move(found));
}

std::vector<std::vector<OneOff>> by_situation(std::span<const OneOff> one_offs) {
  std::vector<std::vector<OneOff>> lists;
  for (const OneOff& one_off : one_offs) {
    const auto known = std::ranges::find(lists, one_off.situation,
                                         [](const auto& list) { return list.front().situation; });
    (known == lists.end() ? lists.emplace_back() : *known).push_back(one_off);
  }
  return lists;
}

template cave::Rules with_one_off(cave::Rules, const OneOff&);
template armies::Rules with_one_off(armies::Rules, const OneOff&);
template std::vector<OneOff> one_offs_in_reading(const cave::Model&);
template std::vector<OneOff> one_offs_in_reading(const armies::Model&);
template std::vector<OneOff> one_offs_in_round(const cave::State&, const cave::Rules&);
template std::vector<OneOff> one_offs_in_round(const armies::State&, const armies::Rules&);
template std::vector<OneOff> one_offs_in_battle(const cave::Model&, const cave::Rules&,
                                                const SolverOptions&);
template std::vector<OneOff> one_offs_in_battle(const armies::Model&, const armies::Rules&,
                                                const SolverOptions&);
template std::vector<OneOff> one_offs_in_search(Solver<cave::Game>&, const cave::Rules&);
template std::vector<OneOff> one_offs_in_search(Solver<armies::Game>&, const armies::Rules&);

}  // namespace skirmish::app
