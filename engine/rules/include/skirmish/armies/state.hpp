#pragma once

// The battle of armies of day 24 by the puzzle's rules: `start`, then `step` to an ending, then
// `outcome`.

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "skirmish/armies/events.hpp"
#include "skirmish/armies/model.hpp"
#include "skirmish/observer.hpp"
#include "skirmish/outcome.hpp"

namespace skirmish::armies {

/// What never changes about the groups. `model_of` shows it.
struct Roster;

/// A battle between two rounds. Copies are cheap and independent.
struct State {
  using Game = armies::Game;
  using Event = armies::Event;

  std::shared_ptr<const Roster> roster;
  std::int64_t boost = 0;
  /// Of every group of the model, the immune system's first; 0 for a group that is gone.
  std::vector<std::int64_t> units;
  std::int64_t rounds = 0;
  std::optional<Ending> ending;

  bool operator==(const State& other) const;
};

using Outcome = BasicOutcome<Side>;

/// The first state. Throws std::invalid_argument if the model breaks its limits or invariants.
[[nodiscard]] State start(const Model& model);

/// The state one round later. A battle that is over stays as it is.
[[nodiscard]] State step(const State& state, const Observer<Event>& observer = {});

/// The score of a battle. Throws std::bad_optional_access if it is not over.
[[nodiscard]] Outcome outcome(const State& state);

/// The state as a model from which the battle can be resumed: living groups, boost included.
[[nodiscard]] Model model_of(const State& state);

/// The units that a side has left.
[[nodiscard]] std::int64_t strength(const State& state, Side side);

}  // namespace skirmish::armies
