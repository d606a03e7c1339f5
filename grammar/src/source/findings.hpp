#pragma once

// What the readers of all formats say in the same words.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "source/source.hpp"

namespace skirmish::grammar {

/// The numbers that a field may hold.
struct Quantity {
  std::string_view name;  ///< Such as "a group's units".
  std::int64_t least = 0;
  std::int64_t most = 0;

  [[nodiscard]] constexpr bool allows(std::int64_t value) const {
    return value >= least && value <= most;
  }
};

/// The value of the digits in `text`, whatever stands between them, or INT64_MAX if it is more.
[[nodiscard]] std::int64_t value_of_digits(Span text);

/// Why a value, which is written as `text`, is not allowed.
[[nodiscard]] Diagnostic out_of_range(std::int64_t value, const Quantity& quantity, Span text);

/// The value of a number token. One that is out of range is reported, and replaced.
std::int64_t read_number(Span text, const Quantity& quantity, Source& source);

[[nodiscard]] Diagnostic over_limit(std::string_view what, std::size_t limit);
[[nodiscard]] Diagnostic second_puzzle();

/// "1 row", "2 rows".
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);

/// "did you mean …?" with the nearest of the words, or nothing if none is near.
[[nodiscard]] std::string suggest(std::string_view found, std::span<const std::string_view> words);

/// Gathers neighbouring lines that are no part of the puzzle, to mention them once.
class SkippedText {
 public:
  void add(Span line) {
    first_ = lines_++ == 0 ? line : first_;
    last_ = line;
  }
  [[nodiscard]] bool empty() const { return lines_ == 0; }
  [[nodiscard]] Span first() const { return first_; }
  [[nodiscard]] Span last() const { return last_; }

  /// Notes the lines, if there are any, as standing "before" or "after" the puzzle, and forgets
  /// them.
  void mention(std::string_view where, Source& source);

 private:
  Span first_;
  Span last_;
  std::size_t lines_ = 0;
};

}  // namespace skirmish::grammar
