#pragma once

// What the user can do next. It is a value, so that a terminal can word it as a command line and
// the page as a button.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace skirmish::app {

struct NextStep {
  enum class Action : std::uint8_t {
    check,  ///< The argument is the battle.
    quiz,   ///< Likewise.
    compare,
    diagnose,
    explain_round,  ///< The argument is the round.
    explain_unit,
    show_mistake,
    list_mistakes,  ///< The argument is the battle.
    show_help,
    name_input,
    name_input_file,
    pass_path,
    give_pattern,
    raise_time_limit,
    raise_timeout,
    raise_budget,
    answer_quiz,
    trace,
    write_page,
  };

  Action action = Action::check;
  std::string argument = {};
};

using Action = NextStep::Action;

/// Such as "raise_budget".
[[nodiscard]] std::string_view name_of(Action action);

/// Such as "allow more work".
[[nodiscard]] std::string purpose_of(const NextStep& step);

/// How a terminal's user takes the step.
struct Instruction {
  std::string sentence;      ///< Such as "To allow more work, add --budget STEPS."
  std::string command_line;  ///< If the sentence leads up to one.
};

[[nodiscard]] Instruction instruction_for(const NextStep& step);

/// On one line, as JSON has them.
[[nodiscard]] std::string instructions_for(const std::vector<NextStep>& steps);

}  // namespace skirmish::app
