#pragma once

// The lexer for what a solver prints. Any bytes will do: it never fails, and takes linear time.

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

namespace skirmish::grammar {

struct OutputToken {
  enum class Kind : std::uint8_t {
    word,     ///< Letters of any script.
    number,   ///< A whole one: "-5", "27,730" or "1234.0". A dash after a token is no sign.
    inexact,  ///< A fraction, or a number too large for `value`.
    mark,     ///< Any other character.
  };

  Kind kind = Kind::mark;
  std::string_view text;   ///< Within the line.
  std::int64_t value = 0;  ///< If it is inexact, the low bits of its whole part.
};

/// White space, colours and memory addresses give no token.
void for_each_token(std::string_view line, const std::function<void(const OutputToken&)>& visit);
[[nodiscard]] std::vector<OutputToken> tokens_in(std::string_view line);

/// "23,684" and "3.4" may also be lists of two numbers. Any other number is a list of itself.
[[nodiscard]] std::vector<std::int64_t> as_list(const OutputToken& number);

/// Removes the first line and its break, which is "\n", "\r\n" or "\r", and returns the line.
[[nodiscard]] std::string_view take_line(std::string_view& output);

/// Removes the first character that a terminal would show, with any colours before it, and returns
/// the character. It is empty if there is none.
[[nodiscard]] std::string_view take_glyph(std::string_view& line);

}  // namespace skirmish::grammar
