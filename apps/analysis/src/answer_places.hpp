#pragma once

// Works out from lessons where a solver's answers stand.

#include <span>

#include "answer_reader.hpp"

namespace skirmish::app {

[[nodiscard]] AnswerPlaces find_answer_places(std::span<const Lesson> lessons,
                                              const NumberScanner& scanner, Run::End usual_end);

}  // namespace skirmish::app
