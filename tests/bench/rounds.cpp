// The time for a round as the input grows, and for a step of the budget.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <benchmark/benchmark.h>

#include "armies/simulator.hpp"
#include "cave/simulator.hpp"
#include "skirmish/internal/random_inputs.hpp"

namespace skirmish::bench {
namespace {

constexpr std::int64_t whole_battle = 1'000'000;

/// As crowded as a real one, up to 1,500 units.
cave::State cave_of(int side, app::Random& random) {
  const int elves = std::clamp(side * side / 100, 1, 500);
  for (;;) {
    if (const auto model = app::random_cave({side, side, elves, 2 * elves}, random)) {
      return start(*model);
    }
  }
}

armies::State armies_of(int groups, app::Random& random) {
  return start(app::random_armies({.groups = groups}, random).value());
}

std::int64_t fight(const cave::State& first, std::int64_t rounds, Budget& budget) {
  const auto simulator = make_simulator(*first.map, Kernel::automatic);
  simulator->load(first);
  simulator->play(rounds, budget);
  return simulator->state().rounds;
}

std::int64_t fight(const armies::State& first, std::int64_t rounds, Budget& budget) {
  return make_simulator(first, Kernel::automatic)->play(0, rounds, budget).rounds;
}

template <class State>
void measure(benchmark::State& state, const std::vector<State>& battles, std::int64_t most_rounds) {
  Budget budget(Budget::max_limit);
  std::int64_t rounds = 0;
  while (state.KeepRunning()) {
    for (const State& first : battles) {
      rounds += fight(first, most_rounds, budget);
    }
  }
  const auto time_for_each = [](std::int64_t count) {
    using benchmark::Counter;
    return Counter(static_cast<double>(count), Counter::kIsRate | Counter::kInvert);
  };
  state.counters = {{"round", time_for_each(rounds)}, {"step", time_for_each(budget.spent())}};
}

/// Battles differ more from seed to seed than from size to size, so each figure takes many.
template <class Make>
void round_of(benchmark::State& state, Make make) {
  const auto size = static_cast<int>(state.range(0));
  app::Random random(1);
  std::vector<decltype(make(size, random))> battles(
      static_cast<std::size_t>(std::clamp(60'000 / (size * size), 4, 50)));
  for (auto& first : battles) {
    first = make(size, random);
  }
  measure(state, battles, whole_battle);
}

template <class Make>
void step_of(benchmark::State& state, Make make) {
  app::Random random(1);
  measure(state, std::vector{make(static_cast<int>(state.range(0)), random)}, state.range(1));
}

// NOLINTBEGIN: the library's macros define globals.
BENCHMARK_CAPTURE(round_of, cave, cave_of)->DenseRange(20, 99)->MinTime(0.05);
BENCHMARK_CAPTURE(round_of, cave, cave_of)->DenseRange(100, 130)->MinTime(0.05);
BENCHMARK_CAPTURE(round_of, armies, armies_of)->DenseRange(5, 40)->MinTime(0.05);
BENCHMARK_CAPTURE(step_of, cave, cave_of)
    ->ArgNames({"side", "rounds"})
    ->Args({320, 20})
    ->Args({cave::max_side_length, 1});
BENCHMARK_CAPTURE(step_of, armies, armies_of)
    ->ArgNames({"groups", "rounds"})
    ->Args({1000, whole_battle})
    ->Args({armies::max_groups, 100});
// NOLINTEND

}  // namespace
}  // namespace skirmish::bench
