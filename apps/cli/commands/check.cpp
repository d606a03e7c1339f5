#include <charconv>
#include <cmath>
#include <limits>

#include "commands/commands.hpp"
#include "commands/options.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"
#include "platform/progress.hpp"
#include "report/examination.hpp"
#include "report/json_writing.hpp"

namespace skirmish::app {
namespace {

Seconds seconds_from(const Arguments& arguments, std::string_view name, Seconds usual) {
  constexpr double most = 1e6;
  const std::string text = arguments.text(name).value_or("");
  double value = usual.count();
  const char* const end = std::to_address(text.end());
  if (arguments.has(name) &&
      (text.empty() ||
       std::from_chars(text.data(), end, value) != std::from_chars_result{end, std::errc()} ||
       std::isnan(value) || value <= 0 || value > most)) {
    throw usage_error(formatted("{} needs a number of seconds above 0, not '{}'", name, text));
  }
  return Seconds(value);
}

Examiner examiner_from(const Arguments& arguments, const Subject& subject) {
  Examiner examiner;
  examiner.run = [&subject](std::string_view input, Seconds limit) {
    return subject.run(input, limit);
  };
  examiner.on_progress = show_progress;
  examiner.parts = {arguments.text("--part") != "2", arguments.text("--part") != "1"};
  examiner.pattern = arguments.text("--pattern");
  examiner.real_size = arguments.has("--real-size");
  examiner.seed = static_cast<std::uint64_t>(
      arguments.number("--seed", 0, std::numeric_limits<std::int64_t>::max()).value_or(1));
  examiner.random_inputs = static_cast<std::size_t>(
      arguments.number("--count", 0, 1'000'000).value_or(examiner.random_inputs));
  examiner.run_limit =
      seconds_from(arguments, "--timeout", examiner.real_size ? Seconds(120) : examiner.run_limit);
  examiner.time_limit = seconds_from(arguments, "--time-limit", examiner.time_limit);
  examiner.options = options_from(arguments);
  return examiner;
}

template <Battle Game>
Status check(const Examiner& examiner, bool as_json) {
  const Examination<Game> result = examine<Game>(examiner);
  print(as_json ? json_line(to_json(result)) : render(result, examiner.real_size, output_style()));
  return result.failure ? Status::no : Status::yes;
}

Status run(const Arguments& arguments) {
  const bool is_cave = battle_named_in(arguments) == "cave";
  if (arguments.operands.size() < 2) {
    throw usage_error(
        "there is no solver to check",
        "give its command after '--', as in 'skirmish check cave -- python3 day15.py'");
  }
  const Subject subject({arguments.operands.begin() + 1, arguments.operands.end()},
                        arguments.text("--input-name"));
  return (is_cave ? check<cave::Game> : check<armies::Game>)(examiner_from(arguments, subject),
                                                             arguments.has("--json"));
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .operands = "cave|armies -- COMMAND...",
      .most_operands = SIZE_MAX,
      .first_operand_choices = battle_names,
      .summary = "Test your solver, and shrink what fails",
      .description =
          "Runs your solver, unchanged and with no shell, on inputs that expose every known "
          "mistake and then on random ones, all of which "
          "the real puzzle could pose. Each goes to its standard input, and as a path in place of "
          "{}. The first failure is shrunk, "
          "and the mistakes that fit all of its answers are named.",
      .options =
          {{"--part", "N", "Check only this part", "", part_names},
           {"--input-name", "NAME", "Run it in a scratch folder, where the input has this name"},
           {"--pattern", "REGEX",
            "How its answers are printed; the groups, or the matches, are the parts in order"},
           {"--real-size", "", "Use only caves of 32 by 32 squares and armies of 10 groups"},
           {"--timeout", "SECONDS",
            "Call one run a hang after this long (default 10; with --real-size, 120)"},
           {"--time-limit", "SECONDS", "Begin no run after this long (default 50)"},
           {"--count", "N", "How many random inputs to try (default 100)"},
           option::seed,
           option::json},
      .examples = {{"cave -- python3 day15.py", "A solver that reads standard input."},
                   {"armies -- ./day24 {}", "One that takes a path."},
                   {"cave --part 1 --input-name input.txt -- node day15.js",
                    "One that opens input.txt."}},
      .run = run,
  };
}

}  // namespace skirmish::app
