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

/// The numbers of one line that follow the same word, or the squares of the units on one map.
struct LogRow {
  std::uint32_t first = 0;  ///< In `Log::values`.
  std::uint32_t size = 0;
  std::uint32_t line = 1;
};

/// The rows that stand in the same place in lines of the same shape.
struct LogSeries {
  enum class Source : std::uint8_t { text, beside_map, map };
  /// What the word before the numbers suggests.
  enum class Hint : std::uint8_t { none, round, advantage };

  Source source = Source::text;
  Hint hint = Hint::none;
  std::deque<std::uint32_t> rows = {};
};

struct Log {
  std::deque<LogValue> values;
  std::deque<std::uint8_t> places;  ///< Of each value among the numbers of its line, from 0.
  std::deque<LogRow> rows;          ///< By line.
  /// A row is in two: one for all lines that begin alike, and one for those that also end alike.
  std::vector<LogSeries> series;
  std::size_t lines = 0;
};

/// A map is found by the model's walls, and gives the indices of its units' squares.
[[nodiscard]] Log read_log(std::string_view bytes, const cave::Model& model);
[[nodiscard]] Log read_log(std::string_view bytes, const armies::Model& model);

/// The beginnings of some lines, counted from 1, as printable text without colour.
[[nodiscard]] std::vector<std::string> quote_log(std::string_view bytes,
                                                 const std::vector<std::size_t>& lines);

}  // namespace skirmish::grammar
