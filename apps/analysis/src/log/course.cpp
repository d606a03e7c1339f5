#include "log/course.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <ranges>
#include <span>
#include <string_view>
#include <tuple>

namespace skirmish::logs {
namespace {

constexpr std::size_t most_strands = 16;
constexpr std::size_t longest_epilogue = 100;
constexpr std::int64_t evidence_of_a_sound_summary = 10;
constexpr std::size_t most_rivals_of_a_kind = 6;
/// A row of more numbers than this is a list, and not one event.
constexpr std::size_t longest_event = 6;
constexpr std::int64_t least_evidence_of_a_summary = 4;
/// What a sparse reading must gain to be preferred: a wrong state is now and then a later true one.
constexpr std::int64_t cost_of_sparseness = 12;

bool is_likelier(const Reading& one, const Reading& other) {
  const auto merit = [](const Reading& each) {
    return std::tuple(each.evidence, each.next.place(), each.lead.meaning.side);
  };
  return merit(one) > merit(other);
}

/// The best readings of one kind, dense or sparse, and those that only the next round could tell
/// from it.
std::vector<Reading> best_among(std::span<const Reading> sorted, bool is_sparse) {
  std::vector<Reading> best;
  for (const Reading& reading : sorted) {
    const bool is_level =
        best.empty() || reading.next.place() >= best.front().next.place() ||
        (reading.last_round + 2 >= best.front().last_round && reading.changes > 2);
    const bool is_new = std::ranges::none_of(
        best, [&](const Reading& each) { return each.lead.meaning == reading.lead.meaning; });
    if (reading.lead.is_sparse == is_sparse && is_level && is_new &&
        best.size() < most_rivals_of_a_kind) {
      best.push_back(reading);
    }
  }
  // A list of states agrees with a run of events for a part of one more round.
  std::ranges::stable_partition(
      best,
      [&, furthest = best.empty() ? Place() : best.front().next.place()](const Reading& each) {
        return each.quantity().cadence != Cadence::event &&
               (each.miss || each.next.place() >= furthest);
      });
  return best;
}

/// A list of the units or groups may be in the order in which they act.
bool may_be_a_roll_call(const Reading& reading) {
  return reading.quantity().cadence == Cadence::event &&
         reading.last_round == reading.first_round && !is_summary(reading) &&
         (!reading.next.at_end() || reading.values <= 3);
}

/// While units have equal hit points, a reading may begin some values late and still agree.
std::vector<Reading> without_late_starters(std::span<const Reading> readings) {
  std::vector<Reading> kept;
  std::ranges::copy_if(readings, std::back_inserter(kept), [&](const Reading& late) {
    return std::ranges::none_of(readings, [&](const Reading& early) {
      return early.lead.meaning == late.lead.meaning &&
             early.lead.is_sparse == late.lead.is_sparse && early.lead.place < late.lead.place &&
             early.batches >= late.batches && early.last_round >= late.last_round;
    });
  });
  return kept;
}

/// The readings are of one field.
Strand strand_of(std::vector<Reading> readings, std::int64_t trust) {
  // What begins where a trusted reading has ended belongs to a later battle.
  Place horizon = {UINT32_MAX, 0};
  for (const Reading& reading : readings) {
    if (reading.evidence >= trust && reading.changes > 2) {
      horizon = std::min(horizon, reading.next.place());
    }
  }
  std::erase_if(readings, [&](const Reading& reading) { return reading.lead.place >= horizon; });
  readings = without_late_starters(readings);
  std::ranges::stable_sort(readings, is_likelier);
  std::vector<Reading> first = best_among(readings, false);
  std::vector<Reading> second = best_among(readings, true);
  if (!first.empty() && !second.empty()) {
    const Reading& dense = first.front();
    const Reading& sparse = second.front();
    const bool gains = sparse.next.at_end() ||
                       sparse.evidence >= dense.evidence - dense.timing + cost_of_sparseness;
    if (gains && sparse.next.place() > dense.next.place() && sparse.changes > dense.changes) {
      std::swap(first, second);
    }
  }
  first.insert(first.end(), second.begin(), second.end());
  return {std::move(first)};
}

/// Whether it has far later rounds in the lines in which the other has the first.
bool is_out_of_step(const Reading& reading, const Reading& other) {
  const std::int64_t rounds = std::min(reading.last_round, other.last_round) - other.first_round;
  const auto lines = [&](const Reading& each) {
    return static_cast<std::int64_t>(each.last_line) - static_cast<std::int64_t>(other.first_line);
  };
  return rounds > 8 &&
         8 * lines(reading) * (other.last_round - other.first_round) < lines(other) * rounds;
}

/// Whether it is only some of the numbers that the other has verified.
bool is_part_of(const Reading& part, const Reading& whole) {
  const Field& own = part.field();
  const Field& other = whole.field();
  const bool is_same_place =
      own.series == other.series || own.is_map() ||
      (part.first_line >= whole.first_line && part.last_line <= whole.last_line &&
       (part.lead.meaning.side != whole.lead.meaning.side || part.values <= whole.values));
  return is_same_place && part.quantity().name == whole.quantity().name &&
         whole.lead.meaning.side == Fact::both_sides && part.last_round <= whole.last_round;
}

bool is_of_all(const Reading& reading) {
  return reading.quantity().cadence != Cadence::event &&
         reading.lead.meaning.side == Fact::both_sides;
}

/// Whether it has the hit points or squares in a list of units of which the rest is understood.
/// They may stay the same for too long to be known by themselves.
bool completes_a_list(const Reading& reading, std::span<const Strand> strands) {
  const Quantity& quantity = reading.quantity();
  const bool is_coordinate = quantity.nature == Nature::coordinate;
  const auto is_same = [&](const Reading& each) {
    return is_of_all(each) && each.quantity().name == quantity.name;
  };
  const auto is_beside = [&](const Reading& each) {
    // Small numbers agree by chance for a while.
    const bool keeps_up =
        !is_coordinate || (!reading.lead.is_sparse && reading.batches >= each.batches);
    return is_of_all(each) && each.first_line == reading.first_line &&
           each.field().stride == reading.field().stride && keeps_up;
  };
  return is_of_all(reading) && (is_coordinate || quantity.belongs_to_units) &&
         quantity.cadence == Cadence::round &&
         std::ranges::none_of(strands, is_same, &Strand::first) &&
         std::ranges::any_of(strands, is_beside, &Strand::first);
}

/// Makes a strand of each field that has acceptable readings, and takes that field out.
template <class Accepts>
std::vector<Strand> take_strands(std::map<const Field*, std::vector<Reading>>& by_field,
                                 std::int64_t trust, const Accepts& accepts) {
  std::vector<Strand> strands;
  for (auto& [field, readings] : by_field) {
    std::vector<Reading> accepted;
    std::ranges::copy_if(readings, std::back_inserter(accepted), accepts);
    if (!accepted.empty()) {
      strands.push_back(strand_of(std::move(accepted), trust));
      readings.clear();
    }
  }
  return strands;
}

/// Whether it takes some items of a list for a series of their own. A unit that is hit in every
/// round makes its place in the list look like a log of blows.
bool is_out_of_a_list(const Reading& part, std::span<const Strand> strands) {
  const Field& field = part.field();
  const std::uint32_t row = field.series->rows[part.lead.place.row];
  const std::size_t size = field.log->rows[row].size;
  std::size_t fields_in_row = 0;
  for (const Strand& strand : strands) {
    const Field& other = strand.first().field();
    if (std::ranges::binary_search(other.series->rows, row)) {
      const bool lists_the_row = other.stride == 1
                                     ? other.start <= field.start
                                     : other.stride > 1 && other.start + other.stride < size;
      if (is_of_all(strand.first()) && lists_the_row) {
        return true;
      }
      ++fields_in_row;
    }
  }
  return field.stride == 0 && size > std::max(longest_event, 2 * fields_in_row);
}

}  // namespace

bool Strand::is_dense() const {
  return is_left_to_ties || std::ranges::any_of(rivals, [&](const Reading& reading) {
           return !reading.lead.is_sparse && reading.last_round + 1 >= first().last_round &&
                  reading.changes + 1 >= first().changes;
         });
}

const Reading& Course::leader() const {
  return std::ranges::max_element(
             strands, {},
             [&](const Strand& strand) {
               return std::pair(8 * strand.first().evidence >= strands.front().first().evidence,
                                strand.first().last_round);
             })
      ->first();
}

std::optional<std::size_t> Course::witness() const {
  for (std::size_t index = 0; index < strands.size(); ++index) {
    const Reading& reading = strands[index].first();
    if (reading.quantity().is_unmistakable() && !is_settled(reading)) {
      return index;
    }
  }
  return std::nullopt;
}

/// A part of a quantity counts only where the whole is not read: it stands out when the whole
/// fails, and must not make that battle seem the better.
std::int64_t Course::evidence() const {
  std::map<std::pair<std::string_view, std::uint8_t>, std::int64_t> best;
  for (const Strand& strand : strands) {
    const Reading& reading = strand.first();
    best.try_emplace({reading.quantity().name, reading.lead.meaning.side}, reading.evidence);
  }
  std::int64_t sum = 0;
  for (const auto& [key, bits] : best) {
    const auto& [name, side] = key;
    sum += side == Fact::both_sides || !best.contains({name, Fact::both_sides}) ? bits : 0;
  }
  return sum;
}

std::size_t Course::first_line() const {
  return std::ranges::min(strands | std::views::transform([](const Strand& strand) {
                            return strand.first().first_line;
                          }));
}

std::size_t Course::line_after() const {
  const Reading& ahead = leader();
  const std::size_t limit = std::min(ahead.next.line(), ahead.last_line + longest_epilogue);
  std::size_t last = ahead.last_line;
  for (const Strand& strand : strands) {
    last = std::max(last, strand.first().last_line < limit ? strand.first().last_line : 0);
  }
  return last + 1;
}

std::vector<Lead> Course::leads() const {
  std::vector<Lead> all;
  for (const Strand& strand : strands) {
    if (!strand.is_left_to_ties) {
      std::ranges::transform(strand.rivals, std::back_inserter(all), &Reading::lead);
    }
  }
  std::ranges::transform(ties, std::back_inserter(all), &Reading::lead);
  return all;
}

bool Course::reaches_the_end(const Reading& reading) const {
  // Logs differ in what they show of the last round.
  return final_round && reading.batches > 0 &&
         (reading.miss && !reading.lead.is_sparse ? reading.miss->round == *final_round
                                                  : reading.waited == 0);
}

bool Course::is_settled(const Reading& reading) const {
  const bool is_cut_off = reading.miss && reading.miss->reaches_the_end &&
                          reading.miss->extra.empty() && !reading.field().is_map();
  return reading.next.at_end() || is_cut_off || reaches_the_end(reading);
}

bool Course::is_settled() const {
  return !strands.empty() && is_settled(leader()) && leader().last_round > first_round;
}

bool Course::has_straggler() const {
  const Reading& ahead = leader();
  return std::ranges::any_of(strands, [&](const Strand& strand) {
    return std::ranges::any_of(strand.rivals, [&](const Reading& reading) {
      const bool matters =
          &reading == &strand.first() ||
          (strand.first().lead.is_sparse && !reading.lead.is_sparse && reading.changes > 2);
      return matters && !is_settled(reading) && reading.last_round + 2 < ahead.last_round &&
             reading.next.line() < ahead.last_line;
    });
  });
}

bool Course::leaves_much_unread() const {
  const grammar::Log& log = *leader().field().log;
  const auto after = std::ranges::lower_bound(log.rows, line_after(), {}, &grammar::LogRow::line);
  std::size_t verified = 0;
  for (const Strand& strand : strands) {
    verified += strand.first().values;
  }
  return 4 * verified < 3 * (after == log.rows.end() ? log.members.size() : after->first);
}

bool Course::is_better_than(const Course& other) const {
  if (strands.empty() || other.strands.empty()) {
    return !strands.empty();
  }
  const auto is_before = [](const Reading& one, const Reading& next) {
    return one.last_line < next.first_line &&
           (one.changes > 2 || (one.lead.field == next.lead.field && next.batches == 1) ||
            (is_summary(one) && is_summary(next)));
  };
  const Reading& own = strands.front().first();
  const Reading& rival = other.strands.front().first();
  const bool are_summaries = is_summary(own) && is_summary(rival);
  if (are_summaries && own.lead.field != rival.lead.field &&
      std::abs(own.evidence - rival.evidence) > 4 &&
      std::min(own.evidence, rival.evidence) < evidence_of_a_sound_summary) {
    return own.evidence > rival.evidence;
  }
  return is_before(own, rival) || (!is_before(rival, own) && evidence() > other.evidence());
}

std::int64_t trust_among(std::size_t fields) {
  return 14 + (2 * static_cast<std::int64_t>(std::bit_width(fields)));
}

bool is_summary(const Reading& reading) {
  return !reading.lead.is_sparse && reading.batches == 1 &&
         (reading.quantity().cadence == Cadence::end || reading.quantity().nature == Nature::round);
}

std::vector<Strand> strands_of(std::vector<Reading> readings, std::int64_t trust) {
  std::map<const Field*, std::vector<Reading>> by_field;
  for (Reading& reading : readings) {
    if (trust < 0 || (reading.batches > 0 && !may_be_a_roll_call(reading))) {
      by_field[reading.lead.field].push_back(std::move(reading));
    }
  }
  // The walls have shown what a map is.
  std::vector<Strand> found = take_strands(by_field, trust, [&](const Reading& reading) {
    return reading.field().is_map() || reading.evidence >= trust;
  });
  const std::vector<Strand> trusted = found;
  const bool has_only_ends = std::ranges::all_of(trusted, [](const Strand& strand) {
    return strand.first().batches == 1 && strand.first().last_round > 0;
  });
  const auto is_borne_out = [&](const Reading& reading) {
    return (has_only_ends && is_summary(reading) &&
            reading.evidence >= least_evidence_of_a_summary) ||
           completes_a_list(reading, trusted);
  };
  std::ranges::move(take_strands(by_field, trust, is_borne_out), std::back_inserter(found));
  std::ranges::stable_sort(found, std::greater(),
                           [](const Strand& strand) { return strand.first().evidence; });
  std::vector<Strand> strands;
  for (const Strand& strand : found) {
    const bool is_of_one_side = strand.first().lead.meaning.side != Fact::both_sides;
    const bool is_new = std::ranges::none_of(
        is_of_one_side ? found : strands,
        [&](const Strand& each) { return is_part_of(strand.first(), each.first()); });
    const bool is_chance = !is_of_all(strand.first()) && is_out_of_a_list(strand.first(), found);
    if (is_new && !is_chance && strands.size() < most_strands &&
        (strands.empty() || !is_out_of_step(strand.first(), strands.front().first()))) {
      strands.push_back(strand);
    }
  }
  return strands;
}

}  // namespace skirmish::logs
