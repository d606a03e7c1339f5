#include "logs/slices.hpp"

#include <algorithm>

namespace skirmish::logs {
namespace {

constexpr std::size_t most_slices = 1000;
constexpr std::uint32_t longest_record = 12;
constexpr std::uint32_t most_leading_numbers = 8;
constexpr std::size_t rows_sampled = 200;
constexpr std::size_t far_values_in_all = 100'000;

/// So that a cursor past the last value need not search the rest of the series, again and again.
void count_rows(Slice& slice) {
  const auto& rows = slice.series->rows;
  auto& [with_any, with_positive] = slice.rows;
  for (auto count = static_cast<std::uint32_t>(rows.size()); count > with_positive; --count) {
    const grammar::LogRow& row = slice.log->rows[rows[count - 1]];
    for (std::uint32_t index = slice.start; index < row.size;
         index += slice.stride == 0 ? row.size : slice.stride) {
      with_any = std::max(with_any, count);
      with_positive = slice.log->value(row, index) > 0 ? count : with_positive;
    }
  }
}

void add_slices(const grammar::Log& log, const grammar::LogSeries& series,
                std::vector<Slice>& slices) {
  std::uint32_t longest = 0;
  for (std::size_t index = 0; index < std::min(series.rows.size(), rows_sampled); ++index) {
    longest = std::max(longest, log.rows[series.rows[index]].size);
  }
  slices.push_back({&log, &series, 0, 1});
  if (slices.back().is_map() || longest == 1) {
    return;
  }
  for (std::uint32_t stride = 0; stride <= std::min(longest_record, longest / 2); ++stride) {
    const std::uint32_t starts =
        stride == 0 ? longest_record : stride + (stride == 1 ? most_leading_numbers : 3);
    for (std::uint32_t start = stride == 1 ? 1 : 0; start < starts && start + stride < longest;
         ++start) {
      slices.push_back({&log, &series, start, stride});
    }
  }
}

}  // namespace

Offset Slice::offset_from(std::size_t line) const {
  const auto row = std::ranges::partition_point(
      series->rows, [&](std::uint32_t each) { return log->rows[each].line < line; });
  return {static_cast<std::uint32_t>(row - series->rows.begin()), start};
}

std::vector<Slice> slices_of(const grammar::Log& log) {
  std::vector<const grammar::LogSeries*> all;
  all.reserve(log.series.size());
  for (const grammar::LogSeries& series : log.series) {
    all.push_back(&series);
  }
  std::ranges::stable_sort(all, std::greater(), [](const grammar::LogSeries* series) {
    return std::pair(series->source, series->rows.size());
  });
  std::vector<Slice> slices;
  for (const grammar::LogSeries* series : all) {
    if (slices.size() < most_slices) {
      add_slices(log, *series, slices);
    }
  }
  std::ranges::for_each(slices, count_rows);
  return slices;
}

Cursor::Cursor(const Slice& slice, Offset offset, bool only_positive)
    : slice_(&slice), offset_(offset), only_positive_(only_positive) {
  skip_to_value();
}

void Cursor::advance() {
  offset_.index = slice_->stride == 0 ? row_->size : offset_.index + slice_->stride;
  if (offset_.index >= row_->size || (only_positive_ && value() <= 0)) {
    skip_to_value();
  }
}

void Cursor::skip_to_value() {
  const auto& rows = slice_->series->rows;
  const std::uint32_t end = only_positive_ ? slice_->rows[1] : slice_->rows[0];
  for (; offset_.row < end; offset_ = {offset_.row + 1, slice_->start}) {
    row_ = &slice_->log->rows[rows[offset_.row]];
    for (; offset_.index < row_->size;
         offset_.index += slice_->stride == 0 ? row_->size : slice_->stride) {
      if (!only_positive_ || value() > 0) {
        return;
      }
    }
  }
  offset_ = {static_cast<std::uint32_t>(rows.size()), slice_->start};
  row_ = nullptr;
}

StartIndex::StartIndex(std::vector<const Slice*> slices, std::size_t line, bool may_look_far)
    : slices_(std::move(slices)), line_(line), may_look_far_(may_look_far) {}

std::span<const StartIndex::Hit> StartIndex::find(std::uint64_t hash, std::size_t size,
                                                  bool only_positive, bool looks_far) {
  looks_far = looks_far && may_look_far_;
  const auto [known, is_new] = indices_.try_emplace({size, only_positive, looks_far});
  if (is_new) {
    known->second = index(size, only_positive, looks_far);
  }
  return std::ranges::equal_range(known->second, hash, {}, &Hit::hash);
}

std::vector<StartIndex::Hit> StartIndex::index(std::size_t size, bool only_positive,
                                               bool looks_far) const {
  const std::size_t reach =
      looks_far ? std::clamp(far_values_in_all / (slices_.size() + 1), near, 40 * near) : near;
  std::vector<Hit> hits;
  for (const Slice* slice : slices_) {
    Cursor first(*slice, slice->offset_from(line_), only_positive);
    Cursor next = first;
    std::uint64_t hash = 0;
    std::size_t held = 0;
    for (std::uint32_t skipped = 0; !next.at_end() && skipped < reach;) {
      const std::uint32_t last_row = next.offset().row;
      hash += hash_of(next.value());
      next.advance();
      if (++held < size) {
        continue;
      }
      if (size == 1 || next.offset().row != last_row) {
        hits.push_back({hash, slice, first.offset(), skipped});
      }
      hash -= hash_of(first.value());
      first.advance();
      ++skipped;
    }
  }
  std::ranges::stable_sort(hits, {}, &Hit::hash);
  return hits;
}

}  // namespace skirmish::logs
