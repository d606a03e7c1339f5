#include "departure.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "report/cave_map.hpp"
#include "report/events.hpp"
#include "report/explanation.hpp"
#include "report/format.hpp"
#include "report/mistakes.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

constexpr std::size_t most_faults_told = 4;

cave::Position square_at(std::int64_t index, const cave::Map& map) {
  return {static_cast<int>(index % map.width), static_cast<int>(index / map.width)};
}

/// The map, with the units that differ marked.
Lines draw_units(std::string_view title, std::vector<cave::Unit> units,
                 const std::vector<cave::Unit>& apart, const cave::Map& map, Window window,
                 Style style) {
  Marks marks;
  for (const cave::Unit& unit : apart) {
    marks[unit.position] = style(Ink::reversed, unit.side == cave::Side::elves ? "e" : "g");
  }
  std::ranges::sort(units, {}, &cave::Unit::position);
  Lines lines = with_axes(draw_map(map, units, marks, window, style), window, style);
  lines.insert(lines.begin(), style(Ink::strong, title));
  return lines;
}

std::string both_maps(const Departure<cave::Game>& departure, const cave::Map& map, Style style) {
  std::vector<cave::Unit> all;
  std::vector<cave::Unit> shared;
  std::vector<cave::Unit> missing;
  for (const auto& each : departure.truth) {
    all.push_back({each.side.value(), square_at(each.value, map)});
    (each.is_logged ? shared : missing).push_back(all.back());
  }
  // The glyphs of a log are its own, so a unit that is out of place is taken for the nearest.
  std::vector<cave::Unit> extra;
  for (const std::int64_t index : departure.instead) {
    const cave::Position at = square_at(index, map);
    extra.push_back(
        std::ranges::min(missing.empty() ? all : missing, {}, [&](const cave::Unit& unit) {
          return std::abs(unit.position.x - at.x) + std::abs(unit.position.y - at.y);
        }));
    extra.back().position = at;
  }
  const auto& apart = missing.empty() ? extra : missing;
  const Window window = window_on(map, (apart.empty() ? all : apart).front().position, 34, 48);
  const auto list = [](const std::vector<cave::Unit>& units) {
    return units.empty()
               ? "nobody"
               : listed(each_as_text(units, [](const cave::Unit& unit) { return text_of(unit); }),
                        "and", 8);
  };
  return block(side_by_side(draw_units("Right", shared, missing, map, window, style),
                            draw_units("Your log", shared, extra, map, window, style)),
               2) +
         "\n  The units that differ are in lower case.\n" + labelled("Right", list(missing)) +
         labelled("Your log", list(extra));
}

std::string owner_of(std::size_t square, cave::Side side, const cave::Model& model) {
  return text_of(cave::Unit{side, square_at(static_cast<std::int64_t>(square), model.map)});
}

std::string owner_of(std::size_t slot, armies::Side side, const armies::Model& model) {
  const std::size_t place =
      slot - (side == armies::Side::infection ? model.immune_system.size() : 0);
  return text_of(armies::GroupId{side, model.army(side).at(place).number});
}

template <Battle Game>
std::string both_values(const ComparisonView<Game>& view, Style style) {
  const Departure<Game>& departure = view.comparison.departure.value();
  if constexpr (std::same_as<Game, cave::Game>) {
    if (departure.field.is_map) {
      return both_maps(departure, view.model.map, style);
    }
  }
  Lines right;
  for (const TrueValue<Game>& each : departure.truth) {
    const std::string owner = each.owner ? owner_of(*each.owner, each.side.value(), view.model)
                                         : std::string(each.side ? name_of(*each.side) : "");
    if (!each.is_logged) {
      right.push_back(owner.empty() ? std::to_string(each.value)
                                    : formatted("{} ({})", each.value, owner));
    }
  }
  const Lines logged =
      each_as_text(departure.instead, [](std::int64_t value) { return std::to_string(value); });
  // The answer is made of the last state.
  const bool is_secret =
      view.hides_answers && departure.field.meaning.find("at the end") != std::string::npos;
  return quotation_of(departure.line, style) + labelled("Read as", departure.field.meaning) +
         (is_secret ? ""
                    : labelled("Right", right.empty() ? "nothing more" : listed(right, "and", 8))) +
         labelled("Your log", logged.empty() ? "nothing in its place" : listed(logged, "and", 8));
}

std::string misreading(const cave::Model& truth, const cave::Model& read) {
  return truth.units.size() == read.units.size()
             ? "Your program seems to read the map otherwise than it is written."
             : formatted("Your program seems to read {} of the {}.", read.units.size(),
                         counted(truth.units.size(), "unit"));
}

std::string misreading(const armies::Model& truth, const armies::Model& read) {
  Lines losses;
  for (const armies::Side side : armies::Game::sides) {
    for (const armies::Group& group : truth.army(side)) {
      const auto same =
          std::ranges::find(read.army(side), group.initiative, &armies::Group::initiative);
      const std::string name = text_of(armies::GroupId{side, group.number});
      if (same == read.army(side).end()) {
        losses.push_back("all of " + name);
      } else if (same->weak_to != group.weak_to || same->immune_to != group.immune_to) {
        losses.push_back(formatted(
            "the {} of {}", same->weak_to != group.weak_to ? "weaknesses" : "immunities", name));
      }
    }
  }
  return losses.empty()
             ? "Your program seems to read the groups otherwise than they are written."
             : formatted("Your program seems to lose or misread {}.", listed(losses, "and", 6));
}

template <Battle Game>
std::string heading_of(const Fault<Game>& fault) {
  const std::string rules = listed(
      each_as_text(fault.rules, [](Rule rule) { return formatted("'{}'", name_of(rule)); }), "or");
  const std::string when = fault.round > 0 ? formatted(", in round {}", fault.round) : "";
  const std::string again =
      fault.occurrences > 1 ? formatted(" and in {} more", fault.occurrences - 1) : "";
  return formatted("the rule {}{}{}", rules, when, again);
}

template <Battle Game>
std::string advice_on(const Fault<Game>& fault) {
  if (fault.habit != nullptr && !fault.habit->name.empty()) {
    return labelled("Known as", fault.habit->name) + render_advice(*fault.habit);
  }
  std::string text = fault.habit != nullptr ? labelled("It seems", fault.habit->does) : "";
  for (const RuleStatement& statement : Game::statements()) {
    text += std::ranges::count(fault.rules, statement.rule) > 0
                ? labelled("The rule", statement.text)
                : "";
  }
  return text;
}

template <Battle Game>
std::string render_fault(const Fault<Game>& fault, bool is_first, const ComparisonView<Game>& view,
                         Style style) {
  std::string text =
      style(Ink::strong,
            formatted("{} {}.",
                      is_first ? "What goes wrong is" : "Going on from your own state, so does",
                      heading_of(fault))) +
      '\n';
  if (fault.as_read) {
    text += paragraph(misreading(view.model, *fault.as_read), "  ");
  }
  if (fault.right || fault.wrong) {
    const auto line = [](const auto& event) {
      return event ? describe(*event) + "." : "Nothing of the kind happens.";
    };
    text += labelled("Right", line(fault.right)) + labelled("Yours", line(fault.wrong));
  }
  if (is_first && fault.right) {
    text += '\n' + explain(*fault.right, fault.before, style);
  }
  return text + '\n' + advice_on(fault) + '\n';
}

template <Battle Game>
std::string conclusion_of(const Departure<Game>& departure) {
  if (departure.faults.empty()) {
    return paragraph(
        "No single decision, and no known mistake, gives what your log has. A log of all "
        "units after every round shows the most; 'skirmish explain --round N' shows the true "
        "round.");
  }
  const std::string_view these =
      departure.faults.size() == 1 ? "This reproduces" : "Together these reproduce";
  std::string text =
      departure.is_explained
          ? formatted("{} your log of this battle.", these)
          : formatted("{} your log up to round {}; what differs after that is not explained.",
                      these, departure.explained_to);
  if (departure.candidates.size() > 1) {
    const auto names =
        each_as_text(std::span(departure.candidates).subspan(1), [](const auto& set) {
          return joined(each_as_text(set, [](const auto* mistake) { return mistake->name; }),
                        " + ");
        });
    text += formatted(" So would {}.", listed(names, "or"));
  }
  return paragraph(text);
}

}  // namespace

std::string text_of(const LogField& field) {
  constexpr std::array ordinals = {"first", "second",  "third",  "fourth", "fifth",
                                   "sixth", "seventh", "eighth", "ninth"};
  if (field.is_map) {
    return formatted("Maps like the one at line {}", field.example.number);
  }
  const std::string number = field.place <= ordinals.size()
                                 ? formatted("The {} number", ordinals.at(field.place - 1))
                                 : formatted("Number {}", field.place);
  return formatted("{}{} {} like line {}", number, field.is_list ? " and its like" : "",
                   field.is_beside_map ? "beside rows" : "in lines", field.example.number);
}

std::string quotation_of(const LogLine& line, Style style) {
  constexpr std::size_t width = 76;
  return "    " +
         style(Ink::faint,
               width_of(line.text) > width ? clipped(line.text, width - 3) + "..." : line.text) +
         '\n';
}

template <Battle Game>
std::string render_departure(const ComparisonView<Game>& view, Style style) {
  const Departure<Game>& departure = view.comparison.departure.value();
  std::string text = formatted(
      "{} (line {}).\n",
      style(Ink::bad, departure.round == view.model.rounds
                          ? std::string("The log differs before any round is fought")
                          : formatted("The log first differs in round {}", departure.round)),
      departure.line.number);
  if (departure.earliest_round < departure.round) {
    text += formatted("The cause lies in rounds {} to {}.\n", departure.earliest_round,
                      departure.round);
  }
  if (departure.true_round != departure.round) {
    text += formatted("What comes nearest to it in the true battle is of round {}.\n",
                      departure.true_round);
  }
  text += '\n' + both_values(view, style) + '\n';
  for (const Fault<Game>& fault :
       std::span(departure.faults).first(std::min(departure.faults.size(), most_faults_told))) {
    text += render_fault(fault, &fault == departure.faults.data(), view, style);
  }
  return text + conclusion_of(departure);
}

template std::string render_departure(const ComparisonView<cave::Game>&, Style);
template std::string render_departure(const ComparisonView<armies::Game>&, Style);

}  // namespace skirmish::app
