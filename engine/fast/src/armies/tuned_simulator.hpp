#pragma once

#include <memory>

#include "armies/simulator.hpp"
#include "kernels/kernels.hpp"

namespace skirmish::armies::tuned {

/// The puzzle's rules, for armies that deal no more than `SortedRound::max_types`. A battle is
/// fought by the sorted round until it fits in lanes, and there in ever narrower size classes.
[[nodiscard]] std::unique_ptr<Simulator> make_tuned_simulator(const State& first,
                                                              const Kernels& kernels);

}  // namespace skirmish::armies::tuned
