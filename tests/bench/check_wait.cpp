// How long `check` keeps its user waiting, counted in runs of the solver. The solver is the engine,
// it answers both parts, and it reads a real input from a file of its project.

#include <algorithm>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

#include "../support/simulated_cores.hpp"
#include "platform/files.hpp"
#include "skirmish/internal/feed.hpp"
#include "skirmish/read.hpp"

namespace skirmish::bench {
namespace {

template <Battle Game>
Run run_of_engine(const std::string& input, const typename Game::Rules& rules) {
  Run run;
  try {
    Solver solver(std::get<typename Game::Model>(grammar::read_puzzle(input).puzzle.value()));
    run.output = "Part 1: " + std::to_string(solver.part1(rules).answer.value()) + "\n";
    run.output += "Part 2: " + std::to_string(solver.part2(rules).value().answer.value()) + "\n";
  } catch (const std::exception&) {
    run.end = Run::End::timed_out;
  }
  return run;
}

struct CheckWait {
  double until_first_finding = 0;
  double in_all = 0;
};

template <Battle Game>
CheckWait wait_for_check(const std::string& real_input, const typename Game::Rules& rules,
                         std::size_t cores) {
  test::SimulatedCores machine;
  const auto start = [&](const app::Delivery& delivery, Seconds /*limit*/) {
    return machine.start(run_of_engine<Game>(delivery.files.at(0).value(), rules));
  };
  const app::Project project = {.command = {"solver"},
                                .start = start,
                                .files = {{"input.txt", real_input}},
                                .most_at_once = cores};
  CheckWait wait;
  CheckOptions<Game> options;
  options.on_broken_rule = [&](Rule /*rule*/) {
    if (wait.until_first_finding == 0) {
      wait.until_first_finding = static_cast<double>(machine.ticks());
    }
  };
  app::RunQueue queue(options.time_limit, {});
  const auto fed = feed_solver(project, {.proof = {.run_limit = options.run_limit}}, queue).value();
  options.real_input = std::get<typename Game::Model>(fed.real_input.value());
  benchmark::DoNotOptimize(check_after(fed.proof, queue, options));
  wait.in_all = static_cast<double>(machine.ticks());
  return wait;
}

std::string real_input_of(const std::string& battle) {
  return app::read_file(SKIRMISH_SOURCE_DIR "/data/" + battle + ".txt", grammar::max_input_bytes);
}

template <Battle Game>
void check_of_a_right_solver(benchmark::State& state, Game /*game*/, const std::string& battle) {
  const auto cores = static_cast<std::size_t>(state.range(0));
  while (state.KeepRunning()) {
    state.counters["wait"] = wait_for_check<Game>(real_input_of(battle), {}, cores).in_all;
  }
}

/// A bug is common if it has been seen in several people's solvers.
template <Battle Game>
void check_of_common_bugs(benchmark::State& state, Game /*game*/, const std::string& battle) {
  const auto cores = static_cast<std::size_t>(state.range(0));
  std::vector<CheckWait> waits;
  while (state.KeepRunning()) {
    for (const auto& mistake : Game::mistakes()) {
      if (mistake.solvers_seen > 1) {
        typename Game::Rules rules;
        mistake.commit(rules);
        waits.push_back(wait_for_check<Game>(real_input_of(battle), rules, cores));
      }
    }
  }
  state.counters["bugs"] = static_cast<double>(waits.size());
  const auto median_of = [&](double CheckWait::* figure) {
    std::ranges::sort(waits, {}, figure);
    return waits.at(waits.size() / 2).*figure;
  };
  state.counters["first_finding"] = median_of(&CheckWait::until_first_finding);
  state.counters["wait"] = median_of(&CheckWait::in_all);
  state.counters["worst_wait"] = std::ranges::max(waits, {}, &CheckWait::in_all).in_all;
}

void once_for_each_number_of_cores(benchmark::internal::Benchmark* each) {
  each->ArgName("cores")->Arg(1)->Arg(2)->Arg(8)->Iterations(1)->Unit(benchmark::kMillisecond);
}

// NOLINTBEGIN: the library's macros define globals.
BENCHMARK_CAPTURE(check_of_a_right_solver, cave, cave::Game{}, "cave")
    ->Apply(once_for_each_number_of_cores);
BENCHMARK_CAPTURE(check_of_a_right_solver, armies, armies::Game{}, "armies")
    ->Apply(once_for_each_number_of_cores);
BENCHMARK_CAPTURE(check_of_common_bugs, cave, cave::Game{}, "cave")
    ->Apply(once_for_each_number_of_cores);
BENCHMARK_CAPTURE(check_of_common_bugs, armies, armies::Game{}, "armies")
    ->Apply(once_for_each_number_of_cores);
// NOLINTEND

}  // namespace
}  // namespace skirmish::bench
