// Wrong ways to treat the dead.

#include "cave/lists.hpp"

namespace skirmish::cave::wrong {

Mistakes<Game> death_mistakes() {
  MistakeList<Game> list(Rule::death);
  list.add(
      {.name = "dead-unit-acts",
       .solvers_seen = 1,
       .does = "Gives a unit that died earlier in the round its turn: it stays where it fell, and "
               "attacks.",
       .rule = "A dead unit has no turn.",
       .remedy = "Check that a unit is alive as its turn begins, before anything else.",
       .example = "#####\n"
                  "#.GE#\n"
                  "#.G##\n"
                  "#####\n"},
      [](DeadTurn& turn) { turn.choice = DeadUnitAction::attacks; }, shortcut::shared_opening);

  list.add(
      {.name = "corpse-blocks",
       .solvers_seen = 1,
       .does = "Keeps a dead unit's square occupied until the round is over.",
       .rule = "A dead unit's square is open at once.",
       .remedy = "Take the unit off the map in the attack that kills it.",
       .example = "#####\n"
                  "#EG.#\n"
                  "##.G#\n"
                  "#####\n"},
      [](Corpse& corpse) { corpse.choice.blocks = true; }, shortcut::shared_opening);

  list.add(
      {.name = "corpse-attracts",
       .decision = "targets",
       .solvers_seen = 1,
       .does = "Still heads for the squares beside an enemy that died earlier in the round.",
       .rule = "Only living enemies are targets.",
       .remedy = "Leave out the dead when you list the targets, in every turn.",
       .example = "#######\n"
                  "#..EG.#\n"
                  "##.#E.#\n"
                  "#G..###\n"
                  "#######\n"},
      [](Corpse& corpse) { corpse.choice.attracts = true; }, shortcut::shared_opening);

  list.add({.name = "survives-at-zero",
            .solvers_seen = 1,
            .does = "Keeps a unit alive at exactly 0 hit points.",
            .rule = "A unit dies at 0 hit points or fewer.",
            .remedy = "Test with <= 0 in place of < 0.",
            .example = "#####\n"
                       "#GE##\n"
                       "#####\n"},
           [](Death& death) { death.choice = death.victim.unit.hit_points < 0; });

  list.add(
      {.name = "dead-copy-acts",
       .solvers_seen = 2,
       .does = "Takes a unit for alive if anybody is on its square, so a dead one attacks when "
               "another has stepped there.",
       .remedy = "Ask the unit itself whether it is alive, not the map.",
       .example = "#####\n"
                  "#.#E#\n"
                  "#.GG#\n"
                  "#####\n"},
      [](DeadTurn& turn) {
        if (turn.scene.occupant(turn.actor.origin) != nullptr) {
          turn.choice = DeadUnitAction::attacks;
        }
      },
      shortcut::shared_opening);

  list.add({.name = "acts-at-zero",
            .solvers_seen = 1,
            .does = "Takes a unit off the map at 0 hit points or fewer, but passes over its turn "
                    "only below 0. So one that fell to exactly 0 earlier in the round still acts.",
            .rule = "A unit dies at 0 hit points or fewer, and a dead unit has no turn.",
            .remedy = "Use one test of life everywhere: hit points above 0.",
            .example = "#####\n"
                       "#EG.#\n"
                       "#####\n"},
           [](DeadTurn& turn) {
             if (turn.actor.unit.hit_points == 0) {
               turn.choice = DeadUnitAction::moves_and_attacks;
             }
           });

  list.add(
      {.solvers_seen = 1, .does = "Gives a unit that died earlier in the round a whole turn."},
      [](DeadTurn& turn) { turn.choice = DeadUnitAction::moves_and_attacks; },
      shortcut::shared_opening);
  list.add(
      {.decision = "blows at the dead", .does = "Attacks an enemy that died earlier in the round."},
      [](Corpse& corpse) { corpse.choice.takes_blows = true; }, shortcut::shared_opening);
  list.add(
      {.does = "Leaves the dead on the map, as obstacles and as targets, until the round is over."},
      [](Corpse& corpse) {
        corpse.choice = {.blocks = true, .attracts = true, .takes_blows = true};
      },
      shortcut::shared_opening);
  list.add(
      {.does = "Tests for death as if the blow were still to come, and so kills a blow early."},
      [](Death& death) {
        death.choice = death.victim.unit.hit_points <= death.actor.unit.attack_power;
      });
  return list.take();
}

}  // namespace skirmish::cave::wrong
