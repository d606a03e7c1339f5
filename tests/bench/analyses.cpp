// The waits that users feel. A diagnosis takes longest where nothing fits.

#include <string>

#include <benchmark/benchmark.h>

#include "platform/files.hpp"
#include "skirmish/check.hpp"
#include "skirmish/compare.hpp"
#include "skirmish/diagnose.hpp"
#include "skirmish/internal/generation.hpp"
#include "skirmish/read.hpp"
#include "skirmish/sweep.hpp"

namespace skirmish::bench {
namespace {

constexpr std::int64_t nobodys_answer = 77'777'777;

grammar::Puzzle puzzle_named(const std::string& name) {
  if (name == "large") {
    app::Random random(1);
    return app::generate<cave::Game>({100, 100, 97, 195}, random, nullptr, {}).value();
  }
  const std::string path = SKIRMISH_SOURCE_DIR "/data/" + name + ".txt";
  return grammar::read_puzzle(app::read_file(path, grammar::max_input_bytes)).puzzle.value();
}

constexpr Replies part1 = {nobodys_answer, std::nullopt};
constexpr Replies part2 = {std::nullopt, nobodys_answer};
constexpr Replies both = {nobodys_answer, nobodys_answer};

void diagnosis(benchmark::State& state, const std::string& name, const Replies& given) {
  const grammar::Puzzle puzzle = puzzle_named(name);
  const DiagnoseOptions options = {given[0], given[1]};
  const auto diagnose_model = [&](const auto& model) {
    state.counters["unfinished"] = static_cast<double>(diagnose(model, options).unfinished);
  };
  while (state.KeepRunning()) {
    std::visit(diagnose_model, puzzle);
  }
}

void sweep_of_a_large_cave(benchmark::State& state) {
  const auto model = std::get<cave::Model>(puzzle_named("large"));
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(sweep(model));
  }
}

/// The solver is the engine with one mistake, and so takes next to no time.
template <Battle Game>
void examination(benchmark::State& state,
                 Examination<Game> (*check)(const Runner&, const CheckOptions<Game>&)) {
  typename Game::Rules rules;
  Game::mistakes().front().commit(rules);
  const auto solver = [&](std::string_view input, Seconds /*limit*/) {
    Solver own(std::get<typename Game::Model>(grammar::read_puzzle(input).puzzle.value()));
    const auto least = own.part2(rules);
    Run run = {};
    run.output = std::to_string(own.part1(rules).answer.value_or(0)) + "\n" +
                 std::to_string(least ? least->answer.value_or(0) : 0) + "\n";
    return run;
  };
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(check(solver, {}));
  }
}

/// A log with one line for each round, and chatter, of the same battle so many times.
void comparison(benchmark::State& state) {
  const auto model = std::get<armies::Model>(puzzle_named("armies"));
  std::string battle;
  for (armies::State now = start(model); !now.ending; now = step(now)) {
    for (const std::int64_t units : now.units) {
      battle += std::to_string(units) + " ";
    }
    battle += "\nchoosing targets\n";
  }
  std::string log;
  for (std::int64_t copy = 0; copy < state.range(0); ++copy) {
    log += battle;
  }
  while (state.KeepRunning()) {
    state.counters["agrees"] = compare(model, log).agrees ? 1 : 0;
  }
  state.SetBytesProcessed(state.iterations() * std::ssize(log));
}

// NOLINTBEGIN: the library's macros define globals.
BENCHMARK_CAPTURE(diagnosis, cave_part1, "cave", part1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(diagnosis, cave_part2, "cave", part2)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(diagnosis, cave_both, "cave", both)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(diagnosis, armies_part1, "armies", part1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(diagnosis, armies_part2, "armies", part2)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(diagnosis, armies_both, "armies", both)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(diagnosis, large_cave, "large", part1)->Unit(benchmark::kMillisecond);
BENCHMARK(sweep_of_a_large_cave)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(examination, cave, check_cave)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(examination, armies, check_armies)->Unit(benchmark::kMillisecond);
BENCHMARK(comparison)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);
// NOLINTEND

}  // namespace
}  // namespace skirmish::bench
