#include "report/comparison.hpp"

#include <algorithm>

#include "departure.hpp"
#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "report/words.hpp"
#include "skirmish/internal/scenario.hpp"

namespace skirmish::app {
namespace {

constexpr std::size_t most_fields_told = 4;
constexpr std::size_t most_battles_told = 12;

/// The text without the true answers, wherever it has them as whole numbers.
std::string without_answers(std::string text, std::span<const std::int64_t> answers) {
  const auto is_digit_at = [&](std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
  };
  for (const std::int64_t answer : answers) {
    const std::string digits = std::to_string(answer);
    for (std::size_t at = text.find(digits); at != std::string::npos;
         at = text.find(digits, at + 1)) {
      const std::size_t end = at + digits.size();
      const bool is_colour_code = at > 1 && text.compare(at - 2, 2, "\x1B[") == 0;
      if (!is_digit_at(at - 1) && !is_digit_at(end) && !is_colour_code) {
        text.replace(at, digits.size(), digits.size(), '*');
      }
    }
  }
  return text;
}

std::string reading_of(const LogField& field) {
  return formatted("{}: {} ({} of {} verified).", text_of(field), field.meaning, field.verified,
                   field.values);
}

template <Battle Game>
std::string what_was_understood(const Comparison<Game>& comparison, Style style) {
  std::string text = formatted("Understood, of {}:\n", counted(comparison.lines, "line"));
  const auto told =
      std::span(comparison.fields).first(std::min(comparison.fields.size(), most_fields_told));
  for (const LogField& field : told) {
    text += paragraph(reading_of(field), "  ") +
            (field.is_map ? "" : quotation_of(field.example, style));
  }
  if (told.size() < comparison.fields.size()) {
    text += formatted("  And {}.\n", counted(comparison.fields.size() - told.size(), "more field"));
  }
  const std::size_t count = comparison.battles.size();
  text += counted(count, "battle") + ":\n";
  for (std::size_t index = 0; index < count; ++index) {
    const LoggedBattle& battle = comparison.battles[index];
    if (index + 1 < most_battles_told || index + 1 == count) {
      const std::string rounds =
          battle.first_round == battle.last_round
              ? formatted("round {} agrees", battle.last_round)
              : formatted("rounds {} to {} agree", battle.first_round, battle.last_round);
      text += formatted(
          "  From line {}{}: {}.\n", battle.line,
          battle.advantage ? formatted(", at {} {}", words<Game>.advantage, *battle.advantage) : "",
          battle.agreeing == 0 ? "nothing agrees" : rounds);
    } else if (index + 1 == most_battles_told) {
      text += "  ...\n";
    }
  }
  return text + '\n';
}

template <Battle Game>
std::string agreement(const ComparisonView<Game>& view, Style style) {
  const Comparison<Game>& comparison = view.comparison;
  const std::optional<std::int64_t> first = comparison.battles.front().advantage;
  std::string text = style(Ink::good, "The log agrees") + " in all that was understood.\n";
  if (first && first != advantage_of(view.rules)) {
    text += paragraph(formatted("But only at {} {}. If it is meant as part 1, that is your bug.",
                                words<Game>.advantage, *first));
  }
  if (std::ranges::any_of(comparison.battles, &LoggedBattle::is_misnumbered)) {
    text += "But its rounds are not numbered one by one. Look at how you count them.\n";
  }
  const auto& end = comparison.outcome.value();
  const std::string truth = view.hides_answers
                                ? ""
                                : formatted("The true end of its last battle: {}, which gives {}. ",
                                            describe(end), text_of(end.answer));
  return text +
         paragraph(truth +
                   "If your answer is wrong, the bug is in a later round, in the count of rounds, "
                   "in the sum or in part 2's search: try 'skirmish diagnose'.");
}

Json names_of(const std::vector<Rule>& rules) {
  return array_of(rules, [](Rule rule) { return name_of(rule); });
}

template <Battle Game>
void add_departure(Json& json, const Departure<Game>& departure) {
  std::vector<Rule> rules;
  for (const Fault<Game>& fault : departure.faults) {
    // Later faults do not explain the departure.
    if (rules.empty() || fault.round <= departure.round) {
      std::ranges::copy_if(fault.rules, std::back_inserter(rules),
                           [&](Rule rule) { return std::ranges::count(rules, rule) == 0; });
    }
  }
  json["round"] = departure.round;
  json["rules"] = names_of(rules);
  json["earliest_round"] = departure.earliest_round;
  json["line"] = departure.line.number;
  json["candidates"] = array_of(departure.candidates, [](const auto& set) {
    return Json{{"mistakes", array_of(set, [](const auto* mistake) { return mistake->name; })}};
  });
  json["faults"] = array_of(departure.faults, [](const Fault<Game>& fault) {
    return Json{{"rules", names_of(fault.rules)},
                {"round", fault.round > 0 ? Json(fault.round) : Json()},
                {"occurrences", fault.occurrences}};
  });
}

}  // namespace

template <Battle Game>
std::string render(const ComparisonView<Game>& view, Style style) {
  return without_answers(
      what_was_understood(view.comparison, style) +
          (view.comparison.departure ? render_departure(view, style) : agreement(view, style)),
      view.answers);
}

template <Battle Game>
std::string json_line(const ComparisonView<Game>& view, std::string_view file) {
  const Comparison<Game>& comparison = view.comparison;
  Json json = {{"agrees", comparison.agrees}, {"round", nullptr}, {"rules", Json::array()}};
  if (comparison.departure) {
    add_departure(json, *comparison.departure);
  }
  json["battles"] = array_of(comparison.battles, [](const LoggedBattle& battle) {
    return Json{{"line", battle.line},
                {words<Game>.advantage_key, battle.advantage},
                {"states", battle.states},
                {"agreeing", battle.agreeing},
                {"misnumbered", battle.is_misnumbered}};
  });
  json["fields"] = array_of(comparison.fields, [](const LogField& field) {
    return Json{{"line", field.example.number},
                {"place", field.is_map ? Json() : Json(field.place)},
                {"meaning", field.meaning},
                {"verified", field.verified},
                {"values", field.values}};
  });
  json["file"] = file;
  json["battle"] = words<Game>.battle;
  return json_line(json);
}

template <Battle Game>
CommandError unreadable(const ComparisonView<Game>& view, const std::string& log_file) {
  const Comparison<Game>& comparison = view.comparison;
  const std::string advice =
      std::same_as<Game, cave::Game>
          ? "after each round, print the living units, as with print([(u.x, u.y, u.hp) for u in "
            "units])"
          : "after each round, print every group's units, as with print([g.units for g in groups])";
  if (comparison.fields.empty()) {
    return {log_file, "nothing-recognised",
            "cannot read this log: none of its numbers follow the battle of this input", advice};
  }
  // A field that stops short says more than one that does not.
  const LogField& field = *std::ranges::max_element(
      comparison.fields, {}, [](const LogField& each) { return each.verified < each.values; });
  const std::string rest =
      comparison.first_unread
          ? formatted(
                "From line {} on it may be wrong, or may show another battle or something else",
                comparison.first_unread->number)
          : formatted("It agrees up to round {}, which is too little to judge by",
                      comparison.battles.back().last_round);
  return {log_file, "not-understood",
          without_answers(
              formatted("cannot tell whether this log is right. {} {}", reading_of(field), rest),
              view.answers),
          advice};
}

template std::string render(const ComparisonView<cave::Game>&, Style);
template std::string render(const ComparisonView<armies::Game>&, Style);
template std::string json_line(const ComparisonView<cave::Game>&, std::string_view);
template std::string json_line(const ComparisonView<armies::Game>&, std::string_view);
template CommandError unreadable(const ComparisonView<cave::Game>&, const std::string&);
template CommandError unreadable(const ComparisonView<armies::Game>&, const std::string&);

}  // namespace skirmish::app
