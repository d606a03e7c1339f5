#include "skirmish/rules/terminals.hpp"

#include "rules/matching.hpp"
#include "skirmish/rules/lexer.hpp"
#include "source/unicode.hpp"

namespace skirmish::grammar::detail {

std::size_t size_of_spelling(std::string_view word, std::string_view text) {
  std::size_t size = 0;
  for (const char letter : word) {
    size += match<rules::star<rules::invisible>>(text.substr(size)).value().size();
    if (size == text.size() || ascii_lower(text[size]) != ascii_lower(letter)) {
      return 0;
    }
    ++size;
  }
  return size;
}

std::size_t size_of_wide_letter(std::string_view text) {
  if (is_ascii(text.substr(0, 1))) {
    return 0;
  }
  const Character next = first_character(text);
  return is_word_character(next.code) ? next.size : 0;
}

std::size_t size_of_mostly_squares(std::string_view text) {
  std::size_t terrain = 0;
  std::size_t units = 0;
  std::size_t others = 0;
  std::size_t size = 0;
  // From a parenthesis on, it may be hit points.
  while (size < text.size() && text[size] != '\r' && text[size] != '\n' &&
         (text[size] != '(' || terrain == 0)) {
    const char next = ascii_lower(text[size]);
    if (next == '#' || next == '.') {
      ++terrain;
    } else if (next == 'e' || next == 'g') {
      ++units;
    } else if (next != ' ' && next != '\t' && !match<rules::invisible>(text.substr(size))) {
      ++others;
    }
    size += std::max<std::size_t>(first_character(text.substr(size)).size, 1);
  }
  return terrain > 0 && terrain + units >= others ? size : 0;
}

}  // namespace skirmish::grammar::detail
