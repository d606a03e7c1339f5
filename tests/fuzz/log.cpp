// Reads any bytes as a log of each game. A map that is recognised must read the same once it is
// drawn again.

#include "skirmish/internal/log.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "skirmish/read.hpp"
#include "skirmish/write.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace skirmish;  // NOLINT(*-using-namespace)
  static const auto example =
      std::get<cave::Model>(grammar::read_puzzle("#####\n#G.G#\n#.E.#\n#####\n").puzzle.value());
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  for (const grammar::CaveSnapshot& snapshot : grammar::read_log(bytes, example)) {
    cave::Model seen = {example.map, {}, 0};
    for (const grammar::LoggedUnit& unit : snapshot.units) {
      seen.units.push_back({unit.side, unit.position});
    }
    if (std::ranges::any_of(seen.units, [](const cave::Unit& unit) {
          return example.map.is_wall(unit.position);
        })) {
      continue;
    }
    const auto again = grammar::read_log(grammar::write_map_with_hit_points(seen), example);
    if (again.size() != 1 ||
        !std::ranges::equal(again[0].units, snapshot.units, {}, &grammar::LoggedUnit::position,
                            &grammar::LoggedUnit::position)) {
      std::abort();
    }
  }
  for (const grammar::ArmiesSnapshot& snapshot : grammar::read_log(bytes, armies::Model{})) {
    if (snapshot.groups.empty() && snapshot.attacks.empty()) {
      std::abort();
    }
  }
  return 0;
}
