#include <algorithm>

#include "report/cave_map.hpp"
#include "report/explanation.hpp"
#include "report/format.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

using cave::Distance;
using cave::Movement;
using cave::Position;
using cave::Reasons;
using cave::Turn;

constexpr std::size_t most_listed = 10;

std::string list_of(const std::vector<Position>& squares) {
  return listed(each_as_text(squares, [](Position at) { return text_of(at); }), "and", most_listed);
}

std::string list_of(const std::vector<Distance>& squares) {
  return listed(each_as_text(squares,
                             [](const Distance& each) {
                               return formatted("{} ({})", text_of(each.to), each.steps);
                             }),
                "and", most_listed);
}

std::string tiebreak(bool is_the_puzzles) {
  return is_the_puzzles ? "reading order" : "the mistaken rule";
}

std::string item(std::string_view label, std::string_view text) {
  return paragraph(text, formatted("  {:<11}", label));
}

std::string explain_route(const Turn& turn, const Reasons& reasons, const cave::Rules& rules) {
  std::vector<Distance> by_distance = reasons.reachable;
  std::ranges::sort(by_distance, {},
                    [](const Distance& each) { return std::pair(each.steps, each.to); });
  std::vector<Position> nearest(reasons.nearest.size());
  std::ranges::transform(reasons.nearest, nearest.begin(), &Distance::to);

  std::string text = item(
      "Reachable", formatted("{} of {} in range, with their distances: {}.", by_distance.size(),
                             counted(reasons.in_range.size(), "square"), list_of(by_distance)));
  text += item("Nearest", formatted("{}, {} away.", list_of(nearest),
                                    counted(reasons.nearest.front().steps, "step")));
  text += item("Chosen", nearest.size() == 1
                             ? formatted("{}, the only nearest.", list_of(reasons.chosen))
                             : formatted("{}: a tie, broken by {}.", list_of(reasons.chosen),
                                         tiebreak(rules.destination == cave::Rules{}.destination)));
  const std::string why =
      reasons.best_steps.size() == 1
          ? "the closest"
          : formatted("a tie between {}, broken by {}", list_of(reasons.best_steps),
                      tiebreak(rules.step == cave::Rules{}.step));
  return text + item("Step", formatted("To {}: {}. Distances to the chosen square: {}.",
                                       text_of(turn.to), why, list_of(reasons.first_steps)));
}

std::string explain_move(const Turn& turn, const Reasons& reasons, const cave::Rules& rules) {
  switch (turn.movement) {
    case Movement::moved:
      return explain_route(turn, reasons, rules);
    case Movement::engaged:
      return item("Stays", "An enemy is adjacent already.");
    case Movement::none_in_range:
      return item("Stays", "No enemy has an open square beside it, so no square is in range.");
    case Movement::unreachable:
      return item("Stays", formatted("No square in range is reachable: no open path leads to {}.",
                                     list_of(reasons.in_range)));
    case Movement::no_enemy:
      return item("Stops", "No enemy is left, so the battle ends.");
    case Movement::overruled:
      return item("Stays", "The mistaken rule keeps it where it is.");
    case Movement::dead:
      break;
  }
  return item("Stays", "It is dead, but the mistaken rule gives it a turn.");
}

std::string explain_attack(const Turn& turn, const Reasons& reasons, const cave::Rules& rules) {
  if (!turn.blow) {
    const bool may_attack = rules.after_move == cave::Rules{}.after_move;
    return turn.movement == Movement::moved
               ? item("No attack", may_attack ? "No enemy is adjacent."
                                              : "The mistaken rule allows none after a move.")
               : "";
  }
  const cave::Blow& blow = *turn.blow;
  const std::string enemies = listed(each_as_text(reasons.adjacent, [](const cave::Unit& enemy) {
    return formatted("{} ({})", text_of(enemy.position), enemy.hit_points);
  }));
  std::string why = formatted("it has the fewest hit points of {}", enemies);
  if (reasons.adjacent.size() == 1) {
    why = "the only adjacent enemy";
  } else if (rules.victim != cave::Rules{}.victim) {
    why = formatted("the mistaken rule's choice from {}", enemies);
  } else if (reasons.weakest.size() > 1) {
    why = formatted("{} tie for the fewest hit points, and reading order breaks the tie",
                    list_of(reasons.weakest));
  }
  return item("Attack", formatted("The {}: {}. Its hit points fall from {} to {}{}.",
                                  text_of(blow.victim), why, blow.victim.hit_points,
                                  blow.hit_points_left, blow.fatal ? ", and it dies" : ""));
}

Lines marked_map(const Turn& turn, const Reasons& reasons, const cave::Map& map, Style style) {
  Marks marks;
  for (const Position at : reasons.in_range) {
    marks[at] = style(Ink::faint, "?");
  }
  for (const Distance& each : reasons.reachable) {
    marks[each.to] = style(Ink::strong, "@");
  }
  for (const Distance& each : reasons.nearest) {
    marks[each.to] = style(Ink::caution, "!");
  }
  for (const Position at : reasons.chosen) {
    marks[at] = style(Ink::good, "+");
  }
  const Position from = turn.unit.position;
  marks[from] = style(Ink::reversed, turn.unit.side == cave::Side::elves ? "e" : "g");
  Lines legend = {"", "", marks[from] + "  this unit",
                  formatted("{}  its targets", style(ink_of(enemy_of(turn.unit.side)),
                                                     letter_of(enemy_of(turn.unit.side))))};
  if (!reasons.in_range.empty()) {
    legend.insert(
        legend.end(),
        {style(Ink::faint, "?") + "  in range", style(Ink::strong, "@") + "  and reachable",
         style(Ink::caution, "!") + "  and nearest", style(Ink::good, "+") + "  and chosen"});
  }
  if (turn.to != from && std::ranges::find(reasons.chosen, turn.to) == reasons.chosen.end()) {
    const std::string_view along_row = turn.to.x < from.x ? "<" : ">";
    const std::string_view along_column = turn.to.y < from.y ? "^" : "v";
    marks[turn.to] = style(Ink::mark, turn.to.y == from.y ? along_row : along_column);
    legend.push_back(marks[turn.to] + "  the step");
  }
  const Window window = window_on(map, from);
  return side_by_side(with_axes(draw_map(map, reasons.units, marks, window, style), window, style),
                      legend);
}

std::string explain_turn(const Turn& turn, const cave::Map& map, const cave::Rules& rules,
                         bool with_map, Style style) {
  const Reasons& reasons = turn.reasons.value();
  return formatted("{} ({}, attack power {})\n{}{}{}",
                   style(ink_of(turn.unit.side), capitalised(text_of(turn.unit))),
                   counted(turn.unit.hit_points, "hit point"), turn.unit.attack_power,
                   with_map ? block(marked_map(turn, reasons, map, style), 2) + "\n" : "",
                   explain_move(turn, reasons, rules), explain_attack(turn, reasons, rules));
}

std::string explain_end(const Round<cave::Game>& round) {
  if (!round.outcome) {
    return {};
  }
  std::string why =
      "This round counts: when the last enemy died, no living unit was still waiting for its turn.";
  if (round.is_stalemate()) {
    why = "This round does not count: nobody moved or attacked, and so nobody ever will.";
  } else if (!round.counts()) {
    why = "This round does not count: a living unit began its turn and found no enemy left.";
  }
  const cave::Outcome& result = *round.outcome;
  return '\n' + paragraph(formatted("{} {}{}.", why, describe(result),
                                    result.answer ? formatted(": {} * {} = {}", result.rounds,
                                                              result.remaining, *result.answer)
                                                  : ""));
}

}  // namespace

std::string explain(const Turn& turn, const cave::State& before, const cave::Rules& rules,
                    Style style) {
  return explain_turn(turn, *before.map, rules, true, style);
}

std::string render(const Explanation<cave::Game>& explanation, Style style) {
  const auto& [round, rules, actor] = explanation;
  constexpr int small_map_height = 12;
  const cave::Map& map = *round.before.map;
  const bool with_maps = actor || map.height <= small_map_height;
  std::string text = style(Ink::strong, formatted("Round {}", round.number())) + "\n";
  if (!actor) {
    const Window window = window_on(map, round.before.units.front().position);
    const Lines rows = side_by_side(draw_map(map, round.before.units, {}, window, style),
                                    draw_hit_points(round.before.units, window, style));
    text += block(with_axes(rows, window, style), 2) + "\n";
    text += rules.turn_order == cave::Rules{}.turn_order
                ? "Units take turns in the reading order of these squares.\n"
                : "Units take turns as the mistaken rule has it.\n";
    text += with_maps ? "" : "Add --unit X,Y to see one unit's choices on the map.\n";
  }
  for (const Turn& turn : round.events) {
    const bool has_route =
        turn.movement == Movement::moved || turn.movement == Movement::unreachable;
    text += '\n' + explain_turn(turn, map, rules, with_maps && (has_route || actor), style);
  }
  if (round.events.empty()) {
    text += round.after.cut_short
                ? "\nThis unit has no turn: it dies, or the battle ends, before its turn comes.\n"
                : "\nThis unit has no turn: it dies before its turn comes.\n";
  }
  return text + explain_end(round);
}

}  // namespace skirmish::app
