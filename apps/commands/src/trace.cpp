#include "report/trace.hpp"

#include "commands/commands.hpp"
#include "commands/input.hpp"

namespace skirmish::app {
namespace {

template <Battle Game>
void print_trace(const Scenario<Game>& battle, const Call& call) {
  const auto from = call.number("--from", 0, INT64_MAX);
  const auto to = call.number("--to", 0, INT64_MAX);
  require_in_order(from, to);
  const bool as_json = call.has("--json");
  const Detail detail =
      std::same_as<Game, armies::Game> && !as_json ? Detail::reasons : Detail::actions;
  SolverOptions options = battle.options;
  if (!from) {
    options.heartbeat = {};  // The output shows the progress.
  }
  const Trace<Game> rounds = trace(battle.model, {battle.rules, from, to, detail, options});
  if (from.value_or(0) <= battle.model.rounds) {
    call.host.print(as_json ? json_line_of(battle.model.rounds, rounds.opening())
                            : log_of_opening(rounds.opening()));
  }
  for (const Round<Game>& round : rounds) {
    call.host.print(as_json ? json_line_of(round.number(), round)
                            : log_of(round, call.has("--detail")));
  }
}

Status run_trace(const Call& call) {
  return with_battle(
      call, [&](const std::string& /*file*/, const auto& battle) { print_trace(battle, call); });
}

}  // namespace

Command trace_command() {
  return {
      .name = "trace",
      .operands = "FILE",
      .summary = "Print the battle round by round",
      .description =
          "Prints the battle as the puzzle's own examples do, so that 'diff -b' can compare it "
          "with your solver's output. If your output has another layout or order, use compare "
          "instead. With --json, each line holds one round's events and the state after it, and "
          "every command accepts such a line as its input.",
      .options = with_battle_options({{"--from", "N", "Begin with this round; 0 is the start"},
                                      {"--to", "N", "End with this round"},
                                      {"--detail", "", "Add each move, choice, attack and death"},
                                      option::json}),
      .examples = {{"input.txt | diff -b - my.log", "Compare with your own log."},
                   {"input.txt --part 2 --from 20 --to 22 --detail",
                    "Print three rounds of part 2's battle, turn by turn."}},
      .run = run_trace,
  };
}

}  // namespace skirmish::app
