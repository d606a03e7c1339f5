#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "cave/field.hpp"
#include "cave/flood.hpp"
#include "skirmish/cave/events.hpp"

namespace skirmish::cave {

/// Finds a unit's way across a field by breadth-first searches. Its results last until it is asked
/// the same again.
class Router {
 public:
  explicit Router(const Field& field)
      : outward_(field), homeward_(field), is_in_range_(field.size()) {}

  /// The open squares beside the unit's enemies, in no order.
  std::span<const Square> find_in_range(const Field& field, const Fighter& actor);
  /// The nearest of those, in reading order.
  std::span<const Square> find_nearest(const Field& field, Square from);
  /// The squares beside `from` that lie on a shortest path to any of some equally far
  /// destinations, in reading order.
  std::span<const Square> find_steps(const Field& field, Square from,
                                     std::span<const Square> destinations);

  /// Goes on with the last search from this square, unless `forget` was called since.
  [[nodiscard]] std::optional<int> distance(const Field& field, Square from, Square to);
  void forget() { source_.reset(); }

  /// Notes what the searches weighed, for an observer.
  void explain(Reasons& reasons, const Field& field, Square from, std::span<const Square> chosen);

  /// The steps of work since the last call.
  [[nodiscard]] std::int64_t take_work();

 private:
  void begin_at(Square from);
  [[nodiscard]] bool is_walled_off(const Field& field, Square from);

  std::optional<Square> source_;
  Flood outward_;
  Flood homeward_;
  std::vector<std::uint8_t> is_in_range_;  ///< By square.
  std::vector<Square> in_range_;
  std::vector<Square> nearest_;
  std::vector<Square> steps_;
  std::int64_t work_ = 0;
};

/// Replaces `positions`, and leaves them in reading order.
void locate(std::span<const Square> squares, const Field& field, std::vector<Position>& positions);

}  // namespace skirmish::cave
