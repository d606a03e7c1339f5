#include "report/quiz.hpp"

#include <algorithm>

#include "commands/commands.hpp"
#include "commands/options.hpp"
#include "report/format.hpp"

namespace skirmish::app {
namespace {

/// "P1", "P1,P2" or ",P2"; a space serves as well as the comma.
std::optional<Replies> replies_in(std::string_view text) {
  const auto trimmed = [](std::string_view piece) {
    piece.remove_prefix(std::min(piece.find_first_not_of(" \t\r\n"), piece.size()));
    return piece.substr(0, piece.find_last_not_of(" \t\r\n") + 1);
  };
  text = trimmed(text);
  const std::size_t gap =
      std::min(text.find(text.find(',') == std::string_view::npos ? ' ' : ','), text.size());
  const std::array pieces = {trimmed(text.substr(0, gap)),
                             trimmed(text.substr(std::min(gap + 1, text.size())))};
  const Replies replies = {to_reply(pieces[0]), to_reply(pieces[1])};
  const bool is_whole =
      replies[0].has_value() != pieces[0].empty() && replies[1].has_value() != pieces[1].empty();
  return is_whole && replies != Replies{} ? std::optional(replies) : std::nullopt;
}

constexpr std::string_view how_to_answer =
    "give part 1, or both parts with a comma between them; each is a number or 'hang'";

Replies ask_for_replies(const Call& call) {
  for (;;) {
    call.host.tell("What does it answer? Type PART1, PART1,PART2 or hang: ");
    const std::optional<std::string> line = call.host.read_line();
    if (!line) {
      throw usage_error("the quiz ended without an answer");
    }
    if (const auto replies = replies_in(*line)) {
      return *replies;
    }
    call.host.tell(capitalised(how_to_answer) + ".\n");
  }
}

template <Battle Game>
Status hold_quiz(Quiz<Game> (*quiz_after)(std::span<const Replies>), const Call& call) {
  std::vector<Replies> answers;
  for (const std::string& text : call.all("--answer")) {
    const auto replies = replies_in(text);
    if (!replies) {
      throw usage_error(formatted("'{}' is not an answer", text), std::string(how_to_answer));
    }
    answers.push_back(*replies);
  }
  Quiz<Game> quiz = quiz_after(answers);
  const bool is_interactive = answers.empty() && !call.has("--json") &&
                              call.host.is_terminal(Stream::input) &&
                              call.host.is_terminal(Stream::output);
  while (is_interactive && quiz.question) {
    call.host.print(formatted("Run your solver on input {} of at most {}:\n\n{}\n",
                              answers.size() + 1, max_quiz_inputs, *quiz.question));
    answers.push_back(ask_for_replies(call));
    quiz = quiz_after(answers);
    call.host.print(as_text(document_of(quiz.answered.back()), call.host.style(Stream::output)) +
                    '\n');
  }
  call.present({[&] { return json_line(quiz); }, [&] { return document_of(quiz); }});
  if (quiz.question && !call.has("--json")) {
    Document next;
    next.next_step(Action::answer_quiz);
    call.host.remark(next);
  }
  return quiz.question || quiz.passed ? Status::yes : Status::no;
}

Status run_quiz(const Call& call) {
  return battle_named_in(call) == "cave" ? hold_quiz(quiz_cave, call)
                                         : hold_quiz(quiz_armies, call);
}

}  // namespace

Command quiz_command() {
  return {
      .name = "quiz",
      .operands = "cave|armies",
      .first_operand_choices = battle_names,
      .summary = "Test a solver that you have to run by hand",
      .description =
          "Use this when check cannot start your solver, as in a spreadsheet or on another "
          "computer. skirmish shows a small input, and you type what your solver answers. After at "
          "most five inputs, it names the rules that are most likely broken. In a script, or with "
          "--answer, it prints the next input and ends.",
      .options = {{"--answer", "P1[,P2]",
                   "Give your solver's answers to one input, each a number or 'hang'; repeat this "
                   "for every input so far",
                   "", nullptr, true},
                  option::json},
      .examples = {{"cave", "Be asked in the terminal."},
                   {"armies --answer 412,88 --answer hang", "Print the third input."}},
      .run = run_quiz,
  };
}

}  // namespace skirmish::app
