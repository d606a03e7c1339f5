#include "report/examination.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "attempt.hpp"
#include "real_input.hpp"
#include "report/diagnosis.hpp"
#include "report/explanation.hpp"
#include "report/format.hpp"
#include "report/mistakes.hpp"
#include "report/words.hpp"
#include "skirmish/internal/text.hpp"

namespace skirmish::app {
namespace {

/// Empty for a range of one number.
std::string other_numbers(NumberRange alike) {
  return alike.least == alike.most ? ""
                                   : formatted(" Any number from {} to {} gives the same answers.",
                                               alike.least, alike.most);
}

template <Battle Game>
std::string render_method(const Examination<Game>& result) {
  std::string text;
  for (const std::string& place : result.places) {
    text += place.empty() ? "" : paragraph(grammar::printable(place));
  }
  if (result.hand_set) {
    text += paragraph(formatted(
        "It fights at {} {}, set by hand, so the rules are checked there.{}", words<Game>.advantage,
        result.hand_set->advantage, other_numbers(result.hand_set->alike)));
  }
  constexpr std::array<std::string_view, 3> ends = {"", "a blank line at the end",
                                                    "no line break at the end"};
  std::vector<std::string> needs = {
      result.presentation.real_size ? "a real size" : "",
      result.presentation.crowded ? "a real number of units" : "",
      std::string(ends.at(static_cast<std::size_t>(result.presentation.end)))};
  std::erase(needs, "");
  text += needs.empty() ? "" : formatted("It is given inputs with {}.\n", listed(needs));
  return text + formatted("Passed {}, failed {}, in {}.\n", result.inputs_passed,
                          result.inputs_failed, counted(result.runs, "run"));
}

std::string render_card(std::span<const RuleStanding> card, Style style) {
  constexpr std::array inks = {Ink::good, Ink::bad, Ink::caution, Ink::faint, Ink::faint};
  std::vector<Lines> rows((card.size() + 1) / 2);
  for (std::size_t index = 0; index < card.size(); ++index) {
    const auto standing = static_cast<std::size_t>(card[index].standing);
    Lines& row = rows[index % rows.size()];
    row.insert(row.end(),
               {(row.empty() ? "" : "    ") + std::string(skirmish::name_of(card[index].rule)),
                style(inks.at(standing), name_of(card[index].standing))});
  }
  return '\n' + block(table(rows, "<<<<"), 2);
}

template <Battle Game>
std::string render_breach(const Breach<Game>& breach, const Examination<Game>& result,
                          bool hides_truth, Style style) {
  const Evidence<Game>& evidence = breach.evidence;
  const auto& mistake = evidence.mistake;
  const bool is_named = breach.is_exact && !mistake.name.empty();
  const bool hides = hides_truth && breach.attempt.is_real_input;
  std::string text =
      formatted("{} is broken{}\n", style(Ink::bad, skirmish::name_of(mistake.breaks)),
                is_named ? ": " + style(Ink::strong, mistake.name) : "");
  text += labelled("Yours", harm_to_real_input(breach, result));
  if (breach.is_exact) {
    text += labelled("The bug", mistake.does + (breach.alike ? other_numbers(*breach.alike) : ""));
  } else if (!mistake.does.empty()) {
    text += labelled("Perhaps", "It is like this bug, but may be another. " + mistake.does);
  }
  text += labelled("The rule", mistake.rule) +
          labelled("The fix", breach.is_exact ? mistake.remedy : "");
  text += "\nIt shows on " + render_attempt(breach.attempt, breach.small_input,
                                            answer_names(result), hides_truth, style);
  if (breach.attempt.run.end != Run::End::finished) {
    text += formatted("  The solver {}.\n", symptom_of(breach.attempt));
  }
  const bool is_hand_set = result.hand_set && result.hand_set->part == 2;
  if (evidence.part == 2 && evidence.right && !hides && !is_hand_set) {
    text += formatted("  The least {} that {} is {}.\n", words<Game>.advantage, words<Game>.goal,
                      evidence.right->advantage);
  }
  text += breach.is_exact ? "\n" : "\nHere is one way to come to that number:\n\n";
  text += render_evidence(evidence, hides);
  if (evidence.explanation && !hides) {
    text += "\nBy the rules:\n\n" + block(lines_of(render(*evidence.explanation, style)), 2);
  }
  return text;
}

template <Battle Game>
std::string render_suspects(const std::vector<Rule>& suspects) {
  if (suspects.empty()) {
    return {};
  }
  std::string text = formatted("\nWhich rule that breaks could not be proved. The {}:\n",
                               suspects.size() == 1 ? "suspect" : "suspects");
  for (const Rule rule : suspects) {
    text += paragraph(std::ranges::find(Game::statements(), rule, &RuleStatement::rule)->text,
                      formatted("  {:<18}", skirmish::name_of(rule)));
  }
  return text;
}

template <Battle Game>
std::string render_mystery(const Examination<Game>& result, bool hides_truth, Style style) {
  if (!result.mystery) {
    return {};
  }
  const Attempt& failure = *result.mystery;
  const bool shows_output =
      kind_of(failure) != "wrong_answer" && !(hides_truth && failure.is_real_input);
  return formatted("\n{} on {}{}{}", style(Ink::bad, "The solver " + symptom_of(failure)),
                   render_attempt(failure, failure.input, answer_names(result), hides_truth, style),
                   shows_output ? render_printed(failure.run) : "",
                   render_suspects<Game>(result.suspects));
}

template <Battle Game>
std::string render_real_diagnosis(const Examination<Game>& result, bool hides_truth, Style style) {
  const bool has_fits = result.real_input && result.real_input->diagnosis &&
                        !result.real_input->diagnosis->candidates.empty();
  return has_fits ? "\nFrom its answers to your own input alone:\n\n" +
                        render(*result.real_input->diagnosis, hides_truth, style)
                  : "";
}

template <Battle Game>
std::string render_pass(const Examination<Game>& result, Style style) {
  std::string covered = "both parts";
  if (result.hand_set && result.parts[0] != result.parts[1]) {
    covered = formatted("the battle at {} {}", words<Game>.advantage, result.hand_set->advantage);
  } else if (result.parts[0] != result.parts[1]) {
    covered = result.parts[0] ? "part 1" : "part 2";
  }
  std::vector<std::string> sentences = {
      formatted("{} {} of all {}{}.", style(Ink::good, "The solver passed"), covered,
                counted(result.inputs_passed, "input"),
                result.hand_set ? "" : ", which between them expose every known mistake")};
  if (result.parts[0] != result.parts[1] && !result.hand_set) {
    sentences.push_back(formatted("Part {} was not checked.", result.parts[0] ? 2 : 1));
  }
  const bool lacks_real_input = result.real_input && result.real_input->attempt &&
                                result.real_input->attempt->is_unfinished();
  std::vector<std::string> left_out = {
      result.inputs_left_out > 0 ? counted(result.inputs_left_out, "more input") : "",
      lacks_real_input ? "your own input" : ""};
  std::erase(left_out, "");
  if (!left_out.empty()) {
    sentences.push_back(formatted("{}: there was no time for {}.",
                                  style(Ink::caution, "The check was cut short"),
                                  listed(left_out)));
  }
  sentences.emplace_back("A rare bug may be left.");
  if (!result.real_input) {
    sentences.emplace_back(
        "If your answer is still wrong, add --input FILE, or try 'skirmish compare'.");
  }
  return paragraph(joined(sentences, " "));
}

template <Battle Game>
std::string render_close(const Examination<Game>& result, Style style) {
  if (!result.parts[0] && !result.parts[1]) {
    return paragraph(
        "No answer was found in its output. Have it print its answer on a line of its own, or "
        "give --pattern.");
  }
  if (result.passed) {
    return render_pass(result, style);
  }
  if (!result.failure) {
    return paragraph(
        formatted("{} Nothing failed, but time ran out before {} was finished. Raise "
                  "--time-limit.",
                  style(Ink::caution, "No verdict."),
                  result.finished_suite ? "your own input" : "the suite"));
  }
  const bool has_several = result.breaches.size() + (result.mystery ? 1 : 0) > 1;
  return paragraph(formatted("Mend {} and check again: one bug can hide another.{}",
                             has_several ? "these" : "this",
                             result.finished_suite ? "" : " Not all of the suite was run."));
}

}  // namespace

std::string_view name_of(Standing standing) {
  constexpr std::array<std::string_view, 5> names = {"holds", "broken", "suspected", "not reached",
                                                     "cannot tell"};
  return names.at(static_cast<std::size_t>(standing));
}

template <Battle Game>
std::string render(const Examination<Game>& result, bool hides_truth, Style style) {
  std::string breaches;
  for (int number = 1; const Breach<Game>& breach : result.breaches) {
    breaches += formatted("\n{}. {}", number++, render_breach(breach, result, hides_truth, style));
  }
  const std::string mystery = render_mystery(result, hides_truth, style);
  return render_real_input(result, hides_truth, style) + render_method(result) +
         (result.parts[0] || result.parts[1] ? render_card(result.card, style) : "") +
         (result.is_mystery_first ? mystery + breaches : breaches + mystery) +
         render_real_diagnosis(result, hides_truth, style) + '\n' + render_close(result, style);
}

template std::string render(const Examination<cave::Game>&, bool, Style);
template std::string render(const Examination<armies::Game>&, bool, Style);

}  // namespace skirmish::app
