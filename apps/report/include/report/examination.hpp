#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "report/json_writing.hpp"
#include "report/mistakes.hpp"
#include "skirmish/internal/examination.hpp"
#include "skirmish/internal/text.hpp"
#include "skirmish/write.hpp"

namespace skirmish::app {

/// "wrong_answer", "no_answer", "crash", "hang" or "endless_output".
template <Battle Game>
[[nodiscard]] std::string_view kind_of(const Attempt<Game>& failure) {
  const auto is_wrong = [&](std::size_t part) {
    return failure.found.at(part) && failure.found.at(part) != failure.expected.at(part);
  };
  const std::array<std::string_view, 4> by_end = {
      is_wrong(0) || is_wrong(1) ? "wrong_answer" : "no_answer", "crash", "hang", "endless_output"};
  return by_end.at(static_cast<std::size_t>(failure.run.end));
}

[[nodiscard]] inline std::string last_lines(std::string_view title, const std::string& text) {
  constexpr std::size_t most_lines = 6;
  constexpr std::size_t most_columns = 100;
  const Lines lines = lines_of(text);
  const auto shown = [](const std::string& line) {
    return clipped(grammar::printable(line.substr(0, 4 * most_columns)), most_columns);
  };
  return lines.empty()
             ? ""
             : formatted(
                   "\nThe end of its {}:\n{}", title,
                   block(each_as_text(std::span(lines).last(std::min(lines.size(), most_lines)),
                                      shown),
                         2));
}

template <Battle Game>
[[nodiscard]] std::string render_failure(const Attempt<Game>& failure, bool is_understood,
                                         Style style) {
  const Run& run = failure.run;
  const bool is_wrong = kind_of(failure) == "wrong_answer";
  const std::array<std::string, 4> by_end = {
      is_wrong ? "gives a wrong answer" : "prints no answer that could be found",
      formatted("crashes ({})", run.how),
      formatted("hangs (timed out after {:.1f} s)", run.time.count()), "prints endless output"};
  std::string text =
      formatted("{} on this input:\n\n{}\n",
                style(Ink::bad, "The solver " + by_end.at(static_cast<std::size_t>(run.end))),
                grammar::write_text(failure.input));
  for (std::size_t part = 0; part < failure.expected.size(); ++part) {
    if (const auto expected = failure.expected.at(part)) {
      text += formatted("  Part {}: expected {}, found {}\n", part + 1, *expected,
                        style(failure.found.at(part) == expected ? Ink::good : Ink::bad,
                              text_of(failure.found.at(part))));
    }
  }
  return text + (is_understood
                     ? ""
                     : last_lines("output", run.output) + last_lines("standard error", run.errors));
}

template <Battle Game>
[[nodiscard]] std::string hints_for(const Examination<Game>& result, const Attempt<Game>& failure,
                                    bool real_size) {
  std::string text;
  if (!result.leads.empty()) {
    const auto names =
        each_as_text(result.leads, [](const Suspect<Game>& lead) { return name_of(lead); });
    text += paragraph(
        formatted("It may have several bugs. On this input alone, it answers as {} would.",
                  listed(names, "or", 4)));
  }
  if (std::same_as<Game, armies::Game> &&
      (failure.run.end == Run::End::timed_out || failure.run.end == Run::End::flooded)) {
    text += '\n' + paragraph(
                       "A likely cause is a stalemate: at some boosts a round kills no unit, and "
                       "the battle would go on for ever. End it then, and count it as no win.");
  }
  if (kind_of(failure) == "no_answer") {
    text += '\n' + paragraph(
                       "If it solves only one part, name that with --part. If it prints its "
                       "answers in an unusual way, give --pattern.");
  }
  if (result.passed == 0 && result.suspects.empty()) {
    text +=
        '\n' + paragraph(formatted("It failed on every input. {}If it does not read standard "
                                   "input, put {{}} where it takes a path, or give --input-name.",
                                   real_size ? ""
                                             : "If it assumes real sizes (32 by 32 squares, 10 "
                                               "groups a side), try --real-size. "));
  }
  return text;
}

template <Battle Game>
[[nodiscard]] std::string render(const Examination<Game>& result, bool real_size, Style style) {
  if (!result.failure) {
    return formatted(
        "{} all {}, {}.\n", style(Ink::good, "The solver passed"), counted(result.passed, "input"),
        result.finished_suite
            ? "which expose every known mistake"
            : "but they did not cover every known mistake; if time ran out, raise --time-limit");
  }
  const bool has_findings = kind_of(*result.failure) == "wrong_answer" || !result.suspects.empty();
  return formatted(
      "Passed {}, failed {}.\n{}{}{}", result.passed, result.failed,
      render_failure(*result.failure, !result.suspects.empty(), style),
      has_findings ? '\n' + render_suspects(result.suspects, "all that it answered", style) : "",
      hints_for(result, *result.failure, real_size));
}

template <Battle Game>
[[nodiscard]] Json to_json(const Examination<Game>& result) {
  Json json = Json::object({{"passed", !result.failure},
                            {"inputs_passed", result.passed},
                            {"inputs_failed", result.failed},
                            {"finished_suite", result.finished_suite}});
  if (const auto& failure = result.failure) {
    const auto parts = [](const Claims& claims) {
      return Json::object({{"part1", claims[0]}, {"part2", claims[1]}});
    };
    json["failure"] = kind_of(*failure);
    json["input"] = grammar::write_text(failure->input);
    json["expected"] = parts(failure->expected);
    json["found"] = parts(failure->found);
  }
  json["candidates"] =
      array_of(result.suspects, [](const Suspect<Game>& each) { return to_json(each); });
  return json;
}

}  // namespace skirmish::app
