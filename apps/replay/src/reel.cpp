#include "replay/reel.hpp"

#include <algorithm>
#include <utility>

#include "report/format.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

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
Reel<Game> reel_of(const Scenario<Game>& scenario, Room room) {
  const std::size_t actors = std::max<std::size_t>(1, start(scenario.model).units.size());
  auto [frames, stride] =
      film(scenario, std::max(fewest_frames, std::min(room.frames, room.actors / actors)));
  std::vector<std::int64_t> rounds(frames.size());
  std::ranges::transform(frames, rounds.begin(), round_behind<typename Game::State>);
  const auto result = outcome(frames.back(), scenario.rules);
  const std::optional<std::int64_t> advantage = advantage_of(scenario.rules);
  return {.scenario = scenario,
          .frames = std::move(frames),
          .rounds = std::move(rounds),
          .stride = stride,
          .setting = advantage ? formatted("{} {}", words<Game>.advantage, *advantage) : "",
          .verdict = describe(result),
          .answer = result.answer};
}

template Reel<cave::Game> reel_of(const Scenario<cave::Game>&, Room);
template Reel<armies::Game> reel_of(const Scenario<armies::Game>&, Room);

std::string thinning(std::int64_t stride) {
  return stride > 1 ? formatted("thinned to one round in {}", stride) : "";
}

std::vector<std::int64_t> census(const armies::Model& first, const armies::Model& now,
                                 armies::Side side) {
  const std::vector<armies::Group>& living = now.army(side);
  std::vector<std::int64_t> units;
  units.reserve(first.army(side).size());
  for (const armies::Group& group : first.army(side)) {
    const auto found = std::ranges::lower_bound(living, group.number, {}, &armies::Group::number);
    units.push_back(found != living.end() && found->number == group.number ? found->units : 0);
  }
  return units;
}

std::int64_t largest_group(const armies::Model& model) {
  std::int64_t largest = 1;
  for (const armies::Side side : armies::Game::sides) {
    for (const armies::Group& group : model.army(side)) {
      largest = std::max(largest, group.units);
    }
  }
  return largest;
}

int share_of(int whole, std::int64_t value, std::int64_t most) {
  return most > 0 ? static_cast<int>(((armies::Power{whole} * value) + most - 1) / most) : 0;
}

}  // namespace skirmish::app
