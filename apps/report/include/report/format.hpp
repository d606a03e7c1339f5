#pragma once

// fmt's light header for all, and its heavy one compiled once.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

namespace skirmish::app {

[[nodiscard]] std::string vformatted(fmt::string_view format, fmt::format_args arguments);

template <class... Arguments>
[[nodiscard]] std::string formatted(fmt::format_string<const Arguments&...> format,
                                    const Arguments&... arguments) {
  return vformatted(format, fmt::make_format_args(arguments...));
}

/// "1 round", "2 rounds".
template <class Number>
[[nodiscard]] std::string counted(Number count, std::string_view noun) {
  return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

[[nodiscard]] std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// "a, b and c". Past `most` items, the rest are counted.
[[nodiscard]] std::string listed(std::vector<std::string> items, std::string_view last_word = "and",
                                 std::size_t most = SIZE_MAX);

[[nodiscard]] std::string capitalised(std::string_view text);

/// `describe` of each element.
template <class Range, class Describe>
[[nodiscard]] std::vector<std::string> each_as_text(const Range& range, const Describe& describe) {
  std::vector<std::string> texts;
  texts.reserve(std::size(range));
  for (const auto& element : range) {
    texts.emplace_back(describe(element));
  }
  return texts;
}

}  // namespace skirmish::app
