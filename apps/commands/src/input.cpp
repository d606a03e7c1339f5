#include "commands/input.hpp"

#include <new>

#include "report/diagnostics.hpp"
#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "report/words.hpp"
#include "skirmish/internal/solution.hpp"

namespace skirmish::app {

std::string file_from(const Call& call) {
  if (call.operands.empty() && call.host.is_terminal(Stream::input)) {
    throw usage_error("no input was given", "name a FILE, pipe one in, or give '-' to type it");
  }
  return call.operands.empty() ? "-" : call.operands.front();
}

grammar::Puzzle& puzzle_in(grammar::Reading& reading, const std::string& file) {
  if (!reading.puzzle) {
    throw CommandError(file, std::move(reading.diagnostics));
  }
  return *reading.puzzle;
}

grammar::Puzzle load_puzzle(const Call& call, const std::string& file) {
  grammar::Reading reading = grammar::read_puzzle(call.host.read(file, grammar::max_input_bytes));
  grammar::Puzzle puzzle = std::move(puzzle_in(reading, file));
  call.remark(file, reading.diagnostics);
  return puzzle;
}

CommandError current_error(const std::string& file) {
  try {
    throw;
  } catch (const CommandError& error) {
    CommandError placed = error;
    placed.file = error.file.empty() ? file : error.file;
    return placed;
  } catch (const BudgetSpent& limit) {
    return CommandError(file, "budget", formatted("{} before the work was done", limit.what()))
        .with_next_steps({{Action::raise_budget}});
  } catch (const LimitReached& limit) {
    return {file, "limit", limit.what()};
  } catch (const std::invalid_argument& error) {
    return {file, "usage", error.what()};
  } catch (const std::bad_alloc&) {
    return {file, "limit", "there is not enough memory"};
  } catch (const std::exception& error) {
    return {file, "failure", error.what()};
  }
}

template <Battle Game>
std::optional<Scenario<Game>> battle_from(const Call& call, const Scenario<Game>& scenario) {
  if (call.text("--part") != "2") {
    return scenario;
  }
  if (call.has(words<Game>.advantage_option)) {
    throw usage_error(
        formatted("--part 2 and {} exclude each other", words<Game>.advantage_option));
  }
  const auto solution =
      solution_of<Game>(scenario.model, scenario.rules, {.first = false}, scenario.options);
  if (solution.limit) {
    std::rethrow_exception(solution.limit);
  }
  const auto& trial = solution.part2;
  if (!trial) {
    call.host.tell(formatted("skirmish: part 2 has no battle to show, because {}\n",
                             no_advantage_wins<Game>()));
    if (call.has("--json")) {
      call.host.print(
          json_line(Json::object({{"answer", nullptr}, {"reason", no_advantage_wins<Game>()}})));
    }
    return std::nullopt;
  }
  return scenario.under(with_advantage(scenario.rules, trial->advantage));
}

template std::optional<Scenario<cave::Game>> battle_from(const Call&, const Scenario<cave::Game>&);
template std::optional<Scenario<armies::Game>> battle_from(const Call&,
                                                           const Scenario<armies::Game>&);

}  // namespace skirmish::app
