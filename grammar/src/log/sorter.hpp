#pragma once

// Sorts the numbers of a log into series, by the words that come before them.

#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "log/maps.hpp"
#include "skirmish/internal/log.hpp"
#include "skirmish/internal/output.hpp"

namespace skirmish::grammar {

class LogSorter {
 public:
  /// `names` are words that differ from one unit to the next, and so say nothing of a line's shape.
  explicit LogSorter(std::span<const std::string_view> names);

  void add_text(std::string_view text, std::uint32_t line,
                std::int16_t map_row = LogNumber::no_map);
  void add_map(const Drawing& drawing, std::uint32_t line);
  [[nodiscard]] Log finish();

 private:
  using Key = std::uint64_t;

  /// A word of the line in hand, with the numbers that follow it wherever it comes.
  struct Heading {
    Key word = 0;
    Key shape = 0;  ///< Of the line up to the word's first use.
    std::vector<std::uint32_t> numbers;
  };

  void add_token(const OutputToken& token);
  void add_word(std::string_view word);
  [[nodiscard]] bool is_one_number(const OutputToken& number);
  [[nodiscard]] std::uint32_t store(const LogNumber& number);
  void add_number(std::int64_t value);
  void open_heading(Key word, Key shape);
  void add_row(std::span<const std::uint32_t> numbers, std::uint32_t line);
  void file_last_row(Key key, LogSeries::Source source, LogSeries::Hint hint);

  Log log_;
  std::unordered_set<Key> names_;
  std::unordered_map<Key, LogSeries::Hint> hints_;
  std::unordered_map<Key, std::uint8_t> sides_;
  std::unordered_map<Key, std::size_t> series_of_;
  /// By the shape of a heading: whether a comma between its digits marks thousands.
  std::unordered_map<Key, bool> marks_thousands_;
  std::string_view line_;
  std::uint8_t side_ = LogNumber::no_side;
  std::int16_t map_row_ = LogNumber::no_map;
  std::vector<Heading> headings_;
  std::size_t headings_used_ = 0;
  std::size_t current_ = 0;
  std::size_t numbers_in_line_ = 0;
  /// Those that follow a name: they stand out in a list whose items differ in length.
  std::vector<std::uint32_t> named_numbers_;
  bool is_after_name_ = false;
};

}  // namespace skirmish::grammar
