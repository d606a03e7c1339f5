// Wrong ways to end a battle.

#include <optional>

#include "armies/lists.hpp"

namespace skirmish::armies::wrong {
namespace {

void accepts_stalemate(Verdict& verdict) {
  verdict.choice |= verdict.last.ending != Ending::victory;
}

}  // namespace

Mistakes<Game> ending_mistakes() {
  MistakeList<Game> list(Rule::ending);
  list.add(
      {.name = "stalemate-as-win",
       .solvers_seen = 1,
       .does = "Takes a stalemate for a win in part 2, and reports the immune system's units.",
       .rule = "The immune system wins only when the infection has no units left.",
       .remedy = "When a round kills nobody, count that boost as lost, and try the next.",
       .example = "Immune System:\n"
                  "24 units each with 5 hit points with an attack that does 5 slashing damage at "
                  "initiative 4\n"
                  "14 units each with 39 hit points (weak to fire, cold) with an attack that does "
                  "5 fire damage at initiative 3\n"
                  "\n"
                  "Infection:\n"
                  "21 units each with 12 hit points (immune to fire) with an attack that does 2 "
                  "slashing damage at initiative 2\n"
                  "32 units each with 21 hit points (immune to cold, fire) with an attack that "
                  "does 5 slashing damage at initiative 1\n"},
      accepts_stalemate, shortcut::leaps);

  list.add(
      {.name = "stalemate-as-win-both-armies",
       .solvers_seen = 2,
       .does = "Ends the search of part 2 at a stalemate, and adds up the units of both armies.",
       .rule = "The immune system wins only when the infection has no units left.",
       .remedy = "When a round kills nobody, count that boost as lost, and try the next.",
       .example = "Immune System:\n"
                  "6 units each with 12 hit points with an attack that does 6 cold damage at "
                  "initiative 1\n"
                  "10 units each with 3 hit points with an attack that does 8 slashing damage at "
                  "initiative 3\n"
                  "\n"
                  "Infection:\n"
                  "10 units each with 20 hit points with an attack that does 5 cold damage at "
                  "initiative 2\n"},
      {accepts_stalemate,
       [](ReportedAnswer& report) {
         if (report.is_stalemate) {
           report.choice = report.remaining;
         }
       }},
      shortcut::leaps);

  list.add(
      {.name = "stalemate-never-ends",
       .solvers_seen = 1,
       .does = "Fights on for ever when neither army can kill a unit any more, as happens at some "
               "boosts in every real input.",
       .remedy =
           "End the battle after a round in which no unit died, and count that boost as lost.",
       .example = "Immune System:\n"
                  "6 units each with 12 hit points with an attack that does 6 cold damage at "
                  "initiative 1\n"
                  "10 units each with 3 hit points with an attack that does 8 slashing damage at "
                  "initiative 3\n"
                  "\n"
                  "Infection:\n"
                  "10 units each with 20 hit points with an attack that does 5 cold damage at "
                  "initiative 2\n"},
      {accepts_stalemate,
       [](ReportedAnswer& report) {
         if (report.is_stalemate) {
           report.choice = std::nullopt;
         }
       }},
      shortcut::leaps);

  list.add(
      {.does = "Calls a stalemate as soon as one attack kills nothing."},
      [](Stalemate& end) { end.choice = end.some_attack_killed_none; },
      shortcut::giving_up_and_leaps);
  list.add(
      {.does = "Calls a stalemate when the immune system loses no unit in a round."},
      [](Stalemate& end) { end.choice = end.losses[0] == 0; }, shortcut::giving_up_and_leaps);
  list.add(
      {.does = "Calls a stalemate when the infection loses no unit in a round."},
      [](Stalemate& end) { end.choice = end.losses[1] == 0; }, shortcut::giving_up_and_leaps);
  list.add(
      {.does = "Calls a stalemate when either army loses no unit in a round."},
      [](Stalemate& end) { end.choice = end.losses[0] == 0 || end.losses[1] == 0; },
      shortcut::giving_up_and_leaps);
  list.add(
      {.does = "Gives a stalemate to the army that has more units."},
      [](Verdict& verdict) {
        verdict.choice =
            strength(verdict.last, Side::immune_system) > strength(verdict.last, Side::infection);
      },
      shortcut::leaps);
  return list.take();
}

}  // namespace skirmish::armies::wrong
