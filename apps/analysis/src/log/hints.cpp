#include "log/hints.hpp"

#include <algorithm>
#include <cstdlib>

namespace skirmish::logs {
namespace {

using Hint = grammar::LogSeries::Hint;

constexpr std::size_t most_hinted = 4;
constexpr std::size_t most_unhinted = 5;

}  // namespace

std::vector<std::int64_t> mentions(const grammar::Log& log, std::size_t from, std::size_t begin) {
  // By how near they are, those that come before the battle first.
  std::vector<std::pair<std::size_t, std::int64_t>> hinted;
  for (const grammar::LogSeries& series : log.series) {
    if (series.hint == Hint::advantage) {
      const std::size_t after = Field{&log, &series}.place_from(begin + 1).row;
      for (std::size_t index = after > 1 ? after - 2 : 0;
           index <= after && index < series.rows.size(); ++index) {
        const grammar::LogRow& row = log.rows[series.rows[index]];
        if (row.line >= from) {
          hinted.emplace_back(row.line <= begin ? begin - row.line : row.line, log.value(row, 0));
        }
      }
    }
  }
  std::ranges::sort(hinted);
  std::vector<std::int64_t> numbers;
  const auto add = [&](std::int64_t number, std::size_t most) {
    if (numbers.size() < most && std::ranges::find(numbers, number) == numbers.end()) {
      numbers.push_back(number);
    }
  };
  for (const auto& [distance, number] : hinted) {
    add(number, most_hinted);
  }
  const std::size_t most = numbers.size() + most_unhinted;
  auto row = std::ranges::upper_bound(log.rows, begin, {}, &grammar::LogRow::line);
  for (std::size_t looked = 0;
       row != log.rows.begin() && std::prev(row)->line >= from && looked < 2 * most; ++looked) {
    --row;
    for (std::uint32_t index = 0; index < row->size && row->size <= 3; ++index) {
      add(log.value(*row, index), most);
    }
  }
  return numbers;
}

bool is_misnumbered(const Reading& reading) {
  const grammar::Log& log = *reading.field().log;
  const std::int64_t rounds = reading.last_round - reading.first_round;
  if (reading.lead.is_sparse || rounds < 3) {
    return false;
  }
  return std::ranges::any_of(log.series, [&](const grammar::LogSeries& series) {
    const Field field = {&log, &series};
    const std::int64_t first = field.place_from(reading.first_line).row;
    const std::int64_t count = series.hint == Hint::round || series.hint == Hint::full_rounds
                                   ? field.place_from(reading.last_line).row - first
                                   : 0;
    if (std::abs(count - rounds) > 1) {
      return false;
    }
    const auto label = [&](std::int64_t index) -> std::int64_t {
      return log.value(field.row(static_cast<std::size_t>(first + index)), 0);
    };
    return label(0) <= reading.first_round + 4 && label(count - 1) - label(0) >= count;
  });
}

}  // namespace skirmish::logs
