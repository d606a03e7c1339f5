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
  const bool has_an_implied_end = is_chosen && !(call.has("--from") && call.has("--to"));
  if (has_an_implied_end && options.from > options.to) {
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
      .summary = "List the outcome at each attack power or boost",
      .description =
          "Fights the battle at each attack power or boost in a range, and prints a table. By "
          "default, the range includes the least one that wins part 2. The column 'lost' counts "
          "the elves, or the immune system's units, that died. The table marks stalemates, and "
          "each failure above a win, which is where a binary search goes wrong. --elf-power, "
          "--boost or --part 2 stands for whichever end of the range you leave out.",
      .options = with_battle_options({{"--from", "N", "Begin with this attack power or boost"},
                                      {"--to", "N", "End with this attack power or boost"},
                                      option::json}),
      .examples = {{"input.txt", "See the battles around the least win."},
                   {"day24.txt --from 30 --to 60 --json", "Print every row as data."}},
      .run = run_sweep,
  };
}

}  // namespace skirmish::app
