#include "report/mistakes.hpp"

#include "commands/commands.hpp"
#include "commands/options.hpp"
#include "report/format.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

template <Battle Game>
std::string catalogue(const Call& call, Style style) {
  const bool lists_all = call.operands.empty();
  std::string text =
      lists_all && !call.has("--json")
          ? style(Ink::strong, formatted("Mistakes in the battle of the {}", words<Game>.battle)) +
                "\n\n"
          : "";
  for (const auto& mistake : Game::mistakes()) {
    if (!lists_all && call.operands.front() != mistake.name) {
      continue;
    }
    if (call.has("--json")) {
      text += json_line(mistake, demonstrate(mistake));
    } else if (lists_all) {
      text += paragraph(mistake.does, formatted("  {:<30}", mistake.name));
    } else {
      text += render(mistake, demonstrate(mistake), style);
    }
  }
  return text;
}

Status run_mistakes(const Call& call) {
  const bool is_list = call.operands.empty() && !call.has("--json");
  call.host.print(catalogue<cave::Game>(call, call.host.style(Stream::output)) +
                  (is_list ? "\n" : "") +
                  catalogue<armies::Game>(call, call.host.style(Stream::output)));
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
