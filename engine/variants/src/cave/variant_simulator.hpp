#pragma once

#include <memory>

#include "cave/simulator.hpp"
#include "skirmish/cave/round.hpp"

namespace skirmish::cave {

/// The fastest simulator under these rules that is no wider than `kernel`.
[[nodiscard]] std::unique_ptr<Simulator> make_simulator(const Map& map, const Rules& battle_rules,
                                                        Kernel kernel);

}  // namespace skirmish::cave
