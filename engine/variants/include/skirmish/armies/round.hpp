#pragma once

// The battle of armies of day 24. This header brings in all of it.

#include <array>
#include <cstdint>
#include <span>

#include "skirmish/armies/events.hpp"
#include "skirmish/armies/model.hpp"
#include "skirmish/armies/rules.hpp"
#include "skirmish/armies/state.hpp"
#include "skirmish/battle.hpp"

namespace skirmish::armies {

struct Game {
  using Model = armies::Model;
  using State = armies::State;
  using Rules = armies::Rules;
  using Overrule = armies::Overrule;
  using Event = armies::Event;
  using Outcome = armies::Outcome;
  using Side = armies::Side;

  /// The side that part 2 helps comes first.
  static constexpr std::array sides = {Side::immune_system, Side::infection};
  /// Where part 2 begins.
  static constexpr std::int64_t first_advantage = 0;
  /// The bounds of what `with_advantage` takes.
  static constexpr std::int64_t least_advantage = 0;
  static constexpr std::int64_t greatest_advantage = max_damage;
  /// Where solvers that bisect tend to put the top of their range.
  static constexpr std::int64_t usual_advantage_limit = 1024;

  /// Its rules, in the order in which they apply.
  [[nodiscard]] static std::span<const RuleStatement> statements();
  /// The known mistakes.
  [[nodiscard]] static std::span<const Mistake<Rules>> mistakes();
  /// Those, and after them the ways to go wrong that have no name.
  [[nodiscard]] static std::span<const Mistake<Rules>> deviations();
};

static_assert(Battle<Game>);

}  // namespace skirmish::armies
