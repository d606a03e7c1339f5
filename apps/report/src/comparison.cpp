#include "report/comparison.hpp"

#include <algorithm>
#include <map>

#include "report/cave_map.hpp"
#include "report/explanation.hpp"
#include "report/json_writing.hpp"
#include "report/mistakes.hpp"
#include "skirmish/internal/divergence.hpp"

namespace skirmish::app {
namespace {

using grammar::ArmiesSnapshot;
using grammar::CaveSnapshot;

/// The map, with the units that differ marked.
Lines draw(std::string_view title, const CaveSnapshot& snapshot,
           const std::vector<cave::Position>& apart, const cave::Map& map, Window window,
           Style style) {
  std::vector<cave::Unit> units;
  Marks marks;
  for (const grammar::LoggedUnit& unit : snapshot.units) {
    units.push_back({unit.side, unit.position});
    if (std::ranges::find(apart, unit.position) != apart.end()) {
      marks[unit.position] = style(Ink::reversed, unit.side == cave::Side::elves ? "e" : "g");
    }
  }
  Lines lines = with_axes(draw_map(map, units, marks, window, style), window, style);
  lines.insert(lines.begin(), style(Ink::strong, title));
  return lines;
}

std::string both_states(const Departure<cave::Game>& departure, const cave::Model& model,
                        Style style) {
  const UnitsApart apart = units_apart(departure.logged, departure.truth);
  const Window window =
      window_on(model.map, (apart.truth.empty() ? apart.logged : apart.truth).front(), 34, 48);
  const auto list = [](const CaveSnapshot& snapshot, const std::vector<cave::Position>& squares) {
    return squares.empty()
               ? "nobody"
               : listed(each_as_text(
                            squares,
                            [&](cave::Position at) {
                              const grammar::LoggedUnit& unit = *std::ranges::find(
                                  snapshot.units, at, &grammar::LoggedUnit::position);
                              return text_of(cave::Unit{unit.side, at}) +
                                     (unit.hit_points ? formatted(" ({})", *unit.hit_points) : "");
                            }),
                        "and", 8);
  };
  return block(side_by_side(
                   draw("Right", departure.truth, apart.truth, model.map, window, style),
                   draw("Your log", departure.logged, apart.logged, model.map, window, style)),
               2) +
         "\n  The units that differ are in lower case.\n" +
         labelled("Right", list(departure.truth, apart.truth)) +
         labelled("Your log", list(departure.logged, apart.logged));
}

using Column = std::map<armies::GroupId, std::string>;

Column units_column(const ArmiesSnapshot& snapshot, std::vector<grammar::LoggedGroup> unclaimed) {
  Column column;
  for (grammar::LoggedGroup group : snapshot.groups) {
    // A count with no number goes beside the true one that is nearest.
    const auto nearest = std::ranges::min_element(unclaimed, {}, [&](const auto& each) {
      return std::pair(each.side != group.side, std::abs(each.units - group.units));
    });
    if (!group.number && group.units > 0 && nearest != unclaimed.end() &&
        nearest->side == group.side) {
      group.number = nearest->number;
      unclaimed.erase(nearest);
    }
    if (group.units > 0) {
      column[{group.side, static_cast<int>(group.number.value_or(0))}] =
          counted(group.units, "unit");
    }
  }
  return column;
}

Column attacks_column(const ArmiesSnapshot& snapshot) {
  Column column;
  for (const grammar::LoggedAttack& attack : snapshot.attacks) {
    column[{attack.side, static_cast<int>(attack.attacker)}] =
        formatted("kills {} of group {}", attack.kills, attack.defender);
  }
  return column;
}

std::string both_states(const Departure<armies::Game>& departure, const armies::Model& /*model*/,
                        Style style) {
  const bool groups_differ = groups_apart(departure.logged, departure.truth) > 0;
  std::map<armies::GroupId, std::array<std::string, 2>> cells;
  for (std::size_t index = 0;
       const ArmiesSnapshot* snapshot : {&departure.truth, &departure.logged}) {
    for (const auto& [group, text] : groups_differ ? units_column(*snapshot, departure.truth.groups)
                                                   : attacks_column(*snapshot)) {
      cells[group].at(index) = text;
    }
    ++index;
  }
  std::vector<Lines> rows = {{"", style(Ink::strong, "Right"), style(Ink::strong, "Your log")}};
  for (const auto& [group, both] : cells) {
    rows.push_back({text_of(group), both[0].empty() ? "-" : both[0],
                    both[1].empty() ? "-" : both[1],
                    both[0] == both[1] ? "" : style(Ink::bad, "<- differs")});
  }
  return block(table(rows, "<>><"), 2);
}

/// Whether an event of the true round bears on what differs.
bool concerns(const cave::Turn& turn, const Departure<cave::Game>& departure) {
  const std::vector<cave::Position> apart = units_apart(departure.logged, departure.truth).truth;
  const auto is_apart = [&](cave::Position at) {
    return std::ranges::find(apart, at) != apart.end();
  };
  return is_apart(turn.to) ||
         (turn.blow && (turn.blow->fatal || is_apart(turn.blow->victim.position)));
}

bool concerns(const armies::Event& event, const Departure<armies::Game>& departure) {
  const auto* attack = std::get_if<armies::Attack>(&event);
  if (attack == nullptr) {
    return false;
  }
  if (groups_apart(departure.logged, departure.truth) == 0) {
    const grammar::LoggedAttack same = {attack->attacker.side, attack->attacker.number,
                                        attack->defender.number, attack->kills};
    return std::ranges::find(departure.logged.attacks, same) == departure.logged.attacks.end();
  }
  return std::ranges::none_of(departure.logged.groups, [&](const auto& group) {
    return group.side == attack->defender.side &&
           group.units == attack->defending_units - attack->kills;
  });
}

template <Battle Game>
std::string decision_at_fault(const Departure<Game>& departure, const Scenario<Game>& battle,
                              Style style) {
  const auto divergence =
      departure.suspects.empty()
          ? std::nullopt
          : first_divergence(battle, departure.suspects.front().applied_to(battle.rules));
  if (divergence) {
    const std::string reasons =
        divergence->right
            ? '\n' + explain(*divergence->right, divergence->before, battle.rules, style)
            : "";
    return formatted("The decision that goes wrong, in round {}:\n{}{}\n",
                     divergence->before.rounds + 1, render_divergence(*divergence), reasons);
  }
  if (departure.round <= battle.model.rounds) {
    return "The log differs before any round is fought. Is it of this input?\n\n";
  }
  const auto before =
      battle.solver().state_after(departure.round - battle.model.rounds - 1, battle.rules);
  Budget budget = battle.budget();
  const auto events =
      play_round(before, battle.rules, Detail::reasons, budget, [&](const auto& event) {
        return concerns(event, departure);
      }).events;
  return events.empty()
             ? ""
             : formatted("The first decision of round {} that bears on the difference:\n\n{}\n",
                         departure.round, explain(events.front(), before, battle.rules, style));
}

std::string kind_of(const CaveSnapshot& snapshot) {
  return has_numbers(snapshot) ? "maps with hit points" : "maps without hit points";
}

std::string kind_of(const ArmiesSnapshot& snapshot) {
  if (snapshot.groups.empty()) {
    return "attacks";
  }
  return snapshot.attacks.empty() ? "group counts" : "group counts and attacks";
}

template <Battle Game>
std::string what_was_recognised(const Comparison<Game>& comparison,
                                std::span<const Snapshot<Game>> log) {
  std::string text =
      formatted("Recognised {} ({}) of {}.\n", counted(log.size(), "state"),
                kind_of(log[(log.size() - 1) / 2]), counted(comparison.battles_in_log, "battle"));
  for (const LoggedBattle& battle : comparison.battles) {
    text += formatted(
        "  From line {}{}: {}.\n", battle.line,
        battle.advantage ? formatted(", at {} {}", words<Game>.advantage, *battle.advantage) : "",
        battle.agreeing == 0 ? "no state agrees"
                             : formatted("{} of {} agree, rounds {} to {}", battle.agreeing,
                                         battle.snapshots, battle.first_round, battle.last_round));
  }
  return text + "\n";
}

template <Battle Game>
std::string agreement(const Comparison<Game>& comparison, const Scenario<Game>& scenario,
                      Style style) {
  const std::optional<std::int64_t> first = comparison.battles.front().advantage;
  const std::optional<std::int64_t> last = comparison.battles.back().advantage;
  std::string text = style(Ink::good, "The log agrees") + " in every state that was recognised.\n";
  if (first && first != advantage_of(scenario.rules)) {
    text += paragraph(formatted("But only at {} {}. If it is meant as part 1, that is your bug.",
                                words<Game>.advantage, *first));
  }
  if (std::ranges::any_of(comparison.battles, &LoggedBattle::is_misnumbered)) {
    text += "But its rounds are not numbered one by one. Look at how you count them.\n";
  }
  const auto end =
      scenario.solver().part1(last ? with_advantage(scenario.rules, *last) : scenario.rules);
  return text +
         paragraph(formatted("The true end of its last battle: {}, which gives {}. If your answer "
                             "differs, the bug is in a later round, in the count of rounds, "
                             "in the sum or in part 2's search: try 'skirmish diagnose'.",
                             describe(end), text_of(end.answer)));
}

}  // namespace

template <Battle Game>
std::string render(const Comparison<Game>& comparison, std::span<const Snapshot<Game>> log,
                   const Scenario<Game>& scenario, Style style) {
  const std::string text = what_was_recognised(comparison, log);
  const auto& departure = comparison.departure;
  if (!departure) {
    return text + agreement(comparison, scenario, style);
  }
  return formatted(
      "{}{} (line {}).\n\n{}\n{}{}", text,
      style(Ink::bad, formatted("The log first differs in round {}", departure->round)),
      departure->logged.labels.line, both_states(*departure, scenario.model, style),
      decision_at_fault(*departure, scenario.under(departure->rules), style),
      render_suspects(departure->suspects, "your log", style));
}

template <Battle Game>
Json to_json(const Comparison<Game>& comparison) {
  const auto& departure = comparison.departure;
  Json json = Json::object(
      {{"agrees", !departure}, {"round", departure ? Json(departure->round) : Json()}});
  if (departure) {
    json["line"] = departure->logged.labels.line;
    json["candidates"] =
        array_of(departure->suspects, [](const Suspect<Game>& each) { return to_json(each); });
  }
  json["battles"] = array_of(comparison.battles, [](const LoggedBattle& battle) {
    return Json::object({{"line", battle.line},
                         {words<Game>.advantage_key, battle.advantage},
                         {"states", battle.snapshots},
                         {"agreeing", battle.agreeing},
                         {"misnumbered", battle.is_misnumbered}});
  });
  return json;
}

template std::string render(const Comparison<cave::Game>&, std::span<const CaveSnapshot>,
                            const Scenario<cave::Game>&, Style);
template std::string render(const Comparison<armies::Game>&, std::span<const ArmiesSnapshot>,
                            const Scenario<armies::Game>&, Style);
template Json to_json(const Comparison<cave::Game>&);
template Json to_json(const Comparison<armies::Game>&);

}  // namespace skirmish::app
