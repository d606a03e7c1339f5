#pragma once

// The proof that needs no cause: a match that could hardly be mistaken meets a false value.

#include <optional>
#include <span>

#include "logs/first_wrong_line.hpp"

namespace skirmish::logs {

/// The first wrong line of the first round in which one of the failures is such a proof.
[[nodiscard]] std::optional<WrongLine> first_false_value(AnyGame& game, const BattleMatch& battle,
                                                         std::span<const Match> failures);

}  // namespace skirmish::logs
