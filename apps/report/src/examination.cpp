#include "report/examination.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "attempt.hpp"
#include "bug.hpp"
#include "real_input.hpp"
#include "report/diagnosis.hpp"
#include "report/explanation.hpp"

namespace skirmish::app {
namespace {

/// Empty for a range of one number.
std::string other_numbers(NumberRange alike) {
  return alike.least == alike.most ? ""
                                   : formatted("Any number from {} to {} gives the same answers.",
                                               alike.least, alike.most);
}

template <Battle Game>
bool found_an_answer(const Examination<Game>& result) {
  return result.parts[0] || result.parts[1];
}

template <Battle Game>
bool is_real_input_unfinished(const Examination<Game>& result) {
  return result.real_input && result.real_input->attempt &&
         result.real_input->attempt->is_unfinished();
}

/// A battle at a hand-set advantage may be right, and yet be no answer to the puzzle.
template <Battle Game>
bool is_right_on_real_input(const Examination<Game>& result) {
  return !result.hand_set && result.real_input && result.real_input->attempt &&
         result.real_input->attempt->passed();
}

template <Battle Game>
std::string what_was_checked(const Examination<Game>& result) {
  if (result.parts[0] && result.parts[1]) {
    return "both parts";
  }
  if (result.hand_set) {
    return "the battle at " + text_of_advantage<Game>(result.hand_set->advantage);
  }
  return result.parts[0] ? "part 1" : "part 2";
}

template <Battle Game>
Text verdict_of(const Examination<Game>& result) {
  const Text no_verdict(Ink::caution, "No verdict");
  if (result.passed) {
    const bool is_cut_short = result.inputs_left_out > 0 || is_real_input_unfinished(result);
    return phrase("{} the tests of {}{}.", Text(Ink::good, "Your solver passed"),
                  what_was_checked(result), is_cut_short ? " that there was time for" : "");
  }
  if (!result.breaches.empty()) {
    const Text rules(Ink::bad, naming_of(broken_rules(result)));
    if (result.unexplained && result.is_unexplained_first) {
      return phrase("Your solver {}, and it also breaks {}.",
                    Text(Ink::bad, symptom_of(*result.unexplained)), rules);
    }
    return is_right_on_real_input(result)
               ? phrase("Your solver is right on your own input, but it breaks {}.", rules)
               : phrase("Your solver breaks {}.", rules);
  }
  if (result.failure) {
    return phrase(
        "Your solver {}{}.", Text(Ink::bad, symptom_of(*result.failure)),
        result.suspects.empty() ? "" : ", and may break " + naming_of(result.suspects, "or"));
  }
  if (!found_an_answer(result)) {
    return phrase("{}: no answer was found in your solver's output.", no_verdict);
  }
  return phrase("{}: nothing failed, but time ran out before your solver had finished {}.",
                no_verdict, result.finished_suite ? "your own input" : "the tests");
}

template <Battle Game>
void add_real_input(Document& document, const Examination<Game>& result, const Feed& feed) {
  const std::string place = where_the_input_is(feed);
  const std::vector<Text> verdicts = verdicts_on_real_input(result);
  if (verdicts.empty()) {
    document.paragraph(place);
  } else {
    document.add(doc::Entry{place.empty() ? "On your own input:" : place, verdicts});
  }
}

template <Battle Game>
void add_breach(Document& document, const Breach<Game>& breach, std::size_t number,
                const Examination<Game>& result) {
  const BugEffect<Game>& effect = breach.evidence;
  const auto& mistake = effect.mistake;
  const bool is_own_input = breach.attempt.is_real_input;
  add_broken_rule<Game>(document, number, {mistake.breaks}, &mistake, breach.is_exact);
  document.fact("Number", breach.is_exact && breach.alike ? other_numbers(*breach.alike) : "");
  document.fact("Effect", harm_to_real_input(breach, result));

  document.paragraph(is_own_input ? "It shows on your own input." : "It shows on this input:");
  add_attempt(document, breach.attempt, breach.small_input, answer_names(result));
  if (breach.attempt.run.end != Run::End::finished) {
    document.add(doc::Entry{formatted("Your solver {}.", symptom_of(breach.attempt))});
  }
  const bool is_hand_set = result.hand_set && result.hand_set->part == 2;
  if (effect.part == 2 && effect.right && !is_hand_set) {
    Document least;
    least.add(
        doc::Entry{formatted("The {} is {}.", least_that_wins<Game>(), effect.right->advantage)});
    document.add_spoiler_if(is_own_input, least);
  }
  document.paragraph(breach.is_exact ? "" : "Here is one way to come to that number.");
  add_effect(document, effect, is_own_input);
  if (effect.explanation) {
    Document reasons;
    reasons.paragraph(
        formatted("This is how the rules decide in round {}.", effect.explanation->round.number()));
    reasons.add(document_of(*effect.explanation));
    document.add_spoiler_if(is_own_input, reasons);
  }
}

/// The failure that no breach accounts for.
template <Battle Game>
void add_unexplained(Document& document, const Examination<Game>& result) {
  if (!result.unexplained) {
    return;
  }
  const Attempt& failure = *result.unexplained;
  document.section(phrase("Your solver {} on {}", Text(Ink::bad, symptom_of(failure)),
                          failure.is_real_input ? "your own input" : "this input"));
  add_attempt(document, failure, failure.input, answer_names(result));
  if (kind_of(failure) != "wrong_answer") {
    document.add_spoiler_if(failure.is_real_input, printed_by(failure.run));
  }
  if (!result.suspects.empty()) {
    document.paragraph(formatted("The cause could not be proved, but it may lie in {}.",
                                 naming_of(result.suspects, "or")));
  }
  for (const Rule rule : result.suspects) {
    document.fact(skirmish::name_of(rule), statement_of<Game>(rule));
  }
}

template <Battle Game>
void add_failures(Document& document, const Examination<Game>& result) {
  if (result.is_unexplained_first) {
    add_unexplained(document, result);
  }
  for (std::size_t number = 1; const Breach<Game>& breach : result.breaches) {
    add_breach(document, breach, number++, result);
  }
  if (!result.is_unexplained_first) {
    add_unexplained(document, result);
  }
  const auto& real = result.real_input;
  if (real && real->diagnosis && !real->diagnosis->candidates.empty()) {
    document.section("What would give its answers to your own input");
    add_findings(document, *real->diagnosis);
  }
}

std::string special_needs(const Presentation& presentation) {
  constexpr std::array<std::string_view, 3> ends = {"", "a blank line at the end",
                                                    "no line break at the end"};
  std::vector<std::string> needs = {
      presentation.real_size ? "the size of a real one" : "",
      presentation.crowded ? "as many units as a real one" : "",
      std::string(ends.at(static_cast<std::size_t>(presentation.end)))};
  std::erase(needs, "");
  return needs.empty() ? "" : formatted("Each test had {}.", listed(needs));
}

/// In two columns.
doc::Table table_of_standings(std::span<const RuleStanding> standings) {
  constexpr std::array inks = {Ink::good, Ink::bad, Ink::caution, Ink::faint, Ink::faint};
  doc::Table table = {"<<<<", {"rule", "result", "rule", "result"}};
  table.rows.resize((standings.size() + 1) / 2);
  for (std::size_t index = 0; const auto& [rule, standing] : standings) {
    std::vector<Text>& row = table.rows[index++ % table.rows.size()];
    row.emplace_back(skirmish::name_of(rule));
    row.emplace_back(inks.at(static_cast<std::size_t>(standing)), name_of(standing));
  }
  return table;
}

template <Battle Game>
void add_method(Document& document, const Examination<Game>& result, const FeedReport& feed) {
  std::vector<std::string> sentences = {how_it_was_fed(feed), special_needs(result.presentation),
                                        result.answer_positions[0], result.answer_positions[1]};
  if (const auto& hand_set = result.hand_set) {
    sentences.push_back(
        formatted("Your solver fights at {}, set by hand, so the rules were checked there.",
                  text_of_advantage<Game>(hand_set->advantage)));
    sentences.push_back(other_numbers(hand_set->alike));
  }
  sentences.push_back(formatted("In {}, it passed {} and failed {}.", counted(result.runs, "run"),
                                counted(result.inputs_passed, "input"), result.inputs_failed));
  std::erase(sentences, "");
  document.section("How it was checked");
  document.paragraph(joined(sentences, " "));
  if (found_an_answer(result)) {
    document.add(table_of_standings(result.card));
  }
}

template <Battle Game>
Text extent_of_pass(const Examination<Game>& result) {
  Text text = phrase("Your solver {} {} of all {}{}.", Text(Ink::good, "passed"),
                     what_was_checked(result), counted(result.inputs_passed, "input"),
                     result.hand_set ? "" : ", which between them expose every known mistake");
  if (result.parts[0] != result.parts[1] && !result.hand_set) {
    text += formatted(" Part {} was not checked.", result.parts[0] ? 2 : 1);
  }
  std::vector<std::string> left_out = {
      result.inputs_left_out > 0 ? counted(result.inputs_left_out, "more input") : "",
      is_real_input_unfinished(result) ? "your own input" : ""};
  std::erase(left_out, "");
  if (!left_out.empty()) {
    text += phrase(" {}: there was no time for {}.", Text(Ink::caution, "The check was cut short"),
                   listed(left_out));
  }
  return text += " A rare bug may be left.";
}

template <Battle Game>
void add_what_next(Document& document, const Examination<Game>& result, const Feed& feed) {
  if (!found_an_answer(result)) {
    document.paragraph("Have your solver print its answer on a line of its own.");
    document.next_step(Action::give_pattern);
  } else if (result.passed) {
    document.paragraph(extent_of_pass(result));
  } else if (result.failure) {
    document.paragraph(formatted("Mend {}, and check again, because one bug can hide another.{}",
                                 result.breaches.empty() || result.unexplained
                                     ? "what is shown above"
                                     : "how your solver follows " + naming_of(broken_rules(result)),
                                 result.finished_suite ? "" : " Not all of the tests were run."));
  }
  const bool is_out_of_time = found_an_answer(result) && !result.passed && !result.failure;
  if (is_out_of_time || (result.breaches.empty() && is_real_input_unfinished(result))) {
    document.next_step(Action::raise_time_limit);
  }
  if (!result.real_input && (result.passed || !feed.possible_inputs.empty())) {
    document.next_step(Action::name_input);
  }
  const bool is_unexplained = result.unexplained && kind_of(*result.unexplained) == "wrong_answer";
  if (is_unexplained || is_out_of_time || (result.passed && !result.real_input)) {
    document.next_step(Action::compare);
  }
}

}  // namespace

std::string_view name_of(Standing standing) {
  constexpr std::array<std::string_view, 5> names = {"holds", "broken", "suspected", "not reached",
                                                     "cannot tell"};
  return names.at(static_cast<std::size_t>(standing));
}

template <Battle Game>
Document document_of(const Examination<Game>& result, const FeedReport& feed) {
  if (feed.feed.obstacle) {
    return document_of_obstacle(feed);
  }
  Document document;
  document.verdict(verdict_of(result));
  add_real_input(document, result, feed.feed);
  add_failures(document, result);
  add_method(document, result, feed);
  add_what_next(document, result, feed.feed);
  return document;
}

template Document document_of(const Examination<cave::Game>&, const FeedReport&);
template Document document_of(const Examination<armies::Game>&, const FeedReport&);

}  // namespace skirmish::app
