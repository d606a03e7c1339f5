#include "attempt.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "report/format.hpp"
#include "report/words.hpp"
#include "skirmish/internal/text.hpp"

namespace skirmish::app {
namespace {

std::string last_lines(std::string_view title, const std::string& text, std::size_t most_lines) {
  constexpr std::size_t most_columns = 100;
  constexpr std::size_t most_bytes = 10'000;
  const Lines lines = lines_of(text.substr(text.size() - std::min(text.size(), most_bytes)));
  const auto shown = [](const std::string& line) {
    return clipped(grammar::printable(line.substr(0, 4 * most_columns)), most_columns);
  };
  const auto last = std::span(lines).last(std::min(lines.size(), most_lines));
  return last.empty()
             ? ""
             : formatted("\nThe end of its {}:\n{}", title, block(each_as_text(last, shown), 2));
}

std::string render_answers(const Attempt& attempt, const AnswerNames& names, bool hides_truth,
                           Style style) {
  std::string text;
  for (std::size_t part = 0; part < attempt.expected.size(); ++part) {
    const auto expected = attempt.expected.at(part);
    const bool is_right = attempt.found.at(part) == expected;
    if (expected && hides_truth && attempt.is_real_input) {
      text += formatted("  {} is {}\n", names.at(part), is_right ? "right" : "not right");
    } else if (expected) {
      text += formatted("  {}: expected {}, found {}\n", names.at(part), *expected,
                        style(is_right ? Ink::good : Ink::bad, text_of(attempt.found.at(part))));
    }
  }
  return text;
}

}  // namespace

std::string_view kind_of(const Attempt& failure) {
  const auto is_wrong = [&](std::size_t part) {
    return failure.found.at(part) && failure.found.at(part) != failure.expected.at(part);
  };
  const std::array<std::string_view, 4> by_end = {
      is_wrong(0) || is_wrong(1) ? "wrong_answer" : "no_answer", "crash", "hang", "endless_output"};
  return by_end.at(static_cast<std::size_t>(failure.run.end));
}

std::string symptom_of(const Attempt& failure) {
  const Run& run = failure.run;
  const std::array<std::string, 4> by_end = {
      kind_of(failure) == "wrong_answer" ? "gives a wrong answer"
                                         : "prints no answer that could be found",
      formatted("crashes ({})", run.how),
      formatted("hangs (timed out after {:.1f} s)", run.time.count()), "prints endless output"};
  return by_end.at(static_cast<std::size_t>(run.end));
}

std::string render_attempt(const Attempt& attempt, const std::string& text,
                           const AnswerNames& names, bool hides_truth, Style style) {
  return (attempt.is_real_input ? "your own input.\n"
                                : "this input:\n\n" + block(lines_of(text)) + '\n') +
         render_answers(attempt, names, hides_truth, style);
}

std::string render_printed(const Run& run) {
  return last_lines("output", run.output, 6) + last_lines("standard error", run.errors, 24);
}

}  // namespace skirmish::app
