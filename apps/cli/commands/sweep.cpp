#include "report/sweep.hpp"

#include "commands/commands.hpp"
#include "commands/input.hpp"
#include "platform/files.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

template <Battle Game>
void print_sweep(const std::string& file, const Scenario<Game>& battle,
                 const Arguments& arguments) {
  const bool is_chosen =
      arguments.has(words<Game>.advantage_option) || arguments.text("--part") == "2";
  const auto end = [&](std::string_view name) {
    const auto given = arguments.number(name, Game::least_advantage, Game::greatest_advantage);
    return given || !is_chosen ? given : advantage_of(battle.rules).value_or(0);
  };
  const SweepOptions<Game> options = {battle.rules, end("--from"), end("--to"), battle.options};
  require_in_order(options.from, options.to);
  const Sweep<Game> result = sweep(battle.model, options);
  print(arguments.has("--json") ? json_line_of(file, result) : render(result, output_style()));
  if (result.limit) {
    throw LimitReached(*result.limit);
  }
}

Status run_sweep(const Arguments& arguments) {
  return with_battle(arguments, [&](const std::string& file, const auto& battle) {
    print_sweep(file, battle, arguments);
  });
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
