#include "rules/primitives.hpp"

namespace skirmish::grammar {

std::size_t size_of_spelling(std::string_view word, std::string_view text) {
  const auto lower = [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
  };
  std::size_t size = 0;
  for (const char letter : word) {
    while (const std::size_t skipped = measure_non_ascii<is_invisible>(text.substr(size))) {
      size += skipped;
    }
    if (size == text.size() || lower(text[size]) != lower(letter)) {
      return 0;
    }
    ++size;
  }
  return size;
}

bool is_mostly_squares(std::string_view text) {
  std::size_t terrain = 0;
  std::size_t units = 0;
  std::size_t others = 0;
  // From a parenthesis on, it may be hit points.
  while (!text.empty() && text.front() != '\r' && text.front() != '\n' &&
         (text.front() != '(' || terrain == 0)) {
    const Character next = first_character(text);
    if (next.code == '#' || next.code == '.') {
      ++terrain;
    } else if (next.code == 'E' || next.code == 'G' || next.code == 'e' || next.code == 'g') {
      ++units;
    } else if (next.code != ' ' && next.code != '\t' && !is_invisible(next.code)) {
      ++others;
    }
    text.remove_prefix(std::max<std::size_t>(next.size, 1));
  }
  return terrain > 0 && terrain + units >= others;
}

}  // namespace skirmish::grammar
