#pragma once

#include <string>

#include "report/layout.hpp"
#include "skirmish/quiz.hpp"

namespace skirmish::app {

/// Whether an answer was right, and if not, what is.
[[nodiscard]] std::string render(const QuizInput& answered, Style style);

/// The end of a quiz that is over.
template <Battle Game>
[[nodiscard]] std::string render(const Quiz<Game>& quiz, Style style);

template <Battle Game>
[[nodiscard]] std::string json_line(const Quiz<Game>& quiz);

}  // namespace skirmish::app
