#include "search/prediction.hpp"

#include <algorithm>
#include <concepts>

namespace skirmish::app {
namespace {

// What the plain round charges for a round, roughly.
std::int64_t steps_in_a_round(const cave::Model& model) {
  return std::ssize(model.units) * (100 + std::ssize(model.map.squares));
}
std::int64_t steps_in_a_round(const armies::Model& model) {
  const std::int64_t groups = std::ssize(model.immune_system) + std::ssize(model.infection);
  return 100 + (6 * groups) + (groups * groups / 8);
}

}  // namespace

template <class Model>
HangLimits::HangLimits(const Model& model, std::optional<std::int64_t> least_win,
                       const SolverOptions& options) {
  constexpr std::int64_t spare = 20;
  constexpr std::int64_t most_rounds = 1'000'000'000;
  constexpr std::int64_t most_trials = 10'000;
  using Game = typename Model::Game;
  const std::int64_t rounds = Solver(model, options).last_state().rounds - model.rounds;
  battle_steps_ = steps_in_a_round(model) * (std::min(rounds, most_rounds) + spare);
  // In a cave, powers that kill in as many blows fight one battle.
  trials_ =
      std::min(least_win.value_or(0), std::same_as<Game, cave::Game> ? 0 : most_trials) + spare;
  last_advantage_ = std::max(2 * Game::usual_advantage_limit,
                             4 * std::min(least_win.value_or(0), Game::greatest_advantage / 4));
}

SolverOptions HangLimits::limits(std::size_t part, std::int64_t times) const {
  const double steps = static_cast<double>(battle_steps_) * static_cast<double>(times) *
                       (part == 0 ? 1 : static_cast<double>(trials_) / 2);
  return {
      .budget = static_cast<std::int64_t>(std::min(steps, static_cast<double>(Budget::max_limit))),
      .last_advantage = last_advantage_};
}

template HangLimits::HangLimits(const cave::Model&, std::optional<std::int64_t>,
                                const SolverOptions&);
template HangLimits::HangLimits(const armies::Model&, std::optional<std::int64_t>,
                                const SolverOptions&);

}  // namespace skirmish::app
