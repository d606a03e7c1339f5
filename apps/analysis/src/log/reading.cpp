#include "log/reading.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <map>
#include <utility>

namespace skirmish::logs {
namespace {

constexpr std::size_t batches_to_set_a_pace = 3;
constexpr std::size_t longest_delay = 20;  // In batches.

int bits_in(std::size_t count) { return static_cast<int>(std::bit_width(count)); }

std::uint64_t hash_of_pair(std::int64_t value, int tag) {
  return hash_of(static_cast<LogValue>(value)) * (hash_of(~tag) | 1U);
}

}  // namespace

Reading::Reading(const Lead& origin)
    : lead(origin),
      next(*origin.field, origin.place, origin.meaning.is_only_positive()),
      evidence(-bits_in(origin.passed)),
      first_line(next.line()) {}

void Reading::hear(const Batch& batch, Patience patience) {
  if (!is_listening() || (!lead.is_sparse && batch.index < lead.batch)) {
    waited += static_cast<std::size_t>(batches > 0 && batch.hash != last_hash_);
    return;
  }
  if (fits(batch)) {
    do {
      take(batch);
    } while (lead.is_sparse && fits(batch));
    return;
  }
  if (lead.is_sparse && batch.hash == last_hash_) {
    return;
  }
  const bool is_overdue = batches >= batches_to_set_a_pace && waited > 2 * longest_wait_;
  if (!lead.is_sparse || (patience != Patience::waits && !is_overdue)) {
    Miss found = compare(batch);
    if (!miss || found.nearness() > miss->nearness()) {
      miss = std::move(found);
    }
  }
  if (!awaited_ || awaited_->round == batch.round) {
    awaited_ = {batch.round, batch.facts.size(), batch.hash};
  }
  ++waited;
  has_stopped_ = !lead.is_sparse ||
                 (patience == Patience::gives_up && is_overdue && waited > (4 * longest_wait_) + 8);
}

/// It is 0 unless so many values make a batch.
std::uint64_t Reading::hash_of_next(std::size_t size) const {
  Cursor cursor = next;
  std::uint64_t hash = 0;
  std::size_t held = 0;
  std::uint32_t last_row = 0;
  for (; held < size && !cursor.at_end(); ++held, cursor.advance()) {
    hash += hash_of(cursor.value());
    last_row = cursor.place().row;
  }
  // A list that goes on is not the batch, but events may be listed in one line.
  const bool is_whole = cursor.place().row != last_row || (size == 1 && !field().is_map());
  return held == size && is_whole ? hash : 0;
}

bool Reading::fits(const Batch& batch) {
  if (const std::size_t size = batch.facts.size(); window_.first != size) {
    window_ = {size, hash_of_next(size)};
  }
  return window_.second == batch.hash && (!lead.tie.binds() || has_right_tags(batch));
}

bool Reading::has_right_tags(const Batch& batch) const {
  std::uint64_t difference = 0;
  Cursor cursor = next;
  for (std::size_t position = 0; position < batch.facts.size(); ++position, cursor.advance()) {
    const std::optional<int> tag = lead.tie.logged_tag(cursor, position);
    if (!tag) {
      return batches > 0;
    }
    const Fact& fact = batch.facts[position];
    difference += hash_of_pair(cursor.value(), *tag) -
                  hash_of_pair(fact.value, lead.tie.true_tag(fact, position));
  }
  return difference == 0;
}

bool Reading::begins_anew() const {
  return is_tested() && hash_of_next(first_.size) == first_.hash;
}

bool Reading::is_only_delayed() const {
  if (!awaited_ || lead.tie.binds()) {
    return false;
  }
  Cursor first = next;
  Cursor last = next;
  std::uint64_t hash = 0;
  for (std::size_t held = 1; held <= longest_delay * awaited_->size && !last.at_end(); ++held) {
    hash += hash_of(last.value());
    last.advance();
    if (held > awaited_->size) {
      hash -= hash_of(first.value());
      first.advance();
      if (hash == awaited_->hash && last.place().index == field().start) {
        return true;
      }
    }
  }
  return false;
}

void Reading::take(const Batch& batch) {
  const std::size_t line = next.line();
  for (std::size_t count = batch.facts.size(); count > 0; --count, next.advance()) {
    evidence += surprise_at(next.value(), batch.facts.size());
    last_values_ = {next.value(), last_values_[0]};
    last_line = next.line();
  }
  if (batch.hash != last_hash_) {
    // A change that comes just when it should is the more telling, the longer it was in coming.
    const bool is_timed = !lead.is_sparse && quantity().cadence == Cadence::round;
    const int on_time = is_timed ? 1 + bits_in(repeats_) : 0;
    timing += on_time;
    evidence += on_time - bits_in(batches > 1 && waited == longest_wait_ ? 0 : 2 * waited);
    repeats_ = 0;
    ++changes;
  } else {
    ++repeats_;
  }
  if (batches++ == 0) {
    first_round = batch.round;
    first_ = {batch.round, batch.facts.size(), batch.hash};
  } else {
    longest_wait_ = std::max(longest_wait_, waited);
    widest_gap = std::max(widest_gap, batch.round - last_round);
  }
  values += batch.facts.size();
  lines_in_batch = last_line - line + 1;
  last_round = batch.round;
  last_hash_ = batch.hash;
  waited = 0;
  window_ = {0, 0};
  miss.reset();
  awaited_.reset();
}

/// A value tells only once, by its size; and so does each run of three, by its order.
int Reading::surprise_at(LogValue value, std::size_t batch_size) {
  const int order =
      is_news(hash_of(value) + (3 * hash_of(last_values_[0])) + (5 * hash_of(last_values_[1]))) ? 1
                                                                                                : 0;
  const Nature nature = quantity().nature;
  if (nature == Nature::coordinate || nature == Nature::ordinal || nature == Nature::label) {
    return 2 * order;
  }
  // What changes by little passes through most values, so a log that may skip shows it by its
  // steps.
  const bool is_by_steps =
      nature == Nature::round || (lead.is_sparse && batch_size <= 2 && nature == Nature::amount);
  const std::int64_t step =
      is_by_steps ? std::int64_t{value} - last_values_.at(batch_size - 1) : value;
  const int size =
      bits_in(static_cast<std::size_t>(std::min<std::int64_t>(std::abs(step), std::abs(value))));
  return (is_news(hash_of(value)) ? std::max(size - 1, 1) : 0) + (batches > 0 ? order : 0);
}

bool Reading::is_news(std::uint64_t hash) {
  const std::size_t bit = (hash >> 20U) % seen_.size();
  if (seen_[bit]) {
    return false;
  }
  if (++seen_count_ % (seen_.size() / 4) == 0) {
    seen_.reset();
  }
  seen_.set(bit);
  return true;
}

Miss Reading::compare(const Batch& batch) const {
  using Tagged = std::pair<std::int64_t, int>;
  std::multimap<Tagged, Fact> unmatched;
  const std::size_t size = batch.facts.size();
  for (std::size_t position = 0; position < size; ++position) {
    const Fact& fact = batch.facts[position];
    unmatched.emplace(Tagged(fact.value, lead.tie.true_tag(fact, position)), fact);
  }
  const bool may_be_one_list = field().series->source != grammar::LogSeries::Source::beside_map;
  Miss found = {batch.round};
  Cursor cursor = next;
  for (std::size_t held = 1; !cursor.at_end(); ++held) {
    if (found.extra.empty()) {
      found.line_before = std::exchange(found.line, cursor.line());
    }
    const Tagged logged = {cursor.value(), lead.tie.logged_tag(cursor, held - 1).value_or(0)};
    if (const auto same = unmatched.find(logged); same != unmatched.end()) {
      found.shared.push_back(same->second);
      unmatched.erase(same);
    } else {
      if (found.extra.empty() && held > 1 && held <= size) {
        const std::uint8_t side = batch.facts[held - 1].side;
        found.breaks_off_a_side =
            side == batch.facts[held - 2].side && side != cursor.number().side;
      }
      found.extra.push_back(cursor.value());
    }
    const std::uint32_t row = cursor.place().row;
    cursor.advance();
    const bool ends_row = cursor.place().row != row;
    const bool is_one_list =
        may_be_one_list && row == next.place().row && (field().is_map() || 3 * held > 2 * size);
    if ((ends_row && (held >= size || is_one_list)) || held > 2 * size ||
        (size == 1 && !field().is_map())) {
      break;
    }
  }
  for (const auto& [tagged, fact] : unmatched) {
    found.missing.push_back(fact);
  }
  found.reaches_the_end = cursor.at_end();
  if (field().is_map()) {
    found.line = first_wrong_map_line(found);
  }
  return found;
}

std::size_t Reading::first_wrong_map_line(const Miss& found) const {
  int row = INT16_MAX;
  for (const Fact& fact : found.missing) {
    row = std::min(row, fact.labels[1]);
  }
  for (Cursor mark = next; mark.place().row == next.place().row; mark.advance()) {
    if (std::ranges::count(found.extra, mark.value()) > 0) {
      row = std::min<int>(row, mark.number().map_row);
    }
  }
  return next.line() + static_cast<std::size_t>(std::max(row - field().log->first_map_row, 0));
}

}  // namespace skirmish::logs
