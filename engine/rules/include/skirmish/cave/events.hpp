#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "skirmish/cave/model.hpp"
#include "skirmish/rule.hpp"

namespace skirmish::cave {

/// Whether a unit moved, and if not, why.
enum class Movement : std::uint8_t {
  moved,
  engaged,        ///< An enemy was adjacent already.
  none_in_range,  ///< No enemy had an open square beside it.
  unreachable,    ///< No path led to a square in range.
  no_enemy,       ///< None was alive, so the battle ended.
  dead,           ///< Only under wrong rules do the dead have turns.
  overruled,      ///< An overrule kept it where it was.
};

struct Blow {
  Unit victim;  ///< As it was before the blow.
  int hit_points_left = 0;
  bool fatal = false;

  bool operator==(const Blow&) const = default;
};

struct Distance {
  Position to;
  int steps = 0;

  bool operator==(const Distance&) const = default;
};

/// What a unit weighed in its turn. Every list is in reading order, and empty if the turn did not
/// come to that question.
struct Reasons {
  std::vector<Unit> units;  ///< All who were alive as the turn began.
  std::vector<Position> in_range;
  std::vector<Distance> reachable;
  std::vector<Distance> nearest;
  std::vector<Position> chosen;       ///< One square, unless wrong rules leave a tie open.
  std::vector<Distance> first_steps;  ///< Adjacent squares, each with its distance to the chosen.
  std::vector<Position> best_steps;   ///< Those of them that are closest.
  std::vector<Unit> adjacent;         ///< The enemies that it could attack.
  std::vector<Position> weakest;      ///< Those of them with the fewest hit points.

  bool operator==(const Reasons&) const = default;
};

/// One unit's turn: the only kind of event in a cave.
struct Turn {
  Unit unit;  ///< As the turn began.
  Movement movement = Movement::moved;
  Position to;  ///< Where it stood afterwards.
  std::optional<Blow> blow;
  std::optional<Reasons> reasons;  ///< With Detail::reasons.
  std::vector<Overruled> overruled = {};

  bool operator==(const Turn&) const = default;
};

using Event = Turn;

}  // namespace skirmish::cave
