#include "logs/match.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <tuple>

namespace skirmish::logs {
namespace {

constexpr std::size_t batches_to_set_a_pace = 3;
constexpr std::size_t longest_delay = 20;  // In batches.

int bits_in(std::size_t count) { return static_cast<int>(std::bit_width(count)); }

std::uint64_t hash_of_pair(std::int64_t value, int tag) {
  return hash_of(static_cast<LogValue>(value)) * (hash_of(~tag) | 1U);
}

/// The numbers of a batch that have not yet been found in the log.
class UnmatchedNumbers {
 public:
  UnmatchedNumbers(const Batch& batch, const OwnerTag& tag) {
    entries_.reserve(batch.numbers.size());
    for (const BattleNumber& number : batch.numbers) {
      entries_.emplace_back(number.value, tag.in_battle(number, entries_.size()), &number);
    }
    std::ranges::sort(entries_);
  }

  /// Null if there is no such number.
  const BattleNumber* take(std::int64_t value, int tag) {
    const auto found = std::ranges::lower_bound(entries_, Entry(value, tag, nullptr));
    if (found == entries_.end() || *found != Entry(value, tag, std::get<2>(*found))) {
      return nullptr;
    }
    const BattleNumber* const number = std::get<2>(*found);
    entries_.erase(found);
    return number;
  }

  [[nodiscard]] std::vector<BattleNumber> all() const {
    std::vector<BattleNumber> numbers(entries_.size());
    std::ranges::transform(entries_, numbers.begin(),
                           [](const Entry& entry) { return *std::get<2>(entry); });
    return numbers;
  }

 private:
  using Entry = std::tuple<std::int64_t, int, const BattleNumber*>;

  std::vector<Entry> entries_;
};

std::size_t first_wrong_map_line(const Cursor& first, const Mismatch& mismatch) {
  int row = INT16_MAX;
  for (const BattleNumber& number : mismatch.missing) {
    row = std::min(row, number.labels[1]);
  }
  if (!mismatch.extra.empty()) {
    Cursor mark = first;
    while (mark.value() != mismatch.extra.front()) {
      mark.advance();
    }
    row = std::min<int>(row, mark.number().map_row);
  }
  return first.line() +
         static_cast<std::size_t>(std::max(row - first.slice().log->first_map_row, 0));
}

Mismatch mismatch_of(const Cursor& first, const Batch& batch, const OwnerTag& tag) {
  const Slice& slice = first.slice();
  const std::size_t size = batch.numbers.size();
  UnmatchedNumbers unmatched(batch, tag);
  Mismatch found = {batch.round};
  found.shared.reserve(size);
  Cursor cursor = first;
  for (std::size_t taken = 0; !cursor.at_end();) {
    const bool is_right_so_far = found.extra.empty();
    if (is_right_so_far) {
      found.line_before = std::exchange(found.line, cursor.line());
    }
    if (const auto* same = unmatched.take(cursor.value(), tag.in_log(cursor, taken).value_or(0))) {
      found.shared.push_back(*same);
    } else {
      found.extra.push_back(cursor.value());
      if (is_right_so_far && taken > 0 && taken < size) {
        const std::uint8_t due = batch.numbers[taken].side;
        found.breaks_off_a_side =
            due == batch.numbers[taken - 1].side && due != cursor.number().side;
      }
    }
    const std::uint32_t row = cursor.offset().row;
    cursor.advance();
    ++taken;
    const bool is_most_of_the_batch = slice.is_map() || 3 * taken > 2 * size;
    const bool is_one_list =
        row == first.offset().row && !slice.is_beside_map() && is_most_of_the_batch;
    const bool ends_a_list = cursor.offset().row != row && (taken >= size || is_one_list);
    const bool is_one_event = size == 1 && !slice.is_map();
    if (ends_a_list || is_one_event || taken > 2 * size) {
      break;
    }
  }
  found.missing = unmatched.all();
  found.reaches_the_end = cursor.at_end();
  if (slice.is_map()) {
    found.line = first_wrong_map_line(first, found);
  }
  return found;
}

/// A log that has all of a batch may just show more than the living.
bool is_nearer(const Mismatch& one, const Mismatch& other) {
  return std::pair(one.missing.empty(), one.nearness()) >
         std::pair(other.missing.empty(), other.nearness());
}

}  // namespace

Match::Match(const Guess& tried)
    : guess(tried),
      next(*tried.slice, tried.start, tried.meaning.is_only_positive()),
      bits(-bits_in(tried.skipped)),
      first_line(next.line()) {}

void Match::offer(const Batch& batch, Mismatches mismatches) {
  if (!is_active() || (is_dense() && batch.index < guess.first_batch)) {
    waited += static_cast<std::size_t>(batches > 0 && batch.hash != last_hash_);
    return;
  }
  if (fits(batch)) {
    do {
      take(batch);
    } while (guess.is_sparse && fits(batch));
    return;
  }
  if (guess.is_sparse && batch.hash == last_hash_) {
    return;
  }
  const bool is_overdue = batches >= batches_to_set_a_pace && waited > 2 * longest_wait_;
  const bool is_noted_already = mismatch && batch.hash == last_mismatched_hash_ && !guess.has_tag();
  const bool is_wanted =
      mismatches == Mismatches::give_up ? widest_gap == 1 : mismatches != Mismatches::ignore;
  if (is_dense() || (is_wanted && !is_overdue && !is_noted_already)) {
    last_mismatched_hash_ = batch.hash;
    if (Mismatch found = mismatch_of(next, batch, guess.tag);
        !mismatch || is_nearer(found, *mismatch)) {
      mismatch = std::move(found);
    }
  }
  if (!awaited_ || awaited_->round == batch.round) {
    awaited_ = {batch.round, batch.numbers.size(), batch.hash};
  }
  ++waited;
  const bool may_give_up =
      mismatches == Mismatches::note_and_give_up || mismatches == Mismatches::give_up;
  const bool is_hopeless = is_overdue && waited > (4 * longest_wait_) + 8;
  has_stopped_ = is_dense() || (may_give_up && is_hopeless);
}

/// It is 0 unless so many values make a batch.
std::uint64_t Match::hash_of_values(Cursor from, std::size_t size) const {
  std::uint64_t hash = 0;
  std::size_t taken = 0;
  std::uint32_t last_row = 0;
  for (; taken < size && !from.at_end(); ++taken, from.advance()) {
    hash += hash_of(from.value());
    last_row = from.offset().row;
  }
  // A list that goes on is not the batch, but events may be listed in one line.
  const bool is_whole = from.offset().row != last_row || (size == 1 && !slice().is_map());
  return taken == size && is_whole ? hash : 0;
}

bool Match::fits(const Batch& batch) {
  if (const std::size_t size = batch.numbers.size(); window_.first != size) {
    window_ = {size, hash_of_values(next, size)};
  }
  return window_.second == batch.hash && (!guess.has_tag() || has_right_tags(batch));
}

bool Match::has_right_tags(const Batch& batch) const {
  std::uint64_t difference = 0;
  Cursor cursor = next;
  for (std::size_t position = 0; position < batch.numbers.size(); ++position, cursor.advance()) {
    const std::optional<int> tag = guess.tag.in_log(cursor, position);
    if (!tag) {
      return batches > 0;
    }
    const BattleNumber& number = batch.numbers[position];
    difference += hash_of_pair(cursor.value(), *tag) -
                  hash_of_pair(number.value, guess.tag.in_battle(number, position));
  }
  return difference == 0;
}

bool Match::may_meet_another_battle() const {
  if (is_tested() && hash_of_values(next, first_.size) == first_.hash) {
    return true;
  }
  if (!awaited_ || guess.has_tag()) {
    return false;
  }
  Cursor later = next;
  for (std::size_t delay = 1; delay < longest_delay * awaited_->size && !later.at_end(); ++delay) {
    later.advance();
    if (hash_of_values(later, awaited_->size) == awaited_->hash) {
      return true;
    }
  }
  return false;
}

void Match::take(const Batch& batch) {
  const std::size_t line = next.line();
  const std::size_t size = batch.numbers.size();
  for (std::size_t taken = 0; taken < size; ++taken, next.advance()) {
    bits += bits_of(next.value(), size);
    last_values_ = {next.value(), last_values_[0]};
    last_line = next.line();
  }
  if (batch.hash != last_hash_) {
    // A change that comes just when it should is the more telling, the longer it was in coming.
    const bool is_timed = is_dense() && quantity().frequency == Frequency::round;
    const int on_time = is_timed ? 1 + bits_in(repeats_) : 0;
    const bool keeps_pace = batches > 1 && waited == longest_wait_;
    bits_from_timing += on_time;
    bits += on_time - (keeps_pace ? 0 : bits_in(2 * waited));
    repeats_ = 0;
    ++changes;
  } else {
    ++repeats_;
  }
  if (batches++ == 0) {
    first_round = batch.round;
    first_ = {batch.round, size, batch.hash};
  } else {
    longest_wait_ = std::max(longest_wait_, waited);
    widest_gap = std::max(widest_gap, batch.round - last_round);
  }
  values += size;
  lines_in_batch = last_line - line + 1;
  last_round = batch.round;
  last_hash_ = batch.hash;
  waited = 0;
  window_ = {0, 0};
  mismatch.reset();
  awaited_.reset();
}

/// A value counts only once, by its size; and so does each run of three, by its order.
int Match::bits_of(LogValue value, std::size_t batch_size) {
  const std::uint64_t run =
      hash_of(value) + (3 * hash_of(last_values_[0])) + (5 * hash_of(last_values_[1]));
  const int for_order = is_first_seen(run) ? 1 : 0;
  const NumberKind kind = quantity().kind;
  if (kind == NumberKind::coordinate || kind == NumberKind::ordinal || kind == NumberKind::label) {
    return 2 * for_order;
  }
  // What changes by little passes through most values, so a sparse log shows it by its steps.
  const bool is_by_steps = kind == NumberKind::round ||
                           (guess.is_sparse && batch_size <= 2 && kind == NumberKind::amount);
  const std::int64_t step =
      is_by_steps ? std::int64_t{value} - last_values_.at(batch_size - 1) : value;
  const int size =
      bits_in(static_cast<std::size_t>(std::min<std::int64_t>(std::abs(step), std::abs(value))));
  return (is_first_seen(hash_of(value)) ? std::max(size - 1, 1) : 0) +
         (batches > 0 ? for_order : 0);
}

bool Match::is_first_seen(std::uint64_t hash) {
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

}  // namespace skirmish::logs
