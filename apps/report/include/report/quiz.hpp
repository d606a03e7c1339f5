#pragma once

#include <string>

#include "report/document.hpp"
#include "skirmish/quiz.hpp"

namespace skirmish::app {

/// Whether an answer was right, and if not, what is.
[[nodiscard]] Document document_of(const QuizInput& answered);

/// The next input, or the end of a quiz that is over.
template <Battle Game>
[[nodiscard]] Document document_of(const Quiz<Game>& quiz);

template <Battle Game>
[[nodiscard]] std::string json_line(const Quiz<Game>& quiz);

}  // namespace skirmish::app
