#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "armies/decisions.hpp"
#include "armies/progress.hpp"
#include "armies/roster.hpp"
#include "skirmish/armies/events.hpp"
#include "skirmish/battle.hpp"

namespace skirmish::armies {

/// The plain round: the rules as they are written, under any Rules. Its members are scratch space,
/// and no result depends on what an earlier round left in them.
class PlainRound {
 public:
  explicit PlainRound(const Rules& rules) : rules_(rules) {}

  /// Takes a battle that is not over through one round.
  void play(State& state, const Observer<Event>& observer);

  /// The groups that began the last round, in the order in which they chose.
  [[nodiscard]] std::span<const Standing> choosing_order() const { return order_; }

 private:
  void rank_groups(const State& state);
  void choose_targets(const State& state, const Observer<Event>& observer);
  RoundResult attack(State& state, const Observer<Event>& observer);

  Rules rules_;
  std::vector<Standing> order_;
  std::array<std::vector<Standing>, 2> unchosen_;  ///< By side.
  std::vector<std::optional<Slot>> targets_;       ///< By attacker.
  std::vector<std::int64_t> units_at_selection_;
};

}  // namespace skirmish::armies
