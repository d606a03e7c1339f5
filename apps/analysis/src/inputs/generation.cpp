#include "skirmish/internal/generation.hpp"

#include <algorithm>
#include <array>

#include "search/prediction.hpp"
#include "skirmish/internal/demonstration.hpp"

namespace skirmish::app {
namespace {

/// Some solvers stop their search here.
constexpr std::int64_t highest_fair_power = 100;
constexpr std::int64_t highest_fair_boost = 1000;
constexpr std::size_t real_units = 30;

/// Both parts must still end, unless the mistake's own example shows that they need not.
template <class Model>
bool exposes(const Mistake<RulesOf<Model>>& mistake, const Model& model,
             const SolverOptions& options) {
  RulesOf<Model> rules;
  mistake.commit(rules);
  const auto least = Solver(model, options).part2();
  const HangLimits hang_limits(model, least ? least->advantage : 0, options);
  const auto answer = [&](std::size_t part) {
    constexpr std::int64_t times = 200;
    return predict(model, rules, part, hang_limits.limits(part, times));
  };
  const std::array wrong = {answer(0), answer(1)};
  return wrong[0] && (wrong[1] || !demonstrate(mistake).wrong) &&
         wrong != std::array{predict(model, {}, 0, options), least ? least->answer : std::nullopt};
}

}  // namespace

Fairness fairness_of(const cave::Model& model, const SolverOptions& options) {
  const std::vector<cave::Position> cavern = largest_cavern(model.map);
  const auto is_on_border = [&](cave::Position at) {
    return at.x == 0 || at.y == 0 || at.x == model.map.width - 1 || at.y == model.map.height - 1;
  };
  const auto elves = std::ranges::count(model.units, cave::Side::elves, &cave::Unit::side);
  if (std::ssize(cavern) != std::ranges::count(model.map.squares, cave::Terrain::floor) ||
      std::ranges::any_of(cavern, is_on_border) || elves == 0 || elves == std::ssize(model.units)) {
    return Fairness::unfair;
  }
  // In one cavern the sides always meet, so part 1 has an answer; and one win shows that part 2
  // has.
  Solver solver(model, options);
  if (model.units.size() > 10 * real_units) {
    return solver.wins(cave::initial_hit_points, cave::initial_hit_points).empty()
               ? Fairness::unfair
               : Fairness::typical;
  }
  const bool goblins_win = solver.part1().winner == cave::Side::goblins;
  const auto trial = solver.part2();
  if (!trial || trial->advantage > highest_fair_power) {
    return Fairness::unfair;
  }
  return goblins_win ? Fairness::typical : Fairness::fair;
}

Fairness fairness_of(const armies::Model& model, const SolverOptions& options) {
  if (model.immune_system.empty() || model.infection.empty()) {
    return Fairness::unfair;
  }
  Solver solver(model, options);
  if (solver.part1().winner != armies::Side::infection) {
    return Fairness::unfair;
  }
  return solver.wins(highest_fair_boost, highest_fair_boost).empty() ? Fairness::unfair
                                                                     : Fairness::typical;
}

template <Battle Game>
std::optional<typename Game::Model> generate(Shape shape, Random& random,
                                             const Mistake<typename Game::Rules>* to_expose,
                                             const SolverOptions& options) {
  constexpr int attempts = 3000;
  const Shape real = shape;
  for (int attempt = 1; attempt <= attempts; ++attempt) {
    // Some mistakes show only where the elves are stronger than in real inputs.
    if (to_expose != nullptr && attempt % 50 == 0) {
      --shape.goblins;
      ++shape.elves;
      if (shape.goblins < 1) {
        shape = real;
      }
    }
    std::optional<typename Game::Model> model;
    if constexpr (std::same_as<Game, cave::Game>) {
      model = random_cave(shape, random);
    } else {
      model = random_armies(shape, random);
    }
    const Fairness needed =
        to_expose == nullptr && shape.elves < shape.goblins ? Fairness::typical : Fairness::fair;
    if (model && fairness_of(*model, options) >= needed &&
        (to_expose == nullptr || exposes(*to_expose, *model, options))) {
      return model;
    }
  }
  return std::nullopt;
}

template std::optional<cave::Model> generate<cave::Game>(Shape, Random&,
                                                         const Mistake<cave::Rules>*,
                                                         const SolverOptions&);
template std::optional<armies::Model> generate<armies::Game>(Shape, Random&,
                                                             const Mistake<armies::Rules>*,
                                                             const SolverOptions&);

}  // namespace skirmish::app
