#include "cave/router.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

namespace skirmish::cave {
namespace {

constexpr int steps_before_doubt = 3;
constexpr std::size_t largest_pocket = 24;

/// Those of `squares` that the flood reached, with their distances.
std::vector<Distance> measure(std::span<const Square> squares, const Field& field,
                              const Flood& flood) {
  std::vector<Distance> distances;
  for (const Square square : squares) {
    if (flood.distance(square) != Flood::unreached) {
      distances.push_back({field.position_of(square), flood.distance(square)});
    }
  }
  std::ranges::sort(distances, {}, &Distance::to);
  return distances;
}

std::vector<Distance> shortest(std::vector<Distance> distances) {
  if (!distances.empty()) {
    const int fewest = std::ranges::min(distances, {}, &Distance::steps).steps;
    std::erase_if(distances, [&](const Distance& distance) { return distance.steps > fewest; });
  }
  return distances;
}

}  // namespace

void locate(std::span<const Square> squares, const Field& field, std::vector<Position>& positions) {
  positions.clear();
  for (const Square square : squares) {
    positions.push_back(field.position_of(square));
  }
  std::ranges::sort(positions);
}

std::span<const Square> Router::find_in_range(const Field& field, const Fighter& actor) {
  for (const Square square : in_range_) {
    is_in_range_[square] = 0;
  }
  in_range_.clear();
  for (const Fighter& other : field.fighters()) {
    if (!is_target(other, actor)) {
      continue;
    }
    for (const Square square : field.around(field.square_of(other))) {
      if (field.is_open(square) && square != field.square_of(actor) &&
          std::exchange(is_in_range_[square], 1) == 0) {
        in_range_.push_back(square);
      }
    }
  }
  work_ += 2 * std::ssize(field.fighters());
  return in_range_;
}

void Router::begin_at(Square from) {
  work_ += 2 * std::ssize(outward_.reached());
  source_ = from;
  outward_.begin(std::array{from});
}

/// Late in a battle the squares in range lie in small pockets, which are far quicker to exhaust
/// than the rest of the cave. False means only that they are not that small.
bool Router::is_walled_off(const Field& field, Square from) {
  homeward_.begin(in_range_);
  while (homeward_.reached().size() < largest_pocket) {
    if (!homeward_.spread(field)) {
      return std::ranges::all_of(field.around(from), [&](Square square) {
        return homeward_.distance(square) == Flood::unreached;
      });
    }
  }
  return false;
}

std::span<const Square> Router::find_nearest(const Field& field, Square from) {
  nearest_.clear();
  begin_at(from);
  for (int steps = 1; nearest_.empty() && outward_.spread(field); ++steps) {
    if (steps == steps_before_doubt && is_walled_off(field, from)) {
      break;
    }
    std::ranges::copy_if(outward_.frontier(), std::back_inserter(nearest_),
                         [&](Square square) { return is_in_range_[square] != 0; });
  }
  std::ranges::sort(nearest_);
  return nearest_;
}

std::optional<int> Router::distance(const Field& field, Square from, Square to) {
  if (source_ != from) {
    begin_at(from);
  }
  while (outward_.distance(to) == Flood::unreached && field.is_open(to) && outward_.spread(field)) {
  }
  const int steps = outward_.distance(to);
  return steps == Flood::unreached ? std::nullopt : std::optional(steps);
}

std::span<const Square> Router::find_steps(const Field& field, Square from,
                                           std::span<const Square> destinations) {
  // Only squares on a shortest path matter, and those come one closer to the unit with each step.
  homeward_.begin(destinations);
  for (int steps = distance(field, from, destinations.front()).value() - 1; steps > 0; --steps) {
    homeward_.spread(field, [&](Square square) { return outward_.distance(square) == steps; });
  }
  steps_.clear();
  std::ranges::copy_if(field.around(from), std::back_inserter(steps_),
                       [&](Square step) { return homeward_.distance(step) != Flood::unreached; });
  return steps_;
}

void Router::explain(Reasons& reasons, const Field& field, Square from,
                     std::span<const Square> chosen) {
  work_ += static_cast<std::int64_t>(4 * field.size());
  locate(in_range_, field, reasons.in_range);
  locate(chosen, field, reasons.chosen);
  homeward_.begin(std::array{from});
  homeward_.spread_fully(field);
  reasons.reachable = measure(in_range_, field, homeward_);
  reasons.nearest = shortest(reasons.reachable);

  homeward_.begin(chosen);
  homeward_.spread_fully(field);
  reasons.first_steps = measure(field.around(from), field, homeward_);
  for (const Distance& step : shortest(reasons.first_steps)) {
    reasons.best_steps.push_back(step.to);
  }
}

std::int64_t Router::take_work() { return std::exchange(work_, 0); }

}  // namespace skirmish::cave
