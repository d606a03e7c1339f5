// Wrong ways to score a battle.

#include "armies/lists.hpp"

namespace skirmish::armies::wrong {

Mistakes<Game> score_mistakes() {
  MistakeList<Game> list(Rule::score);
  list.add({.does = "Counts the immune system's units, whoever wins."},
           [](Sum& sum) { sum.choice = strength(sum.last, Side::immune_system); });
  list.add({.does = "Counts the infection's units, whoever wins."},
           [](Sum& sum) { sum.choice = strength(sum.last, Side::infection); });
  return list.take();
}

}  // namespace skirmish::armies::wrong
