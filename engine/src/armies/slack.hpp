#pragma once

// The proof that no boost wins.
//
// A battle at boost b is fought while keeping its *slack*: the most extra boost with which every
// decision so far would have fallen the same way. Every boost from b to b + slack fights that very
// battle, so if it is lost the search goes on at b + slack + 1; and unbounded slack ends it.

#include <optional>

#include "armies/hopeless.hpp"
#include "skirmish/armies/state.hpp"
#include "skirmish/budget.hpp"

namespace skirmish::armies {

struct SlackBattle {
  std::optional<State> won;  ///< The last state, if part 2 accepts it.
  Power slack = unbounded;
};

[[nodiscard]] SlackBattle fight_with_slack(State state, const Rules& rules, Budget& budget);

/// Whether part 2 accepts a battle that ended so.
[[nodiscard]] inline bool is_success(const State& last, const Rules& rules) {
  return last.ending == Ending::victory ? strength(last, Side::immune_system) > 0
                                        : rules.success == Rules::Success::also_stalemate;
}

}  // namespace skirmish::armies
