#pragma once

#include <cstdint>

#include "skirmish/diagnose.hpp"

namespace skirmish::app {

/// Whether two fits fight the same battle, round for round, in each of the parts that were given.
/// Battles that are too long for the budget count as different.
template <Battle Game>
[[nodiscard]] bool fight_the_same_battle(const typename Game::Model& model, const Fit<Game>& one,
                                         const Fit<Game>& other, const Replies& given,
                                         std::int64_t budget);

}  // namespace skirmish::app
