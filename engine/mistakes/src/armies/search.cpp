// Wrong ways to search in part 2.

#include "armies/lists.hpp"
#include "wrong_searches.hpp"

namespace skirmish::armies::wrong {

Mistakes<Game> search_mistakes() {
  MistakeList<Game> list(Rule::search);
  list.add(
      {.name = "boost-not-lowest",
       .solvers_seen = 10,
       .loose = true,
       .does = "Bisects the boost (from 0 to 1024), starts too high or takes large steps, and so "
               "stops at a win that is not the first.",
       .rule =
           "Part 2 asks for the outcome at the least winning boost. A higher one can lose again.",
       .remedy = "Try every boost in turn, upwards, and stop at the first win.",
       .example = "Immune System:\n"
                  "28 units each with 27 hit points (weak to fire, bludgeoning) with an attack "
                  "that does 4 fire damage at initiative 1\n"
                  "21 units each with 7 hit points (weak to bludgeoning, radiation) with an "
                  "attack that does 7 slashing damage at initiative 4\n"
                  "\n"
                  "Infection:\n"
                  "12 units each with 119 hit points (immune to cold, bludgeoning; weak to fire) "
                  "with an attack that does 3 cold damage at initiative 2\n"
                  "46 units each with 33 hit points (weak to slashing, bludgeoning, fire) with an "
                  "attack that does 4 fire damage at initiative 3\n"},
      skirmish::wrong::bisects<Game>);

  list.add({.name = "boost-reported",
            .does = "Gives the boost itself as the answer.",
            .rule = "Part 2 asks for the outcome at the least winning boost.",
            .remedy = "Report the outcome of that battle.",
            .example = "Immune System:\n"
                       "10 units each with 20 hit points with an attack that does 3 fire damage at "
                       "initiative 1\n"
                       "\n"
                       "Infection:\n"
                       "12 units each with 25 hit points with an attack that does 4 cold damage at "
                       "initiative 2\n"},
           skirmish::wrong::reports_advantage);

  list.add({.name = "boost-one-too-low",
            .solvers_seen = 2,
            .loose = true,
            .does = "Reports the battle before the first win.",
            .rule = "Part 2 asks for the outcome at the least winning boost.",
            .remedy = "Keep the outcome of the trial that ends the search, not of the one before.",
            .example = "Immune System:\n"
                       "20 units each with 10 hit points with an attack that does 3 fire damage at "
                       "initiative 1\n"
                       "\n"
                       "Infection:\n"
                       "12 units each with 40 hit points with an attack that does 4 cold damage at "
                       "initiative 2\n"},
           skirmish::wrong::reports_trial_before);

  list.add({.name = "boost-one-too-high",
            .loose = true,
            .does = "Reports the battle after the first win.",
            .rule = "Part 2 asks for the outcome at the least winning boost.",
            .remedy = "Take the outcome before the loop raises the boost again.",
            .example = "Immune System:\n"
                       "10 units each with 20 hit points with an attack that does 3 fire damage at "
                       "initiative 1\n"
                       "\n"
                       "Infection:\n"
                       "12 units each with 25 hit points with an attack that does 4 cold damage at "
                       "initiative 2\n"},
           skirmish::wrong::reports_trial_after);

  list.add({.name = "boost-piles-up",
            .loose = true,
            .does = "Adds each trial's boost to groups that still carry the earlier ones, so the "
                    "boosts tried are 0, 1, 3, 6, 10 and so on.",
            .rule = "Each trial starts from the input as it is written.",
            .remedy = "Copy the groups deeply, or read them again, for each trial.",
            .example = "Immune System:\n"
                       "10 units each with 20 hit points with an attack that does 3 fire damage at "
                       "initiative 1\n"
                       "\n"
                       "Infection:\n"
                       "12 units each with 25 hit points with an attack that does 4 cold damage at "
                       "initiative 2\n"},
           skirmish::wrong::piles_up);

  list.add({.name = "both-armies-boosted",
            .does = "Adds the boost to the groups of the infection as well.",
            .remedy = "Add it to the immune system's groups alone.",
            .example = "Immune System:\n"
                       "10 units each with 20 hit points with an attack that does 3 fire damage at "
                       "initiative 2\n"
                       "\n"
                       "Infection:\n"
                       "12 units each with 25 hit points with an attack that does 4 cold damage at "
                       "initiative 1\n"},
           skirmish::wrong::helps_both);

  list.add({.does = "Doubles the boost until it wins, and stops there."}, skirmish::wrong::doubles);
  list.add({.solvers_seen = 1,
            .does = "Bisects the boost, and reports the last battle that it tried, won or lost."},
           skirmish::wrong::reports_last_bisected<Game>);
  return list.take();
}

}  // namespace skirmish::armies::wrong
