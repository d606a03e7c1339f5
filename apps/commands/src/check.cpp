#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "commands/commands.hpp"
#include "commands/input.hpp"
#include "report/diagnostics.hpp"
#include "report/examination.hpp"
#include "report/feed.hpp"
#include "report/format.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

constexpr std::int64_t most_runs_at_once = 256;

Seconds seconds_from(const Call& call, std::string_view name, Seconds usual) {
  constexpr double most = 1e6;
  if (!call.has(name)) {
    return usual;
  }
  const std::string text = call.text(name).value_or("");
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);  // Apple's from_chars reads no double.
  if (end != std::to_address(text.end()) || std::isnan(value) || value <= 0 || value > most) {
    throw usage_error(
        formatted("{} needs a number of seconds above 0 and up to {}, not '{}'", name, most, text));
  }
  return Seconds(value);
}

std::optional<GivenInput> given_input_from(const Call& call) {
  const auto file = call.text("--input");
  if (!file) {
    return std::nullopt;
  }
  std::string text = call.host.read(*file, grammar::max_input_bytes);
  grammar::Reading reading = grammar::read_puzzle(text);
  if (!reading.puzzle) {
    // Its owner may have changed it to suit the solver.
    const grammar::NamedText named = {*file, text};
    if (auto found = grammar::find_puzzles({&named, 1});
        found.size() == 1 && found.front().is_real_size) {
      reading = {std::move(found.front().puzzle), {}};
    }
  }
  grammar::Puzzle puzzle = std::move(puzzle_in(reading, *file));
  call.remark(*file, reading.diagnostics);
  return GivenInput{*file, std::move(text), std::move(puzzle)};
}

bool names_battle(const Call& call) { return !call.operands.empty() && call.divider != 0; }

/// By its name, or else by an option that belongs to one battle.
std::optional<BattleKind> battle_told_by(const Call& call, const std::optional<GivenInput>& input) {
  if (names_battle(call)) {
    const std::string_view name = battle_named_in(call);
    const BattleKind battle = name == "cave" ? BattleKind::cave : BattleKind::armies;
    if (input && grammar::kind_of(input->puzzle) != battle) {
      throw usage_error(
          formatted("the file after --input is of the other battle, not of the {}", name));
    }
    return battle;
  }
  if (input) {
    return grammar::kind_of(input->puzzle);
  }
  if (call.has(option::elf_power.name) || call.has(option::boost.name)) {
    return call.has(option::boost.name) ? BattleKind::armies : BattleKind::cave;
  }
  return std::nullopt;
}

template <Battle Game>
CheckOptions<Game> check_options_from(const Call& call) {
  CheckOptions<Game> options;
  if (const auto part = call.number("--part", 1, 2)) {
    options.part = static_cast<int>(*part);
  }
  options.needs_real_input = call.has("--input");
  options.advantage =
      call.number(words<Game>.advantage_option, Game::least_advantage, Game::greatest_advantage);
  options.pattern = call.text("--pattern");
  options.real_size = call.has("--real-size");
  options.seed = static_cast<std::uint64_t>(
      call.number("--seed", 0, std::numeric_limits<std::int64_t>::max()).value_or(1));
  options.random_inputs = static_cast<std::size_t>(
      call.number("--count", 0, 1'000'000).value_or(options.random_inputs));
  options.run_limit =
      seconds_from(call, "--timeout", options.real_size ? Seconds(120) : options.run_limit);
  options.on_progress = [&](std::string_view text) { call.host.progress(text); };
  options.on_broken_rule = [&](Rule rule) {
    call.host.announce(formatted("The rule '{}' is broken.", skirmish::name_of(rule)));
  };
  return options;
}

FeedOptions feed_options_from(const Call& call) {
  std::optional<GivenInput> input = given_input_from(call);
  const std::optional<BattleKind> battle = battle_told_by(call, input);
  const auto as_for = [&]<Battle Game>(const CheckOptions<Game>& check) {
    forbid_for<Game>(call, {"--elf-power"}, {"--boost"});
    return FeedOptions{
        battle, std::move(input), {check.real_size, check.advantage, check.run_limit}};
  };
  return battle == BattleKind::armies ? as_for(check_options_from<armies::Game>(call))
                                      : as_for(check_options_from<cave::Game>(call));
}

/// In `check -- python3 day15.py < input.txt`, the shell gives us the solver's file.
void take_redirected_input(const Project& project, FeedOptions& options) {
  if (options.input || project.redirected_input.empty()) {
    return;
  }
  if (auto puzzle = grammar::read_puzzle(project.redirected_input).puzzle) {
    const BattleKind battle = grammar::kind_of(*puzzle);
    if (options.battle.value_or(battle) == battle) {
      options.battle = battle;
      options.input = GivenInput{"<stdin>", project.redirected_input, std::move(*puzzle)};
    }
  }
}

/// The inputs that `--save` has left in its folder, each of which has its answers beside it.
std::vector<std::string> saved_tests(const Call& call) {
  const auto folder = call.text("--save");
  const auto files = folder ? call.host.files_in(*folder) : std::vector<std::string>();
  std::vector<std::string> inputs;
  for (const std::string& file : files) {
    const std::string stem = file.substr(0, file.rfind('.'));
    if (file == stem + ".txt" && std::ranges::binary_search(files, stem + ".answers")) {
      inputs.push_back(call.host.read(file, grammar::max_input_bytes));
    }
  }
  return inputs;
}

/// One of real size could be taken for the user's own input, unless the command names it.
void hide_saved_tests(const std::vector<std::string>& saved, Project& project) {
  for (ProjectFile& file : project.files) {
    if (!file.is_named && std::ranges::count(saved, file.text) > 0) {
      file.text = {};
    }
  }
}

/// As NAME.txt, with its true answers in NAME.answers. No file that is there is replaced.
void save_test(const Call& call, const std::string& folder, std::string_view name,
               const Attempt& attempt) {
  if (attempt.is_real_input || std::ranges::count(saved_tests(call), attempt.input) > 0) {
    return;
  }
  constexpr std::array<std::string_view, 2> endings = {".txt", ".answers"};
  const std::string stem = call.host.unused_stem(folder, name, endings);
  std::string answers;
  for (std::size_t part = 0; part < attempt.expected.size(); ++part) {
    const auto expected = attempt.expected.at(part);
    answers += expected ? formatted("Part {}: {}\n", part + 1, *expected) : "";
  }
  call.host.write(stem + ".txt", attempt.input);
  call.host.write(stem + ".answers", answers);
  call.host.tell(formatted("skirmish: saved {}.txt and its answers\n", display_name(stem)));
}

template <Battle Game>
Status check_fed_solver(const Call& call, Project& project, FedSolver solver, RunQueue& queue) {
  CheckOptions<Game> options = check_options_from<Game>(call);
  if (solver.real_input) {
    options.real_input = std::get<typename Game::Model>(*solver.real_input);
  }
  for (const std::string& input : saved_tests(call)) {
    const auto puzzle = grammar::read_puzzle(input).puzzle;
    if (puzzle && grammar::kind_of(*puzzle) == solver.feed.battle) {
      options.earlier_failures.push_back(std::get<typename Game::Model>(*puzzle));
    }
  }
  const FeedReport feed = {std::move(solver.feed), project.command, call.text("--input-name")};
  const Examination<Game> result = check_after(solver.proof, queue, options);
  project = {};  // Its copy goes now, since printing may take as long as the reader likes.

  call.present({[&] { return json_line(result, feed.feed, call.has("--no-spoilers")); },
                [&] { return document_of(result, feed); }});
  if (!result.is_fed) {
    return Status::error;
  }
  if (const auto folder = call.text("--save")) {
    for (const Breach<Game>& breach : result.breaches) {
      save_test(call, *folder, skirmish::name_of(breach.evidence.mistake.breaks), breach.attempt);
    }
    if (result.unexplained) {
      save_test(call, *folder, "unexplained", *result.unexplained);
    }
  }
  if (result.failure) {
    return Status::no;
  }
  return result.passed ? Status::yes : Status::error;
}

Status run_check(const Call& call) {
  std::vector<std::string> words(call.operands.begin() + (names_battle(call) ? 1 : 0),
                                 call.operands.end());
  if (words.empty()) {
    throw usage_error("there is no solver to check",
                      "give its command after '--', as in 'skirmish check -- python3 day15.py'");
  }
  FeedOptions options = feed_options_from(call);
  const auto time_limit = seconds_from(call, "--time-limit", CheckOptions<cave::Game>().time_limit);
  SolverCommand command = {std::move(words), call.text("--input-name"), call.text("--input")};
  if (const auto threads = call.number(option::threads.name, 1, most_runs_at_once)) {
    command.most_at_once = static_cast<std::size_t>(*threads);
  }
  Project project = call.host.project(command);
  take_redirected_input(project, options);
  hide_saved_tests(saved_tests(call), project);
  RunQueue queue(time_limit, [&](std::string_view text) { call.host.progress(text); });
  std::optional<FedSolver> solver = feed_solver(project, options, queue);
  if (!solver) {
    throw usage_error("no input was found that tells the battle, so name it: 'cave' or 'armies'",
                      "as in 'skirmish check cave -- python3 solver.py'");
  }
  return solver->feed.battle == BattleKind::cave
             ? check_fed_solver<cave::Game>(call, project, std::move(*solver), queue)
             : check_fed_solver<armies::Game>(call, project, std::move(*solver), queue);
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .operands = "[cave|armies] -- COMMAND...",
      .most_operands = SIZE_MAX,
      .first_operand_choices = battle_names,
      .may_omit_first_operand = true,
      .summary = "Run your solver, and name the rules that it breaks",
      .description =
          "Give the command that you always type, in the folder where you always type it. It finds "
          "your input in a file or in the source, and runs the solver in a private copy of your "
          "project, with small inputs in that place. Each also goes to standard input, and as a "
          "path in place of {}. From the answers it works out which rules are broken, and shows "
          "for each the smallest input and the turn that goes wrong. The solver really runs, many "
          "times, so it should not submit answers by itself. If its output does not follow the "
          "input, or time ends before the suite does, the status is 2.",
      .options =
          {{"--part", "N", "Check only this part (default: those that it answers)", "", part_names},
           {"--input", "FILE", "Your real input, where the project has none or several"},
           {"--save", "FOLDER", "Save each failing input there, and try those first next time"},
           option::no_spoilers,
           {"--input-name", "NAME", "Also put each input in a file of this name"},
           {option::elf_power.name, "N", "The attack power that you have set by hand"},
           {option::boost.name, "N", "The boost that you have set by hand"},
           {"--pattern", "REGEX",
            "How its answers are printed; the groups, or the matches, are the parts in order"},
           {"--real-size", "", "Use only caves of 32 by 32 squares and armies of 10 groups"},
           {"--timeout", "SECONDS",
            "Call one run a hang after this long (default 10; with --real-size, 120)"},
           {"--time-limit", "SECONDS", "Begin no run after this long (default 50)"},
           {"--count", "N", "Try at most this many random inputs (default 90)"},
           {option::threads.name, "N",
            "Run the solver this many times at once (default: once for each core)"},
           option::seed,
           option::json},
      .examples = {{"-- python3 day15.py", "A solver whose input is somewhere in its project."},
                   {"armies -- ./day24 {}", "One that takes a path, and has no input beside it."},
                   {"--input mine.txt -- node day15.js",
                    "One that reads standard input, in a project with several inputs."}},
      .run = run_check,
  };
}

}  // namespace skirmish::app
