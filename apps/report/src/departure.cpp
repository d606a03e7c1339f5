#include "departure.hpp"

#include <algorithm>
#include <cstdlib>

#include "bug.hpp"
#include "report/cave_map.hpp"
#include "report/explanation.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

constexpr std::size_t most_faults_told = 4;
constexpr std::size_t most_values_told = 8;

/// For text that comes from a log, in which any number may be an answer.
Text with_answers_marked(std::string_view text, std::span<const std::int64_t> answers) {
  constexpr std::string_view digits = "0123456789";
  Text marked;
  while (!text.empty()) {
    const bool is_number = digits.find(text.front()) != std::string_view::npos;
    const std::string_view piece =
        text.substr(0, is_number ? text.find_first_not_of(digits) : text.find_first_of(digits));
    const bool is_answer = std::ranges::any_of(
        answers, [&](std::int64_t answer) { return std::to_string(answer) == piece; });
    marked += spoiler_if(is_answer, piece, std::string(piece.size(), '*'));
    text.remove_prefix(piece.size());
  }
  return marked;
}

cave::Position square_at(std::int64_t index, const cave::Map& map) {
  return {static_cast<int>(index % map.width), static_cast<int>(index / map.width)};
}

doc::Map map_with(std::string title, const std::vector<cave::Unit>& shared,
                  const std::vector<cave::Unit>& apart, const cave::Map& map, Window window) {
  Marks marks;
  for (const cave::Unit& unit : apart) {
    marks[unit.position] = highlighted(unit);
  }
  doc::Map drawn = draw_map(map, shared, marks, window);
  drawn.title = std::move(title);
  return drawn;
}

void add_both_maps(Document& document, const Departure<cave::Game>& departure,
                   const cave::Map& map) {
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
                        "and", most_values_told);
  };
  document.add(doc::Drawing{{map_with("Right", shared, missing, map, window),
                             map_with("Your log", shared, extra, map, window)}});
  document.paragraph("The units that differ are in lower case.");
  document.fact("Right", list(missing));
  document.fact("Your log", list(extra));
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
void add_both_values(Document& document, const ComparisonView<Game>& view) {
  const Departure<Game>& departure = view.comparison.departure.value();
  if constexpr (std::same_as<Game, cave::Game>) {
    if (departure.field.is_map) {
      add_both_maps(document, departure, view.model.map);
      return;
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
  const auto list = [&](const Lines& values, std::string_view none) {
    return values.empty()
               ? none
               : with_answers_marked(listed(values, "and", most_values_told), view.answers);
  };
  document.add(doc::Quotation{{quotation_of(departure.line, view.answers)}});
  document.fact("The line", formatted("It shows {}.", departure.field.meaning));
  Document truth;
  truth.fact("Right", list(right, "nothing more"));
  // The answer is made of the last state.
  document.add_spoiler_if(departure.field.is_of_the_end, truth);
  document.fact("Your log", list(logged, "nothing in its place"));
}

/// The answer to armies is the units that are left, and those may be of one group.
bool holds_an_answer(const armies::State& state, std::span<const std::int64_t> answers) {
  return std::ranges::find_first_of(state.units, answers) != state.units.end();
}
bool holds_an_answer(const cave::State& /*state*/, std::span<const std::int64_t> /*answers*/) {
  return false;
}

template <Battle Game>
void add_fault(Document& document, const Fault<Game>& fault, std::size_t number,
               const ComparisonView<Game>& view) {
  const bool is_known = fault.habit != nullptr && !fault.habit->name.empty();
  add_broken_rule<Game>(document, number, fault.rules, fault.habit, is_known);
  if (fault.as_read) {
    add_misreading(document, view.model, *fault.as_read);
  }
  Document turn;
  if (fault.right || fault.wrong) {
    add_first_wrong_turn(turn, formatted("round {}", fault.round), fault.right, fault.wrong);
  } else if (fault.round > 0) {
    turn.fact("Where", formatted("It first matters in round {}.", fault.round));
  }
  if (fault.occurrences > 1) {
    turn.fact("Again",
              formatted("It changes {} too.", counted(fault.occurrences - 1, "later round")));
  }
  if (number == 1 && fault.right) {
    turn.paragraph(formatted("This is how the rules decide in round {}.", fault.round));
    turn.add(document_of(*fault.right, fault.before));
  }
  document.add_spoiler_if(holds_an_answer(fault.before, view.answers), turn);
}

template <Battle Game>
std::string conclusion_of(const Departure<Game>& departure) {
  if (departure.faults.empty()) {
    return "No single decision, and no known mistake, gives what your log has. A log of all units "
           "after every round would show the most.";
  }
  const std::string_view these =
      departure.faults.size() == 1 ? "This bug reproduces" : "Together these bugs reproduce";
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
  return text;
}

}  // namespace

Text quotation_of(const LogLine& line, std::span<const std::int64_t> answers) {
  constexpr std::size_t width = 76;
  const bool fits = width_of(line.text) <= width;
  return with_answers_marked(fits ? line.text : clipped(line.text, width - 3) + "...", answers);
}

template <Battle Game>
std::vector<Rule> rules_at(const Departure<Game>& departure) {
  std::vector<Rule> rules;
  for (const Fault<Game>& fault : departure.faults) {
    if (rules.empty() || fault.round <= departure.round) {
      std::ranges::copy_if(fault.rules, std::back_inserter(rules),
                           [&](Rule rule) { return std::ranges::count(rules, rule) == 0; });
    }
  }
  return rules;
}

template <Battle Game>
void add_departure(Document& document, const ComparisonView<Game>& view) {
  const Departure<Game>& departure = view.comparison.departure.value();
  const std::string when = departure.round == view.model.rounds
                               ? "differs before any round is fought"
                               : formatted("first differs in round {}", departure.round);
  document.verdict(phrase("The log {} (line {}).", Text(Ink::bad, when), departure.line.number));
  add_both_values(document, view);
  if (departure.earliest_round < departure.round) {
    document.paragraph(
        formatted("The cause lies in rounds {} to {}.", departure.earliest_round, departure.round));
  }
  if (departure.true_round != departure.round) {
    document.paragraph(
        formatted("The true battle comes nearest to it in round {}.", departure.true_round));
  }
  for (std::size_t index = 0; index < std::min(departure.faults.size(), most_faults_told);
       ++index) {
    if (index == 1) {
      document.paragraph("If the battle goes on from where your solver has it, more goes wrong.");
    }
    add_fault(document, departure.faults[index], index + 1, view);
  }
  document.paragraph(conclusion_of(departure));
}

template std::vector<Rule> rules_at(const Departure<cave::Game>&);
template std::vector<Rule> rules_at(const Departure<armies::Game>&);
template void add_departure(Document&, const ComparisonView<cave::Game>&);
template void add_departure(Document&, const ComparisonView<armies::Game>&);

}  // namespace skirmish::app
