#pragma once

// Small inputs that the real puzzle could pose, and on which bugs show.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "skirmish/internal/random.hpp"
#include "skirmish/solve.hpp"

namespace skirmish::app {

/// The probes of data/probes, where tests/tools/mine_probes.cpp puts them.
template <Battle Game>
struct ProbeSet {
  using Models = std::vector<typename Game::Model>;

  Models plain;    ///< So plain that nearly any solver is right, with unmistakable answers.
  Models suite;    ///< Between them they expose each deviation twice; the most telling first.
  Models reserve;  ///< The smallest that expose each one.
  /// Each has few units, but a battle as long, or a least advantage as high, as the most extreme
  /// real input; or as many units, in little room. They cost a solver far more than the others.
  Models real_sized;
};

template <Battle Game>
[[nodiscard]] ProbeSet<Game> read_probes();

/// Lines that end a probe, and a list of them.
inline constexpr std::string_view end_of_probe = "--\n";
inline constexpr std::string_view end_of_list = "==\n";

/// How well an input serves as a probe.
enum class Suitability : std::uint8_t {
  unsuitable,  ///< A right solver might fail on it, or take long.
  /// It has what only a probe for that very thing should: elves that need no help, or a stalemate.
  special,
  suitable,
};

[[nodiscard]] Suitability suitability_of(const cave::Model& model);
[[nodiscard]] Suitability suitability_of(const armies::Model& model);

/// Any input, suitable or not, with about so many units or groups. Ties are common in it.
[[nodiscard]] cave::Model random_probe(cave::Game game, int actors, Random& random);
[[nodiscard]] armies::Model random_probe(armies::Game game, int actors, Random& random);

/// Grows with the units or groups, and a little with the rest.
[[nodiscard]] int bulk_of(const cave::Model& model);
[[nodiscard]] int bulk_of(const armies::Model& model);

/// With the clauses in their own order, since a bug may depend on that.
[[nodiscard]] std::string text_of_probe(const cave::Model& model);
[[nodiscard]] std::string text_of_probe(const armies::Model& model);

}  // namespace skirmish::app
