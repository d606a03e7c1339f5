#pragma once

// The cave battle of day 15 by the puzzle's rules: `start`, then `step` to an ending, then
// `outcome`.

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "skirmish/cave/events.hpp"
#include "skirmish/cave/model.hpp"
#include "skirmish/observer.hpp"
#include "skirmish/outcome.hpp"

namespace skirmish::cave {

/// What a battle under other rules remembers of its earlier rounds.
struct History;

/// A battle between two rounds. Copies are cheap and independent.
struct State {
  using Game = cave::Game;
  using Event = cave::Event;

  std::shared_ptr<const Map> map;
  std::vector<Unit> units;  ///< The living, in reading order.
  std::int64_t rounds = 0;  ///< Full rounds.
  std::optional<Ending> ending;
  bool cut_short = false;            ///< It was won within a round that is not in `rounds`.
  std::int64_t dead_hit_points = 0;  ///< Summed over those who died; zero or less.
  /// Null under the puzzle's rules, and no part of equality.
  std::shared_ptr<const History> history = {};

  bool operator==(const State& other) const;
};

using Outcome = BasicOutcome<Side>;

/// The first state. Throws std::invalid_argument if the model breaks its limits or invariants.
[[nodiscard]] State start(const Model& model);

/// The state one round later. A battle that is over stays as it is.
[[nodiscard]] State step(const State& state, const Observer<Event>& observer = {});

/// The score of a battle. Throws std::bad_optional_access if it is not over.
[[nodiscard]] Outcome outcome(const State& state);

/// The state as a model from which the battle can be resumed.
[[nodiscard]] Model model_of(const State& state);

/// The hit points that a side has left.
[[nodiscard]] std::int64_t strength(const State& state, Side side);

}  // namespace skirmish::cave
