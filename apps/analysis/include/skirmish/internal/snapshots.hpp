#pragma once

// How far what a log shows is from a state.

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "skirmish/internal/log.hpp"
#include "skirmish/internal/scenario.hpp"

namespace skirmish::app {

template <Battle Game>
using Snapshot = std::conditional_t<std::same_as<Game, cave::Game>, grammar::CaveSnapshot,
                                    grammar::ArmiesSnapshot>;

/// The true state and, for armies, the attacks that follow it, as a log that left nothing out would
/// show them.
[[nodiscard]] grammar::CaveSnapshot snapshot_of(const Round<cave::Game>& round,
                                                const cave::Model& first);
[[nodiscard]] grammar::ArmiesSnapshot snapshot_of(const Round<armies::Game>& round,
                                                  const armies::Model& first);

/// The logged units that the truth lacks, and the true ones that the log lacks.
struct UnitsApart {
  std::vector<cave::Position> logged;
  std::vector<cave::Position> truth;
};
[[nodiscard]] UnitsApart units_apart(const grammar::CaveSnapshot& logged,
                                     const grammar::CaveSnapshot& truth);

/// How many of the groups, or of the attacks that kill, are in only one of the two.
[[nodiscard]] std::size_t groups_apart(const grammar::ArmiesSnapshot& logged,
                                       const grammar::ArmiesSnapshot& truth);
[[nodiscard]] std::size_t attacks_apart(const grammar::ArmiesSnapshot& logged,
                                        const grammar::ArmiesSnapshot& truth);

/// 0 if all that is logged is true.
[[nodiscard]] std::size_t distance(const grammar::CaveSnapshot& logged,
                                   const grammar::CaveSnapshot& truth);
[[nodiscard]] std::size_t distance(const grammar::ArmiesSnapshot& logged,
                                   const grammar::ArmiesSnapshot& truth);

/// Whether it has numbers that change in every round. A map alone can stay the same for many.
[[nodiscard]] bool has_numbers(const grammar::CaveSnapshot& snapshot);
[[nodiscard]] bool has_numbers(const grammar::ArmiesSnapshot& snapshot);

/// Whether `later` has more of something that only falls within a battle.
[[nodiscard]] bool has_recovered(const grammar::CaveSnapshot& earlier,
                                 const grammar::CaveSnapshot& later);
[[nodiscard]] bool has_recovered(const grammar::ArmiesSnapshot& earlier,
                                 const grammar::ArmiesSnapshot& later);

}  // namespace skirmish::app
