#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "cave/board.hpp"
#include "cave/fast_router.hpp"
#include "cave/flood.hpp"
#include "skirmish/cave/events.hpp"

namespace skirmish::cave {

/// Finds a unit's way across a board by breadth-first searches, or asks a fast router for as long
/// as that sees the board as it is. Its results last until it is asked the same again.
class Router {
 public:
  Router(const Board& board, std::unique_ptr<FastRouter> fast_router)
      : fast_router_(std::move(fast_router)),
        outward_(board),
        homeward_(board),
        is_in_range_(board.size()) {}

  // What happens on the board.
  void load(std::span<const Unit> units);
  void note_move(const Fighter& fighter, Position to);
  void note_death(const Fighter& fighter);
  /// For any other change.
  void forget();

  /// The open squares beside the unit's enemies, in reading order.
  [[nodiscard]] std::vector<Position> in_range(const Board& board, const Fighter& actor);
  /// The nearest of those, in reading order.
  std::span<const Position> find_nearest(const Board& board, const Fighter& actor, bool is_engaged);
  /// Whether that search is known to have had no square to look for.
  [[nodiscard]] bool has_none_in_range() const { return !was_fast_search_ && in_range_.empty(); }
  /// The squares beside `from` that lie on a shortest path to any of some equally far
  /// destinations, in reading order.
  std::span<const Position> find_steps(const Board& board, Position from,
                                       std::span<const Position> destinations);

  /// Goes on with the last search from this square, unless the board has changed since.
  [[nodiscard]] std::optional<int> distance(const Board& board, Position from, Position to);

  /// Notes what the searches weighed, for an observer.
  void explain(Reasons& reasons, const Board& board, Square from, std::span<const Position> chosen);

  void charge(std::int64_t steps) { work_ += steps; }
  /// The steps of work since the last call.
  [[nodiscard]] std::int64_t take_work() { return std::exchange(work_, 0); }

 private:
  void find_in_range(const Board& board, const Fighter& actor);
  void begin_at(Square from);
  void begin_homeward(const Board& board, std::span<const Position> sources);
  [[nodiscard]] bool is_walled_off(const Board& board, Square from);

  std::unique_ptr<FastRouter> fast_router_;
  bool do_corpses_matter_ = false;  ///< The fast router knows of none.
  bool was_fast_search_ = false;    ///< The last search.
  /// The square from which the fast router found `nearest_`, and their distance.
  std::optional<std::pair<Position, int>> fast_search_;
  std::optional<Square> source_;
  Flood outward_;
  Flood homeward_;
  std::vector<std::uint8_t> is_in_range_;  ///< By square.
  std::vector<Square> in_range_;
  std::vector<Square> sources_;
  std::vector<Position> nearest_;
  std::vector<Position> steps_;
  std::int64_t work_ = 0;
};

}  // namespace skirmish::cave
