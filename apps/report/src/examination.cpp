#include "report/examination.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "evidence_json.hpp"
#include "report/explanation.hpp"
#include "report/format.hpp"
#include "report/mistakes.hpp"
#include "report/words.hpp"
#include "skirmish/internal/text.hpp"

namespace skirmish::app {
namespace {

constexpr std::array<std::string_view, 4> standing_names = {"holds", "broken", "suspected",
                                                            "not reached"};

/// "wrong_answer", "no_answer", "crash", "hang" or "endless_output".
std::string_view kind_of(const Attempt& failure) {
  const auto is_wrong = [&](std::size_t part) {
    return failure.found.at(part) && failure.found.at(part) != failure.expected.at(part);
  };
  const std::array<std::string_view, 4> by_end = {
      is_wrong(0) || is_wrong(1) ? "wrong_answer" : "no_answer", "crash", "hang", "endless_output"};
  return by_end.at(static_cast<std::size_t>(failure.run.end));
}

std::string last_lines(std::string_view title, const std::string& text, std::size_t most_lines) {
  constexpr std::size_t most_columns = 100;
  const Lines lines = lines_of(text);
  const auto shown = [](const std::string& line) {
    return clipped(grammar::printable(line.substr(0, 4 * most_columns)), most_columns);
  };
  const auto last = std::span(lines).last(std::min(lines.size(), most_lines));
  return last.empty()
             ? ""
             : formatted("\nThe end of its {}:\n{}", title, block(each_as_text(last, shown), 2));
}

std::string render_answers(const Attempt& attempt, bool hides_truth, Style style) {
  std::string text;
  for (std::size_t part = 0; part < attempt.expected.size(); ++part) {
    const auto expected = attempt.expected.at(part);
    const bool is_right = attempt.found.at(part) == expected;
    if (expected && hides_truth && attempt.is_real_input) {
      text += formatted("  Part {} is {}\n", part + 1, is_right ? "right" : "not right");
    } else if (expected) {
      text += formatted("  Part {}: expected {}, found {}\n", part + 1, *expected,
                        style(is_right ? Ink::good : Ink::bad, text_of(attempt.found.at(part))));
    }
  }
  return text;
}

std::string render_input(const Attempt& attempt, const std::string& text) {
  return attempt.is_real_input ? "your own input.\n"
                               : "this input:\n\n" + block(lines_of(text)) + '\n';
}

std::string render_mystery(const Attempt& failure, bool hides_truth, Style style) {
  const Run& run = failure.run;
  const std::array<std::string, 4> by_end = {
      kind_of(failure) == "wrong_answer" ? "gives a wrong answer"
                                         : "prints no answer that could be found",
      formatted("crashes ({})", run.how),
      formatted("hangs (timed out after {:.1f} s)", run.time.count()), "prints endless output"};
  const bool shows_output =
      kind_of(failure) != "wrong_answer" && !(hides_truth && failure.is_real_input);
  return formatted(
      "\n{} on {}{}{}",
      style(Ink::bad, "The solver " + by_end.at(static_cast<std::size_t>(run.end))),
      render_input(failure, failure.input), render_answers(failure, hides_truth, style),
      shows_output
          ? last_lines("output", run.output, 6) + last_lines("standard error", run.errors, 24)
          : "");
}

template <Battle Game>
std::string render_method(const Examination<Game>& result) {
  constexpr std::array<std::string_view, 3> ends = {"", "a blank line at the end",
                                                    "no line break at the end"};
  std::vector<std::string> needs = {
      result.presentation.real_size ? "a real size" : "",
      std::string(ends.at(static_cast<std::size_t>(result.presentation.end)))};
  std::erase(needs, "");
  std::string text;
  for (const std::string& place : result.places) {
    text += place.empty() ? "" : paragraph(grammar::printable(place));
  }
  return text + (needs.empty() ? "" : formatted("It is given inputs with {}.\n", listed(needs)));
}

std::string render_card(std::span<const RuleStanding> card, Style style) {
  constexpr std::array inks = {Ink::good, Ink::bad, Ink::caution, Ink::faint};
  std::vector<Lines> rows((card.size() + 1) / 2);
  for (std::size_t index = 0; index < card.size(); ++index) {
    const auto standing = static_cast<std::size_t>(card[index].standing);
    Lines& row = rows[index % rows.size()];
    row.insert(row.end(),
               {(row.empty() ? "" : "    ") + std::string(skirmish::name_of(card[index].rule)),
                style(inks.at(standing), standing_names.at(standing))});
  }
  return '\n' + block(table(rows, "<<<<"), 2);
}

template <Battle Game>
std::string render_breach(const Breach<Game>& breach, bool hides_truth, Style style) {
  const Evidence<Game>& evidence = breach.evidence;
  const auto& mistake = evidence.mistake;
  const bool is_known = breach.is_exact && !mistake.name.empty();
  const bool hides = hides_truth && breach.attempt.is_real_input;
  std::string text =
      formatted("{} is broken{}\n", style(Ink::bad, skirmish::name_of(mistake.breaks)),
                is_known ? ": " + style(Ink::strong, mistake.name) : "");
  if (breach.spoils_real_input) {
    text += labelled("Yours", *breach.spoils_real_input
                                  ? "This changes the answer to your input."
                                  : "This does not change the answer to your input.");
  }
  text += labelled(breach.is_exact ? "The bug" : "Like this", mistake.does) +
          labelled("The rule", mistake.rule) + labelled("The fix", is_known ? mistake.remedy : "");
  text += "\nIt shows on " + render_input(breach.attempt, breach.small_input) +
          render_answers(breach.attempt, hides_truth, style);
  if (evidence.part == 2 && evidence.right && !hides) {
    text += formatted("  The least {} that {} is {}.\n", words<Game>.advantage, words<Game>.goal,
                      evidence.right->advantage);
  }
  text += '\n' + render_evidence(evidence, hides);
  if (evidence.explanation && !hides) {
    text += "\nBy the rules:\n\n" + block(lines_of(render(*evidence.explanation, style)), 2);
  }
  return text;
}

template <Battle Game>
std::string render_suspicion(const std::vector<Rule>& suspects) {
  std::string text = "\nWhich rule that breaks could not be told. The two suspects:\n";
  for (const Rule rule : suspects) {
    text += paragraph(std::ranges::find(Game::statements(), rule, &RuleStatement::rule)->text,
                      formatted("  {:<18}", skirmish::name_of(rule)));
  }
  return suspects.empty() ? "" : text;
}

template <Battle Game>
std::string render_close(const Examination<Game>& result, Style style) {
  if (!result.parts[0] && !result.parts[1]) {
    return paragraph(
        "No answer was found, even for an input of real size. If the solver does not read "
        "standard input, put {} where it takes a path, or give --input-name. If it prints its "
        "answers in an unusual way, give --pattern.");
  }
  if (!result.failure && !result.finished_suite) {
    return paragraph(
        formatted("{} Nothing failed, but time ran out before the suite was finished. "
                  "Raise --time-limit.",
                  style(Ink::caution, "No verdict.")));
  }
  if (result.passed) {
    const std::string_view one_part = result.parts[0] ? "part 1" : "part 2";
    return paragraph(formatted(
        "{} {} of all {}, which between them expose every known mistake. A bug that is rarer than "
        "those may be left. If your answer is still wrong, add --input FILE, or try 'skirmish "
        "compare'.",
        style(Ink::good, "The solver passed"),
        result.parts[0] && result.parts[1] ? "both parts" : one_part,
        counted(result.inputs_passed, "input")));
  }
  return paragraph(formatted("Mend {} and check again: one bug can hide another.{}",
                             result.breaches.size() > 1 ? "these" : "this",
                             result.finished_suite ? "" : " Not all of the suite was run."));
}

Json json_of_parts(const std::array<std::optional<std::int64_t>, 2>& parts, bool is_hidden) {
  return {{"part1", is_hidden ? std::nullopt : parts[0]},
          {"part2", is_hidden ? std::nullopt : parts[1]}};
}

void add_attempt(Json& json, const Attempt& attempt, bool hides_truth) {
  json["failure"] = kind_of(attempt);
  json["input"] = attempt.input;
  json["expected"] = json_of_parts(attempt.expected, hides_truth && attempt.is_real_input);
  json["found"] = json_of_parts(attempt.found, hides_truth && attempt.is_real_input);
}

template <Battle Game>
Json json_of_breach(const Breach<Game>& breach, bool hides_truth) {
  Json json = json_of_evidence(breach.evidence);
  json["mistake"] = breach.is_exact ? json_of_name(breach.evidence.mistake) : Json();
  json["exact"] = breach.is_exact;
  json["changes_your_answer"] = breach.spoils_real_input;
  if (breach.evidence.part == 2 && breach.evidence.right &&
      !(hides_truth && breach.attempt.is_real_input)) {
    json[std::string(words<Game>.advantage_key)] = breach.evidence.right->advantage;
  }
  add_attempt(json, breach.attempt, hides_truth);
  return json;
}

}  // namespace

template <Battle Game>
std::string render(const Examination<Game>& result, bool hides_truth, Style style) {
  std::string text = render_method(result);
  text += formatted("Passed {}, failed {}, in {}.\n", result.inputs_passed, result.inputs_failed,
                    counted(result.runs, "run"));
  text += result.parts[0] || result.parts[1] ? render_card(result.card, style) : "";
  for (int number = 1; const Breach<Game>& breach : result.breaches) {
    text += formatted("\n{}. {}", number++, render_breach(breach, hides_truth, style));
  }
  text += result.mystery ? render_mystery(*result.mystery, hides_truth, style) : "";
  return text + render_suspicion<Game>(result.suspects) + '\n' + render_close(result, style);
}

template <Battle Game>
std::string json_line(const Examination<Game>& result, bool hides_truth) {
  std::vector<Rule> rules;
  std::vector<std::string_view> known;
  for (const Breach<Game>& breach : result.breaches) {
    const auto& mistake = breach.evidence.mistake;
    rules.insert(rules.end(), std::ranges::count(rules, mistake.breaks) == 0 ? 1 : 0,
                 mistake.breaks);
    known.insert(known.end(), breach.is_exact && !mistake.name.empty() ? 1 : 0, mistake.name);
  }
  Json json = {{"passed", result.passed},
               {"rules", json_of_rules(rules.empty() ? result.suspects : rules)},
               {"certain", !rules.empty()},
               {"suspects", json_of_rules(result.suspects)},
               {"runs", result.runs},
               {"inputs_passed", result.inputs_passed},
               {"inputs_failed", result.inputs_failed},
               {"finished_suite", result.finished_suite},
               {"parts", {{"part1", result.parts[0]}, {"part2", result.parts[1]}}},
               {"real_size", result.presentation.real_size},
               {"card", Json::object()}};
  for (const auto& [rule, standing] : result.card) {
    json["card"][std::string(skirmish::name_of(rule))] =
        standing_names.at(static_cast<std::size_t>(standing));
  }
  if (result.failure) {
    add_attempt(json, *result.failure, hides_truth);
  }
  json["broken"] = array_of(
      result.breaches, [&](const Breach<Game>& each) { return json_of_breach(each, hides_truth); });
  if (result.mystery) {
    add_attempt(json["unexplained"], *result.mystery, hides_truth);
  }
  json["candidates"] = known.empty() ? Json::array() : Json::array({Json{{"mistakes", known}}});
  return json_line(json);
}

template std::string render(const Examination<cave::Game>&, bool, Style);
template std::string render(const Examination<armies::Game>&, bool, Style);
template std::string json_line(const Examination<cave::Game>&, bool);
template std::string json_line(const Examination<armies::Game>&, bool);

}  // namespace skirmish::app
