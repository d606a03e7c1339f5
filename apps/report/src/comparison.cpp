#include "report/comparison.hpp"

#include <algorithm>
#include <array>

#include "departure.hpp"
#include "evidence_json.hpp"
#include "report/words.hpp"
#include "skirmish/internal/scenario.hpp"

namespace skirmish::app {
namespace {

constexpr std::size_t most_fields_told = 4;
constexpr std::size_t most_battles_told = 12;

/// Such as "In lines like line 7, the third number shows each group's units (9 of 9 agree)."
std::string reading_of(const LogField& field) {
  constexpr std::array ordinals = {"first", "second",  "third",  "fourth", "fifth",
                                   "sixth", "seventh", "eighth", "ninth"};
  const std::string shown =
      formatted("{} ({} of {} agree).", field.meaning, field.verified, field.values);
  if (field.is_map) {
    return formatted("Maps like the one at line {} show {}", field.example.number, shown);
  }
  return formatted("{} like line {}, {} {} {}", field.is_beside_map ? "Beside rows" : "In lines",
                   field.example.number,
                   field.place <= ordinals.size()
                       ? formatted("the {} number", ordinals.at(field.place - 1))
                       : formatted("number {}", field.place),
                   field.is_list ? "begins a list of" : "shows", shown);
}

template <Battle Game>
std::string describe_battle(const LoggedBattle& battle) {
  const std::string rounds =
      battle.first_round == battle.last_round
          ? formatted("round {} agrees", battle.last_round)
          : formatted("rounds {} to {} agree", battle.first_round, battle.last_round);
  return formatted("From line {}{}, {}.", battle.line,
                   battle.advantage ? ", at " + text_of_advantage<Game>(*battle.advantage) : "",
                   battle.agreeing == 0 ? "nothing agrees" : rounds);
}

template <Battle Game>
void add_what_was_understood(Document& document, const ComparisonView<Game>& view) {
  const Comparison<Game>& comparison = view.comparison;
  document.section("How the log was read");
  const auto told =
      std::span(comparison.fields).first(std::min(comparison.fields.size(), most_fields_told));
  for (const LogField& field : told) {
    doc::Entry entry = {reading_of(field)};
    if (!field.is_map) {
      entry.details = {quotation_of(field.example, view.answers)};
    }
    document.add(std::move(entry));
  }
  if (const std::size_t rest = comparison.fields.size() - told.size(); rest > 0) {
    document.add(
        doc::Entry{formatted("Numbers were understood in {} too.", counted(rest, "other place"))});
  }
  doc::Entry battles = {formatted("In {}, it shows {}.", counted(comparison.lines, "line"),
                                  counted(comparison.battles.size(), "battle"))};
  for (const LoggedBattle& battle : comparison.battles) {
    battles.details.emplace_back(describe_battle<Game>(battle));
  }
  if (battles.details.size() > most_battles_told) {
    battles.details.erase(battles.details.begin() + most_battles_told - 1,
                          battles.details.end() - 1);
    battles.details.at(most_battles_told - 2) = "...";
  }
  document.add(std::move(battles));
}

template <Battle Game>
void add_agreement(Document& document, const ComparisonView<Game>& view) {
  const Comparison<Game>& comparison = view.comparison;
  document.verdict(phrase("{} with the true battle, in all that was understood.",
                          Text(Ink::good, "The log agrees")));
  const std::optional<std::int64_t> first = comparison.battles.front().advantage;
  if (first && first != advantage_of(view.rules)) {
    document.paragraph(
        formatted("But it agrees only at {}. If it is meant as part 1, that is your bug.",
                  text_of_advantage<Game>(*first)));
  }
  if (std::ranges::any_of(comparison.battles, &LoggedBattle::is_misnumbered)) {
    document.paragraph("But its rounds are not numbered one by one. Look at how you count them.");
  }
  const auto& end = comparison.outcome.value();
  document.paragraph(
      phrase("{}If your answer is wrong, the bug is in a later round, in the count of rounds, in "
             "the sum or in part 2's search.",
             spoiler(formatted("Its last battle should end like this: {}, which gives {}. ",
                               describe(end), text_of(end.answer)))));
}

template <Battle Game>
std::string why_unsure(const Comparison<Game>& comparison) {
  // A field that stops short says more than one that does not.
  const LogField& field = *std::ranges::max_element(
      comparison.fields, {}, [](const LogField& each) { return each.verified < each.values; });
  if (const auto& line = comparison.first_unread) {
    return formatted(
        "{} From line {} on it may be wrong, or may show another battle or something else",
        reading_of(field), line->number);
  }
  return formatted("{} It agrees up to round {}, which is too little to judge by",
                   reading_of(field), comparison.battles.back().last_round);
}

template <Battle Game>
void add_departure_keys(Json& json, const Departure<Game>& departure) {
  json["round"] = departure.round;
  json["rules"] = json_of_rules(rules_at(departure));
  json["earliest_round"] = departure.earliest_round;
  json["line"] = departure.line.number;
  json["candidates"] = array_of(departure.candidates, [](const auto& set) {
    return Json{{"mistakes", array_of(set, [](const auto* mistake) { return mistake->name; })}};
  });
  json["faults"] = array_of(departure.faults, [](const Fault<Game>& fault) {
    return Json{{"rules", json_of_rules(fault.rules)},
                {"round", fault.round > 0 ? Json(fault.round) : Json()},
                {"occurrences", fault.occurrences}};
  });
}

}  // namespace

template <Battle Game>
Document document_of(const ComparisonView<Game>& view) {
  const auto& departure = view.comparison.departure;
  Document document;
  if (departure) {
    add_departure(document, view);
  } else {
    add_agreement(document, view);
  }
  add_what_was_understood(document, view);
  if (!departure) {
    document.next_step(Action::diagnose);
  } else if (departure->faults.empty() && departure->round > view.model.rounds) {
    document.next_step(Action::explain_round, std::to_string(departure->round));
  }
  if (!departure || !departure->is_explained) {
    document.next_step(Action::check, words<Game>.battle);
  }
  return document;
}

template <Battle Game>
std::string json_line(const ComparisonView<Game>& view, std::string_view file) {
  const Comparison<Game>& comparison = view.comparison;
  Json json = {{"agrees", comparison.agrees}, {"round", nullptr}, {"rules", Json::array()}};
  if (comparison.departure) {
    add_departure_keys(json, *comparison.departure);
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
  CommandError error(log_file, "nothing-recognised",
                     "cannot read this log: none of its numbers follow the battle of this input",
                     advice);
  if (!comparison.fields.empty()) {
    error = {log_file, "not-understood",
             "cannot tell whether this log is right. " + why_unsure(comparison), advice};
  }
  error.next_steps = {{Action::check, std::string(words<Game>.battle)}};
  return error;
}

template Document document_of(const ComparisonView<cave::Game>&);
template Document document_of(const ComparisonView<armies::Game>&);
template std::string json_line(const ComparisonView<cave::Game>&, std::string_view);
template std::string json_line(const ComparisonView<armies::Game>&, std::string_view);
template CommandError unreadable(const ComparisonView<cave::Game>&, const std::string&);
template CommandError unreadable(const ComparisonView<armies::Game>&, const std::string&);

}  // namespace skirmish::app
