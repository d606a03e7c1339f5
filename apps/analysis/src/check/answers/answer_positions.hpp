#pragma once

// Works out from runs where a solver's answers stand.

#include <span>

#include "check/answers/answer_reader.hpp"

namespace skirmish::app {

[[nodiscard]] AnswerPositions find_answer_positions(std::span<const CalibrationRun> runs,
                                                    const NumberScanner& scanner,
                                                    Run::End usual_end);

}  // namespace skirmish::app
