#include "commands/commands.hpp"
#include "commands/input.hpp"
#include "platform/files.hpp"
#include "report/comparison.hpp"
#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

template <Battle Game>
std::vector<Snapshot<Game>> load_log(const std::string& file, const Scenario<Game>& scenario) {
  const std::string bytes = read_file(file, grammar::max_log_bytes);
  if (bytes.size() > grammar::max_log_bytes) {
    throw Trouble(file, "limit",
                  formatted("over the limit of {} bytes in a log", grammar::max_log_bytes),
                  "keep only the battle in question");
  }
  std::vector<Snapshot<Game>> log = grammar::read_log(bytes, scenario.model);
  if (log.empty()) {
    throw Trouble(
        file, "nothing-recognised", "nothing in this log was recognised as a state of this battle",
        std::same_as<Game, cave::Game> ? "print the whole map after each round, with the walls of "
                                         "this input; 'skirmish trace' shows how"
                                       : "print each army's name and lines such as 'Group 1 "
                                         "contains 17 units'; 'skirmish trace' shows how");
  }
  return log;
}

template <Battle Game>
Status report(const Scenario<Game>& scenario, const Arguments& arguments) {
  const std::vector<Snapshot<Game>> log = load_log(arguments.operands.back(), scenario);
  const auto battle = battle_from(arguments, scenario);
  if (!battle) {
    return Status::no;
  }
  const Comparison<Game> comparison = compare<Game>(
      *battle, log, arguments.has("--part") || arguments.has(words<Game>.advantage_option));
  if (arguments.has("--json")) {
    Json json = to_json(comparison);
    json["file"] = arguments.operands.front();
    json["battle"] = words<Game>.battle;
    print(json_line(json));
  } else {
    print(render<Game>(comparison, log, *battle, output_style()));
  }
  return comparison.departure ? Status::no : Status::yes;
}

Status run(const Arguments& arguments) {
  if (arguments.operands.size() < 2 ||
      (arguments.operands.front() == "-" && arguments.operands.back() == "-")) {
    throw usage_error("compare needs the input and a log, and only one of them can be '-'",
                      "usage: skirmish compare FILE LOG");
  }
  return with_scenario(arguments, [&](const std::string& /*file*/, const auto& scenario) {
    return report(scenario, arguments);
  });
}

}  // namespace

Command compare_command() {
  return {
      .name = "compare",
      .operands = "FILE LOG",
      .most_operands = 2,
      .summary = "Find the first wrong round in your solver's debug output",
      .description =
          "Reads your solver's debug output, however untidy, and finds the first round at which it "
          "departs from the true battle. "
          "It shows both states, the decision that went wrong, and the known mistakes that "
          "reproduce the log. "
          "Each logged battle's attack power or boost is inferred, unless an option fixes it.",
      .options = with_battle_options({option::json}),
      .examples = {{"input.txt debug.log", "Where the log goes wrong."},
                   {"input.txt - --elf-power 15 < debug.log", "A log of one trial of part 2."}},
      .run = run,
  };
}

}  // namespace skirmish::app
