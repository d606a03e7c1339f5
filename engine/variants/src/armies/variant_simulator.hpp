#pragma once

#include <memory>

#include "armies/simulator.hpp"
#include "skirmish/armies/round.hpp"

namespace skirmish::armies {

/// The fastest simulator under these rules that is no wider than `kernel`.
[[nodiscard]] std::unique_ptr<Simulator> make_simulator(const State& first,
                                                        const Rules& battle_rules, Kernel kernel);

}  // namespace skirmish::armies
