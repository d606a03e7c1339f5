#pragma once

// One run of a user's solver.

#include <array>
#include <string>
#include <string_view>

#include "report/format.hpp"
#include "report/layout.hpp"
#include "report/words.hpp"
#include "skirmish/check.hpp"

namespace skirmish::app {

/// What each of a solver's answers is called, with a capital.
using AnswerNames = std::array<std::string, 2>;

template <Battle Game>
[[nodiscard]] AnswerNames answer_names(const Examination<Game>& result) {
  AnswerNames names = {"Part 1", "Part 2"};
  if (const auto& hand_set = result.hand_set) {
    names.at(static_cast<std::size_t>(hand_set->part) - 1) =
        formatted("The battle at {} {}", words<Game>.advantage, hand_set->advantage);
  }
  return names;
}

/// "wrong_answer", "no_answer", "crash", "hang" or "endless_output".
[[nodiscard]] std::string_view kind_of(const Attempt& failure);

/// "gives a wrong answer", "crashes (exit status 1)".
[[nodiscard]] std::string symptom_of(const Attempt& failure);

/// The end of a sentence that names the input, then the input as `text` has it, and its answers.
[[nodiscard]] std::string render_attempt(const Attempt& attempt, const std::string& text,
                                         const AnswerNames& names, bool hides_truth, Style style);

/// The last lines of what it printed.
[[nodiscard]] std::string render_printed(const Run& run);

}  // namespace skirmish::app
