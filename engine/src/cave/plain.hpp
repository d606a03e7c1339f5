#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "cave/field.hpp"
#include "cave/flood.hpp"
#include "skirmish/battle.hpp"
#include "skirmish/cave/events.hpp"
#include "skirmish/cave/state.hpp"

namespace skirmish::cave {

/// The plain round: the rules as they are written, under any Rules. Its members are scratch space
/// for one map, and carry nothing from one round to the next.
class PlainRound {
 public:
  PlainRound(const Map& map, const Rules& rules);

  /// Takes a battle that is not over through one round.
  void play(State& state, const Observer<Event>& observer);

 private:
  Turn take_turn(Fighter& fighter, bool with_reasons);
  Movement move(Fighter& fighter, std::optional<Reasons>& reasons);
  std::optional<Blow> attack(const Fighter& fighter);
  void find_in_range(Side side);
  void find_nearest(Square from);

  Rules rules_;
  Field field_;
  Flood outward_;
  Flood homeward_;
  std::vector<std::uint8_t> is_in_range_;  ///< By square.
  std::vector<Square> in_range_;
  std::vector<Square> nearest_;
  bool skip_next_ = false;
  std::int64_t work_ = 0;
};

}  // namespace skirmish::cave
