#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace skirmish::grammar {

/// What stands in the text for a byte that could not be decoded.
inline constexpr char32_t replacement_character = U'\uFFFD';

struct Character {
  char32_t code = 0;
  std::size_t size = 0;  ///< In bytes; 0 at the end of the text or at invalid UTF-8.
};

[[nodiscard]] Character first_character(std::string_view text);
void append_utf8(std::string& text, char32_t code);

/// The bytes of the first character as people count them: a letter with its accents, or a whole
/// emoji.
[[nodiscard]] std::size_t first_grapheme_size(std::string_view text);

[[nodiscard]] bool is_ascii(std::string_view text);
[[nodiscard]] bool has_undecodable_byte(std::string_view text);

template <class Char>
[[nodiscard]] constexpr Char ascii_lower(Char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<Char>(letter - 'A' + 'a') : letter;
}

/// Whether it is a letter, mark, digit or pictograph of any script.
[[nodiscard]] bool is_word_character(char32_t code);

/// The one spelling of all words that differ only in case, in composition, in width or in invisible
/// characters.
[[nodiscard]] std::string folded(std::string_view word);

/// A short, printable piece of the user's text, in quotes.
[[nodiscard]] std::string cited(std::string_view text);

}  // namespace skirmish::grammar
