#include "commands/commands.hpp"
#include "commands/input.hpp"
#include "report/comparison.hpp"
#include "report/format.hpp"
#include "report/words.hpp"
#include "skirmish/internal/solution.hpp"

namespace skirmish::app {
namespace {

std::string load_log(const Call& call, const std::string& file) {
  std::string bytes = call.host.read(file, max_log_bytes);
  if (bytes.size() > max_log_bytes) {
    throw CommandError(file, "limit",
                       formatted("over the limit of {} bytes in a log", max_log_bytes),
                       "keep only the battle in question");
  }
  return bytes;
}

template <Battle Game>
std::vector<std::int64_t> true_answers(const Scenario<Game>& scenario) {
  const auto solution = solution_of<Game>(scenario.model, {}, {true, true}, scenario.options);
  if (solution.limit) {
    std::rethrow_exception(solution.limit);
  }
  const auto& second = solution.part2;
  std::vector<std::int64_t> answers;
  for (const auto answer :
       {solution.part1.value().answer, second ? second->answer : std::nullopt}) {
    if (answer) {
      answers.push_back(*answer);
    }
  }
  return answers;
}

template <Battle Game>
Status report_comparison(const Scenario<Game>& scenario, const Call& call) {
  const std::string log = load_log(call, call.operands.back());
  const auto battle = battle_from(call, scenario);
  if (!battle) {
    return Status::no;
  }
  const bool is_fixed = call.has("--part") || call.has(words<Game>.advantage_option);
  const Comparison<Game> comparison =
      compare(battle->model, log, {battle->rules, is_fixed, battle->options});
  const auto answers =
      call.has("--no-spoilers") ? true_answers(scenario) : std::vector<std::int64_t>();
  const ComparisonView<Game> view = {comparison, battle->model, battle->rules, answers};
  if (!comparison.agrees && !comparison.departure) {
    throw unreadable(view, call.operands.back());
  }
  call.present(
      {[&] { return json_line(view, call.operands.front()); }, [&] { return document_of(view); }});
  return comparison.agrees ? Status::yes : Status::no;
}

Status run(const Call& call) {
  if (call.operands.size() < 2 || (call.operands.front() == "-" && call.operands.back() == "-")) {
    throw usage_error(
        "compare needs your puzzle input and your solver's debug output, and only one of them can "
        "be '-'")
        .with_next_steps({{Action::compare}});
  }
  return with_scenario(call, [&](const std::string& /*file*/, const auto& scenario) {
    return report_comparison(scenario, call);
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
          "Use this when your solver prints the battle as it goes. FILE is your puzzle input, and "
          "LOG holds what your solver printed, in any layout. skirmish learns what the numbers "
          "mean from the rounds in which they are right. It then shows the first wrong round, the "
          "turn that went wrong and the rule that it breaks. If it cannot tell, it says so. It "
          "works out the attack power or boost of each battle in the log, unless you give one.",
      .options = with_battle_options({option::json, option::no_spoilers}),
      .examples = {{"input.txt debug.log", "Find where the log goes wrong."},
                   {"input.txt - --elf-power 15 < debug.log",
                    "Compare the log of one battle from part 2."}},
      .run = run,
  };
}

}  // namespace skirmish::app
