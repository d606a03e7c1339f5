#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "skirmish/battle.hpp"
#include "skirmish/cave/model.hpp"
#include "skirmish/cave/rules.hpp"

namespace skirmish::cave {

/// A unit's step from one square to the next.
struct Move {
  Position from;
  Position to;
};

/// A battle between two rounds. Copies are cheap and independent.
struct State {
  using Game = cave::Game;

  std::shared_ptr<const Map> map;
  std::vector<Unit> units;  ///< The living, in reading order.
  std::int64_t rounds = 0;  ///< Full rounds.
  std::optional<Ending> ending;
  bool cut_short = false;            ///< It was won within a round that is not in `rounds`.
  std::int64_t dead_hit_points = 0;  ///< Summed over those who died; zero or less.
  /// Each unit's Fighter::seniority, kept only for overrules. It is no part of equality.
  std::vector<int> seniority = {};
  /// Likewise: the step of the last turn that was planned for the round before, if it had one.
  std::optional<Move> last_move = {};

  bool operator==(const State& other) const;
};

using Outcome = BasicOutcome<Side>;

/// The first state. Throws std::invalid_argument if the model breaks its limits or invariants.
[[nodiscard]] State start(const Model& model, const Rules& rules = {});

/// The state as a model from which the battle can be resumed.
[[nodiscard]] Model model_of(const State& state);

/// The hit points that a side has left.
[[nodiscard]] std::int64_t strength(const State& state, Side side);

/// The score of a battle. Throws std::bad_optional_access if it is not over.
[[nodiscard]] Outcome outcome(const State& state, const Rules& rules = {});

}  // namespace skirmish::cave
