#pragma once

// The numbers of a log that may have one meaning, and where in them a battle may begin.

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <tuple>
#include <vector>

#include "skirmish/internal/log.hpp"

namespace skirmish::logs {

using grammar::LogValue;

/// The sum of these over some values is the same in any order of them.
[[nodiscard]] constexpr std::uint64_t hash_of(LogValue value) {
  std::uint64_t bits =
      (static_cast<std::uint32_t>(value) + 0x9E37'79B9'7F4A'7C15U) * 0xBF58'476D'1CE4'E5B9U;
  bits = (bits ^ (bits >> 31U)) * 0x94D0'49BB'1331'11EBU;
  return bits ^ (bits >> 29U);
}

struct Offset {
  std::uint32_t row = 0;  ///< In the series.
  std::uint32_t index = 0;

  auto operator<=>(const Offset&) const = default;
};

/// Of each row of a series, `row[start::stride]` as Python has it, or with no stride `row[start]`.
struct Slice {
  const grammar::Log* log = nullptr;
  const grammar::LogSeries* series = nullptr;
  std::uint32_t start = 0;
  std::uint32_t stride = 0;
  /// How many rows it takes to hold all of its values, and all that are above 0.
  std::array<std::uint32_t, 2> rows = {};

  [[nodiscard]] bool is_map() const { return series->source == grammar::LogSeries::Source::map; }
  [[nodiscard]] bool is_beside_map() const {
    return series->source == grammar::LogSeries::Source::beside_map;
  }
  [[nodiscard]] bool is_text() const { return series->source == grammar::LogSeries::Source::text; }
  [[nodiscard]] const grammar::LogRow& row(std::size_t index) const {
    return log->rows[series->rows[index]];
  }
  /// In the first row that is not before this line.
  [[nodiscard]] Offset offset_from(std::size_t line) const;
};

/// The slices that are worth trying, the plainest first.
[[nodiscard]] std::vector<Slice> slices_of(const grammar::Log& log);

/// Walks through the values of a slice.
class Cursor {
 public:
  static constexpr std::size_t no_line = UINT32_MAX;

  Cursor(const Slice& slice, Offset offset, bool only_positive);

  [[nodiscard]] bool at_end() const { return row_ == nullptr; }
  [[nodiscard]] const Slice& slice() const { return *slice_; }
  [[nodiscard]] Offset offset() const { return offset_; }
  [[nodiscard]] std::size_t line() const { return at_end() ? no_line : row_->line; }
  /// Among all the numbers of the log.
  [[nodiscard]] std::size_t index() const {
    return slice_->log->members[row_->first + offset_.index];
  }
  [[nodiscard]] const grammar::LogNumber& number() const { return slice_->log->numbers[index()]; }
  [[nodiscard]] LogValue value() const { return number().value; }

  void advance();

 private:
  void skip_to_value();

  const Slice* slice_;
  const grammar::LogRow* row_ = nullptr;
  Offset offset_;
  bool only_positive_;
};

/// The first values of some slices from some line on, indexed so that a batch finds itself at once.
class StartIndex {
 public:
  struct Hit {
    std::uint64_t hash = 0;
    const Slice* slice = nullptr;
    Offset offset;
    std::uint32_t skipped = 0;  ///< Values before it.
  };
  /// As many values as a cut-off round or a repeated state may leave before a battle.
  static constexpr std::size_t near = 96;

  /// Unless it `may_look_far`, it knows only the near ones.
  StartIndex(std::vector<const Slice*> slices, std::size_t line, bool may_look_far = true);

  /// The runs of `size` values with this hash, the earliest of each slice first.
  [[nodiscard]] std::span<const Hit> find(std::uint64_t hash, std::size_t size, bool only_positive,
                                          bool looks_far);

 private:
  [[nodiscard]] std::vector<Hit> index(std::size_t size, bool only_positive, bool looks_far) const;

  std::vector<const Slice*> slices_;
  std::size_t line_;
  bool may_look_far_;
  std::map<std::tuple<std::size_t, bool, bool>, std::vector<Hit>> indices_;
};

}  // namespace skirmish::logs
