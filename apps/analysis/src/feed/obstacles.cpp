#include "feed/obstacles.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <variant>

#include "feed/large_numbers.hpp"
#include "search/prediction.hpp"
#include "skirmish/internal/output.hpp"

namespace skirmish::app {
namespace {

bool holds_text(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Java names a class without its ".class".
bool is_started_by_command(const ProjectFile& file, const Project& project) {
  const std::string_view stem = file.name().substr(0, file.name().rfind('.'));
  return file.is_named || std::ranges::count(project.command, stem) > 0;
}

std::optional<FileLine> program_holding_input(const Project& project) {
  for (const ProjectFile& file : project.files) {
    if (file.is_binary() && is_started_by_command(file, project)) {
      const grammar::NamedText program = {file.path, file.text};
      if (std::ranges::any_of(grammar::find_puzzles({&program, 1}),
                              &grammar::FoundPuzzle::is_real_size)) {
        return FileLine{file.path};
      }
    }
  }
  return std::nullopt;
}

/// The true answers to the nearest inputs, and whatever else the solver prints for its own.
NumberSet own_answers(const Symptoms& symptoms) {
  constexpr std::size_t most_inputs = 3;
  constexpr std::size_t most_printed = 10;
  constexpr std::int64_t modest_budget = 100'000'000;
  std::vector<std::int64_t> answers;
  if (symptoms.as_it_stands) {
    answers = in_first_only(large_numbers_in(symptoms.as_it_stands->output),
                            large_numbers_in(symptoms.on_test.run.output));
  }
  if (answers.size() > most_printed) {
    answers.clear();
  }
  const auto& inputs = symptoms.found->inputs;
  for (const auto& input : std::span(inputs).first(std::min(inputs.size(), most_inputs))) {
    for (const std::size_t part : {0U, 1U}) {
      const auto solve = [&](const auto& model) {
        return predict(model, {}, part, {.budget = modest_budget});
      };
      answers.push_back(std::visit(solve, input.puzzle).value_or(0));
    }
  }
  // Every solver has its 200 hit points, and many have a limit such as 1000.
  std::erase_if(answers, [](std::int64_t answer) { return answer % 100 == 0; });
  return as_set(std::move(answers));
}

/// From 1; or 0 if there is none. Comments and an army's groups do not count.
std::size_t line_with_any(std::string_view text, const NumberSet& numbers) {
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = grammar::take_line(text);
    std::string code(line.substr(0, std::min(line.find('#'), line.find("//"))));
    std::erase(code, '_');
    if (!holds_text(code, "units each") && !in_both(large_numbers_in(code), numbers).empty()) {
      return number;
    }
  }
  return 0;
}

bool may_hold_answers(const ProjectFile& file) {
  constexpr std::size_t most_bytes = 4096;
  constexpr auto endings = std::to_array<std::string_view>(
      {".txt", ".json", ".out", ".ans", ".answer", ".answers", ".yaml", ".yml", ".toml", ".csv"});
  const std::string_view name = file.name();
  const auto ends_name = [&](std::string_view ending) { return name.ends_with(ending); };
  return !file.is_named && file.text.size() <= most_bytes &&
         (!holds_text(name.substr(1), ".") || std::ranges::any_of(endings, ends_name));
}

}  // namespace

std::optional<FileLine> own_answer_asserted(const Symptoms& symptoms) {
  const Run& run = symptoms.on_test.run;
  const std::string said = run.output + run.errors;
  const bool speaks_of_a_check = holds_text(said, "ssert") || holds_text(said, "xpected");
  // A faulty solver fails its assertion on its own input too. Any other crash there comes first.
  const std::optional<Run>& unchanged = symptoms.as_it_stands;
  const bool crashes_anyway = unchanged && unchanged->end == Run::End::crashed;
  if (crashes_anyway && !holds_text(unchanged->errors, "ssertion")) {
    return std::nullopt;
  }
  const NumberSet answers = own_answers(symptoms);
  const auto first_among = [&](const auto& is_suspect) -> std::optional<FileLine> {
    for (const ProjectFile& file : symptoms.project->files) {
      const std::size_t line =
          !file.is_binary() && is_suspect(file) ? line_with_any(file.text, answers) : 0;
      if (line > 0 &&
          (!crashes_anyway || mentions_number(unchanged->errors, std::to_string(line)))) {
        return FileLine{file.path, line};
      }
    }
    return std::nullopt;
  };
  if (auto line = first_among([&](const ProjectFile& file) {
        return file.is_named || holds_text(run.errors, file.name());
      })) {
    return line;
  }
  return speaks_of_a_check ? first_among(may_hold_answers) : std::nullopt;
}

Obstacle obstacle_from(const Symptoms& symptoms) {
  using enum Obstacle::Kind;
  const Attempt& attempt = symptoms.on_test;
  if (auto program = program_holding_input(*symptoms.project)) {
    return {compiled_in, std::move(*program), attempt};
  }
  if (attempt.run.end == Run::End::crashed) {
    if (auto line = own_answer_asserted(symptoms)) {
      return {own_answer, std::move(*line), attempt};
    }
    const bool runs_as_it_stands =
        symptoms.as_it_stands && symptoms.as_it_stands->end != Run::End::crashed;
    return {runs_as_it_stands ? fails_on_tests : fails_anyway, {}, attempt};
  }
  if (attempt.run.end != Run::End::finished) {
    return {never_ends, {}, attempt};
  }
  const bool is_silent =
      (attempt.run.output + attempt.run.errors).find_first_not_of(" \t\r\n") == std::string::npos;
  return {is_silent ? prints_nothing : ignores_input, {}, attempt};
}

std::vector<std::size_t> saved_answers(const Project& project, const Run& run) {
  const NumberSet printed = large_numbers_in(run.output);
  std::vector<std::size_t> files;
  for (std::size_t index = 0; index < project.files.size() && !printed.empty(); ++index) {
    const ProjectFile& file = project.files[index];
    const bool holds_what_was_printed =
        may_hold_answers(file) && line_with_any(file.text, printed) > 0;
    const bool is_binary_cache = file.is_binary() && !file.is_named &&
                                 (file.path.ends_with(".pkl") || file.path.ends_with(".pickle") ||
                                  holds_text(file.path, "cache"));
    if (holds_what_was_printed || is_binary_cache) {
      files.push_back(index);
    }
  }
  return files;
}

}  // namespace skirmish::app
