#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>

#include "armies/arena.hpp"
#include "armies/hopeless.hpp"
#include "armies/slack.hpp"
#include "armies/tuned/lineup.hpp"
#include "armies/tuned/planner.hpp"
#include "armies/tuned/scalar_attacks.hpp"
#include "armies/tuned/vector_attacks.hpp"

namespace skirmish::armies {

/// The puzzle's rules for armies of at most `Groups` groups each, within `max_lanes_boost`.
template <class Isa, std::size_t Groups>
class LanesArena final : public Arena {
 public:
  explicit LanesArena(State first) : first_(std::move(first)), lineup_(first_), attacks_(lineup_), planner_(lineup_) {}

  [[nodiscard]] std::int64_t max_boost() const override { return max_lanes_boost(first_); }

  State play(std::int64_t boost, std::int64_t rounds, Budget& budget) override {
    Fight fight = begin(boost);
    while (rounds > 0 && !fight.over) {
      const std::int64_t burst = std::min(rounds, rounds_per_burst);
      advance(std::span(&fight, 1), burst, budget);
      rounds -= burst;
    }
    return state_of(fight);
  }

  std::optional<State> first_win(std::int64_t first, std::int64_t last, const Rules& rules, Budget& budget) override {
    std::array<Fight, fights_at_once> fights;
    std::size_t running = 0;
    std::optional<State> win;
    for (std::int64_t next = first; running > 0 || next <= last;) {
      for (; running < fights.size() && next <= last; ++next) {
        fights[running++] = begin(next);
      }
      advance(std::span(fights).first(running), rounds_per_burst, budget);
      for (std::size_t index = running; index-- > 0;) {
        const Fight& fight = fights[index];
        const bool is_lost = fight.boost > last || (may_give_up(rules) && is_hopeless(fight));
        if (!is_lost && fight.over) {
          if (State state = state_of(fight); is_success(state, rules)) {
            win = std::move(state);
            last = fight.boost - 1;
          }
        }
        if (is_lost || fight.over) {
          fights[index] = fights[--running];
        }
      }
    }
    return win;
  }

 private:
  using Fight = armies::Fight<Isa>;
  using Number = typename Fight::Number;
  using Ints = typename Fight::Ints;

  /// A battle that is over stays as it is, so the end is looked for only now and then.
  static constexpr std::int64_t rounds_per_burst = 16;
  static constexpr std::int64_t steps_per_round = 10 * Groups;

  [[nodiscard]] Fight begin(std::int64_t boost) const {
    Fight fight = {.boost = boost};
    for (const std::size_t side : {0U, 1U}) {
      const Ints extra = Ints::all(side == 0 ? static_cast<std::int32_t>(boost) : 0);
      fight.units[side] = Ints::load(lineup_.armies[side].units.data()).template as<Number>();
      fight.damage[side] = (Ints::load(lineup_.armies[side].damage.data()) + extra).template as<Number>();
    }
    return fight;
  }

  [[gnu::flatten, gnu::noinline]] void advance(std::span<Fight> fights, std::int64_t rounds, Budget& budget) {
    budget.spend(steps_per_round * rounds * std::ssize(fights));
    for (; rounds > 0; --rounds) {
      planner_.plan(fights);
      attacks_.attack(fights);
    }
  }

  /// See hopeless.hpp.
  [[nodiscard, gnu::flatten]] bool is_hopeless(const Fight& fight) const {
    const Ints powers = fight.powers(0);
    Ints most_damage = {};
    for (std::size_t attacker = 0; attacker < Groups; ++attacker) {
      most_damage = most_damage.at_least(Ints::all(powers[attacker]) * Ints::load(lineup_.armies[0].multipliers[attacker].data()));
    }
    const Ints out_of_reach = (most_damage - Ints::load(lineup_.armies[1].hit_points.data())) >> 31;
    return (out_of_reach & fight.units[1].template as<std::int32_t>()).any();
  }

  [[nodiscard]] State state_of(const Fight& fight) const {
    BySide<ByLane<std::int32_t>> units;
    for (const std::size_t side : {0U, 1U}) {
      fight.units[side].template as<std::int32_t>().store(units[side].data());
    }
    State state = state_from_lanes(first_, lineup_, units, fight.rounds);
    state.boost = fight.boost;
    // The plain step says which kind of stalemate it is.
    return fight.over ? step(state) : state;
  }

  State first_;
  Lineup lineup_;
  std::conditional_t<Isa::can_permute, VectorAttacks<Isa>, ScalarAttacks<Isa>> attacks_;
  Planner<Isa, Groups> planner_;
};

template <class Isa>
std::unique_ptr<Arena> make_lanes_arena(const State& first) {
  constexpr std::size_t usual_groups = 10;
  const Roster& roster = *first.roster;
  if (std::max(roster.army(Side::immune_system).size(), roster.army(Side::infection).size()) <= usual_groups) {
    return std::make_unique<LanesArena<Isa, usual_groups>>(first);
  }
  return std::make_unique<LanesArena<Isa, empty_lane>>(first);
}

}  // namespace skirmish::armies
