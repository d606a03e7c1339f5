#include "log/audit.hpp"

#include <algorithm>
#include <span>

namespace skirmish::logs {
namespace {

/// The values that agreed, and with a tie the labels beside them: those of the dead too.
void mark_verified(const Reading& reading, std::vector<bool>& is_verified) {
  const Tie& tie = reading.lead.tie;
  for (Cursor cursor(reading.field(), reading.lead.place, false);
       reading.batches > 0 && cursor.place() < reading.next.place(); cursor.advance()) {
    const std::size_t index =
        cursor.index() + static_cast<std::size_t>(tie.is_to_a_number() ? tie.offset : 0);
    if (index < is_verified.size()) {
      is_verified[index] = true;
    }
  }
}

/// Whether the log ends within a batch, and is right as far as it goes.
bool is_cut_off(const Reading& reading) {
  const std::size_t whole_lines = reading.field().log->whole_lines + 1 - reading.next.line();
  return reading.miss && reading.miss->reaches_the_end && reading.miss->extra.empty() &&
         !reading.field().is_map() && whole_lines < reading.lines_in_batch;
}

/// A heading or an answer with no words of its own, among longer rows.
bool is_stray(const Cursor& cursor, const Reading& reading) {
  const Field& field = reading.field();
  const std::size_t size = field.row(cursor.place().row).size;
  const std::size_t usual = field.row(field.place_from(reading.last_line).row).size;
  const bool may_be_the_last_unit = reading.miss && reading.miss->size() == 1;
  return field.series->source == grammar::LogSeries::Source::text &&
         (2 * size < usual || (size == 1 && usual > 1 && !may_be_the_last_unit));
}

/// The line up to which a reading answers for its field. A later battle may have too few events to
/// be known by them, but it has states.
std::size_t end_of_duty(const Reading& reading, std::span<const Course> later) {
  const bool is_in_every_battle =
      reading.quantity().is_of_many_states() && reading.quantity().is_unmistakable();
  const auto reads_the_field = [&](const Strand& strand) {
    return strand.first().lead.field == reading.lead.field;
  };
  for (const Course& course : later) {
    if (!is_in_every_battle || std::ranges::any_of(course.strands, reads_the_field)) {
      return course.first_line();
    }
  }
  return Cursor::no_line;
}

/// The first line after the reading with a value that nothing accounts for.
std::optional<std::size_t> first_unverified(const Reading& reading, std::span<const Course> later,
                                            const std::vector<bool>& is_verified) {
  if (is_cut_off(reading)) {
    return std::nullopt;
  }
  const std::size_t end = end_of_duty(reading, later);
  for (Cursor cursor = reading.next; cursor.line() < end; cursor.advance()) {
    const bool heads_a_trial = !later.empty() && cursor.value() == later.front().advantage;
    if (!is_verified[cursor.index()] && !heads_a_trial && !is_stray(cursor, reading)) {
      return cursor.line();
    }
  }
  return std::nullopt;
}

/// What stands before the first battle may be the examples, or the rest of a state whose beginning
/// is cut off. But it must not stand in the place of rounds that the reading lacks.
bool lacks_its_start(const Reading& reading, const Course& course) {
  const std::size_t state = std::max<std::size_t>(reading.values / reading.batches, 1);
  const std::int64_t rounds_lacking = reading.first_round - course.first_round;
  const bool is_expected_early = reading.quantity().cadence != Cadence::event;
  return is_expected_early && reading.lead.passed >= state &&
         (rounds_lacking > 1 || (rounds_lacking == 1 && reading.lead.passed < 2 * state));
}

std::optional<std::size_t> false_start(const Course& first, const std::vector<bool>& is_verified) {
  for (const Strand& strand : first.strands) {
    const Reading& reading = strand.first();
    if (reading.batches == 0 || !lacks_its_start(reading, first)) {
      continue;
    }
    for (Cursor cursor(reading.field(), reading.field().place_from(1), true);
         cursor.place() < reading.lead.place; cursor.advance()) {
      if (!is_verified[cursor.index()] && !is_stray(cursor, reading)) {
        return cursor.line();
      }
    }
  }
  return std::nullopt;
}

const Reading& furthest_of(std::span<const Reading> readings) {
  return *std::ranges::max_element(readings, {},
                                   [](const Reading& reading) { return reading.next.place(); });
}

bool is_of_every_round(const Reading& reading) {
  return !reading.lead.is_sparse && reading.quantity().cadence == Cadence::round &&
         reading.is_tested();
}

/// By more than one last state, which may be from the middle of a round. To repeat a state while
/// the battle goes on is to claim a stalemate.
bool is_far_beyond(const Reading& loose, const Reading& strict) {
  const bool repeats_itself = loose.changes == strict.changes && strict.miss;
  return loose.next.place() > strict.next.place() &&
         (loose.changes > strict.changes + 1 || loose.last_round > strict.last_round + 1 ||
          repeats_itself);
}

/// A log that has shown whole rounds for the most part may leave some out, but it does not begin to
/// show single turns.
bool turns_to_mid_round(std::span<const Reading> readings, const Reading& strict) {
  const Reading& furthest = furthest_of(readings);
  return 2 * strict.changes > furthest.changes &&
         std::ranges::none_of(readings, [&](const Reading& reading) {
           return reading.quantity().cadence != Cadence::turn && !is_far_beyond(furthest, reading);
         });
}

bool is_outlasted_by_ties(const Strand& strand, std::span<const Reading> ties) {
  const auto outlasts = [&](const Reading& tie) {
    return std::ranges::none_of(strand.rivals, [&](const Reading& rival) {
      return rival.quantity().is_of_many_states() && rival.lead.is_sparse == tie.lead.is_sparse &&
             rival.last_round >= tie.last_round;
    });
  };
  const auto has_tie = [&](Tie::Kind kind) {
    return std::ranges::any_of(
        ties, [&](const Reading& tie) { return tie.lead.tie.kind == kind && outlasts(tie); });
  };
  const Quantity& quantity = strand.first().quantity();
  return quantity.nature == Nature::coordinate && quantity.is_of_many_states() &&
         has_tie(Tie::Kind::first_label) && has_tie(Tie::Kind::second_label);
}

template <Battle Game>
class Auditor {
 public:
  explicit Auditor(Reader<Game>& reader)
      : reader_(&reader), is_verified_(reader.log().numbers.size()) {}

  Audit audit(const Account& account) && {
    for (const Course& course : account) {
      mark(course.ties);
      for (const Strand& strand : course.strands) {
        mark(strand.rivals);
      }
    }
    std::vector<Doubts> battles;
    battles.reserve(account.size());
    for (std::size_t index = 0; index < account.size(); ++index) {
      battles.push_back(doubts_about(account[index], std::span(account).subspan(index + 1)));
    }
    if (!account.empty()) {
      if (const std::optional<std::size_t> line = false_start(account.front(), is_verified_)) {
        battles.front().first_line = line;
      }
    }
    return {std::move(is_verified_), std::move(battles)};
  }

 private:
  void mark(std::span<const Reading> readings) {
    for (const Reading& reading : readings) {
      mark_verified(reading, is_verified_);
    }
  }

  Doubts doubts_about(const Course& course, std::span<const Course> later) {
    Doubts doubts;
    const auto lose = [&](const Reading& reading, std::size_t line) {
      doubts.lost.push_back(reading);
      doubts.first_line = std::min(doubts.first_line.value_or(line), line);
    };
    const bool has_only_summaries = std::ranges::all_of(course.strands, is_summary, &Strand::first);
    for (const Strand& strand : course.strands) {
      const Reading& best = strand.first();
      if (strand.is_left_to_ties || (is_summary(best) && !has_only_summaries)) {
        continue;
      }
      std::vector<Reading> readings = strand.rivals;
      if (best.quantity().is_of_many_states() && first_unverified(best, later, is_verified_)) {
        readings.push_back(loosened(best, course));
      }
      const Reading& furthest = furthest_of(readings);
      if (const auto line = first_unverified(best, later, is_verified_);
          line && !is_cut_off(furthest)) {
        lose(furthest.changes > best.changes + 2 ? furthest : best, *line);
      }
      const auto strict = std::ranges::find_if(readings, is_of_every_round);
      if (strict != readings.end() && is_far_beyond(furthest, *strict)) {
        doubts.is_loosened = true;
        if (turns_to_mid_round(readings, *strict)) {
          doubts.first_line = std::min(doubts.first_line.value_or(SIZE_MAX), strict->next.line());
        }
      }
    }
    for (const Reading& tie : course.ties) {
      if (!is_broken(tie, course)) {
        continue;
      }
      if (tie.is_tested()) {
        lose(tie, tie.next.line());
      } else {
        doubts.is_loosened = true;
      }
    }
    return doubts;
  }

  /// Whether it stops before the same reading without a tie does.
  static bool is_broken(const Reading& tie, const Course& course) {
    return std::ranges::any_of(course.strands, [&](const Strand& strand) {
      return strand.first().lead.is_like(tie.lead) &&
             tie.next.place() < strand.first().next.place();
    });
  }

  /// Reads states again as those of any turns, and marks what that verifies: a solver may print one
  /// twice, leave some out, or stop in the middle of a round.
  Reading loosened(const Reading& strict, const Course& course) {
    std::vector<Lead> leads = {strict.lead};
    std::ranges::transform(course.ties, std::back_inserter(leads), &Reading::lead);
    for (Lead& lead : leads) {
      lead.meaning.quantity = &catalogue<Game>().at_any_turn(*lead.meaning.quantity);
      lead.is_sparse = true;
    }
    const Course loose = reader_->retrace(course, leads);
    if (loose.strands.empty()) {
      return strict;
    }
    mark(loose.ties);
    mark(loose.strands.front().rivals);
    return loose.strands.front().first();
  }

  Reader<Game>* reader_;
  std::vector<bool> is_verified_;
};

}  // namespace

template <Battle Game>
void add_ties(Reader<Game>& reader, Course& course) {
  std::vector<Lead> leads;
  for (const Strand& strand : course.strands) {
    const Quantity& quantity = strand.first().quantity();
    if (quantity.belongs_to_units) {
      leads.push_back(strand.first().lead);
    }
  }
  if (leads.empty()) {
    return;
  }
  leads = reader.tied(leads, reader.armed(reader.rules(), course.advantage));
  // A right solver may keep its units in reading order for a long time, and then not.
  std::erase_if(leads, [](const Lead& lead) { return lead.tie.kind == Tie::Kind::order; });
  const std::vector<Reading> all = reader.retrace(course, leads).ties;
  course.ties.clear();
  std::ranges::copy_if(all, std::back_inserter(course.ties), [&](const Reading& tie) {
    return tie.batches > 0 && std::ranges::none_of(all, [&](const Reading& rival) {
             return rival.lead.is_like(tie.lead) && rival.lead.tie.kind == tie.lead.tie.kind &&
                    rival.next.place() > tie.next.place();
           });
  });
  for (Strand& strand : course.strands) {
    strand.is_left_to_ties = is_outlasted_by_ties(strand, course.ties);
  }
}

template <Battle Game>
Audit audit_of(Reader<Game>& reader, const Account& account) {
  return Auditor<Game>(reader).audit(account);
}

template void add_ties(Reader<cave::Game>&, Course&);
template void add_ties(Reader<armies::Game>&, Course&);
template Audit audit_of(Reader<cave::Game>&, const Account&);
template Audit audit_of(Reader<armies::Game>&, const Account&);

}  // namespace skirmish::logs
