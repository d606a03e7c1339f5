#pragma once

// One line of a program's output, as words, numbers and marks.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace skirmish::app {

struct PrintedToken {
  enum class Kind : std::uint8_t {
    word,
    mark,
    number,
    label,    ///< "Part 1" or "second star". Its value is the part, from 0.
    measure,  ///< A timing or a fraction, which is never an answer.
  };

  Kind kind = Kind::mark;
  std::string text;  ///< A word is in lower case and singular, and all sides have one name.
  std::int64_t value = 0;
  std::string_view original;  ///< Within the line.
};

/// What stands for the elves or the goblins, and for the immune system or the infection.
inline constexpr std::string_view any_race = "elf";
inline constexpr std::string_view any_army = "infection";

/// Whether a list of words, each between spaces, has this one.
[[nodiscard]] bool lists(std::string_view words, const std::string& word);

/// The lexer's tokens, with those of a label, a timing or the name of a side made one.
[[nodiscard]] std::vector<PrintedToken> printed_tokens(std::string_view line);

/// The line with '#' for each number, short and fit to be shown: "Outcome: # * # = #".
[[nodiscard]] std::string printed_shape(std::string_view line);

}  // namespace skirmish::app
