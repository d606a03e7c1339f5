#include <limits>

#include "commands/commands.hpp"
#include "commands/input.hpp"
#include "platform/files.hpp"
#include "report/events.hpp"
#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "report/log.hpp"
#include "report/words.hpp"
#include "skirmish/json.hpp"
#include "skirmish/write.hpp"

namespace skirmish::app {
namespace {

constexpr std::int64_t any_round = std::numeric_limits<std::int64_t>::max();

template <Battle Game>
std::string round_line(std::int64_t number, const Round<Game>& round,
                       const typename Game::Rules& rules) {
  Json json = Json::object({{"round", number}, {"counts", round.after.rounds == number}});
  json["events"] = array_of(round.events, [](const auto& event) { return to_json(event); });
  json["state"] = model_of(round.after);
  if (round.after.ending) {
    json["outcome"] = to_json(outcome(round.after, rules));
  }
  return json_line(json);
}

template <Battle Game>
void trace(const Scenario<Game>& battle, const Arguments& arguments) {
  const std::int64_t first = battle.model.rounds;
  const std::int64_t from = arguments.number("--from", 0, any_round).value_or(first);
  const std::int64_t to = arguments.number("--to", 0, any_round).value_or(any_round);
  if (from > to || to < first) {
    throw usage_error(to < first ? formatted("this battle resumes after round {}", first)
                                 : "--from is above --to");
  }
  const bool as_json = arguments.has("--json");
  auto state = from > first + 1 ? battle.solver().state_after(from - first - 1, battle.rules)
                                : start(battle.model, battle.rules);
  if (from <= first) {
    print(as_json ? round_line<Game>(first, {state, {}, state}, battle.rules) : log_opening(state));
  } else if (state.ending) {
    throw usage_error(formatted("there is no round {}: the battle ends after {}", from,
                                counted(state.rounds, "full round")));
  }
  const Detail detail =
      std::same_as<Game, armies::Game> && !as_json ? Detail::reasons : Detail::actions;
  Budget budget(battle.options.budget);
  while (!state.ending && state.rounds < to) {
    const Round<Game> round = play_round(state, battle.rules, detail, budget);
    if (as_json) {
      print(round_line(round.number(), round, battle.rules));
    } else if (!round.is_stalemate()) {
      print(log_round(round, arguments.has("--detail")));
    }
    state = round.after;
  }
  if (state.ending && !as_json) {
    print(log_closing(state, battle.rules));
  }
}

Status run(const Arguments& arguments) {
  return with_battle(arguments, [&](const std::string& /*file*/, const auto& battle) {
    trace(battle, arguments);
  });
}

}  // namespace

Command trace_command() {
  return {
      .name = "trace",
      .operands = "FILE",
      .summary = "Print the battle round by round",
      .description =
          "Prints the battle in the shape of the puzzles' own logs, to the character, so that diff "
          "can compare it with yours. "
          "With --json, each line holds a round's events and the state after it, and is itself an "
          "input for any command.",
      .options = with_battle_options({{"--from", "N", "The first round to print; 0 is the start"},
                                      {"--to", "N", "The last round to print"},
                                      {"--detail", "", "Add each move, choice, attack and death"},
                                      option::json}),
      .examples = {{"input.txt | diff - my.log", "Compare with your own log."},
                   {"input.txt --part 2 --from 20 --to 22 --detail",
                    "Three rounds of part 2's battle, turn by turn."}},
      .run = run,
  };
}

}  // namespace skirmish::app
