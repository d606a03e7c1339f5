#include <string>

#include <benchmark/benchmark.h>

#include "platform/files.hpp"
#include "skirmish/internal/generation.hpp"
#include "skirmish/read.hpp"
#include "skirmish/write.hpp"

namespace skirmish::bench {
namespace {

std::string sample(const std::string& battle) {
  return app::read_file(SKIRMISH_SOURCE_DIR "/data/" + battle + ".txt", grammar::max_input_bytes);
}

/// From bytes in memory to the answers, with nothing kept between repeats.
void solve(benchmark::State& state, const std::string& bytes, Kernel kernel, bool both_parts) {
  if (!is_available(kernel)) {
    state.SkipWithError("this processor cannot run the kernel");
    return;
  }
  const auto answer = [&](const auto& model) {
    Solver solver(model, {kernel});
    benchmark::DoNotOptimize(solver.part1());
    if (both_parts) {
      benchmark::DoNotOptimize(solver.part2());
    }
  };
  while (state.KeepRunning()) {
    std::visit(answer, grammar::read_puzzle(bytes).puzzle.value());
  }
}

/// A tenth of the squares are wall, and the units stand anywhere.
std::string open_cave(int side, int units) {
  app::Random random(1);
  std::string text;
  for (int square = 1; square <= side * side; ++square) {
    const char unit = random.percent(50) ? 'E' : 'G';
    const char terrain = random.percent(10) ? '#' : '.';
    const bool has_unit = random.between(0, (side * side) - square) < units;
    units -= has_unit ? 1 : 0;
    text.append(1, has_unit ? unit : terrain).append(square % side == 0 ? "\n" : "");
  }
  return text;
}

void parsing(benchmark::State& state, const std::string& battle) {
  const std::string bytes = sample(battle);
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(grammar::read_puzzle(bytes));
  }
}

void kernel(benchmark::State& state, const std::string& battle, Kernel which) {
  solve(state, sample(battle), which, true);
}

void cave_growth(benchmark::State& state) {
  solve(state, open_cave(static_cast<int>(state.range(0)), static_cast<int>(state.range(1))),
        Kernel::automatic, state.range(2) == 2);
}

void armies_growth(benchmark::State& state) {
  app::Random random(1);
  const auto model = app::generate<armies::Game>({.groups = static_cast<int>(state.range(0))},
                                                 random, nullptr, {});
  solve(state, grammar::write_text(model.value()), Kernel::automatic, state.range(1) == 2);
}

// NOLINTBEGIN: the library's macros define globals.
BENCHMARK_CAPTURE(parsing, cave, "cave");
BENCHMARK_CAPTURE(parsing, armies, "armies");
BENCHMARK_CAPTURE(kernel, cave_plain, "cave", Kernel::plain);
BENCHMARK_CAPTURE(kernel, cave_portable, "cave", Kernel::portable);
BENCHMARK_CAPTURE(kernel, cave_avx2, "cave", Kernel::avx2);
BENCHMARK_CAPTURE(kernel, cave_avx512, "cave", Kernel::avx512);
BENCHMARK_CAPTURE(kernel, armies_plain, "armies", Kernel::plain);
BENCHMARK_CAPTURE(kernel, armies_portable, "armies", Kernel::portable);
BENCHMARK_CAPTURE(kernel, armies_avx2, "armies", Kernel::avx2);
BENCHMARK_CAPTURE(kernel, armies_avx512, "armies", Kernel::avx512);
BENCHMARK(cave_growth)
    ->ArgNames({"side", "units", "parts"})
    ->Args({32, 30, 2})
    ->Args({65, 120, 2})
    ->Args({100, 300, 2})
    ->Args({320, 3000, 1})
    ->Unit(benchmark::kMillisecond);
BENCHMARK(armies_growth)
    ->ArgNames({"groups", "parts"})
    ->Args({10, 2})
    ->Args({16, 2})
    ->Args({100, 2})
    ->Args({1000, 1})
    ->Unit(benchmark::kMillisecond);
// NOLINTEND

}  // namespace
}  // namespace skirmish::bench
