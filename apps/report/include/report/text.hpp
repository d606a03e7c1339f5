#pragma once

// The words of a document: what they say, how they are stressed, and whether they give an answer
// away.

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "report/format.hpp"

namespace skirmish::app {

enum class Ink : std::uint8_t {
  plain,
  strong,
  faint,
  ally,
  foe,
  good,
  bad,
  caution,
  mark,
  reversed,
  wall,
  floor,
};

/// A spoiler tells the true answers to the user's own input, or leads straight to them.
enum class Spoilers : std::uint8_t { shown, hidden };

struct Span {
  std::string text;  ///< Any bytes.
  Ink ink = Ink::plain;
  std::optional<std::string> stand_in = {};  ///< If it is a spoiler: what is said in its place.

  /// Valid UTF-8, in which nothing can act on a terminal.
  [[nodiscard]] std::string shown(Spoilers spoilers) const;
};

struct Text {
  Text() = default;
  // NOLINTNEXTLINE(*-explicit-*): most text is a plain string.
  Text(const std::convertible_to<std::string_view> auto& plain) : Text(Ink::plain, plain) {}
  Text(Ink ink, std::string_view text);

  Text& operator+=(const Text& more);
  [[nodiscard]] bool empty() const { return spans.empty(); }

  std::vector<Span> spans;
};

[[nodiscard]] Text spoiler(Text secret, std::string stand_in = "");
[[nodiscard]] Text spoiler_if(bool is_secret, Text text, std::string stand_in = "");

/// The pattern, with one of the pieces in place of each "{}".
[[nodiscard]] Text filled_in(std::string_view pattern, std::initializer_list<Text> pieces);

/// Like `formatted`, but any argument may be a Text.
template <class... Arguments>
[[nodiscard]] Text phrase(std::string_view pattern, const Arguments&... arguments) {
  const auto as_piece = []<class Argument>(const Argument& argument) -> Text {
    if constexpr (std::convertible_to<const Argument&, Text>) {
      return argument;
    } else {
      return formatted("{}", argument);
    }
  };
  return filled_in(pattern, {as_piece(arguments)...});
}

}  // namespace skirmish::app
