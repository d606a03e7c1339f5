#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "cave/field.hpp"
#include "cave/flood.hpp"
#include "cave/guide.hpp"
#include "skirmish/cave/events.hpp"

namespace skirmish::cave {

/// Finds a unit's way across a field by breadth-first searches, or asks a guide for as long as that
/// sees the field as it is. Its results last until it is asked the same again.
class Router {
 public:
  Router(const Field& field, std::unique_ptr<Guide> guide)
      : guide_(std::move(guide)), outward_(field), homeward_(field), is_in_range_(field.size()) {}

  // What happens on the field.
  void deploy(std::span<const Unit> units);
  void note_move(const Fighter& fighter, Position to);
  void note_death(const Fighter& fighter);
  /// For any other change.
  void forget();

  /// The open squares beside the unit's enemies, in reading order.
  [[nodiscard]] std::vector<Position> in_range(const Field& field, const Fighter& actor);
  /// The nearest of those, in reading order.
  std::span<const Position> find_nearest(const Field& field, const Fighter& actor, bool is_engaged);
  /// Whether that search is known to have had no square to look for.
  [[nodiscard]] bool has_none_in_range() const { return !is_guided_ && in_range_.empty(); }
  /// The squares beside `from` that lie on a shortest path to any of some equally far
  /// destinations, in reading order.
  std::span<const Position> find_steps(const Field& field, Position from,
                                       std::span<const Position> destinations);

  /// Goes on with the last search from this square, unless the field has changed since.
  [[nodiscard]] std::optional<int> distance(const Field& field, Position from, Position to);

  /// Notes what the searches weighed, for an observer.
  void explain(Reasons& reasons, const Field& field, Square from, std::span<const Position> chosen);

  void charge(std::int64_t steps) { work_ += steps; }
  /// The steps of work since the last call.
  [[nodiscard]] std::int64_t take_work() { return std::exchange(work_, 0); }

 private:
  void find_in_range(const Field& field, const Fighter& actor);
  void begin_at(Square from);
  void begin_homeward(const Field& field, std::span<const Position> sources);
  [[nodiscard]] bool is_walled_off(const Field& field, Square from);

  std::unique_ptr<Guide> guide_;
  bool is_guide_misled_ = false;  ///< By remains, until the round is over.
  bool is_guided_ = false;        ///< The last search.
  /// The square from which the guide found `nearest_`, and their distance.
  std::optional<std::pair<Position, int>> guided_from_;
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
