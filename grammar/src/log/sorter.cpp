#include "log/sorter.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

namespace skirmish::grammar {
namespace {

using Hint = LogSeries::Hint;

constexpr std::size_t most_headings = 48;
constexpr std::size_t most_series = 20'000;

// clang-format off
constexpr auto usual_names = std::to_array<std::string_view>({
    "elf", "elves", "goblin", "gob", "immune", "imm", "system", "sys", "immunesystem", "infection",
    "inf", "infect", "weak", "weakness", "weaknesses", "immunity", "immunities", "to", "none",
    "null", "nil", "set", "true", "false"});
constexpr auto round_words = std::to_array<std::string_view>({
    "round", "after", "fight", "turn", "tick", "step", "iteration", "iter"});
constexpr auto advantage_words = std::to_array<std::string_view>({
    "power", "boost", "boosting", "bonus", "strength", "attack", "atk", "ap", "trying", "try"});
// clang-format on

constexpr std::uint64_t joined(std::uint64_t key, std::uint64_t more) {
  key = (key ^ more) * 0x9E37'79B9'7F4A'7C15U;
  return key ^ (key >> 29U);
}

/// The same for either case, and for the singular and the plural.
constexpr std::uint64_t key_of(std::string_view word) {
  constexpr unsigned lower_case = 0x20;
  if (word.size() > 2 && (static_cast<unsigned char>(word.back()) | lower_case) == 's') {
    word.remove_suffix(1);
  }
  std::uint64_t key = 1;
  for (const char letter : word) {
    key = joined(key, static_cast<unsigned char>(letter) | lower_case);
  }
  return key;
}

LogValue log_value_of(std::string_view digits) {
  std::uint64_t value = 0;
  for (const char digit : digits) {
    value = (10 * value) + static_cast<unsigned>(digit - '0');
  }
  return log_value(value);
}

}  // namespace

LogSorter::LogSorter(std::span<const std::string_view> names) : headings_(most_headings) {
  for (const auto& list : {names, std::span<const std::string_view>(usual_names)}) {
    std::ranges::transform(list, std::inserter(names_, names_.end()), key_of);
  }
  // A single letter is a side or a unit's name, unless it is an axis.
  for (const char& letter : std::string_view("abcdefghijklmnopqrstuvwz")) {
    names_.insert(key_of({&letter, 1}));
  }
  for (const std::string_view word : round_words) {
    hints_[key_of(word)] = Hint::round;
  }
  for (const std::string_view word : advantage_words) {
    hints_[key_of(word)] = Hint::advantage;
  }
}

void LogSorter::open_heading(Key word, Key shape) {
  current_ = headings_used_++;
  headings_[current_].word = word;
  headings_[current_].shape = shape;
  headings_[current_].numbers.clear();
}

void LogSorter::on(log_tokens::word /*rule*/, std::string_view word) {
  const Key key = key_of(word);
  is_after_name_ = names_.contains(key);
  if (is_after_name_) {
    return;
  }
  const auto used = std::span(headings_).first(headings_used_);
  if (const auto known = std::ranges::find(used, key, &Heading::word); known != used.end()) {
    current_ = static_cast<std::size_t>(known - used.begin());
  } else if (headings_used_ < most_headings) {
    open_heading(key, joined(used.back().shape, key));
  }
}

void LogSorter::on(log_tokens::natural /*rule*/, std::string_view digits) {
  add_number(log_value_of(digits));
}

void LogSorter::on(log_tokens::negative /*rule*/, std::string_view text) {
  add_number(-log_value_of(text.substr(1)));
}

void LogSorter::add_number(LogValue value) {
  headings_[current_].numbers.emplace_back(value, std::min<std::size_t>(numbers_in_line_++, 255));
  if (std::exchange(is_after_name_, false)) {
    named_numbers_.push_back(headings_[current_].numbers.back());
  }
}

void LogSorter::add_text(std::string_view text, std::uint32_t line, LogSeries::Source source) {
  headings_used_ = 0;
  numbers_in_line_ = 0;
  named_numbers_.clear();
  is_after_name_ = false;
  open_heading(0, joined(1, static_cast<Key>(source) + 2));
  log_tokens::scan<log_tokens::tokens>(text, *this);
  const auto used = std::span(headings_).first(headings_used_);
  for (const Heading& heading : used) {
    if (!heading.numbers.empty()) {
      const auto known = hints_.find(heading.word);
      const Hint hint = known == hints_.end() ? Hint::none : known->second;
      add_row(heading.numbers, line);
      file_last_row(heading.shape, source, hint);
      file_last_row(joined(heading.shape + 1, used.back().shape * 3), source, hint);
    }
  }
  if (source == LogSeries::Source::text && named_numbers_.size() > 2 &&
      named_numbers_.size() < numbers_in_line_) {
    add_row(named_numbers_, line);
    file_last_row(joined(used.back().shape + 2, 0), source, Hint::none);
  }
}

void LogSorter::add_map(const Drawing& drawing, std::uint32_t line) {
  constexpr char32_t any_glyph = 0;
  std::map<char32_t, std::vector<std::pair<LogValue, std::uint8_t>>> squares;
  for (const Drawing::Mark& mark : drawing.marks) {
    squares[any_glyph].emplace_back(log_value(mark.square), 0);
    if (mark.glyph != any_glyph) {
      squares[mark.glyph].emplace_back(log_value(mark.square), 0);
    }
  }
  for (const auto& [glyph, numbers] : squares) {
    add_row(numbers, line);
    file_last_row(glyph, LogSeries::Source::map, Hint::none);
  }
}

void LogSorter::add_row(std::span<const std::pair<LogValue, std::uint8_t>> numbers,
                        std::uint32_t line) {
  log_.rows.push_back({static_cast<std::uint32_t>(log_.values.size()),
                       static_cast<std::uint32_t>(numbers.size()), line});
  for (const auto& [value, place] : numbers) {
    log_.values.push_back(value);
    log_.places.push_back(place);
  }
}

void LogSorter::file_last_row(Key key, LogSeries::Source source, Hint hint) {
  auto known = series_of_.find(key);
  if (known == series_of_.end()) {
    if (log_.series.size() == most_series) {
      return;
    }
    known = series_of_.emplace(key, log_.series.size()).first;
    log_.series.push_back({source, hint});
  }
  log_.series[known->second].rows.push_back(static_cast<std::uint32_t>(log_.rows.size() - 1));
}

Log LogSorter::finish(std::size_t lines) {
  // Of two series that share a row, one holds the other; so this tells equal ones.
  std::set<std::pair<std::uint32_t, std::size_t>> seen;
  std::erase_if(log_.series, [&](const LogSeries& series) {
    return !seen.emplace(series.rows.front(), series.rows.size()).second;
  });
  log_.lines = lines;
  return std::move(log_);
}

}  // namespace skirmish::grammar
