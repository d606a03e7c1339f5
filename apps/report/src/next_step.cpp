#include "report/next_step.hpp"

#include <array>

#include "report/format.hpp"

namespace skirmish::app {
namespace {

/// "{}" stands for the step's argument.
struct StepWording {
  std::string_view name;
  std::string_view purpose;
  std::string_view command;      ///< Another command to run,
  std::string_view change = {};  ///< or what to change in the present one.
};

/// In the order of Action.
constexpr auto step_wordings = std::to_array<StepWording>({
    {"check", "have your solver tested, and learn which rule it breaks",
     "check {} -- YOUR-COMMAND"},
    {"quiz", "run your solver by hand on up to five small inputs", "quiz {}"},
    {"compare", "find the first wrong round in your debug output", "compare YOUR-INPUT YOUR-LOG"},
    {"diagnose", "look for the bug that gives your wrong answer",
     "diagnose YOUR-INPUT --part1 NUMBER --part2 NUMBER"},
    {"explain_round", "see the true round {} in full", "explain YOUR-INPUT --round {}"},
    {"explain_unit", "see one unit's choices on the map", "", "add --unit X,Y"},
    {"show_mistake", "see a mistake's fix, and an input that shows it", "mistakes NAME"},
    {"list_mistakes", "list the mistakes of this battle", "mistakes {}"},
    {"show_help", "see what each command is for", "--help"},
    {"name_input", "say which file is your own input", "", "add --input FILE"},
    {"name_input_file", "have each test put in a file that it opens", "", "add --input-name NAME"},
    {"pass_path", "give it the path of each test", "", "put {{}} in its command"},
    {"give_pattern", "say how it prints its answers", "", "add --pattern REGEX"},
    {"raise_time_limit", "allow the whole check more time", "", "add --time-limit SECONDS"},
    {"raise_timeout", "allow each run more time", "", "add --timeout SECONDS"},
    {"raise_budget", "allow more work", "", "add --budget STEPS"},
    {"answer_quiz", "go on with your solver's answers to this input", "",
     "add --answer PART1,PART2"},
    {"trace", "print the rounds as text", "trace YOUR-INPUT"},
    {"write_page", "make a web page of the battle", "", "add -o battle.html"},
});

const StepWording& wording_of(Action action) {
  return step_wordings.at(static_cast<std::size_t>(action));
}

}  // namespace

std::string_view name_of(Action action) { return wording_of(action).name; }

std::string purpose_of(const NextStep& step) {
  return formatted(fmt::runtime(wording_of(step.action).purpose), step.argument);
}

Instruction instruction_for(const NextStep& step) {
  const StepWording& wording = wording_of(step.action);
  if (wording.command.empty()) {
    return {formatted("To {}, {}.", purpose_of(step),
                      formatted(fmt::runtime(wording.change), step.argument)),
            ""};
  }
  return {formatted("To {}:", purpose_of(step)),
          "skirmish " + formatted(fmt::runtime(wording.command), step.argument)};
}

std::string instructions_for(const std::vector<NextStep>& steps) {
  const auto on_one_line = [](const NextStep& step) {
    const auto [sentence, command_line] = instruction_for(step);
    return command_line.empty() ? sentence : formatted("{} '{}'.", sentence, command_line);
  };
  return joined(each_as_text(steps, on_one_line), " ");
}

}  // namespace skirmish::app
