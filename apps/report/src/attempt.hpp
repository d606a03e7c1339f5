#pragma once

// One run of a user's solver.

#include <string>
#include <string_view>

#include "report/layout.hpp"
#include "skirmish/check.hpp"

namespace skirmish::app {

/// "wrong_answer", "no_answer", "crash", "hang" or "endless_output".
[[nodiscard]] std::string_view kind_of(const Attempt& failure);

/// "gives a wrong answer", "crashes (exit status 1)".
[[nodiscard]] std::string symptom_of(const Attempt& failure);

/// The end of a sentence that names the input, then the input as `text` has it, and its answers.
[[nodiscard]] std::string render_attempt(const Attempt& attempt, const std::string& text,
                                         bool hides_truth, Style style);

/// The last lines of what it printed.
[[nodiscard]] std::string render_printed(const Run& run);

}  // namespace skirmish::app
