#pragma once

// Another solver's debug output as series of numbers. What they mean is for the reader to learn.

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "skirmish/armies/model.hpp"
#include "skirmish/cave/model.hpp"

namespace skirmish::grammar {

/// The low 32 bits of a number: enough to tell it from another, in half the memory.
using LogValue = std::int32_t;

/// Keeps small numbers as they are, and positive ones positive.
[[nodiscard]] constexpr LogValue log_value(std::uint64_t magnitude) {
  return static_cast<LogValue>(magnitude & 0x7FFF'FFFFU);
}

/// A number of the text, or the square of a unit on a map.
struct LogNumber {
  static constexpr std::uint8_t no_side = 2;
  static constexpr std::int16_t no_map = -1;

  LogValue value = 0;
  std::uint8_t place = 0;         ///< Among the numbers of its line, from 0.
  std::uint8_t side = no_side;    ///< The last that was named before it, as in `Game::sides`.
  std::int16_t map_row = no_map;  ///< The row of the cave that it is on or beside.
};

/// The numbers of one line that follow the same word, or the squares of the units on one map.
struct LogRow {
  std::uint32_t first = 0;  ///< In `Log::members`.
  std::uint32_t size = 0;
  std::uint32_t line = 1;
};

/// The rows that stand in the same place in lines of the same shape.
struct LogSeries {
  enum class Source : std::uint8_t { text, beside_map, map };
  /// What the word before the numbers suggests.
  enum class Hint : std::uint8_t { none, round, full_rounds, advantage };

  Source source = Source::text;
  Hint hint = Hint::none;
  std::deque<std::uint32_t> rows = {};
};

struct Log {
  std::deque<LogNumber> numbers;      ///< In the order of the text.
  std::deque<std::uint32_t> members;  ///< Of the rows, as indices of `numbers`.
  std::deque<LogRow> rows;            ///< By line.
  /// A row is in two: one for all lines that begin alike, and one for those that also end alike.
  std::vector<LogSeries> series;
  std::size_t lines = 0;
  std::size_t whole_lines = 0;  ///< Those that have their line break.
  bool is_of_a_cave = false;
  int first_map_row = 0;  ///< The row of the cave that is in the line of a map's `LogRow`.

  [[nodiscard]] LogValue value(const LogRow& row, std::uint32_t index) const {
    return numbers[members[row.first + index]].value;
  }
};

/// A map is found by the model's walls, and gives the indices of its units' squares.
[[nodiscard]] Log read_log(std::string_view bytes, const cave::Model& model);
[[nodiscard]] Log read_log(std::string_view bytes, const armies::Model& model);

/// The beginnings of some lines, counted from 1, as printable text without colour.
[[nodiscard]] std::vector<std::string> quote_log(std::string_view bytes,
                                                 const std::vector<std::size_t>& lines);

}  // namespace skirmish::grammar
