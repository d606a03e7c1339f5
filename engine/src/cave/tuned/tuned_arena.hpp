#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "cave/arena.hpp"
#include "cave/round_end.hpp"
#include "cave/tuned/geometry.hpp"
#include "cave/tuned/small_pathfinder.hpp"
#include "cave/tuned/wide_pathfinder.hpp"

namespace skirmish::cave {

/// The puzzle's rules, with no events and no allocation in a round.
template <class Pathfinder>
class TunedArena final : public Arena {
 public:
  TunedArena(const Map& map, Box bounds)
      : pathfinder_(map, bounds),
        corner_(bounds.first),
        stride_(bounds.width() + 1),
        strides_{-stride_, -1, 1, stride_},
        cells_(static_cast<std::size_t>(stride_) * static_cast<std::size_t>(bounds.height() + 2)) {}

  void load(const State& state) override {
    for (const Place place : order_) {
      cells_[square_in(place)].health = Cell{}.health;
    }
    score_ = {state.map, {}, state.rounds, state.ending, state.cut_short, state.dead_hit_points};
    pathfinder_.clear();
    fighters_.clear();
    order_.clear();
    living_ = {};
    for (const Unit& unit : state.units) {
      const Position at = {unit.position.x - corner_.x, unit.position.y - corner_.y};
      const auto square = static_cast<std::uint32_t>(((at.y + 1) * stride_) + at.x);
      const auto id = static_cast<std::uint32_t>(fighters_.size());
      fighters_.push_back({.at = at, .blow = unit.attack_power * directions, .side = unit.side});
      order_.push_back(place_of(square, id));
      cells_[square].health[index_of(unit.side)] = unit.hit_points * directions;
      cells_[square].fighter = id;
      pathfinder_.occupy(at, unit.side);
      ++living_[index_of(unit.side)];
    }
  }

  [[nodiscard]] State state() const override {
    State state = score_;
    state.units.reserve(order_.size());
    for (const Place place : order_) {
      const Fighter& fighter = fighters_[fighter_in(place)];
      state.units.push_back({fighter.side,
                             {fighter.at.x + corner_.x, fighter.at.y + corner_.y},
                             cells_[square_in(place)].health[index_of(fighter.side)] / directions,
                             fighter.blow / directions});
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
  static constexpr std::int64_t steps_per_turn = 10;

  struct Cell {
    std::array<int, 2> health = {nobody, nobody};  ///< By side.
    std::uint32_t fighter = 0;
  };

  struct Fighter {
    Position at;
    int blow = 0;
    Side side = Side::elves;
    bool alive = true;
    std::int64_t stuck_at = -1;  ///< The value of `changes_` when it last found no way.
  };

  /// A square and the fighter on it, in one number that sorts in reading order.
  using Place = std::uint64_t;
  static Place place_of(std::uint32_t square, std::uint32_t fighter) {
    return (Place{square} << 32U) | fighter;
  }
  static std::uint32_t square_in(Place place) { return static_cast<std::uint32_t>(place >> 32U); }
  static std::uint32_t fighter_in(Place place) { return static_cast<std::uint32_t>(place); }
  static std::size_t index_of(Side side) { return static_cast<std::size_t>(side); }

  [[nodiscard]] static int weakest_beside(const Cell* cell, std::ptrdiff_t stride,
                                          std::size_t side) {
    const auto least = [](int one, int other) { return one < other ? one : other; };
    return least(least(cell[-stride].health[side], cell[-1].health[side] + 1),
                 least(cell[1].health[side] + 2, cell[stride].health[side] + 3));
  }

  /// Abandons the round as soon as there are fewer elves than `elves_needed`.
  [[gnu::flatten]] void play_round(int elves_needed, Budget& budget) {
    const std::int64_t changes_before = changes_;
    const std::ptrdiff_t stride = stride_;
    std::int64_t work = steps_per_turn * std::ssize(order_);
    RoundResult round;
    for (Place& place : order_) {
      Fighter& fighter = fighters_[fighter_in(place)];
      if (!fighter.alive) {
        continue;
      }
      if (round.side_gone) {
        round.cut_short = true;
        break;
      }
      const std::size_t enemy = index_of(fighter.side) ^ 1U;
      Cell* cell = &cells_[square_in(place)];
      int victim = weakest_beside(cell, stride, enemy);
      if (victim >= nobody) {
        if (fighter.stuck_at == changes_ || !move(fighter, place, work)) {
          continue;
        }
        budget.spend(std::exchange(work, 0));
        cell = &cells_[square_in(place)];
        victim = weakest_beside(cell, stride, enemy);
        if (victim >= nobody) {
          continue;
        }
      }
      round.anyone_acted = true;
      Cell& struck = cell[strides_[static_cast<unsigned>(victim) % directions]];
      struck.health[enemy] -= fighter.blow;
      if (struck.health[enemy] <= 0) [[unlikely]] {
        bury(struck, enemy);
        round.side_gone = living_[enemy] == 0;
        if (living_[index_of(Side::elves)] < elves_needed) {
          break;
        }
      }
    }
    if (changes_ != changes_before) {
      round.anyone_acted = true;
      restore_order();
    }
    budget.spend(work);
    conclude_round(score_, round);
  }

  bool move(Fighter& fighter, Place& place, std::int64_t& work) {
    const Direction direction = pathfinder_.find_step(fighter.at, fighter.side, work);
    if (direction == nowhere) {
      fighter.stuck_at = changes_;
      return false;
    }
    const std::size_t side = index_of(fighter.side);
    const std::uint32_t square = square_in(place) + static_cast<std::uint32_t>(strides_[direction]);
    cells_[square].health[side] = std::exchange(cells_[square_in(place)].health[side], nobody);
    cells_[square].fighter = fighter_in(place);
    place = place_of(square, fighter_in(place));
    pathfinder_.vacate(fighter.at, fighter.side);
    fighter.at = beside(fighter.at, direction);
    pathfinder_.occupy(fighter.at, fighter.side);
    ++changes_;
    return true;
  }

  [[gnu::noinline]] void bury(Cell& cell, std::size_t side) {
    Fighter& fighter = fighters_[cell.fighter];
    fighter.alive = false;
    score_.dead_hit_points += std::exchange(cell.health[side], nobody) / directions;
    pathfinder_.vacate(fighter.at, fighter.side);
    --living_[side];
    ++changes_;
  }

  /// An insertion sort, since a step passes few units. It also drops the dead.
  void restore_order() {
    std::size_t sorted = 0;
    for (const Place place : order_) {
      if (!fighters_[fighter_in(place)].alive) {
        continue;
      }
      std::size_t hole = sorted++;
      for (; hole > 0 && order_[hole - 1] > place; --hole) {
        order_[hole] = order_[hole - 1];
      }
      order_[hole] = place;
    }
    order_.resize(sorted);
  }

  Pathfinder pathfinder_;
  Position corner_;
  int stride_;
  std::array<int, directions> strides_;
  std::vector<Cell>
      cells_;  ///< The floor's bounds, with an empty row above and below and a column between rows.
  std::vector<Fighter> fighters_;
  std::vector<Place> order_;  ///< The living, between rounds.
  std::array<int, 2> living_ = {};
  std::int64_t changes_ = 0;  ///< Steps and deaths so far.
  State score_;               ///< All but the units.
};

template <class Isa>
std::unique_ptr<Arena> make_tuned_arena(const Map& map) {
  using Small = SmallPathfinder<Isa, std::uint32_t>;
  using Medium = SmallPathfinder<Isa, std::uint64_t>;
  const Box bounds = floor_bounds(map);
  const int side_length = std::max(bounds.width(), bounds.height());
  if (side_length <= Small::side_length) {
    return std::make_unique<TunedArena<Small>>(map, bounds);
  }
  if (side_length <= Medium::side_length) {
    return std::make_unique<TunedArena<Medium>>(map, bounds);
  }
  return std::make_unique<TunedArena<WidePathfinder<Isa>>>(map, bounds);
}

}  // namespace skirmish::cave
