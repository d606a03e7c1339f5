#include "skirmish/internal/recording.hpp"

#include <algorithm>
#include <utility>

namespace skirmish::app {
namespace {

/// The state so many rounds on. A model cannot hold every state that wrong rules reach, so only the
/// puzzle's own can go by way of one to a tuned kernel.
template <Battle Game>
typename Game::State advance(typename Game::State state, std::int64_t rounds,
                             const Scenario<Game>& scenario, Budget& budget) {
  if (rounds > 1 && scenario.rules.overrules.empty()) {
    return Solver<Game>(model_of(state), scenario.options).state_after(rounds);
  }
  return Timeline(std::move(state), scenario.rules, &budget).after(rounds);
}

constexpr std::size_t fewest_frames = 3;

bool is_cut_short(const cave::State& state) { return state.cut_short; }
bool is_cut_short(const armies::State& /*state*/) { return false; }

template <BattleState State>
std::int64_t round_behind(const State& state) {
  const bool is_stalemate = state.ending && state.ending != Ending::victory;
  return state.rounds + (is_stalemate || is_cut_short(state) ? 1 : 0);
}

}  // namespace

template <Battle Game>
Recording<Game> recording_of(const Scenario<Game>& scenario, Room room) {
  Recording<Game> recording;
  recording.advantage = advantage_of(scenario.rules);
  recording.frames = {start(scenario.model, scenario.rules)};
  recording.model = model_of(recording.frames.front());
  const std::size_t actors = std::max<std::size_t>(1, recording.frames.front().units.size());
  const std::size_t frames = std::max(fewest_frames, std::min(room.frames, room.actors / actors));
  const auto gaps = static_cast<std::int64_t>(frames) - 2;
  const std::int64_t rounds =
      scenario.solver().last_state(scenario.rules).rounds - scenario.model.rounds;
  recording.stride = std::max<std::int64_t>(1, (rounds + gaps - 1) / gaps);
  Budget budget = scenario.budget();
  while (!recording.frames.back().ending) {
    recording.frames.push_back(
        advance(recording.frames.back(), recording.stride, scenario, budget));
    if constexpr (std::same_as<Game, cave::Game>) {
      recording.frames.back().map = recording.frames.front().map;
    }
  }
  for (const auto& frame : recording.frames) {
    recording.rounds.push_back(round_behind(frame));
    recording.events.emplace_back();
    if (frame.units.size() <= room.actors_with_events) {
      Budget own_budget = scenario.budget();
      recording.events.back() =
          play_round(frame, scenario.rules, Detail::actions, own_budget).events;
    }
  }
  recording.outcome = outcome(recording.frames.back(), scenario.rules);
  return recording;
}

template Recording<cave::Game> recording_of(const Scenario<cave::Game>&, Room);
template Recording<armies::Game> recording_of(const Scenario<armies::Game>&, Room);

}  // namespace skirmish::app
