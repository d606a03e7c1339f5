// Wrong ways to score a battle.

#include "cave/lists.hpp"

namespace skirmish::cave::wrong {

Mistakes<Game> score_mistakes() {
  MistakeList<Game> list(Rule::score);
  list.add({.name = "dead-hp-summed",
            .solvers_seen = 1,
            .does = "Adds the hit points of the dead, which may be negative, into the final sum.",
            .rule = "Only the survivors' hit points count.",
            .remedy = "Leave out the dead when you sum.",
            .example = "#####\n"
                       "##EG#\n"
                       "#####\n"},
           [](Sum& sum) { sum.choice += sum.last.dead_hit_points; });

  list.add({.does = "Sums the goblins' hit points, whoever wins."},
           [](Sum& sum) { sum.choice = strength(sum.last, Side::goblins); });
  list.add(
      {.does = "Sums the elves' hit points, whoever wins."},
      [](Sum& sum) { sum.choice = strength(sum.last, Side::elves); }, shortcut::shared_opening);
  return list.take();
}

}  // namespace skirmish::cave::wrong
