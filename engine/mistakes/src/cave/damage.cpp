// Wrong ways to work out damage.

#include <algorithm>

#include "cave/lists.hpp"

namespace skirmish::cave::wrong {

Mistakes<Game> damage_mistakes() {
  MistakeList<Game> list(Rule::damage);
  list.add({.does = "Takes one hit point too many with each blow."},
           [](Damage& blow) { blow.choice = std::min(blow.choice + 1, max_attack_power); });
  list.add({.does = "Gives the goblins an attack power that is one too high."}, [](Damage& blow) {
    if (blow.actor.unit.side == Side::goblins) {
      blow.choice = std::min(blow.choice + 1, max_attack_power);
    }
  });
  return list.take();
}

}  // namespace skirmish::cave::wrong
