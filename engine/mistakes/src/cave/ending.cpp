// Wrong ways to end a battle.

#include <algorithm>
#include <cstdint>

#include "cave/lists.hpp"

namespace skirmish::cave::wrong {

Mistakes<Game> ending_mistakes() {
  MistakeList<Game> list(Rule::ending);
  list.add(
      {.name = "count-partial-round",
       .solvers_seen = 5,
       .does = "Counts the round of the last kill even when some living unit was still waiting for "
               "its turn.",
       .rule = "A round counts unless some living unit begins its turn and finds no enemy.",
       .remedy = "Test for the end as each living unit's turn begins, and leave without counting "
                 "that round.",
       .example = "#####\n"
                  "#G.G#\n"
                  "#.E.#\n"
                  "#####\n"},
      [](RoundCount& rounds) {
        if (rounds.last.cut_short) {
          ++rounds.choice;
        }
      },
      shortcut::shared_opening);

  list.add(
      {.name = "always-drop-last-round",
       .solvers_seen = 2,
       .does =
           "Leaves out the round of the last kill even when every living unit had had its turn.",
       .rule = "A round counts unless some living unit begins its turn and finds no enemy.",
       .remedy =
           "Do not stop at the kill. Stop when a living unit begins its turn and finds no enemy.",
       .example = "#####\n"
                  "#GE.#\n"
                  "#####\n"},
      [](RoundCount& rounds) {
        if (!rounds.last.cut_short && rounds.choice > 0) {
          --rounds.choice;
        }
      },
      shortcut::shared_opening);

  list.add(
      {.name = "rounds-one-too-many",
       .solvers_seen = 1,
       .loose = true,
       .does = "Multiplies by one round too many, however the battle ends.",
       .rule = "A round counts unless some living unit begins its turn and finds no enemy.",
       .remedy = "Start the counter at 0, and add 1 only when a round is complete.",
       .example = "#####\n"
                  "#E.G#\n"
                  "#####\n"},
      [](RoundCount& rounds) { ++rounds.choice; }, shortcut::shared_opening);

  list.add(
      {.name = "rounds-one-too-few",
       .loose = true,
       .does = "Multiplies by one round too few, however the battle ends.",
       .rule = "A round counts unless some living unit begins its turn and finds no enemy.",
       .remedy = "Add 1 to the counter after each complete round, and subtract nothing at the end.",
       .example = "#####\n"
                  "#E.G#\n"
                  "#####\n"},
      [](RoundCount& rounds) {
        if (rounds.choice > 0) {
          --rounds.choice;
        }
      },
      shortcut::shared_opening);

  list.add(
      {.name = "dead-turn-ends-combat",
       .solvers_seen = 4,
       .does = "Looks for the end of combat on the turn of a dead unit too, and so drops a last "
               "round in which every living unit had its turn.",
       .remedy = "Pass over a dead unit first, and only then test whether any enemy is left.",
       .example = "#####\n"
                  "#E..#\n"
                  "#E.G#\n"
                  "#####\n"},
      [](LastRound& round) {
        round.choice &= round.scene.fighters().back().origin == round.actor.origin;
      },
      shortcut::shared_opening);

  list.add(
      {.name = "dead-winner-ends-combat",
       .solvers_seen = 1,
       .does = "Lets a dead unit of the winning side look for enemies before it is passed over, "
               "and so drops a last round in which every living unit had its turn.",
       .remedy = "Pass over a dead unit first, and only then test whether it has an enemy left.",
       .example = "#####\n"
                  "#G..#\n"
                  "#E.E#\n"
                  "#EGG#\n"
                  "#####\n"},
      [](LastRound& round) {
        const auto is_a_later_ally = [&](const Fighter& each) {
          return each.unit.side == round.actor.unit.side && each.origin > round.actor.origin;
        };
        round.choice &= std::ranges::none_of(round.scene.fighters(), is_a_later_ally);
      },
      shortcut::shared_opening);

  list.add(
      {.solvers_seen = 1,
       .does = "Drops the last round when a unit that has had its turn now stands further on in "
               "reading order."},
      [](LastRound& round) {
        round.choice &= std::ranges::none_of(round.scene.fighters(), [&](const Fighter& each) {
          return each.is_alive() && each.unit.position > round.actor.origin;
        });
      },
      shortcut::shared_opening);
  list.add(
      {.does = "Counts one round too many when the last one was completed."},
      [](RoundCount& rounds) {
        if (!rounds.last.cut_short) {
          ++rounds.choice;
        }
      },
      shortcut::shared_opening);
  list.add(
      {.does = "Counts one round too few when the last one was cut short."},
      [](RoundCount& rounds) {
        if (rounds.last.cut_short && rounds.choice > 0) {
          --rounds.choice;
        }
      },
      shortcut::shared_opening);
  list.add(
      {.does = "Counts the round of the last kill, and one more."},
      [](RoundCount& rounds) { rounds.choice += rounds.last.cut_short ? 2 : 1; },
      shortcut::shared_opening);
  list.add(
      {.does = "Leaves out the round of the last kill, and one more."},
      [](RoundCount& rounds) {
        rounds.choice = std::max<std::int64_t>(0, rounds.choice - (rounds.last.cut_short ? 1 : 2));
      },
      shortcut::shared_opening);
  return list.take();
}

}  // namespace skirmish::cave::wrong
