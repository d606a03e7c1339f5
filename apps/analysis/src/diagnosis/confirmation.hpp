#pragma once

#include <optional>
#include <span>

#include "skirmish/diagnose.hpp"

namespace skirmish::app {

/// The smallest input that tells the first fit from the truth and from the most of its rivals.
/// Nothing if the first fit is peculiar to the user's input.
template <Battle Game>
[[nodiscard]] std::optional<Confirmation> confirmation_of(std::span<const Fit<Game>> fits,
                                                          bool may_use_part_2);

}  // namespace skirmish::app
