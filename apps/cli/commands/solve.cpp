#include <algorithm>
#include <chrono>
#include <mutex>

#include "commands/commands.hpp"
#include "commands/input.hpp"
#include "platform/files.hpp"
#include "platform/threads.hpp"
#include "report/answers.hpp"
#include "report/diagnostics.hpp"
#include "report/format.hpp"
#include "report/json_writing.hpp"

namespace skirmish::app {
namespace {

/// All that one file has to say, kept until those before it have spoken.
struct Result {
  Status status = Status::yes;
  Json json;
  std::string text;
  std::string remarks;
};

/// Fills `answers` part by part, so that the first is kept if the second throws.
template <Battle Game>
void solve(const typename Game::Model& model, const Arguments& arguments,
           const SolverOptions& options, Answers<Game>& answers) {
  const auto rules = rules_from<Game>(arguments);
  Solver<Game> solver(model, options);
  if (arguments.text("--part") != "2") {
    answers.part1 = solver.part1(rules);
  }
  if (arguments.text("--part") != "1") {
    answers.part2 = solver.part2(rules);
    answers.has_part2 = true;
  }
}

template <Battle Game>
std::int64_t median_ns(const std::string& bytes, const Arguments& arguments,
                       const SolverOptions& options) {
  using Clock = std::chrono::steady_clock;
  constexpr std::size_t most_repeats = 1001;
  const Clock::time_point deadline = Clock::now() + std::chrono::milliseconds(100);
  std::vector<std::chrono::nanoseconds> times;
  while (times.empty() || (times.size() < most_repeats && Clock::now() < deadline)) {
    const Clock::time_point start = Clock::now();
    Answers<Game> answers;
    solve(std::get<typename Game::Model>(grammar::read_puzzle(bytes).puzzle.value()), arguments,
          options, answers);
    times.emplace_back(Clock::now() - start);
  }
  std::ranges::sort(times);
  return times[times.size() / 2].count();
}

template <class Model>
void solve_model(const Model& model, const std::string& bytes, const Arguments& arguments,
                 const SolverOptions& options, Result& result) {
  using Game = typename Model::Game;
  Answers<Game> answers;
  answers.by_the_rules = !arguments.has("--mistake");
  const auto write_down = [&] {
    if (arguments.has("--json")) {
      add_answers(result.json, answers);
    } else {
      result.text =
          arguments.has("--quiet") ? render_bare(answers) : render(answers, output_style());
    }
  };
  try {
    solve(model, arguments, options, answers);
  } catch (const LimitReached&) {
    write_down();
    throw;
  }
  if (arguments.has("--time")) {
    answers.median_ns = median_ns<Game>(bytes, arguments, options);
    result.remarks +=
        arguments.has("--quiet") ? formatted("median_ns: {}\n", *answers.median_ns) : "";
  }
  write_down();
  const bool lacks_answer = (answers.part1 && !answers.part1->answer) ||
                            (answers.has_part2 && !(answers.part2 && answers.part2->answer));
  result.status = lacks_answer ? Status::no : Status::yes;
}

Result solve_file(const std::string& file, const Arguments& arguments,
                  const SolverOptions& options) {
  Result result;
  const bool as_json = arguments.has("--json");
  result.json = as_json ? Json::object({{"file", file}}) : Json::object();
  try {
    const std::string bytes = read_file(file, grammar::max_input_bytes);
    grammar::Reading reading = grammar::read_puzzle(bytes);
    const grammar::Puzzle& puzzle = puzzle_in(reading, file);
    result.remarks =
        reading.diagnostics.empty() ? "" : render(file, reading.diagnostics, error_style());
    std::visit([&](const auto& model) { solve_model(model, bytes, arguments, options, result); },
               puzzle);
    if (!reading.diagnostics.empty()) {
      result.json["diagnostics"] =
          array_of(reading.diagnostics, [](const auto& each) { return to_json(each); });
    }
  } catch (const std::exception&) {
    const Trouble trouble = current_trouble(file);
    result.status = Status::trouble;
    result.remarks += render(file, trouble.diagnostics, error_style());
    result.json = with_error(result.json, trouble);
  }
  if (as_json) {
    result.text = json_line(result.json);
  } else if (arguments.operands.size() > 1 && !arguments.has("--quiet") && !result.text.empty()) {
    result.text =
        output_style()(Ink::strong, display_name(file)) + "\n" + block(lines_of(result.text), 2);
  }
  return result;
}

Status run(const Arguments& arguments) {
  arguments.forbid_together("--quiet", "--json");
  if (arguments.text("--part") == "2" &&
      (arguments.has("--elf-power") || arguments.has("--boost"))) {
    tell("skirmish: note: part 2 looks for its own attack power or boost\n");
  }
  const std::vector<std::string> files =
      arguments.operands.empty() ? std::vector{file_from(arguments)} : arguments.operands;
  if (std::ranges::count(files, "-") > 1) {
    throw usage_error("standard input can be read only once");
  }
  SolverOptions options = options_from(arguments);
  // Timings must not disturb each other.
  const Workers for_files =
      workers(arguments.has("--time") ? 1 : std::min(files.size(), options.workers.count));
  options.workers = workers(options.workers.count / for_files.count);

  std::mutex mutex;
  std::vector<std::optional<Result>> results(files.size());
  std::size_t spoken = 0;
  Status worst = Status::yes;
  for_files.run(files.size(), [&](std::size_t index) {
    Result result = solve_file(files[index], arguments, options);
    const std::scoped_lock lock(mutex);
    results[index] = std::move(result);
    for (; spoken < results.size() && results[spoken]; ++spoken) {
      const Result next = std::exchange(results[spoken], std::nullopt).value();
      tell(next.remarks);
      print(next.text);
      worst = std::max(worst, next.status);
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
      .summary = "Print both answers",
      .description =
          "Prints both answers for each file, in order, with how they came about. A bad file does "
          "not stop the rest. "
          "--elf-power and --boost change the battle of part 1; part 2 always looks for its own.",
      .options = {{"--part", "N", "Solve only this part", "", part_names},
                  {"--quiet", "", "Print bare answers, a line each; 'none' where there is none",
                   "-q"},
                  option::json,
                  {"--time", "", "Add the median time from bytes in memory to the answers"},
                  option::elf_power,
                  option::boost,
                  option::mistake,
                  option::threads,
                  option::kernel,
                  option::budget},
      .examples = {{"input.txt", "Both answers."},
                   {"--json day15.txt day24.txt", "A line of JSON for each file."},
                   {"input.txt --mistake count-partial-round",
                    "What a solver with that bug would answer."}},
      .run = run,
  };
}

}  // namespace skirmish::app
