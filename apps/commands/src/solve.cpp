#include <algorithm>
#include <chrono>
#include <mutex>

#include "commands/commands.hpp"
#include "commands/input.hpp"
#include "report/diagnostics.hpp"
#include "report/format.hpp"
#include "report/solution.hpp"

namespace skirmish::app {
namespace {

template <class Work>
std::int64_t median_ns(const Work& work) {
  using Clock = std::chrono::steady_clock;
  constexpr std::size_t most_repeats = 1001;
  const Clock::time_point deadline = Clock::now() + std::chrono::milliseconds(100);
  std::vector<std::chrono::nanoseconds> times;
  while (times.empty() || (times.size() < most_repeats && Clock::now() < deadline)) {
    const Clock::time_point start = Clock::now();
    work();
    times.emplace_back(Clock::now() - start);
  }
  std::ranges::sort(times);
  return times[times.size() / 2].count();
}

SolvedFile solve_file(const std::string& file, const Call& call, const SolverOptions& options) {
  SolvedFile solved = {.file = file, .by_the_rules = !call.has("--mistake")};
  const WantedParts wanted = {call.text("--part") != "2", call.text("--part") != "1"};
  try {
    const std::string bytes = call.host.read(file, grammar::max_input_bytes);
    grammar::Reading reading = grammar::read_puzzle(bytes);
    const grammar::Puzzle& puzzle = puzzle_in(reading, file);
    solved.remarks = reading.diagnostics;
    const auto solve_model = [&]<class Model>(const Model& model) {
      using Game = typename Model::Game;
      const auto rules = rules_from<Game>(call);
      const Solution<Game> solution = solution_of<Game>(model, rules, wanted, options);
      solved.solution = solution;
      if (solution.limit) {
        std::rethrow_exception(solution.limit);
      }
      if (call.has("--time")) {
        solved.median_ns = median_ns([&] {
          return solution_of<Game>(std::get<Model>(grammar::read_puzzle(bytes).puzzle.value()),
                                   rules, wanted, options);
        });
      }
    };
    std::visit(solve_model, puzzle);
  } catch (const std::exception&) {
    solved.error = current_error(file);
  }
  return solved;
}

Status print_solved(const SolvedFile& solved, const Call& call) {
  call.remark(solved.file, solved.remarks);
  if (solved.error) {
    call.host.remark(document_of(*solved.error));
  }
  if (call.has("--quiet")) {
    call.host.tell(solved.median_ns ? formatted("median_ns: {}\n", *solved.median_ns) : "");
    call.host.print(bare_text_of(solved));
  } else {
    call.present({[&] { return json_line_of(solved); },
                  [&] { return document_of(solved, call.operands.size() > 1); }});
  }
  if (solved.error) {
    return Status::error;
  }
  const auto lacks_an_answer = [](const auto& solution) { return solution.lacks_an_answer(); };
  return std::visit(lacks_an_answer, solved.solution.value()) ? Status::no : Status::yes;
}

Status run_solve(const Call& call) {
  call.forbid_together("--quiet", "--json");
  if (call.text("--part") == "2" && (call.has("--elf-power") || call.has("--boost"))) {
    call.host.tell("skirmish: note: part 2 looks for its own attack power or boost\n");
  }
  const std::vector<std::string> files =
      call.operands.empty() ? std::vector{file_from(call)} : call.operands;
  if (std::ranges::count(files, "-") > 1) {
    throw usage_error("standard input can be read only once");
  }
  SolverOptions options = options_from(call);
  // Timings must not disturb each other.
  const Workers for_files =
      call.host.workers(call.has("--time") ? 1 : std::min(files.size(), options.workers.count));
  options.workers = call.host.workers(options.workers.count / for_files.count);

  // A file waits with its result until those before it have been printed.
  std::mutex mutex;
  std::vector<std::optional<SolvedFile>> results(files.size());
  std::size_t printed = 0;
  Status worst = Status::yes;
  for_files.run(files.size(), [&](std::size_t index) {
    SolvedFile result = solve_file(files[index], call, options);
    const std::scoped_lock lock(mutex);
    results[index] = std::move(result);
    for (; printed < results.size() && results[printed]; ++printed) {
      worst = std::max(worst,
                       print_solved(std::exchange(results[printed], std::nullopt).value(), call));
    }
  });
  return worst;
}

}  // namespace

Command solve_command() {
  return {
      .name = "solve",
      .operands = "FILE...",
      .most_operands = SIZE_MAX,
      .summary = "Print the answers to both parts",
      .description =
          "Prints both answers for each file, and how each battle ended. A bad file does not stop "
          "the others. --elf-power and --boost change only the battle of part 1, because part 2 "
          "looks for its own.",
      .options = {{"--part", "N", "Solve only this part", "", part_names},
                  {"--quiet", "", "Print only the answers, one on each line, or 'none'", "-q"},
                  option::json,
                  {"--time", "", "Also print the median time to parse and solve"},
                  option::elf_power,
                  option::boost,
                  option::mistake,
                  option::threads,
                  option::kernel,
                  option::budget},
      .examples = {{"input.txt", "Print both answers."},
                   {"--json day15.txt day24.txt", "Print a line of JSON for each file."},
                   {"input.txt --mistake count-partial-round",
                    "See what a solver with that bug would answer."}},
      .run = run_solve,
  };
}

}  // namespace skirmish::app
