#pragma once

// A theory, told as the decisions that went wrong.

#include <vector>

#include "log/inquiry.hpp"

namespace skirmish::logs {

/// Those that change the battle, or that are known mistakes, by their first round. In round
/// `shown_in` the log differs, so there it is enough that an event does.
template <Battle Game>
[[nodiscard]] std::vector<Fault<Game>> faults_of(const Theory<Game>& theory,
                                                 const typename Game::Model& model,
                                                 const typename Game::Rules& truth,
                                                 std::int64_t shown_in, Budget& budget);

/// The sets of known mistakes that are as good as a complete theory.
template <Battle Game>
[[nodiscard]] std::vector<std::vector<const Mistake<typename Game::Rules>*>> candidates_of(
    const Theory<Game>& theory);

}  // namespace skirmish::logs
