#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "skirmish/battle.hpp"
#include "skirmish/cave/decisions.hpp"
#include "skirmish/cave/state.hpp"

namespace skirmish::cave {

/// How a battle differs from the puzzle's first one. By default it does not.
struct Rules {
  using Game = cave::Game;

  std::optional<int> elf_power = {};     ///< Replaces every elf's own at the start.
  std::vector<Overrule> overrules = {};  ///< Each sees the choice that those before it left.

  bool operator==(const Rules&) const = default;
};

/// The same rules with this attack power for the elves.
[[nodiscard]] Rules with_advantage(Rules rules, std::int64_t elf_power);

/// The first state: of the model as these rules read it, with their advantage.
[[nodiscard]] State start(const Model& model, const Rules& rules);

/// The puzzle's own round if there is no overrule, and otherwise one that asks the overrules.
[[nodiscard]] State step(const State& state, const Rules& rules,
                         const Observer<Event>& observer = {});

/// The score that these rules make of a battle.
[[nodiscard]] Outcome outcome(const State& state, const Rules& rules);

}  // namespace skirmish::cave
