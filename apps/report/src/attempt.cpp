#include "attempt.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "skirmish/internal/text.hpp"

namespace skirmish::app {
namespace {

void add_last_lines(Document& document, std::string_view stream, const std::string& text,
                    std::size_t most_lines) {
  constexpr std::size_t most_columns = 100;
  constexpr std::size_t most_bytes = 10'000;
  const Lines lines = lines_of(text.substr(text.size() - std::min(text.size(), most_bytes)));
  doc::Quotation quotation;
  for (const std::string& line : std::span(lines).last(std::min(lines.size(), most_lines))) {
    quotation.lines.emplace_back(
        clipped(grammar::printable(line.substr(0, 4 * most_columns)), most_columns));
  }
  if (!lines.empty()) {
    document.paragraph(formatted("Its {} ends like this:", stream));
    document.add(std::move(quotation));
  }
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

Text verdict_on(const Attempt& attempt, std::size_t part) {
  const auto found = attempt.found.at(part);
  const std::int64_t expected = attempt.expected.at(part).value();
  const auto numbers = [&](const std::string& text) {
    return spoiler_if(attempt.is_real_input, text);
  };
  if (found == expected) {
    return phrase("is {}{}", Text(Ink::good, "right"), numbers(formatted(": {}", expected)));
  }
  if (found) {
    return phrase(
        "is {}{}", Text(Ink::bad, "wrong"),
        numbers(formatted(": your solver gives {}, and the answer is {}", *found, expected)));
  }
  return attempt.is_unfinished() ? "was not reached"
                                 : phrase("was {}{}", Text(Ink::bad, "not answered"),
                                          numbers(formatted("; the answer is {}", expected)));
}

void add_attempt(Document& document, const Attempt& attempt, const std::string& text,
                 const AnswerNames& names) {
  if (!attempt.is_real_input) {
    document.add(doc::Input{text});
  }
  for (std::size_t part = 0; part < names.size(); ++part) {
    if (attempt.expected.at(part)) {
      document.add(doc::Entry{phrase("{} {}.", names.at(part), verdict_on(attempt, part))});
    }
  }
}

Document printed_by(const Run& run) {
  Document document;
  add_last_lines(document, "output", run.output, 6);
  add_last_lines(document, "standard error", run.errors, 24);
  return document;
}

}  // namespace skirmish::app
