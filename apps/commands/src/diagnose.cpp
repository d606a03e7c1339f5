#include "commands/diagnose.hpp"

#include "commands/commands.hpp"
#include "commands/input.hpp"
#include "report/diagnosis.hpp"
#include "report/json_writing.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

std::optional<Reply> reply_from(const Call& call, int part) {
  const std::optional<std::string> text = call.text(formatted("--part{}", part));
  if (text && !to_reply(*text)) {
    throw usage_error(formatted("your answer to part {} must be a whole number or 'hang', not '{}'",
                                part, *text));
  }
  return text ? to_reply(*text) : std::nullopt;
}

}  // namespace

Status run_diagnose(const Call& call, const std::function<void(AnyDiagnosis)>& then) {
  const Replies given = {reply_from(call, 1), reply_from(call, 2)};
  if (given == Replies{}) {
    throw usage_error("there is no answer to diagnose",
                      "give your solver's answer with --part1 N, --part2 N or both");
  }
  const bool hides_truth = call.has("--no-spoilers");
  return with_scenario(call, [&]<class Game>(const std::string& file,
                                             const Scenario<Game>& scenario) {
    const auto advantage =
        call.number(words<Game>.advantage_option, Game::least_advantage, Game::greatest_advantage);
    std::string first_fit;
    const auto on_progress = [&](const DiagnoseProgress& progress) {
      if (first_fit.empty() && !progress.fit.empty()) {
        first_fit = "; one that fits: " + joined(progress.fit, " + ");
      }
      call.host.progress(formatted("Tried {} of {} combinations of bugs{}", progress.tried,
                                   progress.planned, first_fit));
      return true;
    };
    const auto result =
        diagnose(scenario.model, {given[0], given[1], scenario.options, on_progress, advantage});
    call.present({[&] { return json_line(json_of_diagnosis(result, file, hides_truth)); },
                  [&] { return document_of(result); }});
    then(&result);
    if (result.is_right || !result.candidates.empty()) {
      return Status::yes;
    }
    return result.unfinished > 0 ? Status::error : Status::no;
  });
}

Command diagnose_command() {
  return {
      .name = "diagnose",
      .operands = "FILE",
      .summary = "Guess the bug from nothing but your wrong answer",
      .description =
          "Use this when all that you have is a wrong number. skirmish tries known bugs on your "
          "input, up to three at a time, and lists those that give exactly your answer. A match "
          "can be a coincidence, so it ends with a small input that settles the matter. Give both "
          "of your answers if you have them, even a right one, because that rules out most "
          "coincidences.",
      .options = {{"--part1", "N", "Give your answer to part 1, or 'hang' if it never ends"},
                  {"--part2", "N", "Give your answer to part 2, or 'hang' if it never ends"},
                  {"--elf-power", "N",
                   "Say that your last answer is from one battle at this attack power"},
                  {"--boost", "N", "Say that your last answer is from one battle at this boost"},
                  option::no_spoilers,
                  option::json,
                  option::threads,
                  option::budget},
      .examples = {{"input.txt --part1 203101", "Find out why part 1 is wrong."},
                   {"input.txt --part1 201638 --part2 97438",
                    "Part 1 was accepted, and part 2 was not."},
                   {"input.txt --part2 47678 --elf-power 19", "You searched part 2 by hand."},
                   {"day24.txt --part1 hang --no-spoilers",
                    "Find out why it never ends, without seeing the answer."}},
      .run = [](const Call& call) { return run_diagnose(call, [](AnyDiagnosis /*found*/) {}); },
  };
}

}  // namespace skirmish::app
