#include "skirmish/compare.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "logs/faults.hpp"
#include "skirmish/internal/scenario.hpp"

namespace skirmish {
namespace logs {
namespace {

std::string_view when_logged(const Match& match) {
  const Frequency frequency = match.quantity().frequency;
  if (frequency == Frequency::event) {
    return "";
  }
  if (frequency == Frequency::end) {
    return " at the end";
  }
  if (match.last_round <= 0 && !match.mismatch) {
    return " at the start";
  }
  if (frequency == Frequency::turn) {
    return " in the course of the rounds";
  }
  return match.is_dense() || match.widest_gap == 1 ? " after each round" : " after some rounds";
}

std::string meaning_of(const Match& match) {
  const auto& [quantity, side, origin] = match.guess.meaning;
  std::string text = quantity->name + std::string(when_logged(match));
  if (quantity->kind == NumberKind::coordinate || quantity->kind == NumberKind::ordinal) {
    text += origin < 0 ? ", from inside the border" : ", from " + std::to_string(origin);
  }
  if (match.guess.has_tag() && quantity->belongs_to_units) {
    text += ", unit by unit";
  }
  if (!match.has_both_sides()) {
    const auto sides = match.slice().log->is_of_a_cave
                           ? std::array{"the elves", "the goblins"}
                           : std::array{"the immune system", "the infection"};
    text += std::string(", for ") + sides.at(side);
  }
  return text;
}

LogField field_of(const Match& match, const Verification& verification) {
  const Slice& slice = match.slice();
  const bool only_positive = match.guess.meaning.is_only_positive();
  const Cursor first(slice, match.guess.start, only_positive);
  const auto has_several = [&](std::uint32_t row) {
    return slice.log->rows[row].size > slice.start + slice.stride;
  };
  LogField field = {
      .example = {first.line()},
      .is_map = slice.is_map(),
      .is_beside_map = slice.is_beside_map(),
      .place = first.number().place + 1U,
      .is_list = slice.stride > 0 && std::ranges::any_of(slice.series->rows, has_several),
      .meaning = meaning_of(match),
      .is_of_the_end = match.quantity().frequency == Frequency::end};
  for (Cursor cursor(slice, slice.offset_from(1), only_positive); !cursor.at_end();
       cursor.advance()) {
    ++field.values;
    field.verified += verification.is_verified[cursor.index()] ? 1U : 0U;
  }
  return field;
}

/// Those with the most bits in all battles come first.
std::vector<LogField> fields_in(const Battles& battles, const Verification& verification) {
  std::vector<const Match*> examples;
  std::map<const Slice*, std::int64_t> bits;
  for (const BattleMatch& battle : battles) {
    for (const SliceMatches& slice : battle.slices) {
      const Match& match = slice.best();
      const bool is_one_side_of_a_map = match.slice().is_map() && !match.has_both_sides();
      if (is_one_side_of_a_map && &match != &battle.strongest()) {
        continue;
      }
      if (!bits.contains(match.guess.slice)) {
        examples.push_back(&match);
      }
      bits[match.guess.slice] += match.bits;
    }
  }
  std::ranges::stable_sort(examples, std::greater(),
                           [&](const Match* match) { return bits[match->guess.slice]; });
  std::vector<LogField> fields(examples.size());
  std::ranges::transform(examples, fields.begin(),
                         [&](const Match* match) { return field_of(*match, verification); });
  return fields;
}

/// Whether the log has a number for each round that was verified, and they do not count up one by
/// one.
bool is_misnumbered(const Match& match) {
  using Hint = grammar::LogSeries::Hint;
  const grammar::Log& log = *match.slice().log;
  const std::int64_t rounds = match.last_round - match.first_round;
  return match.is_dense() && rounds >= 3 &&
         std::ranges::any_of(log.series, [&](const grammar::LogSeries& series) {
           const Slice labels = {&log, &series};
           const std::uint32_t first = labels.offset_from(match.first_line).row;
           const std::uint32_t end = labels.offset_from(match.last_line).row;
           const std::int64_t count = end - first;
           if ((series.hint != Hint::round && series.hint != Hint::full_rounds) ||
               std::abs(count - rounds) > 1) {
             return false;
           }
           const std::int64_t first_label = log.value(labels.row(first), 0);
           return first_label <= match.first_round + 4 &&
                  log.value(labels.row(end - 1), 0) - first_label >= count;
         });
}

/// The match by whose batches a battle's states are counted.
const Match& counted_match(const BattleMatch& battle, const Match* failed) {
  if (failed != nullptr && (failed->quantity().is_of_many_states() ||
                            (failed->quantity().is_event() && failed->batches > 0))) {
    return *failed;
  }
  const auto states = std::ranges::find_if(battle.slices, [&](const SliceMatches& slice) {
    return !slice.best().quantity().is_event() &&
           slice.best().last_round + 1 >= battle.furthest().last_round;
  });
  return states == battle.slices.end() ? battle.furthest() : states->best();
}

LoggedBattle logged_battle(const BattleMatch& battle, std::optional<std::int64_t> advantage,
                           const Match* failed) {
  const Match& match = counted_match(battle, failed);
  LoggedBattle logged = {.line = std::min(match.first_line, battle.first_line()),
                         .advantage = advantage,
                         .agreeing = match.batches,
                         .states = match.batches,
                         .first_round = match.first_round,
                         .last_round = match.last_round,
                         .is_misnumbered = is_misnumbered(match)};
  if (failed != nullptr) {
    const auto at_least_1 = [](std::size_t count) { return std::max<std::size_t>(count, 1); };
    const std::size_t rows_left = match.slice().series->rows.size() - match.next.offset().row;
    const std::size_t rows_in_state =
        (match.next.offset().row - match.guess.start.row) / at_least_1(match.batches);
    logged.states += at_least_1(rows_left / at_least_1(rows_in_state));
  }
  return logged;
}

/// `fault_round` is that of the first fault, if there is any.
std::int64_t earliest_round_of(const ProvedDeparture& proved,
                               std::optional<std::int64_t> fault_round) {
  const auto& [match, shown_round] = proved.wrong_line;
  const Frequency frequency = match.quantity().frequency;
  const std::int64_t changed = fault_round > 0 ? std::min(*fault_round, shown_round) : shown_round;
  const bool has_every_round =
      (match.is_dense() && frequency != Frequency::end) || (fault_round && match.widest_gap == 1);
  if (has_every_round || fault_round == 0) {
    return changed;
  }
  const std::int64_t first_unverified =
      match.batches == 0 ? proved.battle.first_round + 1
                         : match.last_round + (frequency == Frequency::round ? 1 : 0);
  return std::min(changed, first_unverified);
}

template <Battle Game>
TrueValue<Game> true_value_of(const BattleNumber& number, bool is_logged) {
  TrueValue<Game> value = {.value = number.value, .is_logged = is_logged};
  if (number.side != BattleNumber::both_sides) {
    value.side = Game::sides.at(number.side);
  }
  if (number.owner != BattleNumber::nobody) {
    value.owner = number.owner;
  }
  return value;
}

template <Battle Game>
Departure<Game> departure_of(const ProvedDeparture& proved, EngineGame<Game>& game,
                             const Verification& verification) {
  const Mismatch& mismatch = proved.wrong_line.match.mismatch.value();
  Departure<Game> departure = {.round = proved.wrong_line.round,
                               .line = {mismatch.line},
                               .field = field_of(proved.wrong_line.match, verification),
                               .true_round = mismatch.round,
                               .instead = {mismatch.extra.begin(), mismatch.extra.end()},
                               .rules = game.rules_of({proved.battle.advantage}),
                               .explained_to = proved.cause.last_round,
                               .is_explained = proved.cause.is_complete};
  for (const bool is_logged : {true, false}) {
    for (const BattleNumber& number : is_logged ? mismatch.shared : mismatch.missing) {
      departure.truth.push_back(true_value_of<Game>(number, is_logged));
    }
  }
  std::ranges::sort(departure.truth, {},
                    [](const auto& each) { return std::pair(each.owner, each.side); });
  add_faults(departure, game, proved);
  departure.earliest_round = earliest_round_of(
      proved,
      departure.faults.empty() ? std::nullopt : std::optional(departure.faults.front().round));
  return departure;
}

/// Whether more was verified than what a log shows of the input before its battle begins.
bool has_fought(const Battles& battles, std::size_t lines) {
  return battles.size() > 1 || battles.front().is_finished() ||
         2 * battles.front().furthest().last_line > lines;
}

template <Battle Game>
void add_quotations(Comparison<Game>& comparison, std::string_view bytes) {
  std::vector<LogLine*> wanted(comparison.fields.size());
  std::ranges::transform(comparison.fields, wanted.begin(),
                         [](LogField& field) { return &field.example; });
  if (comparison.departure) {
    wanted.push_back(&comparison.departure->line);
    wanted.push_back(&comparison.departure->field.example);
  }
  if (comparison.first_unread) {
    wanted.push_back(&*comparison.first_unread);
  }
  std::vector<std::size_t> numbers(wanted.size());
  std::ranges::transform(wanted, numbers.begin(), &LogLine::number);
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
  static_cast<void>(start(model, options.rules));  // It throws for a model that cannot be used.
  const grammar::Log log = grammar::read_log(bytes, model);
  EngineGame<Game> game(model, options);
  BattleFinder finder(log, game, options.advantage_is_fixed);
  Battles battles = finder.true_battles();
  for (BattleMatch& battle : battles) {
    add_tagged_matches(game, battle);
  }
  Verification verification = verify(game, log, battles);
  const auto proved =
      log.rows.empty() ? std::nullopt : first_departure(finder, battles, verification);

  Comparison<Game> comparison = {.lines = log.lines};
  const auto in_doubt = std::ranges::find_if(
      verification.doubts, [](const Doubts& each) { return each.first_line.has_value(); });
  if (proved) {
    battles.resize(proved->battles_before);
    battles.push_back(proved->battle);
    verification = verify(game, log, battles);
    comparison.departure = departure_of(*proved, game, verification);
  } else if (in_doubt != verification.doubts.end()) {
    comparison.first_unread = {in_doubt->first_line.value()};
  } else if (!battles.empty() && has_fought(battles, log.lines)) {
    comparison.agrees = true;
    comparison.outcome = game.solver().part1(game.rules_of({battles.back().advantage}));
  }
  comparison.fields = fields_in(battles, verification);
  for (const BattleMatch& battle : battles) {
    const Match* const failed =
        proved && &battle == &battles.back() ? &proved->wrong_line.match : nullptr;
    comparison.battles.push_back(
        logged_battle(battle, app::advantage_of(game.rules_of({battle.advantage})), failed));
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
