#include <algorithm>
#include <array>
#include <functional>

#include "overruling.hpp"
#include "report/cave_map.hpp"
#include "report/explanation.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

using cave::Distance;
using cave::Movement;
using cave::Position;
using cave::Reasons;
using cave::Turn;

constexpr std::size_t most_squares_listed = 10;

std::string list_of(const std::vector<Position>& squares) {
  return listed(each_as_text(squares, [](Position at) { return text_of(at); }), "and",
                most_squares_listed);
}

std::string list_of(const std::vector<Distance>& squares) {
  const auto with_steps = [](const Distance& each) {
    return formatted("{} ({})", text_of(each.to), each.steps);
  };
  return listed(each_as_text(squares, with_steps), "and", most_squares_listed);
}

std::string_view why_chosen(const Turn& turn, const Reasons& reasons) {
  if (is_overruled<cave::Destination>(turn.overruled)) {
    return ", which is not the rule's choice";
  }
  return reasons.nearest.size() == 1 ? ", the only nearest" : ": a tie, broken by reading order";
}

std::string why_this_step(const Turn& turn, const Reasons& reasons) {
  if (is_overruled<cave::Step>(turn.overruled)) {
    return formatted("the rule's step is to {}", text_of(reasons.best_steps.front()));
  }
  return reasons.best_steps.size() == 1
             ? "the closest"
             : formatted("a tie between {}, broken by reading order", list_of(reasons.best_steps));
}

void add_route(Document& document, const Turn& turn, const Reasons& reasons) {
  std::vector<Distance> by_distance = reasons.reachable;
  std::ranges::sort(by_distance, {},
                    [](const Distance& each) { return std::pair(each.steps, each.to); });
  std::vector<Position> nearest(reasons.nearest.size());
  std::ranges::transform(reasons.nearest, nearest.begin(), &Distance::to);

  document.fact("Reachable",
                formatted("{} of {} in range, with their distances: {}.", by_distance.size(),
                          counted(reasons.in_range.size(), "square"), list_of(by_distance)));
  document.fact("Nearest", formatted("{}, {} away.", list_of(nearest),
                                     counted(reasons.nearest.front().steps, "step")));
  document.fact("Chosen", formatted("{}{}.", list_of(reasons.chosen), why_chosen(turn, reasons)));
  document.fact("Step",
                formatted("To {}: {}. Distances to the chosen square: {}.", text_of(turn.to),
                          why_this_step(turn, reasons), list_of(reasons.first_steps)));
}

std::string why_it_stays(const Turn& turn, const Reasons& reasons) {
  switch (turn.movement) {
    case Movement::engaged:
      return "An enemy is adjacent already.";
    case Movement::none_in_range:
      return "No enemy has an open square beside it, so no square is in range.";
    case Movement::unreachable:
      return formatted("No square in range is reachable: no open path leads to {}.",
                       list_of(reasons.in_range));
    case Movement::no_enemy:
      return "No enemy is left, so the battle ends.";
    case Movement::dead:
      return "It is dead, and yet it has a turn.";
    case Movement::moved:
    case Movement::overruled:
      break;
  }
  return "By the rules it would move.";
}

std::string why_this_victim(const Turn& turn, const Reasons& reasons) {
  const std::string enemies = listed(each_as_text(reasons.adjacent, [](const cave::Unit& enemy) {
    return formatted("{} ({})", text_of(enemy.position), enemy.hit_points);
  }));
  if (is_overruled<cave::Victim>(turn.overruled)) {
    return formatted("of {}, the rule's choice is {}", enemies, text_of(reasons.weakest.front()));
  }
  if (reasons.weakest.size() > 1) {
    return formatted("{} tie for the fewest hit points, and reading order breaks the tie",
                     list_of(reasons.weakest));
  }
  return reasons.adjacent.size() == 1 ? "the only adjacent enemy"
                                      : "it has the fewest hit points of " + enemies;
}

void add_blow(Document& document, const Turn& turn, const Reasons& reasons) {
  if (const auto& blow = turn.blow) {
    document.fact("Attack", formatted("The {}: {}. Its hit points fall from {} to {}{}.",
                                      text_of(blow->victim), why_this_victim(turn, reasons),
                                      blow->victim.hit_points, blow->hit_points_left,
                                      blow->fatal ? ", and it dies" : ""));
  } else if (is_overruled<cave::Engage>(turn.overruled)) {
    document.fact("No attack", "An enemy is adjacent, but is not attacked.");
  } else if (turn.movement == Movement::moved) {
    document.fact("No attack", "No enemy is adjacent.");
  }
}

std::string arrow_for(Position from, Position to) {
  if (to.y == from.y) {
    return to.x < from.x ? "<" : ">";
  }
  return to.y < from.y ? "^" : "v";
}

doc::Drawing drawing_of(const Turn& turn, const Reasons& reasons, const cave::Map& map) {
  const Position from = turn.unit.position;
  const cave::Side enemy = enemy_of(turn.unit.side);
  Marks marks;
  std::vector<Text> legend;
  const auto mark = [&](const Span& sign, std::string_view meaning, const auto& squares,
                        const auto& position_of) {
    for (const auto& square : squares) {
      marks[std::invoke(position_of, square)] = sign;
    }
    if (!squares.empty()) {
      legend.push_back(phrase("{}  {}", Text(sign.ink, sign.text), meaning));
    }
  };
  mark(highlighted(turn.unit), "this unit", std::array{from}, std::identity());
  legend.push_back(phrase("{}  its targets", Text(ink_of(enemy), letter_of(enemy))));
  mark({"?", Ink::faint}, "in range (beside a target)", reasons.in_range, std::identity());
  mark({"@", Ink::strong}, "and reachable", reasons.reachable, &Distance::to);
  mark({"!", Ink::caution}, "and nearest", reasons.nearest, &Distance::to);
  mark({"+", Ink::good}, "and chosen", reasons.chosen, std::identity());
  if (turn.to != from && std::ranges::count(reasons.chosen, turn.to) == 0) {
    mark({arrow_for(from, turn.to), Ink::mark}, "the step", std::array{turn.to}, std::identity());
  }
  marks[from] = highlighted(turn.unit);
  return {{draw_map(map, reasons.units, marks, window_on(map, from))}, legend};
}

void add_turn(Document& document, const Turn& turn, const cave::Map& map, bool with_map) {
  const Reasons& reasons = turn.reasons.value();
  document.subsection(phrase("{} ({}, attack power {})",
                             Text(ink_of(turn.unit.side), capitalised(text_of(turn.unit))),
                             counted(turn.unit.hit_points, "hit point"), turn.unit.attack_power));
  if (with_map) {
    document.add(drawing_of(turn, reasons, map));
  }
  if (turn.movement == Movement::moved) {
    add_route(document, turn, reasons);
  } else {
    document.fact("Stays", why_it_stays(turn, reasons));
  }
  add_blow(document, turn, reasons);
  add_overruled(document, turn.overruled);
}

doc::Drawing drawing_of(const cave::State& state) {
  const Window window = window_on(*state.map, state.units.front().position);
  doc::Map map = draw_map(*state.map, state.units, {}, window);
  map.notes = hit_points_by_row(state.units, window);
  return {{std::move(map)}};
}

std::string_view whether_it_counts(const Round<cave::Game>& last) {
  if (last.is_stalemate()) {
    return "This round does not count: nobody moved or attacked, and so nobody ever will.";
  }
  return last.counts()
             ? "This round counts: when the last enemy died, no living unit was still waiting for "
               "its turn."
             : "This round does not count: a living unit began its turn and found no enemy left.";
}

std::string sum_of(const std::optional<cave::Outcome>& outcome) {
  return outcome && outcome->answer
             ? formatted(": {} * {} = {}", outcome->rounds, outcome->remaining, *outcome->answer)
             : "";
}

}  // namespace

Document document_of(const Turn& turn, const cave::State& before) {
  Document document;
  add_turn(document, turn, *before.map, true);
  return document;
}

Document document_of(const Explanation<cave::Game>& explanation) {
  constexpr int small_map_height = 12;
  const Round<cave::Game>& round = explanation.round;
  const cave::Map& map = *round.before.map;
  const bool is_whole_round = !explanation.actor;
  const bool is_small = map.height <= small_map_height;
  const bool is_in_order =
      std::ranges::count(explanation.overruled, Rule::turn_order, &Overruled::rule) == 0;

  Document document;
  if (is_whole_round) {
    document.add(drawing_of(round.before));
    document.paragraph(
        is_in_order ? "Units take turns in the reading order of these squares: by row, then column."
                    : "");
  }
  for (const Turn& turn : round.events) {
    const bool looks_for_a_route =
        turn.movement == Movement::moved || turn.movement == Movement::unreachable;
    add_turn(document, turn, map, !is_whole_round || (is_small && looks_for_a_route));
  }
  if (round.events.empty() && !is_in_order) {
    document.paragraph("This unit has no turn.");
  } else if (round.events.empty()) {
    document.paragraph(formatted("This unit has no turn: it dies{} before its turn comes.",
                                 round.after.cut_short ? ", or the battle ends," : ""));
  }
  add_overruled_elsewhere(document, explanation);
  add_ending(document, explanation, whether_it_counts(round), sum_of(round.outcome));
  if (is_whole_round && !is_small) {
    document.next_step(Action::explain_unit);
  }
  return document;
}

}  // namespace skirmish::app
