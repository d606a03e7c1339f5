#include "source/findings.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "skirmish/internal/text.hpp"
#include "source/unicode.hpp"

namespace skirmish::grammar {

std::int64_t value_of_digits(Span text) {
  constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();
  std::int64_t value = 0;
  for (const char digit : text) {
    if (digit >= '0' && digit <= '9') {
      value = value >= most / 10 ? most : (10 * value) + (digit - '0');
    }
  }
  return value;
}

Diagnostic out_of_range(std::int64_t value, const Quantity& quantity, Span text) {
  const bool too_large = value > quantity.most;
  const std::string name(quantity.name);
  return {.code = too_large ? "number-too-large" : "number-too-small",
          .message = too_large ? "this number is too large: the limit for " + name + " is " +
                                     std::to_string(quantity.most)
                               : name + " must be at least " + std::to_string(quantity.least) +
                                     ", not " + (value == 0 ? "zero" : cited(text)),
          .expected = "a number from " + std::to_string(quantity.least) + " to " +
                      std::to_string(quantity.most),
          .found = cited(text)};
}

std::int64_t read_number(Span text, const Quantity& quantity, Source& source) {
  const std::int64_t value = value_of_digits(text);
  if (quantity.allows(value)) {
    return value;
  }
  source.report(text, out_of_range(value, quantity, text));
  return quantity.least;
}

Diagnostic over_limit(std::string_view what, std::size_t limit) {
  return {.code = "limit",
          .message = "over the limit of " + std::to_string(limit) + " " + std::string(what)};
}

Diagnostic second_puzzle() {
  return {.code = "two-puzzles",
          .message = "a second puzzle begins here, so it is ambiguous which one is meant",
          .suggestion =
              "keep one puzzle in a file; to check a log of many rounds, use 'skirmish compare'"};
}

std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string suggest(std::string_view found, std::span<const std::string_view> words) {
  constexpr std::size_t longest_word = 40;
  if (words.empty() || found.size() > longest_word) {
    return {};
  }
  const auto distance = [&](std::string_view word) { return typing_distance(found, word); };
  const std::string_view nearest = std::ranges::min(words, {}, distance);
  const std::size_t tolerated = nearest.size() > 5 ? 2 : 1;
  const bool is_near =
      distance(nearest) > 0 && distance(nearest) <= tolerated && nearest.size() > 1;
  return is_near ? "did you mean " + cited(nearest) + "?" : "";
}

void SkippedText::mention(std::string_view where, Source& source) {
  if (const std::size_t lines = std::exchange(lines_, 0); lines > 0) {
    source.report(first_, {.severity = Severity::note,
                           .code = "skipped-text",
                           .message = "skipped " + counted(lines, "line") + " of text " +
                                      std::string(where) + " the puzzle"});
  }
}

}  // namespace skirmish::grammar
