#include "log/fields.hpp"

#include <algorithm>

namespace skirmish::logs {
namespace {

constexpr std::size_t most_fields = 1000;
constexpr std::uint32_t longest_record = 12;
constexpr std::uint32_t longest_preamble = 8;
constexpr std::size_t rows_sampled = 200;
constexpr std::size_t far_values_in_all = 100'000;

/// So that a cursor past the last value need not search the rest of the series, again and again.
void count_rows(Field& field) {
  const auto& rows = field.series->rows;
  auto& [with_any, with_positive] = field.rows;
  for (auto count = static_cast<std::uint32_t>(rows.size()); count > with_positive; --count) {
    const grammar::LogRow& row = field.log->rows[rows[count - 1]];
    for (std::uint32_t index = field.start; index < row.size;
         index += field.stride == 0 ? row.size : field.stride) {
      with_any = std::max(with_any, count);
      with_positive = field.log->value(row, index) > 0 ? count : with_positive;
    }
  }
}

void add_fields(const grammar::Log& log, const grammar::LogSeries& series,
                std::vector<Field>& fields) {
  std::uint32_t longest = 0;
  for (std::size_t index = 0; index < std::min(series.rows.size(), rows_sampled); ++index) {
    longest = std::max(longest, log.rows[series.rows[index]].size);
  }
  fields.push_back({&log, &series, 0, 1});
  if (fields.back().is_map() || longest == 1) {
    return;
  }
  for (std::uint32_t stride = 0; stride <= std::min(longest_record, longest / 2); ++stride) {
    const std::uint32_t starts =
        stride == 0 ? longest_record : stride + (stride == 1 ? longest_preamble : 3);
    for (std::uint32_t start = stride == 1 ? 1 : 0; start < starts && start + stride < longest;
         ++start) {
      fields.push_back({&log, &series, start, stride});
    }
  }
}

}  // namespace

Place Field::place_from(std::size_t line) const {
  const auto row = std::ranges::partition_point(
      series->rows, [&](std::uint32_t each) { return log->rows[each].line < line; });
  return {static_cast<std::uint32_t>(row - series->rows.begin()), start};
}

std::vector<Field> fields_of(const grammar::Log& log) {
  std::vector<const grammar::LogSeries*> all;
  all.reserve(log.series.size());
  for (const grammar::LogSeries& series : log.series) {
    all.push_back(&series);
  }
  std::ranges::stable_sort(all, std::greater(), [](const grammar::LogSeries* series) {
    return std::pair(series->source, series->rows.size());
  });
  std::vector<Field> fields;
  for (const grammar::LogSeries* series : all) {
    if (fields.size() < most_fields) {
      add_fields(log, *series, fields);
    }
  }
  std::ranges::for_each(fields, count_rows);
  return fields;
}

Cursor::Cursor(const Field& field, Place place, bool only_positive)
    : field_(&field), place_(place), only_positive_(only_positive) {
  settle();
}

void Cursor::advance() {
  place_.index = field_->stride == 0 ? row_->size : place_.index + field_->stride;
  if (place_.index >= row_->size || (only_positive_ && value() <= 0)) {
    settle();
  }
}

void Cursor::settle() {
  const auto& rows = field_->series->rows;
  const std::uint32_t end = only_positive_ ? field_->rows[1] : field_->rows[0];
  for (; place_.row < end; place_ = {place_.row + 1, field_->start}) {
    row_ = &field_->log->rows[rows[place_.row]];
    for (; place_.index < row_->size;
         place_.index += field_->stride == 0 ? row_->size : field_->stride) {
      if (!only_positive_ || value() > 0) {
        return;
      }
    }
  }
  place_ = {static_cast<std::uint32_t>(rows.size()), field_->start};
  row_ = nullptr;
}

Openings::Openings(std::vector<const Field*> fields, std::size_t line, bool may_look_far)
    : fields_(std::move(fields)), line_(line), may_look_far_(may_look_far) {}

std::span<const Openings::Hit> Openings::find(std::uint64_t hash, std::size_t size,
                                              bool only_positive, bool looks_far) {
  looks_far = looks_far && may_look_far_;
  const auto [known, is_new] = indices_.try_emplace({size, only_positive, looks_far});
  if (is_new) {
    known->second = index(size, only_positive, looks_far);
  }
  return std::ranges::equal_range(known->second, hash, {}, &Hit::hash);
}

std::vector<Openings::Hit> Openings::index(std::size_t size, bool only_positive,
                                           bool looks_far) const {
  const std::size_t reach =
      looks_far ? std::clamp(far_values_in_all / (fields_.size() + 1), near, 40 * near) : near;
  std::vector<Hit> hits;
  for (const Field* field : fields_) {
    Cursor first(*field, field->place_from(line_), only_positive);
    Cursor next = first;
    std::uint64_t hash = 0;
    std::size_t held = 0;
    for (std::uint32_t passed = 0; !next.at_end() && passed < reach;) {
      const std::uint32_t last_row = next.place().row;
      hash += hash_of(next.value());
      next.advance();
      if (++held < size) {
        continue;
      }
      if (size == 1 || next.place().row != last_row) {
        hits.push_back({hash, field, first.place(), passed});
      }
      hash -= hash_of(first.value());
      first.advance();
      ++passed;
    }
  }
  std::ranges::stable_sort(hits, {}, &Hit::hash);
  return hits;
}

}  // namespace skirmish::logs
