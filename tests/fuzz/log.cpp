// Reads any bytes as a log of each game. Whatever they are, a verdict must be one of the three, and
// must point into the log.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "skirmish/compare.hpp"
#include "skirmish/read.hpp"

namespace {

template <class Model>
Model model_from(std::string_view text) {
  return std::get<Model>(skirmish::grammar::read_puzzle(text).puzzle.value());
}

template <class Model>
bool is_sound(const Model& model, std::string_view log) {
  try {
    const auto comparison = skirmish::compare(
        model, log, {.advantage_is_fixed = log.size() % 4 != 0, .solver = {.budget = 2'000'000}});
    const auto& departure = comparison.departure;
    return !departure || (!comparison.agrees && departure->line.number <= comparison.lines &&
                          departure->earliest_round <= departure->round);
  } catch (const skirmish::LimitReached&) {
    return true;
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto cave = model_from<skirmish::cave::Model>("#####\n#G.G#\n#.E.#\n#####\n");
  static const auto armies = model_from<skirmish::armies::Model>(R"(Immune System:
19 units each with 12 hit points (weak to radiation) with an attack that does 1 bludgeoning damage at initiative 4
28 units each with 10 hit points (immune to radiation; weak to slashing, fire) with an attack that does 5 slashing damage at initiative 3

Infection:
13 units each with 40 hit points (weak to radiation, slashing; immune to bludgeoning) with an attack that does 3 cold damage at initiative 2
4 units each with 76 hit points (weak to cold, radiation, slashing) with an attack that does 1 cold damage at initiative 1
)");
  const std::string_view log(reinterpret_cast<const char*>(data), size);
  if (!is_sound(cave, log) || !is_sound(armies, log)) {
    std::abort();
  }
  return 0;
}
