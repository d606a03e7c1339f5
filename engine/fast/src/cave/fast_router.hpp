#pragma once

// What the variant round may borrow of a kernel: its searches, with every tie left open.

#include <cstdint>
#include <span>
#include <vector>

#include "skirmish/cave/model.hpp"

namespace skirmish::cave {

class FastRouter {
 public:
  FastRouter() = default;
  FastRouter(const FastRouter&) = delete;
  FastRouter(FastRouter&&) = delete;
  FastRouter& operator=(const FastRouter&) = delete;
  FastRouter& operator=(FastRouter&&) = delete;
  virtual ~FastRouter() = default;

  /// Replaces all who are on the map.
  virtual void load(std::span<const Unit> units) = 0;
  virtual void occupy(Position at, Side side) = 0;
  virtual void vacate(Position at, Side side) = 0;

  /// Adds the nearest squares in range of a unit that has no enemy beside it, in no order. Returns
  /// their distance.
  virtual int find_nearest(const Unit& unit, std::vector<Position>& nearest,
                           std::int64_t& work) = 0;
  /// A bit for each square beside `from`, in reading order: whether it lies on a shortest path to
  /// any of the destinations, which are all so far away.
  [[nodiscard]] virtual unsigned find_steps(Position from, std::span<const Position> destinations,
                                            int distance) = 0;
};

}  // namespace skirmish::cave
