#pragma once

// What a round tells its observer. Each takes the state as it is just before the event.

#include <cstdint>
#include <optional>
#include <vector>

#include "armies/roster.hpp"

namespace skirmish::armies {

void notify_of_choice(const Observer<Event>& observer, const State& state, Slot attacker,
                      std::optional<Slot> target, const std::vector<bool>& is_taken);

void notify_of_attack(const Observer<Event>& observer, const State& state, Slot attacker,
                      Slot defender, std::int64_t kills);

/// In steps of the budget.
[[nodiscard]] std::int64_t work_of_round(const State& state, std::int64_t living_groups,
                                         const Observer<Event>& observer);

}  // namespace skirmish::armies
