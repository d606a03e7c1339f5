#pragma once

#include <memory>
#include <span>
#include <vector>

#include "cave/diagonal_pathfinder.hpp"
#include "cave/fast_router.hpp"
#include "cave/geometry.hpp"
#include "cave/sweep_pathfinder.hpp"

namespace skirmish::cave::tuned {

template <class Pathfinder>
class TunedRouter final : public FastRouter {
 public:
  TunedRouter(const Map& map, const Floor& floor)
      : corner_(floor.corner), pathfinder_(map, floor) {}

  void load(std::span<const Unit> units) override {
    pathfinder_.clear();
    for (const Unit& unit : units) {
      occupy(unit.position, unit.side);
    }
  }
  void occupy(Position at, Side side) override { pathfinder_.occupy(on_floor(at), side); }
  void vacate(Position at, Side side) override { pathfinder_.vacate(on_floor(at), side); }

  [[gnu::flatten]] int find_nearest(const Unit& unit, std::vector<Position>& nearest,
                                    std::int64_t& work) override {
    return pathfinder_.find_nearest(on_floor(unit.position), unit.side, work, [&](Position at) {
      nearest.push_back({at.x + corner_.x, at.y + corner_.y});
    });
  }

  [[gnu::flatten]] unsigned find_steps(Position from, std::span<const Position> destinations,
                                       int distance) override {
    unsigned steps = 0;
    for (const Position destination : destinations) {
      steps |= pathfinder_.find_steps(on_floor(from), on_floor(destination), distance);
    }
    return steps;
  }

 private:
  [[nodiscard]] Position on_floor(Position at) const {
    return {at.x - corner_.x, at.y - corner_.y};
  }

  Position corner_;
  Pathfinder pathfinder_;
};

/// With the first of the pathfinders that fits the floor, or null if none does.
template <class Pathfinder, class... Larger>
std::unique_ptr<FastRouter> make_tuned_router_among(const Map& map, const Floor& floor) {
  if (Pathfinder::fits(floor)) {
    return std::make_unique<TunedRouter<Pathfinder>>(map, floor);
  }
  if constexpr (sizeof...(Larger) > 0) {
    return make_tuned_router_among<Larger...>(map, floor);
  }
  return nullptr;
}

template <class Isa>
std::unique_ptr<FastRouter> make_tuned_router(const Map& map) {
  return make_tuned_router_among<diagonal::Pathfinder<Isa>, SweepPathfinder<Isa, 1>,
                                 SweepPathfinder<Isa, 2>, SweepPathfinder<Isa, 3>>(map, Floor(map));
}

}  // namespace skirmish::cave::tuned
