#include "report/sweep.hpp"

#include "commands/commands.hpp"
#include "commands/input.hpp"
#include "report/format.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

template <Battle Game>
void print_sweep(const std::string& file, const Scenario<Game>& battle, const Call& call) {
  const bool is_chosen = call.has(words<Game>.advantage_option) || call.text("--part") == "2";
  const auto end = [&](std::string_view name) {
    const auto given = call.number(name, Game::least_advantage, Game::greatest_advantage);
    return given || !is_chosen ? given : advantage_of(battle.rules).value_or(0);
  };
  const SweepOptions<Game> options = {battle.rules, end("--from"), end("--to"), battle.options};
  if (options.from > options.to && is_chosen && !(call.has("--from") && call.has("--to"))) {
    throw usage_error(
        formatted("the sweep would begin at {} and end at {}; give both --from and --to",
                  *options.from, *options.to));
  }
  require_in_order(options.from, options.to);
  const Sweep<Game> result = sweep(battle.model, options);
  call.present({[&] { return json_line_of(file, result); }, [&] { return document_of(result); }});
  if (result.limit) {
    throw LimitReached(*result.limit);
  }
}

Status run_sweep(const Call& call) {
  return with_battle(
      call, [&](const std::string& file, const auto& battle) { print_sweep(file, battle, call); });
}

}  // namespace

Command sweep_command() {
  return {
      .name = "sweep",
      .operands = "FILE",
      .summary = "Tabulate the outcome at each attack power or boost",
      .description =
          "Fights the battle at each attack power or boost in a range, which by default takes in "
          "the least win. Equal outcomes share a line, "
          "and 'lost' counts the elves or the immune system's units that died. "
          "The table marks the least win, the stalemates, and each failure above a win, which is "
          "where bisection goes wrong. "
          "--elf-power, --boost and --part 2 stand for whichever end of the range is not given.",
      .options = with_battle_options({{"--from", "N", "The first attack power or boost"},
                                      {"--to", "N", "The last"},
                                      option::json}),
      .examples = {{"input.txt", "The interesting range."},
                   {"day24.txt --from 30 --to 60 --json", "Every row, as data."}},
      .run = run_sweep,
  };
}

}  // namespace skirmish::app
