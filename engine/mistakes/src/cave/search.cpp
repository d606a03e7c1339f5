// Wrong ways to search in part 2.

#include "cave/lists.hpp"
#include "wrong_searches.hpp"

namespace skirmish::cave::wrong {

Mistakes<Game> search_mistakes() {
  MistakeList<Game> list(Rule::search);
  list.add(
      {.name = "power-starts-at-3",
       .decision = "first power",
       .solvers_seen = 1,
       .does = "Begins part 2 at attack power 3. That does no harm on a real input, where an elf "
               "always dies at 3.",
       .rule = "Part 2 begins at attack power 4.",
       .remedy = "Start the search at 4.",
       .example = "#####\n"
                  "#E.G#\n"
                  "#####\n"},
      [](SearchRange& range) { range.choice.first = initial_attack_power; },
      shortcut::shared_opening);

  list.add(
      {.name = "elves-may-die",
       .solvers_seen = 2,
       .does = "Accepts the first attack power at which the elves win, even if some of them die.",
       .rule = "Part 2 needs a win in which no elf dies.",
       .remedy = "Count the elves before and after each trial, or end a trial when one dies.",
       .example = "#####\n"
                  "#EGG#\n"
                  "#GE.#\n"
                  "#####\n"},
      [](Verdict& verdict) { verdict.choice = verdict.elves_win; }, shortcut::shared_opening);

  list.add({.name = "power-not-lowest",
            .solvers_seen = 5,
            .loose = true,
            .does = "Bisects the attack power (from 4 to 200), starts too high or takes large "
                    "steps, and so stops at a win that is not the first.",
            .rule = "Part 2 asks for the outcome at the least winning attack power. A higher one "
                    "can lose again.",
            .remedy = "Try every attack power in turn, upwards, and stop at the first win.",
            .example = "#######\n"
                       "#.#G..#\n"
                       "#.E#..#\n"
                       "#EGG.##\n"
                       "##...##\n"
                       "#######\n"},
           skirmish::wrong::bisects<Game>);

  list.add({.name = "power-reported",
            .solvers_seen = 1,
            .does = "Gives the attack power itself as the answer.",
            .rule = "Part 2 asks for the outcome at the least winning attack power.",
            .remedy = "Report the outcome of that battle.",
            .example = "#####\n"
                       "#E.G#\n"
                       "#####\n"},
           skirmish::wrong::reports_advantage);

  list.add({.name = "power-one-too-low",
            .loose = true,
            .does = "Reports the battle before the first win.",
            .rule = "Part 2 asks for the outcome at the least winning attack power.",
            .remedy = "Keep the outcome of the trial that ends the search, not of the one before.",
            .example = "#####\n"
                       "#E.G#\n"
                       "#####\n"},
           skirmish::wrong::reports_trial_before);

  list.add({.name = "power-one-too-high",
            .loose = true,
            .does = "Reports the battle after the first win.",
            .rule = "Part 2 asks for the outcome at the least winning attack power.",
            .remedy = "Take the outcome before the loop raises the attack power again.",
            .example = "#####\n"
                       "#E.G#\n"
                       "#####\n"},
           skirmish::wrong::reports_trial_after);

  list.add({.name = "goblins-strengthened",
            .does = "Raises the attack power of the goblins along with that of the elves.",
            .remedy = "Give the new power to the elves alone.",
            .example = "#####\n"
                       "#EG.#\n"
                       "#####\n"},
           skirmish::wrong::helps_both);

  list.add(
      {.does = "Accepts a win in which one elf dies."},
      [](Verdict& verdict) { verdict.choice = verdict.elves_win && verdict.elves_lost <= 1; },
      shortcut::shared_opening);
  list.add({.does = "Doubles the attack power until it wins, and stops there."},
           skirmish::wrong::doubles);
  list.add({.does = "Adds each trial's extra power to elves that still carry the earlier ones."},
           skirmish::wrong::piles_up);
  list.add(
      {.solvers_seen = 1,
       .does = "Bisects the attack power, and reports the last battle that it tried, won or lost."},
      skirmish::wrong::reports_last_bisected<Game>);
  return list.take();
}

}  // namespace skirmish::cave::wrong
