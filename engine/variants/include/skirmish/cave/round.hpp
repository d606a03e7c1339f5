#pragma once

// The cave battle of day 15. This header brings in all of it.

#include <array>
#include <cstdint>
#include <span>

#include "skirmish/battle.hpp"
#include "skirmish/cave/events.hpp"
#include "skirmish/cave/model.hpp"
#include "skirmish/cave/rules.hpp"
#include "skirmish/cave/state.hpp"

namespace skirmish::cave {

struct Game {
  using Model = cave::Model;
  using State = cave::State;
  using Rules = cave::Rules;
  using Overrule = cave::Overrule;
  using Event = cave::Event;
  using Outcome = cave::Outcome;
  using Side = cave::Side;

  /// The side that part 2 helps comes first.
  static constexpr std::array sides = {Side::elves, Side::goblins};
  /// Where part 2 begins.
  static constexpr std::int64_t first_advantage = 4;
  /// The bounds of what `with_advantage` takes.
  static constexpr std::int64_t least_advantage = 1;
  static constexpr std::int64_t greatest_advantage = max_attack_power;
  /// Where solvers that bisect tend to put the top of their range.
  static constexpr std::int64_t usual_advantage_limit = 200;

  /// Its rules, in the order in which they apply.
  [[nodiscard]] static std::span<const RuleStatement> statements();
  /// The known mistakes.
  [[nodiscard]] static std::span<const Mistake<Rules>> mistakes();
  /// Those, and after them the ways to go wrong that have no name.
  [[nodiscard]] static std::span<const Mistake<Rules>> deviations();
};

static_assert(Battle<Game>);

}  // namespace skirmish::cave
