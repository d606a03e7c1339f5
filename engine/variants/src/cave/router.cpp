#include "cave/router.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>

#include "cave/cave.hpp"

namespace skirmish::cave {
namespace {

constexpr std::int64_t steps_per_fighter = 4;
constexpr std::int64_t steps_per_square_searched = 14;
constexpr std::int64_t steps_per_square_listed = 50;
constexpr std::int64_t steps_per_square_explained = 4;

constexpr int steps_before_pocket_check = 3;
constexpr std::size_t largest_pocket = 24;

/// Those of `squares` that the flood reached, with their distances.
std::vector<Distance> measure(std::span<const Square> squares, const Board& board,
                              const Flood& flood) {
  std::vector<Distance> distances;
  for (const Square square : squares) {
    if (flood.distance(square) != Flood::unreached) {
      distances.push_back({board.position_of(square), flood.distance(square)});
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

std::vector<Position> locate(std::span<const Square> squares, const Board& board) {
  std::vector<Position> positions(squares.size());
  std::ranges::transform(squares, positions.begin(),
                         [&](Square square) { return board.position_of(square); });
  std::ranges::sort(positions);
  return positions;
}

}  // namespace

void Router::load(std::span<const Unit> units) {
  forget();
  do_corpses_matter_ = false;
  if (fast_router_) {
    fast_router_->load(units);
  }
}

void Router::note_move(const Fighter& fighter, Position to) {
  if (fast_router_ && fighter.is_alive()) {
    fast_router_->vacate(fighter.unit.position, fighter.unit.side);
    fast_router_->occupy(to, fighter.unit.side);
  }
}

void Router::note_death(const Fighter& fighter) {
  forget();
  do_corpses_matter_ |= fighter.corpse.blocks || fighter.corpse.attracts;
  if (fast_router_) {
    fast_router_->vacate(fighter.unit.position, fighter.unit.side);
  }
}

void Router::forget() {
  source_.reset();
  fast_search_.reset();
}

std::vector<Position> Router::in_range(const Board& board, const Fighter& actor) {
  find_in_range(board, actor);
  work_ += steps_per_square_listed * std::ssize(in_range_);
  return locate(in_range_, board);
}

void Router::find_in_range(const Board& board, const Fighter& actor) {
  for (const Square square : in_range_) {
    is_in_range_[square] = 0;
  }
  in_range_.clear();
  for (const Fighter& other : board.fighters()) {
    if (!is_target(other, actor)) {
      continue;
    }
    for (const Square square : board.around(board.square_of(other))) {
      if (board.is_open(square) && square != board.square_of(actor) &&
          std::exchange(is_in_range_[square], 1) == 0) {
        in_range_.push_back(square);
      }
    }
  }
  work_ += steps_per_fighter * std::ssize(board.fighters());
}

void Router::begin_at(Square from) {
  work_ += steps_per_square_searched * std::ssize(outward_.reached());
  source_ = from;
  outward_.begin(std::array{from});
}

void Router::begin_homeward(const Board& board, std::span<const Position> sources) {
  sources_.clear();
  for (const Position source : sources) {
    sources_.push_back(board.square_of(source));
  }
  homeward_.begin(sources_);
}

/// Late in a battle the squares in range lie in small pockets, which are far quicker to exhaust
/// than the rest of the cave. False means only that they are not that small.
bool Router::is_walled_off(const Board& board, Square from) {
  homeward_.begin(in_range_);
  while (homeward_.reached().size() < largest_pocket) {
    if (!homeward_.spread(board)) {
      return std::ranges::all_of(board.around(from), [&](Square square) {
        return homeward_.distance(square) == Flood::unreached;
      });
    }
  }
  return false;
}

std::span<const Position> Router::find_nearest(const Board& board, const Fighter& actor,
                                               bool is_engaged) {
  nearest_.clear();
  was_fast_search_ = fast_router_ && !do_corpses_matter_ && !is_engaged && actor.is_alive();
  if (was_fast_search_) {
    fast_search_.emplace(actor.unit.position,
                         fast_router_->find_nearest(actor.unit, nearest_, work_));
  } else {
    const Square from = board.square_of(actor);
    find_in_range(board, actor);
    begin_at(from);
    for (int steps = 1; nearest_.empty() && !in_range_.empty() && outward_.spread(board); ++steps) {
      if (steps == steps_before_pocket_check && is_walled_off(board, from)) {
        break;
      }
      for (const Square square : outward_.frontier()) {
        if (is_in_range_[square] != 0) {
          nearest_.push_back(board.position_of(square));
        }
      }
    }
  }
  if (nearest_.size() > 1) {
    std::ranges::sort(nearest_);
  }
  return nearest_;
}

std::optional<int> Router::distance(const Board& board, Position from, Position to) {
  if (fast_search_ && fast_search_->first == from && std::ranges::count(nearest_, to) > 0) {
    return fast_search_->second;
  }
  if (source_ != board.square_of(from)) {
    begin_at(board.square_of(from));
  }
  const Square goal = board.square_of(to);
  while (outward_.distance(goal) == Flood::unreached && board.is_open(goal) &&
         outward_.spread(board)) {
  }
  const int steps = outward_.distance(goal);
  return steps == Flood::unreached ? std::nullopt : std::optional(steps);
}

std::span<const Position> Router::find_steps(const Board& board, Position from,
                                             std::span<const Position> destinations) {
  const int length = distance(board, from, destinations.front()).value();
  unsigned directions = 0;
  if (was_fast_search_) {
    directions = fast_router_->find_steps(from, destinations, length);
  } else {
    // Only squares on a shortest path matter, and each of those is one closer to the unit.
    begin_homeward(board, destinations);
    for (int steps = length - 1; steps > 0; --steps) {
      homeward_.spread(board, [&](Square square) { return outward_.distance(square) == steps; });
    }
    for (unsigned direction = 0; const Square step : board.around(board.square_of(from))) {
      directions |= (homeward_.distance(step) != Flood::unreached ? 1U : 0U) << direction++;
    }
  }
  steps_.clear();
  const std::array beside = squares_beside(from);
  for (; directions != 0; directions &= directions - 1) {
    steps_.push_back(beside[static_cast<std::size_t>(std::countr_zero(directions))]);
  }
  return steps_;
}

void Router::explain(Reasons& reasons, const Board& board, Square from,
                     std::span<const Position> chosen) {
  work_ += steps_per_square_explained * std::ssize(board);
  reasons.in_range = locate(in_range_, board);
  reasons.chosen.assign(chosen.begin(), chosen.end());
  std::ranges::sort(reasons.chosen);
  homeward_.begin(std::array{from});
  homeward_.spread_fully(board);
  reasons.reachable = measure(in_range_, board, homeward_);
  reasons.nearest = shortest(reasons.reachable);

  begin_homeward(board, chosen);
  homeward_.spread_fully(board);
  reasons.first_steps = measure(board.around(from), board, homeward_);
  for (const Distance& step : shortest(reasons.first_steps)) {
    reasons.best_steps.push_back(step.to);
  }
}

}  // namespace skirmish::cave
