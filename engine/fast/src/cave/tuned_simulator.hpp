#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "cave/cone_pathfinder.hpp"
#include "cave/diagonal_pathfinder.hpp"
#include "cave/geometry.hpp"
#include "cave/round_end.hpp"
#include "cave/simulator.hpp"
#include "cave/sweep_pathfinder.hpp"
#include "cave/turn_order.hpp"

namespace skirmish::cave::tuned {

/// The puzzle's rules, with no events and no allocation in a round. All that is known of a unit is
/// kept by its square, and moves with it.
template <class Isa, class Pathfinder>
class TunedSimulator final : public Simulator {
 public:
  TunedSimulator(const Map& map, const Floor& floor)
      : pathfinder_(map, floor),
        floor_(floor),
        offsets_{-row(), -2, 2, row()},
        health_(static_cast<std::size_t>(row() * (floor.height + 2)), nobody),
        attack_powers_(health_.size() / 2) {}

  void load(const State& state) override {
    for (const UnitKey key : order_.keys()) {
      if (key != gone) {
        health(key) = nobody;
      }
    }
    score_ = {state.map, {}, state.rounds, state.ending, state.cut_short, state.dead_hit_points};
    pathfinder_.clear();
    order_.reset(state.units.size());
    living_ = {};
    stuck_after_ = gone;
    for (auto turn = order_.keys().begin(); const Unit& unit : state.units) {
      const Position at = {unit.position.x - floor_.corner.x, unit.position.y - floor_.corner.y};
      const UnitKey key = ((at.y + 1) * row()) + (2 * at.x) + static_cast<UnitKey>(unit.side);
      assert(floor_.contains(at) && !state.map->is_wall(unit.position));
      assert(unit.hit_points > 0 && unit.hit_points <= max_hit_points);
      *turn++ = key;
      health(key) = unit.hit_points * directions;
      attack_power(key) = unit.attack_power * directions;
      pathfinder_.occupy(at, unit.side);
      ++living_[index_of(unit.side)];
    }
    assert(std::ranges::is_sorted(order_.keys()));
    assert(state.ending || (living_[0] > 0 && living_[1] > 0));
  }

  [[nodiscard]] State state() const override {
    State state = score_;
    state.units.resize(order_.keys().size());
    for (auto unit = state.units.begin(); const UnitKey key : order_.keys()) {
      const Position at = position_of(key);
      const auto index = static_cast<std::size_t>(key);
      *unit++ = {side_of(key),
                 {at.x + floor_.corner.x, at.y + floor_.corner.y},
                 health_[index] / directions,
                 attack_powers_[index / 2] / directions};
    }
    return state;
  }

  void play(std::int64_t rounds, Budget& budget) override {
    for (; rounds > 0 && !score_.ending; --rounds) {
      play_round(0, budget);
    }
  }

  bool play_without_loss(Budget& budget) override {
    const int elves = living_[index_of(Side::elves)];
    while (!score_.ending && living_[index_of(Side::elves)] == elves) {
      play_round(elves, budget);
    }
    return living_[index_of(Side::elves)] == elves;
  }

 private:
  /// Hit points are kept times four. With a direction added, the least of four neighbours is then
  /// the weakest enemy, and on a tie the first in reading order.
  static constexpr int directions = 4;
  static constexpr int nobody = std::numeric_limits<int>::max() - directions;
  static constexpr std::int64_t steps_per_round = 20;
  static constexpr std::int64_t steps_per_turn = 5;

  /// The keys in a row. A column of wall lies between rows, and a row of it above and below.
  [[nodiscard]] UnitKey row() const { return 2 * pathfinder_.stride(); }
  [[nodiscard]] Position position_of(UnitKey key) const {
    const auto square = static_cast<unsigned>(key) / 2;
    const auto stride = static_cast<unsigned>(pathfinder_.stride());
    return {static_cast<int>(square % stride), static_cast<int>(square / stride) - 1};
  }
  static Side side_of(UnitKey key) { return static_cast<Side>(key & 1); }
  int& health(UnitKey key) { return health_[static_cast<std::size_t>(key)]; }
  int& attack_power(UnitKey key) { return attack_powers_[static_cast<std::size_t>(key) / 2]; }

  /// The health of the weakest enemy beside a unit, plus its direction; or at least `nobody`.
  [[nodiscard]] int weakest_beside(UnitKey key) {
    const int* const enemies = &health(key ^ 1);
    const auto least = [](int one, int other) { return one < other ? one : other; };
    return least(least(enemies[-row()], enemies[-2] + 1),
                 least(enemies[2] + 2, enemies[row()] + 3));
  }

  /// It writes to all four neighbours, so that the next turn need not wait for an address.
  void wound(UnitKey attacker, Direction direction, int left) {
    int* const enemies = &health(attacker ^ 1);
    const std::array beside = {-row(), -2, 2, row()};
    for_each_index<directions>([&](Direction each) {
      const int before = enemies[beside[each]];
      // NOLINTNEXTLINE(misc-const-correctness): the asm below claims to change it.
      int after = each == direction ? left : before;
      asm("" : "+r"(after));  // Or else the compiler would branch around the store.
      enemies[beside[each]] = after;
    });
  }

  /// Abandons the round as soon as there are fewer elves than `elves_needed`.
  [[gnu::flatten, gnu::noinline]] void play_round(int elves_needed, Budget& budget) {
    budget.spend(steps_per_round + (steps_per_turn * std::ssize(order_.keys())));
    last_change_ = no_change;
    RoundResult round;
    for (UnitKey& key : order_.keys()) {
      if (key == gone) {
        continue;
      }
      int victim = weakest_beside(key);
      const bool is_engaged = victim < nobody;
      const bool is_known_stuck = key > stuck_after_;
      if (!is_engaged && !is_known_stuck && move(key, budget)) {
        victim = weakest_beside(key);
      }
      if (victim >= nobody) {
        continue;
      }
      round.anyone_acted = true;
      const Direction direction = static_cast<Direction>(victim) % directions;
      const int left = (victim & -directions) - attack_power(key);
      wound(key, direction, left);
      if (left <= 0) [[unlikely]] {
        const UnitKey struck = (key ^ 1) + offsets_[direction];
        remove_dead(struck, key, budget);
        round.side_gone = living_[index_of(side_of(struck))] == 0;
        round.cut_short = round.side_gone && order_.anyone_after(key);
        if (round.side_gone || living_[index_of(Side::elves)] < elves_needed) {
          break;
        }
      }
    }
    stuck_after_ = last_change_;
    if (last_change_ != no_change) {
      round.anyone_acted = true;
      const int alive = living_[0] + living_[1];
      budget.spend(order_.restore(static_cast<std::size_t>(alive)));
    }
    conclude_round(score_, round);
  }

  bool move(UnitKey& key, Budget& budget) {
    const Position from = position_of(key);
    std::int64_t work = 0;
    const Direction direction = pathfinder_.find_step(from, side_of(key), work);
    budget.spend(work);
    if (direction == nowhere) {
      return false;
    }
    const UnitKey last = key;
    const UnitKey next = last + offsets_[direction];
    pathfinder_.move(from, direction, side_of(last));
    health(next) = std::exchange(health(last), nobody);
    attack_power(next) = attack_power(last);
    note_change(last);
    key = next;
    return true;
  }

  [[gnu::noinline]] void remove_dead(UnitKey victim, const UnitKey& killer, Budget& budget) {
    score_.dead_hit_points += std::exchange(health(victim), nobody) / directions;
    pathfinder_.vacate(position_of(victim), side_of(victim));
    --living_[index_of(side_of(victim))];
    note_change(killer + row());  // It may have stepped up in this turn.
    budget.spend(order_.mark_gone(victim, killer));
  }

  /// Whoever has had a turn by now stands at most a row below where this turn began.
  void note_change(UnitKey turn) {
    last_change_ = turn + row();
    stuck_after_ = gone;
  }

  static constexpr UnitKey no_change = -1;

  Pathfinder pathfinder_;
  Floor floor_;
  std::array<UnitKey, directions> offsets_;
  std::vector<int> health_;         ///< By key.
  std::vector<int> attack_powers_;  ///< By square.
  TurnOrder<Isa> order_;
  std::array<int, 2> living_ = {};
  /// Units past this have their turns after every step and death so far.
  UnitKey last_change_ = no_change;
  /// Nobody has moved or died since the last turns of the units past this. So if they have no enemy
  /// beside them, they have no way to one either.
  UnitKey stuck_after_ = gone;
  State score_;  ///< All but the units.
};

/// With the first of the pathfinders that fits the floor.
template <class Isa, class Pathfinder, class... Larger>
std::unique_ptr<Simulator> make_tuned_simulator_among(const Map& map, const Floor& floor) {
  if constexpr (sizeof...(Larger) > 0) {
    if (!Pathfinder::fits(floor)) {
      return make_tuned_simulator_among<Isa, Larger...>(map, floor);
    }
  }
  return std::make_unique<TunedSimulator<Isa, Pathfinder>>(map, floor);
}

template <class Isa>
std::unique_ptr<Simulator> make_tuned_simulator(const Map& map) {
  return make_tuned_simulator_among<Isa, diagonal::Pathfinder<Isa>, SweepPathfinder<Isa, 1>,
                                    SweepPathfinder<Isa, 2>, SweepPathfinder<Isa, 3>,
                                    ConePathfinder<Isa>>(map, Floor(map));
}

}  // namespace skirmish::cave::tuned
