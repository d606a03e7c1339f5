#pragma once

#include <cstdint>
#include <vector>

#include "skirmish/armies/decisions.hpp"
#include "skirmish/armies/state.hpp"
#include "skirmish/battle.hpp"

namespace skirmish::armies {

/// How a battle differs from the puzzle's first one. By default it does not.
struct Rules {
  using Game = armies::Game;

  std::int64_t boost = 0;  ///< Added to the damage of each immune system group at the start.
  std::vector<Overrule> overrules = {};  ///< Each sees the choice that those before it left.

  bool operator==(const Rules&) const = default;
};

/// The same rules with this boost for the immune system.
[[nodiscard]] Rules with_advantage(Rules rules, std::int64_t boost);

/// The first state: of the model as these rules read it, with their advantage.
[[nodiscard]] State start(const Model& model, const Rules& rules);

/// The puzzle's own round if there is no overrule, and otherwise one that asks the overrules.
[[nodiscard]] State step(const State& state, const Rules& rules,
                         const Observer<Event>& observer = {});

/// The score that these rules make of a battle.
[[nodiscard]] Outcome outcome(const State& state, const Rules& rules);

}  // namespace skirmish::armies
