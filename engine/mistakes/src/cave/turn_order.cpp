// Wrong ways to give out turns.

#include <algorithm>

#include "cave/lists.hpp"
#include "cave/squares.hpp"

namespace skirmish::cave::wrong {
namespace {

template <Key (*Order)(Position)>
void orders_turns(TurnOrder& turns) {
  std::ranges::sort(turns.choice, {}, [](const Fighter* each) { return Order(each->origin); });
}

template <Side First>
void side_goes_first(TurnOrder& turns) {
  std::ranges::stable_partition(turns.choice,
                                [](const Fighter* each) { return each->unit.side == First; });
}

}  // namespace

Mistakes<Game> turn_order_mistakes() {
  MistakeList<Game> list(Rule::turn_order);
  list.add(
      {.name = "dead-slot-extra-turn",
       .decision = "turn order",
       .solvers_seen = 5,
       .does = "Lists the squares to act from as the round begins. A unit that steps onto the "
               "square of one who has just died then gets a second turn.",
       .rule =
           "Each unit has one turn in a round, in the reading order of where it began the round.",
       .remedy = "List the units themselves, not their squares, and pass over the dead ones.",
       .example = "#####\n"
                  "##G.#\n"
                  "#EE.#\n"
                  "#####\n"},
      [](Substitute& turn) { turn.choice = turn.scene.occupant(turn.actor.origin); },
      shortcut::shared_opening);

  list.add(
      {.name = "turn-skipped-after-kill",
       .decision = "turn order",
       .solvers_seen = 1,
       .does = "Removes a dead unit from the list that the round is looping over. If it stood "
               "before its killer, the next unit loses its turn.",
       .rule = "Every living unit has its turn in every round.",
       .remedy = "Mark the unit as dead, and remove it when the round is over.",
       .example = "######\n"
                  "#G..##\n"
                  "#G.#.#\n"
                  "#..EG#\n"
                  "#....#\n"
                  "######\n"},
      [](Substitute& turn) {
        const auto stood_before = [](const Fighter* dead) {
          return dead->origin < dead->killer->origin;
        };
        if (std::ranges::any_of(turn.just_fallen, stood_before)) {
          turn.choice = nullptr;
        }
      },
      shortcut::shared_opening);

  list.add({.name = "columns-first-order",
            .solvers_seen = 1,
            .does = "Sorts the units for their turns by column, then row.",
            .rule = "Units take turns in reading order: top to bottom, then left to right.",
            .remedy = "Sort by row, then column.",
            .example = "####\n"
                       "#.E#\n"
                       "#G.#\n"
                       "####\n"},
           orders_turns<by_column>, shortcut::shared_opening);

  list.add(
      {.name = "units-sorted-once",
       .does = "Keeps the order of turns that the input has, however the units move.",
       .remedy = "Sort the units by row, then column, at the start of every round.",
       .example = "#####\n"
                  "#G.G#\n"
                  "#...#\n"
                  "#E.##\n"
                  "#####\n"},
      [](TurnOrder& turns) { std::ranges::sort(turns.choice, {}, &Fighter::seniority); },
      shortcut::shared_opening);

  list.add(
      {.name = "last-mover-stale-order",
       .solvers_seen = 1,
       .does = "Sorts the units for the next round before the last of them has had its turn, so "
               "that this one keeps the place of the square that it has left.",
       .remedy = "Sort the units as each round begins, after every move of the round before.",
       .example = "#####\n"
                  "#EGG#\n"
                  "#...#\n"
                  "#E..#\n"
                  "#####\n"},
      [](TurnOrder& turns) { std::ranges::sort(turns.choice, {}, &Fighter::before_last_turn); },
      shortcut::shared_opening);

  list.add({.does = "Gives out turns in reverse reading order."}, orders_turns<backwards>,
           shortcut::shared_opening);
  list.add({.does = "Gives out a row's turns from right to left."}, orders_turns<right_to_left>,
           shortcut::shared_opening);
  list.add({.does = "Gives out turns from the bottom row up."}, orders_turns<bottom_to_top>,
           shortcut::shared_opening);
  list.add({.does = "Lets all elves act before any goblin."}, side_goes_first<Side::elves>,
           shortcut::shared_opening);
  list.add({.does = "Lets all goblins act before any elf."}, side_goes_first<Side::goblins>,
           shortcut::shared_opening);
  list.add(
      {.does = "Sorts the units' squares as text, so that row or column 10 comes before 2."},
      [](TurnOrder& turns) {
        std::ranges::sort(turns.choice, {},
                          [](const Fighter* each) { return as_text(each->origin); });
      },
      shortcut::shared_opening);
  list.add(
      {.does = "Skips the next living unit's turn after every death."},
      [](Substitute& turn) {
        if (!turn.just_fallen.empty()) {
          turn.choice = nullptr;
        }
      },
      shortcut::shared_opening);
  list.add(
      {.does = "Scans the map for turns, and so meets a unit again after it has stepped right or "
               "down."},
      [](ExtraTurn& again) { again.choice = true; }, shortcut::shared_opening);
  list.add(
      {.does = "Gives a unit another turn after it has stepped down into the next row."},
      [](ExtraTurn& again) { again.choice = again.actor.unit.position.y > again.actor.origin.y; },
      shortcut::shared_opening);
  return list.take();
}

}  // namespace skirmish::cave::wrong
