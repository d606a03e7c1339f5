#include "locator/lapses.hpp"

#include <algorithm>
#include <concepts>
#include <utility>

namespace skirmish::app {
namespace {

template <class Game, class Kind>
typename Game::Overrule lapse_at(Moment moment, std::size_t alternative) {
  return {"Decides otherwise, this once.", [=](Kind& decision) {
            if (decision.moment == moment) {
              auto others = decision.alternatives();
              if (alternative < others.size()) {
                decision.choice = std::move(others[alternative].choice);
              }
            }
          }};
}

/// Watches decisions, and changes none.
template <class Game>
class Census {
 public:
  template <class Kind>
  void count(const Kind& decision) {
    for (std::size_t index = 0; const auto& other : decision.alternatives()) {
      add({Kind::rule, Kind::name, other.ties}, {decision.moment, index++, lapse_at<Game, Kind>});
    }
  }

  std::vector<Occasions<Game>> found;

 private:
  void add(const Situation& situation, const Lapse<Game>& lapse) {
    const auto known = std::ranges::find(found, situation, &Occasions<Game>::situation);
    (known == found.end() ? found.emplace_back(Occasions<Game>{situation, {}}) : *known)
        .lapses.push_back(lapse);
  }
};

template <class Kind>
concept InBattle = Kind::rule != Rule::search;
template <class Kind>
concept InReading = Kind::rule == Rule::reading;

}  // namespace

template <class Model>
std::vector<Occasions<typename Model::Game>> lapses_in_battle(const Model& model,
                                                              const RulesOf<Model>& rules,
                                                              const SolverOptions& limits) {
  Census<typename Model::Game> census;
  auto watched = rules;
  watched.overrules.emplace_back("", [&](InBattle auto& decision) { census.count(decision); });
  static_cast<void>(Solver(model, limits).part1(watched));
  return census.found;
}

template <class Model>
std::vector<Occasions<typename Model::Game>> lapses_in_reading(const Model& model) {
  Census<typename Model::Game> census;
  RulesOf<Model> watched;
  watched.overrules.emplace_back("", [&](InReading auto& decision) { census.count(decision); });
  static_cast<void>(start(model, watched));
  return census.found;
}

template <Battle Game>
std::vector<Occasions<Game>> lapses_in_search(Solver<Game>& solver,
                                              const typename Game::Rules& rules) {
  Census<Game> census;
  auto watched = rules;
  watched.overrules.emplace_back("", [&](StoppingPoint& decision) { census.count(decision); });
  static_cast<void>(solver.part2(watched));
  return census.found;
}

template std::vector<Occasions<cave::Game>> lapses_in_battle(const cave::Model&, const cave::Rules&,
                                                             const SolverOptions&);
template std::vector<Occasions<armies::Game>> lapses_in_battle(const armies::Model&,
                                                               const armies::Rules&,
                                                               const SolverOptions&);
template std::vector<Occasions<cave::Game>> lapses_in_reading(const cave::Model&);
template std::vector<Occasions<armies::Game>> lapses_in_reading(const armies::Model&);
template std::vector<Occasions<cave::Game>> lapses_in_search(Solver<cave::Game>&,
                                                             const cave::Rules&);
template std::vector<Occasions<armies::Game>> lapses_in_search(Solver<armies::Game>&,
                                                               const armies::Rules&);

}  // namespace skirmish::app
