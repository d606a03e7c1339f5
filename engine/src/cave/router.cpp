#include "cave/router.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>

namespace skirmish::cave {
namespace {

constexpr std::int64_t steps_per_fighter = 4;
constexpr std::int64_t steps_per_square_searched = 14;
constexpr std::int64_t steps_per_square_listed = 50;
constexpr std::int64_t steps_per_square_explained = 4;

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

std::vector<Position> locate(std::span<const Square> squares, const Field& field) {
  std::vector<Position> positions(squares.size());
  std::ranges::transform(squares, positions.begin(),
                         [&](Square square) { return field.position_of(square); });
  std::ranges::sort(positions);
  return positions;
}

}  // namespace

void Router::deploy(std::span<const Unit> units) {
  forget();
  is_guide_misled_ = false;
  if (guide_) {
    guide_->deploy(units);
  }
}

void Router::note_move(const Fighter& fighter, Position to) {
  if (guide_ && fighter.is_alive()) {
    guide_->vacate(fighter.unit.position, fighter.unit.side);
    guide_->occupy(to, fighter.unit.side);
  }
}

void Router::note_death(const Fighter& fighter) {
  forget();
  is_guide_misled_ |= fighter.remains.blocks || fighter.remains.attracts;
  if (guide_) {
    guide_->vacate(fighter.unit.position, fighter.unit.side);
  }
}

void Router::forget() {
  source_.reset();
  guided_from_.reset();
}

std::vector<Position> Router::in_range(const Field& field, const Fighter& actor) {
  find_in_range(field, actor);
  work_ += steps_per_square_listed * std::ssize(in_range_);
  return locate(in_range_, field);
}

void Router::find_in_range(const Field& field, const Fighter& actor) {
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
  work_ += steps_per_fighter * std::ssize(field.fighters());
}

void Router::begin_at(Square from) {
  work_ += steps_per_square_searched * std::ssize(outward_.reached());
  source_ = from;
  outward_.begin(std::array{from});
}

void Router::begin_homeward(const Field& field, std::span<const Position> sources) {
  sources_.clear();
  for (const Position source : sources) {
    sources_.push_back(field.square_of(source));
  }
  homeward_.begin(sources_);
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

std::span<const Position> Router::find_nearest(const Field& field, const Fighter& actor,
                                               bool is_engaged) {
  nearest_.clear();
  is_guided_ = guide_ && !is_guide_misled_ && !is_engaged && actor.is_alive();
  if (is_guided_) {
    guided_from_.emplace(actor.unit.position, guide_->find_nearest(actor.unit, nearest_, work_));
  } else {
    const Square from = field.square_of(actor);
    find_in_range(field, actor);
    begin_at(from);
    for (int steps = 1; nearest_.empty() && !in_range_.empty() && outward_.spread(field); ++steps) {
      if (steps == steps_before_doubt && is_walled_off(field, from)) {
        break;
      }
      for (const Square square : outward_.frontier()) {
        if (is_in_range_[square] != 0) {
          nearest_.push_back(field.position_of(square));
        }
      }
    }
  }
  if (nearest_.size() > 1) {
    std::ranges::sort(nearest_);
  }
  return nearest_;
}

std::optional<int> Router::distance(const Field& field, Position from, Position to) {
  if (guided_from_ && guided_from_->first == from && std::ranges::count(nearest_, to) > 0) {
    return guided_from_->second;
  }
  if (source_ != field.square_of(from)) {
    begin_at(field.square_of(from));
  }
  const Square goal = field.square_of(to);
  while (outward_.distance(goal) == Flood::unreached && field.is_open(goal) &&
         outward_.spread(field)) {
  }
  const int steps = outward_.distance(goal);
  return steps == Flood::unreached ? std::nullopt : std::optional(steps);
}

std::span<const Position> Router::find_steps(const Field& field, Position from,
                                             std::span<const Position> destinations) {
  const int length = distance(field, from, destinations.front()).value();
  unsigned directions = 0;
  if (is_guided_) {
    directions = guide_->find_steps(from, destinations, length);
  } else {
    // Only squares on a shortest path matter, and each of those is one closer to the unit.
    begin_homeward(field, destinations);
    for (int steps = length - 1; steps > 0; --steps) {
      homeward_.spread(field, [&](Square square) { return outward_.distance(square) == steps; });
    }
    for (unsigned direction = 0; const Square step : field.around(field.square_of(from))) {
      directions |= (homeward_.distance(step) != Flood::unreached ? 1U : 0U) << direction++;
    }
  }
  steps_.clear();
  const std::array<Position, 4> beside = {
      {{from.x, from.y - 1}, {from.x - 1, from.y}, {from.x + 1, from.y}, {from.x, from.y + 1}}};
  for (; directions != 0; directions &= directions - 1) {
    steps_.push_back(beside[static_cast<std::size_t>(std::countr_zero(directions))]);
  }
  return steps_;
}

void Router::explain(Reasons& reasons, const Field& field, Square from,
                     std::span<const Position> chosen) {
  work_ += steps_per_square_explained * std::ssize(field);
  reasons.in_range = locate(in_range_, field);
  reasons.chosen.assign(chosen.begin(), chosen.end());
  std::ranges::sort(reasons.chosen);
  homeward_.begin(std::array{from});
  homeward_.spread_fully(field);
  reasons.reachable = measure(in_range_, field, homeward_);
  reasons.nearest = shortest(reasons.reachable);

  begin_homeward(field, chosen);
  homeward_.spread_fully(field);
  reasons.first_steps = measure(field.around(from), field, homeward_);
  for (const Distance& step : shortest(reasons.first_steps)) {
    reasons.best_steps.push_back(step.to);
  }
}

}  // namespace skirmish::cave
