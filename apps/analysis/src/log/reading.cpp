#include "log/reading.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

namespace skirmish::logs {
namespace {

constexpr std::size_t batches_to_set_a_pace = 3;

int bits_in(std::size_t count) { return static_cast<int>(std::bit_width(count)); }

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
  ++waited;
  has_stopped_ = !lead.is_sparse ||
                 (patience == Patience::gives_up && is_overdue && waited > (4 * longest_wait_) + 8);
}

bool Reading::fits(const Batch& batch) {
  const std::size_t size = batch.facts.size();
  if (window_.first != size) {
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
    window_ = {size, held == size && is_whole ? hash : 0};
  }
  return window_.second == batch.hash;
}

void Reading::take(const Batch& batch) {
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
  } else {
    longest_wait_ = std::max(longest_wait_, waited);
    widest_gap = std::max(widest_gap, batch.round - last_round);
  }
  values += batch.facts.size();
  next_batch = batch.index + 1;
  last_round = batch.round;
  last_hash_ = batch.hash;
  waited = 0;
  window_ = {0, 0};
  miss.reset();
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
  Miss found = {batch.round, batch.index, next.line()};
  found.missing.assign(batch.facts.begin(), batch.facts.end());
  std::ranges::sort(found.missing, {}, &Fact::value);
  const std::size_t size = batch.facts.size();
  Cursor cursor = next;
  for (std::size_t held = 1; !cursor.at_end(); ++held) {
    const auto same = std::ranges::lower_bound(found.missing, cursor.value(), {}, &Fact::value);
    if (same != found.missing.end() && same->value == cursor.value()) {
      found.shared.push_back(*same);
      found.missing.erase(same);
    } else {
      found.line = found.extra.empty() ? cursor.line() : found.line;
      found.extra.push_back(cursor.value());
    }
    const std::uint32_t row = cursor.place().row;
    cursor.advance();
    const bool ends_row = cursor.place().row != row;
    const bool is_one_list = row == next.place().row && (field().is_map() || 3 * held > 2 * size);
    if ((ends_row && (held >= size || is_one_list)) || held > 2 * size ||
        (size == 1 && !field().is_map())) {
      break;
    }
  }
  found.reaches_the_end = cursor.at_end();
  return found;
}

}  // namespace skirmish::logs
