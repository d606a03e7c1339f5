#include "log/first_wrong_line.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

namespace skirmish::logs {
namespace {

/// The leads of those readings that no other of the same field leaves behind.
std::vector<Lead> lasting_leads(std::span<const Reading> readings) {
  std::vector<Lead> leads;
  for (const Reading& reading : readings) {
    const auto outlasts = [&](const Reading& other) {
      const bool is_level = reading.is_tested() && reading.last_round + 1 >= other.last_round;
      return other.lead.field == reading.lead.field && other.next.place() > reading.next.place() &&
             !is_level;
    };
    if (reading.batches > 0 && std::ranges::none_of(readings, outlasts)) {
      leads.push_back(reading.lead);
    }
  }
  return leads;
}

bool has_numbers_in(const grammar::Log& log, std::size_t line) {
  return std::ranges::binary_search(log.rows, line, {}, &grammar::LogRow::line);
}

/// The solver's battle has the value at which `lost` stops in this round. If the log lacks a value
/// at the end of a paragraph, what is wrong is the line at which the paragraph breaks off.
WrongLine wrong_line_of(Reading lost, std::int64_t round) {
  Miss& miss = lost.miss.value();
  const grammar::Log& log = *lost.field().log;
  const bool lacks_an_event = lost.quantity().cadence == Cadence::event && round > miss.round;
  std::size_t last_line = 0;
  if (lacks_an_event && lost.last_round == miss.round) {
    last_line = lost.last_line;
  } else if (lost.lead.tie.kind == Tie::Kind::order && miss.breaks_off_a_side &&
             lost.field().series->source == grammar::LogSeries::Source::text) {
    last_line = miss.line_before;
  }
  if (last_line > 0 && last_line < miss.line && !has_numbers_in(log, last_line + 1)) {
    miss.line = last_line + 1;
    miss.extra.clear();
  }
  return {lost, lacks_an_event ? miss.round : round};
}

/// Where the next heading is due, in a log that heads each map with the number of full rounds.
std::optional<std::size_t> next_heading(const Reading& lost) {
  const grammar::Log& log = *lost.field().log;
  for (const grammar::LogSeries& series : log.series) {
    const Field headings = {&log, &series};
    const std::size_t before = headings.place_from(lost.last_line).row;
    if (series.hint == grammar::LogSeries::Hint::full_rounds && before > 1 &&
        lost.field().series->source != grammar::LogSeries::Source::text) {
      return (2 * std::size_t{headings.row(before - 1).line}) - headings.row(before - 2).line;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<WrongLine> earliest_of(std::span<const WrongLine> lines) {
  const auto rank = [](const WrongLine& each) {
    const Reading& reading = each.reading;
    // A sparse reading knows only the state that comes nearest.
    return std::tuple(reading.lead.is_sparse, reading.miss->line, reading.lead.tie.kind,
                      !reading.field().is_map(), !reading.quantity().is_unmistakable(),
                      -std::ssize(reading.miss->shared), reading.quantity().cadence);
  };
  return lines.empty() ? std::nullopt : std::optional(std::ranges::min(lines, {}, rank));
}

template <Battle Game>
std::optional<WrongLine> first_wrong_line(Reader<Game>& reader, const Course& course,
                                          const typename Game::Rules& theirs) {
  const auto lasting = [&](std::span<const Lead> leads) {
    return lasting_leads(reader.pursue(theirs, leads, Patience::waits).finish(theirs).readings());
  };
  std::vector<Lead> leads = lasting(reader.widened(course, theirs));
  std::erase_if(leads, [](const Lead& lead) { return lead.tie.binds(); });
  std::vector<Lead> dense = leads;
  std::erase_if(dense, [](const Lead& lead) { return lead.is_sparse; });
  std::ranges::copy(reader.tied(dense, theirs), std::back_inserter(leads));
  leads = lasting(leads);
  std::ranges::transform(course.ties, std::back_inserter(leads), &Reading::lead);

  const auto truth = reader.armed(reader.rules(), course.advantage);
  const std::vector<Reading> ours =
      reader.pursue(truth, leads, Patience::weighs).finish(truth).readings();
  const std::int64_t full_rounds = reader.solver().last_state(truth).rounds;
  const auto is_counted_otherwise = [&](std::int64_t their_full_rounds, std::int64_t round) {
    return (their_full_rounds == round) != (full_rounds >= round);
  };
  std::vector<WrongLine> lines;
  std::vector<bool> is_passed(ours.size());
  Pursuit<Game> pursuit = reader.pursue(theirs, leads, Patience::waits);
  do {
    const std::vector<Reading> readings = pursuit.readings();
    for (std::size_t index = 0; index < ours.size(); ++index) {
      if (!is_passed[index] && ours[index].miss &&
          readings[index].next.place() > ours[index].next.place()) {
        lines.push_back(wrong_line_of(ours[index], pursuit.round()));
        is_passed[index] = true;
        if (is_counted_otherwise(pursuit.state().rounds, pursuit.round())) {
          Miss& miss = lines.back().reading.miss.value();
          miss.line = std::min(miss.line, next_heading(ours[index]).value_or(miss.line));
        }
      }
    }
  } while (pursuit.advance(theirs));
  return earliest_of(lines);
}

template std::optional<WrongLine> first_wrong_line(Reader<cave::Game>&, const Course&,
                                                   const cave::Rules&);
template std::optional<WrongLine> first_wrong_line(Reader<armies::Game>&, const Course&,
                                                   const armies::Rules&);

}  // namespace skirmish::logs
