// The wait for `compare` on the maps of a cave of real size, from a solver with a bug.

#include <algorithm>
#include <string>
#include <string_view>

#include <benchmark/benchmark.h>

#include "platform/files.hpp"
#include "skirmish/compare.hpp"
#include "skirmish/read.hpp"
#include "skirmish/write.hpp"

namespace skirmish::bench {
namespace {

/// The log does not mention the attack power.
void wrong_maps(benchmark::State& state, std::string_view mistake, int elf_power) {
  const std::string input =
      app::read_file(SKIRMISH_SOURCE_DIR "/data/cave.txt", grammar::max_input_bytes);
  const auto model = std::get<cave::Model>(grammar::read_puzzle(input).puzzle.value());
  cave::Rules rules = {.elf_power = elf_power};
  std::ranges::find(cave::Game::mistakes(), mistake, &Mistake<cave::Rules>::name)->commit(rules);
  std::string log;
  for (cave::State now = start(model, rules); !now.ending; now = step(now, rules)) {
    log += grammar::write_map_with_hit_points(model_of(now)) + '\n';
  }
  while (state.KeepRunning()) {
    const auto departure = compare(model, log).departure;
    state.counters["explained"] = departure && departure->is_explained ? 1 : 0;
  }
}

// NOLINTBEGIN: the library's macros define globals.
BENCHMARK_CAPTURE(wrong_maps, early_bug, "clockwise-step", 3)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(wrong_maps, late_bug, "corpse-blocks", 3)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(wrong_maps, other_power, "clockwise-step", 15)->Unit(benchmark::kMillisecond);
// NOLINTEND

}  // namespace
}  // namespace skirmish::bench
