#include "skirmish/compare.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "log/faults.hpp"
#include "log/hints.hpp"
#include "log/judge.hpp"
#include "skirmish/internal/scenario.hpp"

namespace skirmish {
namespace logs {
namespace {

template <Battle Game>
std::string meaning_of(const Reading& reading) {
  constexpr auto sides = std::same_as<Game, cave::Game>
                             ? std::array{"the elves", "the goblins"}
                             : std::array{"the immune system", "the infection"};
  const Meaning& meaning = reading.lead.meaning;
  std::string text = meaning.quantity->name;
  const Cadence cadence = meaning.quantity->cadence;
  if (cadence == Cadence::end) {
    text += " at the end";
  } else if (cadence == Cadence::round && reading.last_round > 0) {
    text += reading.lead.is_sparse && reading.widest_gap != 1 ? " after some rounds"
                                                              : " after each round";
  } else if (cadence != Cadence::event) {
    text += reading.last_round > 0 ? " in the course of the rounds" : " at the start";
  }
  const Nature nature = meaning.quantity->nature;
  if (nature == Nature::coordinate || nature == Nature::ordinal) {
    text += meaning.origin < 0 ? ", from inside the border"
                               : ", from " + std::to_string(meaning.origin);
  }
  if (reading.lead.tie.binds() && meaning.quantity->belongs_to_units) {
    text += ", unit by unit";
  }
  if (meaning.side != Fact::both_sides) {
    text += std::string(", for ") + sides.at(meaning.side);
  }
  return text;
}

template <Battle Game>
LogField field_of(const Reading& reading, const Audit& audit) {
  const Field& field = reading.field();
  const bool only_positive = reading.lead.meaning.is_only_positive();
  const Cursor first(field, reading.lead.place, only_positive);
  const auto is_long = [&](std::uint32_t row) {
    return field.log->rows[row].size > field.start + field.stride;
  };
  LogField told = {.example = {first.line()},
                   .is_map = field.is_map(),
                   .is_beside_map = field.series->source == grammar::LogSeries::Source::beside_map,
                   .place = first.number().place + 1U,
                   .is_list = field.stride > 0 && std::ranges::any_of(field.series->rows, is_long),
                   .meaning = meaning_of<Game>(reading)};
  for (Cursor cursor(field, field.place_from(1), only_positive); !cursor.at_end();
       cursor.advance()) {
    ++told.values;
    told.verified += audit.is_verified[cursor.index()] ? 1U : 0U;
  }
  return told;
}

template <Battle Game>
std::vector<LogField> fields_in(const Account& account, const Audit& audit) {
  std::vector<std::pair<std::int64_t, LogField>> weighed;
  std::map<const Field*, std::size_t> places;
  for (const Course& course : account) {
    for (const Strand& strand : course.strands) {
      const bool is_one_side =
          strand.first().field().is_map() && strand.first().lead.meaning.side != Fact::both_sides;
      if (is_one_side && &strand != course.strands.data()) {
        continue;
      }
      const auto [place, is_new] = places.try_emplace(strand.first().lead.field, weighed.size());
      if (is_new) {
        weighed.emplace_back(0, field_of<Game>(strand.first(), audit));
      }
      weighed[place->second].first += strand.first().evidence;
    }
  }
  std::ranges::stable_sort(weighed, std::greater(), [](const auto& each) { return each.first; });
  std::vector<LogField> fields;
  std::ranges::move(weighed | std::views::values, std::back_inserter(fields));
  return fields;
}

template <Battle Game>
LoggedBattle battle_of(const Course& course, const typename Game::Rules& rules,
                       const Reading* lost) {
  const auto state = std::ranges::find_if(course.strands, [&](const Strand& strand) {
    const Reading& reading = strand.first();
    return reading.quantity().cadence != Cadence::event &&
           reading.last_round + 1 >= course.leader().last_round;
  });
  const Reading& furthest = state == course.strands.end() ? course.leader() : state->first();
  const bool counts_by_lost = lost != nullptr && lost->quantity().cadence != Cadence::end &&
                              (lost->batches > 0 || lost->quantity().is_of_many_states());
  const Reading& reading = counts_by_lost ? *lost : furthest;
  LoggedBattle battle = {std::min(reading.first_line, course.first_line()),
                         app::advantage_of(rules),
                         reading.batches,
                         reading.batches,
                         reading.first_round,
                         reading.last_round,
                         is_misnumbered(reading)};
  if (lost != nullptr) {
    const std::size_t rows = reading.field().series->rows.size() - reading.next.place().row;
    const std::size_t rows_in_state = (reading.next.place().row - reading.lead.place.row) /
                                      std::max<std::size_t>(reading.batches, 1);
    battle.states += std::max<std::size_t>(1, rows / std::max<std::size_t>(rows_in_state, 1));
  }
  return battle;
}

template <Battle Game>
std::int64_t earliest_round_of(const Charge<Game>& charge) {
  const Reading& reading = charge.shown.reading;
  const Cadence cadence = reading.quantity().cadence;
  const Fault<Game>* const fault = charge.faults.empty() ? nullptr : &charge.faults.front();
  const std::int64_t changed =
      fault != nullptr && fault->round > 0 ? fault->round : charge.shown.round;
  if ((fault != nullptr && fault->round == 0) ||
      (!reading.lead.is_sparse && cadence != Cadence::end)) {
    return changed;
  }
  const std::int64_t unverified = reading.batches == 0
                                      ? charge.course.first_round + 1
                                      : reading.last_round + (cadence == Cadence::round ? 1 : 0);
  return std::min(changed, reading.widest_gap == 1 && fault != nullptr ? changed : unverified);
}

template <Battle Game>
Departure<Game> departure_of(const Charge<Game>& charge, const typename Game::Rules& rules,
                             const Audit& audit) {
  const Reading& reading = charge.shown.reading;
  const Miss& miss = reading.miss.value();
  Departure<Game> departure = {charge.shown.round,
                               charge.shown.round,
                               {miss.line},
                               field_of<Game>(reading, audit),
                               miss.round};
  for (const auto* facts : {&miss.shared, &miss.missing}) {
    for (const Fact& fact : *facts) {
      TrueValue<Game>& value =
          departure.truth.emplace_back(TrueValue<Game>{fact.value, {}, {}, facts == &miss.shared});
      value.side =
          fact.side == Fact::both_sides ? std::nullopt : std::optional(Game::sides.at(fact.side));
      value.owner = fact.owner == Fact::nobody ? std::nullopt : std::optional(fact.owner);
    }
  }
  std::ranges::sort(departure.truth, {},
                    [](const auto& each) { return std::pair(each.owner, each.side); });
  departure.instead.assign(miss.extra.begin(), miss.extra.end());
  departure.rules = rules;
  departure.earliest_round = std::min(earliest_round_of(charge), charge.shown.round);
  departure.explained_to = charge.theory.last_round;
  departure.is_explained = charge.theory.is_complete;
  departure.candidates = candidates_of(charge.theory);
  departure.faults = charge.faults;
  return departure;
}

/// Whether more was verified than what a log shows of the input before its battle begins.
bool has_fought(const Account& account, std::size_t lines) {
  return std::ranges::any_of(account, [](const Course& course) { return course.is_settled(); }) ||
         account.size() > 1 || 2 * account.back().leader().last_line > lines;
}

template <Battle Game>
void add_quotations(Comparison<Game>& comparison, std::string_view bytes) {
  std::vector<LogLine*> wanted;
  wanted.reserve(comparison.fields.size());
  for (LogField& field : comparison.fields) {
    wanted.push_back(&field.example);
  }
  if (comparison.departure) {
    wanted.insert(wanted.end(),
                  {&comparison.departure->line, &comparison.departure->field.example});
  }
  if (comparison.first_unread) {
    wanted.push_back(&*comparison.first_unread);
  }
  std::vector<std::size_t> numbers(wanted.size());
  std::ranges::transform(wanted, numbers.begin(), [](const LogLine* line) { return line->number; });
  for (std::size_t index = 0; std::string& text : grammar::quote_log(bytes, numbers)) {
    wanted[index++]->text = std::move(text);
  }
}

template <Battle Game>
Comparison<Game> compare_log(const typename Game::Model& model, std::string_view bytes,
                             const CompareOptions<Game>& options) {
  if (bytes.size() > max_log_bytes) {
    throw LimitReached("over the limit of " + std::to_string(max_log_bytes) + " bytes in a log");
  }
  static_cast<void>(start(model, options.rules));
  const grammar::Log log = grammar::read_log(bytes, model);
  Reader<Game> reader(log, model, options);
  const auto rules_of = [&](const Course& course) {
    return reader.armed(options.rules, course.advantage);
  };
  Account account = reader.read();
  for (Course& course : account) {
    add_ties(reader, course);
  }
  Audit audit = audit_of(reader, account);
  const std::optional<Charge<Game>> charge =
      log.rows.empty() ? std::nullopt : first_charge(reader, account, audit);
  Comparison<Game> comparison = {.lines = log.lines};
  if (charge) {
    account.resize(charge->battles_before);
    account.push_back(charge->course);
    audit = audit_of(reader, account);
    comparison.departure = departure_of(*charge, rules_of(account.back()), audit);
  }
  comparison.fields = fields_in<Game>(account, audit);
  for (const Course& course : account) {
    comparison.battles.push_back(
        battle_of<Game>(course, rules_of(course),
                        &course == &account.back() && charge ? &charge->shown.reading : nullptr));
  }
  if (!charge && !account.empty()) {
    const auto lost = std::ranges::find_if(
        audit.battles, [](const Doubts& doubts) { return doubts.first_line.has_value(); });
    if (lost != audit.battles.end()) {
      comparison.first_unread = {lost->first_line.value()};
    }
    comparison.agrees = !comparison.first_unread && has_fought(account, log.lines);
  }
  if (comparison.agrees) {
    comparison.outcome = reader.solver().part1(rules_of(account.back()));
  }
  add_quotations(comparison, bytes);
  return comparison;
}

}  // namespace
}  // namespace logs

Comparison<cave::Game> compare(const cave::Model& model, std::string_view log,
                               const CompareOptions<cave::Game>& options) {
  return logs::compare_log(model, log, options);
}

Comparison<armies::Game> compare(const armies::Model& model, std::string_view log,
                                 const CompareOptions<armies::Game>& options) {
  return logs::compare_log(model, log, options);
}

}  // namespace skirmish
