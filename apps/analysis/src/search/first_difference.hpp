#pragma once

// Where a battle under wrong rules first goes otherwise than the right one.

#include <optional>

#include "skirmish/evidence.hpp"

namespace skirmish::app {

/// The first events that differ in the round that follows each of two states. It has neither event
/// if all that is done is alike. The right one is told in the detail that is asked for.
template <BattleState State>
[[nodiscard]] Divergence<typename State::Game> divergence_in_round(const State& right_before,
                                                                   const RulesOf<State>& right,
                                                                   const State& wrong_before,
                                                                   const RulesOf<State>& wrong,
                                                                   Detail detail, Budget& budget);

/// The last round that two battles begin alike.
template <BattleState State>
struct LastCommonRound {
  State right_before;
  State wrong_before;
  bool has_same_units = false;  ///< After it. If so, one battle at least is over.
  bool has_same_ending = false;
};

/// Nothing if the right battle is over as it begins. Throws LimitReached.
template <class Model>
[[nodiscard]] std::optional<LastCommonRound<typename Model::Game::State>> last_common_round(
    const Model& model, const RulesOf<Model>& right, const RulesOf<Model>& wrong, Budget& budget);

}  // namespace skirmish::app
