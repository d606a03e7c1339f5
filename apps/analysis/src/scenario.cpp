#include "skirmish/internal/scenario.hpp"

#include <algorithm>

namespace skirmish::app {
namespace {

/// The state so many rounds on. A model cannot hold every state that wrong rules reach, so only the
/// puzzle's own can go by way of one to a tuned kernel.
template <Battle Game>
typename Game::State advance(typename Game::State state, std::int64_t rounds,
                             const Scenario<Game>& scenario, Budget& budget) {
  using Rules = typename Game::Rules;
  const std::optional<std::int64_t> advantage = advantage_of(scenario.rules);
  if (rounds > 1 && scenario.rules == (advantage ? with_advantage(Rules{}, *advantage) : Rules{})) {
    return Solver<Game>(model_of(state), scenario.options).state_after(rounds);
  }
  for (; rounds > 0 && !state.ending; --rounds) {
    state = step(state, scenario.rules, {.budget = &budget});
  }
  return state;
}

}  // namespace

template <Battle Game>
Film<Game> film(const Scenario<Game>& scenario, std::size_t most_frames) {
  const std::int64_t rounds =
      scenario.solver().last_state(scenario.rules).rounds - scenario.model.rounds;
  const auto gaps = static_cast<std::int64_t>(most_frames) - 2;
  Film<Game> result = {{start(scenario.model, scenario.rules)},
                       std::max<std::int64_t>(1, (rounds + gaps - 1) / gaps)};
  Budget budget = scenario.budget();
  while (!result.frames.back().ending) {
    result.frames.push_back(advance(result.frames.back(), result.stride, scenario, budget));
    if constexpr (std::same_as<Game, cave::Game>) {
      result.frames.back().map = result.frames.front().map;
    }
  }
  return result;
}

template Film<cave::Game> film(const Scenario<cave::Game>&, std::size_t);
template Film<armies::Game> film(const Scenario<armies::Game>&, std::size_t);

}  // namespace skirmish::app
