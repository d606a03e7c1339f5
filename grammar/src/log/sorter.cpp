#include "log/sorter.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <set>
#include <utility>

namespace skirmish::grammar {
namespace {

using Hint = LogSeries::Hint;

constexpr std::size_t most_headings = 48;
constexpr std::size_t most_series = 20'000;

// clang-format off
constexpr auto side_names = std::to_array<std::pair<std::string_view, std::uint8_t>>({
    {"e", 0}, {"elf", 0}, {"elves", 0}, {"immune", 0}, {"imm", 0}, {"immunesystem", 0},
    {"g", 1}, {"goblin", 1}, {"gob", 1}, {"infection", 1}, {"inf", 1}, {"infect", 1}});
constexpr auto usual_names = std::to_array<std::string_view>({
    "system", "sys", "weak", "weakness", "weaknesses", "immunity", "immunities", "to", "none",
    "null", "nil", "set", "true", "false"});
constexpr auto round_words = std::to_array<std::string_view>({
    "round", "fight", "turn", "tick", "step", "iteration", "iter"});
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

/// What stands right before and after a part of a line. A blank stands for either end of the line.
std::pair<char, char> neighbours_of(std::string_view part, std::string_view line) {
  const auto begin = static_cast<std::size_t>(part.data() - line.data());
  const std::size_t end = begin + part.size();
  return {begin > 0 ? line[begin - 1] : ' ', end < line.size() ? line[end] : ' '};
}

bool is_ascii_digit(char character) { return character >= '0' && character <= '9'; }

bool is_comma_between_digits(std::string_view mark, std::string_view line) {
  const auto [before, after] = neighbours_of(mark, line);
  return mark == "," && is_ascii_digit(before) && is_ascii_digit(after);
}

std::uint8_t side_drawn_as(char32_t glyph) {
  if (glyph == U'E') {
    return 0;
  }
  return glyph == U'G' ? 1 : LogNumber::no_side;
}

}  // namespace

LogSorter::LogSorter(std::span<const std::string_view> names) : headings_(most_headings) {
  for (const auto& list : {names, std::span<const std::string_view>(usual_names)}) {
    std::ranges::transform(list, std::inserter(names_, names_.end()), key_of);
  }
  for (const auto& [name, side] : side_names) {
    names_.insert(key_of(name));
    sides_[key_of(name)] = side;
  }
  // A single letter is a side or a unit's name, unless it is an axis.
  for (const char& letter : std::string_view("abcdefghijklmnopqrstuvwz")) {
    names_.insert(key_of({&letter, 1}));
  }
  for (const std::string_view word : round_words) {
    hints_[key_of(word)] = Hint::round;
  }
  hints_[key_of("after")] = Hint::full_rounds;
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

void LogSorter::add_token(const OutputToken& token) {
  if (token.kind == OutputToken::Kind::word) {
    add_word(token.text);
  } else if (token.kind == OutputToken::Kind::mark) {
    if (is_comma_between_digits(token.text, line_)) {
      marks_thousands_[headings_[current_].shape] = false;
    }
  } else if (is_one_number(token)) {
    add_number(token.value);
  } else {
    for (const std::int64_t item : as_list(token)) {
      add_number(item);
    }
  }
}

void LogSorter::add_word(std::string_view word) {
  const Key key = key_of(word);
  is_after_name_ = names_.contains(key);
  if (is_after_name_) {
    if (const auto named = sides_.find(key); named != sides_.end()) {
      side_ = named->second;
    }
    return;
  }
  const auto used = std::span(headings_).first(headings_used_);
  if (const auto known = std::ranges::find(used, key, &Heading::word); known != used.end()) {
    current_ = static_cast<std::size_t>(known - used.begin());
  } else if (headings_used_ < most_headings) {
    open_heading(key, joined(used.back().shape, key));
  }
}

/// "23,684" may be one number or two. Lists only get shorter, so the first of its kind tells.
bool LogSorter::is_one_number(const OutputToken& number) {
  if (number.text.find(',') == std::string_view::npos) {
    return number.kind == OutputToken::Kind::number;
  }
  const bool fills_brackets = neighbours_of(number.text, line_) == std::pair('[', ']');
  const bool repeats_itself =
      number.text.starts_with(number.text.substr(number.text.find(',') + 1));
  const bool looks_like_a_list = fills_brackets || repeats_itself;
  return marks_thousands_.try_emplace(headings_[current_].shape, !looks_like_a_list).first->second;
}

std::uint32_t LogSorter::store(const LogNumber& number) {
  log_.numbers.push_back(number);
  return static_cast<std::uint32_t>(log_.numbers.size() - 1);
}

void LogSorter::add_number(std::int64_t value) {
  const LogValue low_bits = log_value(static_cast<std::uint64_t>(std::abs(value)));
  const auto place =
      static_cast<std::uint8_t>(std::min<std::size_t>(numbers_in_line_++, UINT8_MAX));
  headings_[current_].numbers.push_back(
      store({value < 0 ? -low_bits : low_bits, place, side_, map_row_}));
  if (std::exchange(is_after_name_, false)) {
    named_numbers_.push_back(headings_[current_].numbers.back());
  }
}

void LogSorter::add_text(std::string_view text, std::uint32_t line, std::int16_t map_row) {
  const LogSeries::Source source =
      map_row == LogNumber::no_map ? LogSeries::Source::text : LogSeries::Source::beside_map;
  line_ = text;
  map_row_ = map_row;
  headings_used_ = 0;
  numbers_in_line_ = 0;
  named_numbers_.clear();
  is_after_name_ = false;
  open_heading(0, joined(1, static_cast<Key>(source) + 2));
  for_each_token(text, [this](const OutputToken& token) { add_token(token); });
  const auto used = std::span(headings_).first(headings_used_);
  // A number alone in its line may head a list that has no words either.
  const Key ending = std::ranges::all_of(text, is_ascii_digit) ? 0 : used.back().shape * 3;
  for (const Heading& heading : used) {
    if (!heading.numbers.empty()) {
      const auto known = hints_.find(heading.word);
      const Hint hint = known == hints_.end() ? Hint::none : known->second;
      add_row(heading.numbers, line);
      file_last_row(heading.shape, source, hint);
      file_last_row(joined(heading.shape + 1, ending), source, hint);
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
  std::map<char32_t, std::vector<std::uint32_t>> squares;
  for (const Drawing::Mark& mark : drawing.marks) {
    const std::uint32_t number =
        store({log_value(mark.square), 0, side_drawn_as(mark.glyph), mark.row});
    squares[any_glyph].push_back(number);
    if (mark.glyph != any_glyph) {
      squares[mark.glyph].push_back(number);
    }
  }
  for (const auto& [glyph, numbers] : squares) {
    add_row(numbers, line);
    file_last_row(glyph, LogSeries::Source::map, Hint::none);
  }
}

void LogSorter::add_row(std::span<const std::uint32_t> numbers, std::uint32_t line) {
  log_.rows.push_back({static_cast<std::uint32_t>(log_.members.size()),
                       static_cast<std::uint32_t>(numbers.size()), line});
  log_.members.insert(log_.members.end(), numbers.begin(), numbers.end());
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

Log LogSorter::finish() {
  // Of two series that share a row, one holds the other; so this tells equal ones.
  std::set<std::pair<std::uint32_t, std::size_t>> seen;
  std::erase_if(log_.series, [&](const LogSeries& series) {
    return !seen.emplace(series.rows.front(), series.rows.size()).second;
  });
  return std::move(log_);
}

}  // namespace skirmish::grammar
