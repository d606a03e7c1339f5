#pragma once

#include <span>
#include <vector>

#include "skirmish/diagnose.hpp"

namespace skirmish::app {

/// A small input on which each fit gives another answer than the rest, and if it can be, than
/// `true_rules`. Where one input cannot tell them all apart, a second follows. There is none if the
/// first fit is peculiar to the user's input.
template <Battle Game>
[[nodiscard]] std::vector<Confirmation> confirmations_of(std::span<const Fit<Game>> fits,
                                                         const typename Game::Rules& true_rules,
                                                         bool may_use_part_1, bool may_use_part_2);

}  // namespace skirmish::app
