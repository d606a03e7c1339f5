#include <algorithm>

#include "overruling.hpp"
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

std::string item(std::string_view label, std::string_view text) {
  return paragraph(text, formatted("  {:<11}", label));
}

std::string explain_route(const Turn& turn, const Reasons& reasons) {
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
  std::string why_there =
      nearest.size() == 1 ? ", the only nearest" : ": a tie, broken by reading order";
  if (is_overruled<cave::Destination>(turn.overruled)) {
    why_there = ", which is not the rule's choice";
  }
  text += item("Chosen", formatted("{}{}.", list_of(reasons.chosen), why_there));
  std::string why =
      formatted("a tie between {}, broken by reading order", list_of(reasons.best_steps));
  if (is_overruled<cave::Step>(turn.overruled)) {
    why = formatted("the rule's step is to {}", text_of(reasons.best_steps.front()));
  } else if (reasons.best_steps.size() == 1) {
    why = "the closest";
  }
  return text + item("Step", formatted("To {}: {}. Distances to the chosen square: {}.",
                                       text_of(turn.to), why, list_of(reasons.first_steps)));
}

std::string explain_move(const Turn& turn, const Reasons& reasons) {
  switch (turn.movement) {
    case Movement::moved:
      return explain_route(turn, reasons);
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
      return item("Stays", "By the rules it would move.");
    case Movement::dead:
      break;
  }
  return item("Stays", "It is dead, and yet it has a turn.");
}

std::string explain_attack(const Turn& turn, const Reasons& reasons) {
  if (!turn.blow) {
    if (is_overruled<cave::Engage>(turn.overruled)) {
      return item("No attack", "An enemy is adjacent, but is not attacked.");
    }
    return turn.movement == Movement::moved ? item("No attack", "No enemy is adjacent.") : "";
  }
  const cave::Blow& blow = *turn.blow;
  const std::string enemies = listed(each_as_text(reasons.adjacent, [](const cave::Unit& enemy) {
    return formatted("{} ({})", text_of(enemy.position), enemy.hit_points);
  }));
  std::string why = formatted("it has the fewest hit points of {}", enemies);
  if (is_overruled<cave::Victim>(turn.overruled)) {
    why = formatted("of {}, the rule's choice is {}", enemies, text_of(reasons.weakest.front()));
  } else if (reasons.adjacent.size() == 1) {
    why = "the only adjacent enemy";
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

std::string explain_turn(const Turn& turn, const cave::Map& map, bool with_map, Style style) {
  const Reasons& reasons = turn.reasons.value();
  return formatted("{} ({}, attack power {})\n{}{}{}{}",
                   style(ink_of(turn.unit.side), capitalised(text_of(turn.unit))),
                   counted(turn.unit.hit_points, "hit point"), turn.unit.attack_power,
                   with_map ? block(marked_map(turn, reasons, map, style), 2) + "\n" : "",
                   explain_move(turn, reasons), explain_attack(turn, reasons),
                   render_overruled(turn.overruled, style));
}

std::string explain_end(const Explanation<cave::Game>& explanation) {
  const Round<cave::Game>& round = explanation.round;
  std::string why =
      "This round counts: when the last enemy died, no living unit was still waiting for its turn.";
  if (round.is_stalemate()) {
    why = "This round does not count: nobody moved or attacked, and so nobody ever will.";
  } else if (!round.counts()) {
    why = "This round does not count: a living unit began its turn and found no enemy left.";
  }
  const auto& result = round.outcome;
  return render_ending(explanation, why,
                       result && result->answer ? formatted(": {} * {} = {}", result->rounds,
                                                            result->remaining, *result->answer)
                                                : "");
}

}  // namespace

std::string explain(const Turn& turn, const cave::State& before, Style style) {
  return explain_turn(turn, *before.map, true, style);
}

std::string render(const Explanation<cave::Game>& explanation, Style style) {
  const auto& [round, actor, overruled, true_outcome] = explanation;
  const bool is_in_order = std::ranges::count(overruled, Rule::turn_order, &Overruled::rule) == 0;
  constexpr int small_map_height = 12;
  const cave::Map& map = *round.before.map;
  const bool with_maps = actor || map.height <= small_map_height;
  std::string text = style(Ink::strong, formatted("Round {}", round.number())) + "\n";
  if (!actor) {
    const Window window = window_on(map, round.before.units.front().position);
    const Lines rows = side_by_side(draw_map(map, round.before.units, {}, window, style),
                                    draw_hit_points(round.before.units, window, style));
    text += block(with_axes(rows, window, style), 2) + "\n";
    text += is_in_order ? "Units take turns in the reading order of these squares.\n" : "";
    text += with_maps ? "" : "Add --unit X,Y to see one unit's choices on the map.\n";
  }
  for (const Turn& turn : round.events) {
    const bool has_route =
        turn.movement == Movement::moved || turn.movement == Movement::unreachable;
    text += '\n' + explain_turn(turn, map, with_maps && (has_route || actor), style);
  }
  if (round.events.empty() && !is_in_order) {
    text += "\nThis unit has no turn.\n";
  } else if (round.events.empty()) {
    text += round.after.cut_short
                ? "\nThis unit has no turn: it dies, or the battle ends, before its turn comes.\n"
                : "\nThis unit has no turn: it dies before its turn comes.\n";
  }
  return text + render_overruled_elsewhere(explanation, style) + explain_end(explanation);
}

}  // namespace skirmish::app
