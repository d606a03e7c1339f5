#include <array>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "commands/commands.hpp"
#include "commands/input.hpp"
#include "report/diagnostics.hpp"
#include "report/examination.hpp"
#include "report/format.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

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

template <Battle Game>
CheckOptions<Game> check_options_from(const Call& call) {
  CheckOptions<Game> options;
  if (const auto part = call.number("--part", 1, 2)) {
    options.part = static_cast<int>(*part);
  }
  if (const auto file = call.text("--input")) {
    const grammar::Puzzle puzzle = load_puzzle(call, *file);
    if (!std::holds_alternative<typename Game::Model>(puzzle)) {
      throw usage_error(formatted("the file after --input is of the other battle, not of the {}",
                                  words<Game>.battle));
    }
    options.real_input = std::get<typename Game::Model>(puzzle);
  }
  options.pattern = call.text("--pattern");
  options.real_size = call.has("--real-size");
  options.seed = static_cast<std::uint64_t>(
      call.number("--seed", 0, std::numeric_limits<std::int64_t>::max()).value_or(1));
  options.random_inputs = static_cast<std::size_t>(
      call.number("--count", 0, 1'000'000).value_or(options.random_inputs));
  options.run_limit =
      seconds_from(call, "--timeout", options.real_size ? Seconds(120) : options.run_limit);
  options.time_limit = seconds_from(call, "--time-limit", options.time_limit);
  options.on_progress = [&](std::string_view text) { call.host.progress(text); };
  return options;
}

/// As NAME.txt, with its true answers in NAME.answers. No file that is there is replaced.
void save_test(const Call& call, const std::string& folder, std::string_view name,
               const Attempt& attempt) {
  if (attempt.is_real_input) {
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
Status hold_check(Examination<Game> (*check)(const Runner&, const CheckOptions<Game>&),
                  const Runner& solver, const Call& call) {
  const Examination<Game> result = check(solver, check_options_from<Game>(call));
  const bool hides_truth = call.has("--no-spoilers");
  call.present({[&] { return json_line(result, hides_truth); },
                [&](Style style) { return render(result, hides_truth, style); }});
  if (const auto folder = call.text("--save")) {
    for (const Breach<Game>& breach : result.breaches) {
      save_test(call, *folder, skirmish::name_of(breach.evidence.mistake.breaks), breach.attempt);
    }
    if (result.mystery) {
      save_test(call, *folder, "unexplained", *result.mystery);
    }
  }
  if (result.failure) {
    return Status::no;
  }
  return result.passed ? Status::yes : Status::trouble;
}

Status run_check(const Call& call) {
  const bool is_cave = battle_named_in(call) == "cave";
  if (call.operands.size() < 2) {
    throw usage_error(
        "there is no solver to check",
        "give its command after '--', as in 'skirmish check cave -- python3 day15.py'");
  }
  const Runner solver =
      call.host.runner({call.operands.begin() + 1, call.operands.end()}, call.text("--input-name"));
  return is_cave ? hold_check(check_cave, solver, call) : hold_check(check_armies, solver, call);
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .operands = "cave|armies -- COMMAND...",
      .most_operands = SIZE_MAX,
      .first_operand_choices = battle_names,
      .summary = "Run your solver, and name the rules that it breaks",
      .description =
          "Runs your solver, unchanged and with no shell, on small inputs that the real puzzle "
          "could pose. Each goes to its standard input, and as a path in place of {}. It learns "
          "where the answers stand in the output, and works out from them which rules are broken. "
          "For each it shows the smallest input, and the turn that goes wrong. If time ends before "
          "the suite does and nothing has failed, the status is 2.",
      .options =
          {{"--part", "N", "Check only this part (default: those that it answers)", "", part_names},
           {"--input", "FILE", "Your real input: the bugs that change its answer come first"},
           {"--save", "FOLDER", "Save each failing input there, with its answers"},
           option::no_spoilers,
           {"--input-name", "NAME", "Run it in a scratch folder, where the input has this name"},
           {"--pattern", "REGEX",
            "How its answers are printed; the groups, or the matches, are the parts in order"},
           {"--real-size", "", "Use only caves of 32 by 32 squares and armies of 10 groups"},
           {"--timeout", "SECONDS",
            "Call one run a hang after this long (default 10; with --real-size, 120)"},
           {"--time-limit", "SECONDS", "Begin no run after this long (default 50)"},
           {"--count", "N", "How many random inputs to try (default 100)"},
           option::seed,
           option::json},
      .examples = {{"cave -- python3 day15.py", "A solver that reads standard input."},
                   {"armies -- ./day24 {}", "One that takes a path."},
                   {"cave --part 1 --input-name input.txt -- node day15.js",
                    "One that opens input.txt."}},
      .run = run_check,
  };
}

}  // namespace skirmish::app
