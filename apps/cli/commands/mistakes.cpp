#include "report/mistakes.hpp"

#include "commands/commands.hpp"
#include "commands/options.hpp"
#include "platform/files.hpp"
#include "report/format.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

template <Battle Game>
std::string catalogue(const Arguments& arguments, Style style) {
  const bool lists_all = arguments.operands.empty();
  std::string text =
      lists_all && !arguments.has("--json")
          ? style(Ink::strong, formatted("Mistakes in the battle of the {}", words<Game>.battle)) +
                "\n\n"
          : "";
  for (const auto& mistake : Game::mistakes()) {
    if (!lists_all && arguments.operands.front() != mistake.name) {
      continue;
    }
    if (arguments.has("--json")) {
      text += json_line(mistake, demonstrate(mistake));
    } else if (lists_all) {
      text += paragraph(mistake.does, formatted("  {:<30}", mistake.name));
    } else {
      text += render(mistake, demonstrate(mistake), style);
    }
  }
  return text;
}

Status run_mistakes(const Arguments& arguments) {
  const bool is_list = arguments.operands.empty() && !arguments.has("--json");
  print(catalogue<cave::Game>(arguments, output_style()) + (is_list ? "\n" : "") +
        catalogue<armies::Game>(arguments, output_style()));
  return Status::yes;
}

}  // namespace

Command mistakes_command() {
  return {
      .name = "mistakes",
      .operands = "[NAME]",
      .first_operand_choices = mistake_names,
      .summary = "List the known mistakes, or explain one",
      .description =
          "Lists the mistakes that solvers are known to make. With a name, says what such code "
          "does, what the rule is and how to mend it, "
          "and gives a small input with the right answer and the wrong one.",
      .options = {option::json},
      .examples = {{"first-step-tiebreak", "The commonest mistake in a cave."}},
      .run = run_mistakes,
  };
}

}  // namespace skirmish::app
