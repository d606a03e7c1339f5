#pragma once

// Whether a log that is not all verified is wrong, or only not understood.

#include <cstddef>
#include <functional>
#include <optional>

#include "logs/cause.hpp"
#include "logs/first_wrong_line.hpp"
#include "logs/verification.hpp"

namespace skirmish::logs {

struct ProvedDeparture {
  BattleMatch battle;
  WrongLine wrong_line;
  Cause cause = {};
  std::size_t battles_before = 0;
};

/// The first departure that is proved: by bugs under which much more of the log is right, or by a
/// false value.
[[nodiscard]] std::optional<ProvedDeparture> first_departure(BattleFinder& finder,
                                                             const Battles& battles,
                                                             const Verification& verification);

}  // namespace skirmish::logs
