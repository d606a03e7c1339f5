#pragma once

// What is said of a bug, whichever command found it.

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "report/document.hpp"
#include "report/events.hpp"
#include "skirmish/evidence.hpp"

namespace skirmish::app {

/// "the rule 'step'", or "the rules 'step' and 'victim'".
[[nodiscard]] std::string naming_of(const std::vector<Rule>& rules,
                                    std::string_view last_word = "and");

/// What the rule demands in this game.
template <Battle Game>
[[nodiscard]] std::string_view statement_of(Rule rule) {
  return std::ranges::find(Game::statements(), rule, &RuleStatement::rule)->text;
}

/// What it does, the rule and, for a known mistake, the fix. Unless it `is_certain` to be the
/// solver's bug, the first is put as a guess.
template <class Rules>
void add_advice(Document& document, const Mistake<Rules>& mistake, bool is_certain) {
  document.fact(is_certain ? "The bug" : "Perhaps", mistake.does);
  document.fact("The rule", mistake.rule);
  document.fix(mistake.remedy);
}

/// A numbered section on a bug that breaks one of these rules. If there is a `mistake`, it is the
/// bug if `is_exact`, and otherwise only like it.
template <Battle Game>
void add_broken_rule(Document& document, std::size_t number, const std::vector<Rule>& rules,
                     const Mistake<typename Game::Rules>* mistake, bool is_exact) {
  const auto name_of_rule = [](Rule rule) { return skirmish::name_of(rule); };
  const bool is_named = is_exact && !mistake->name.empty();
  document.section(phrase("{}. {} is broken{}", number,
                          Text(Ink::bad, listed(each_as_text(rules, name_of_rule), "or")),
                          is_named ? formatted(": {}", mistake->name) : ""));
  if (is_exact) {
    add_advice(document, *mistake, true);
    return;
  }
  if (mistake != nullptr && !mistake->does.empty()) {
    document.fact("Perhaps", "It is like this bug, but may be another. " + mistake->does);
  }
  for (const Rule rule : rules) {
    document.fact("The rule", statement_of<Game>(rule));
  }
}

/// `when` is such as "round 3".
template <class Event>
void add_first_wrong_turn(Document& document, const Text& when, const std::optional<Event>& right,
                          const std::optional<Event>& wrong) {
  const auto sentence = [](const std::optional<Event>& event) {
    return event ? describe(*event) + "." : "Nothing of the kind happens.";
  };
  document.fact("Where", phrase("The first wrong turn is in {}.", when));
  document.fact("Right", sentence(right));
  document.fact("Wrong", sentence(wrong));
}

/// The first thing in the input that a solver takes for something else.
void add_misreading(Document& document, const cave::Model& written, const cave::Model& read);
void add_misreading(Document& document, const armies::Model& written, const armies::Model& read);

/// Where the bug first matters, and what happens there without it and with it.
template <Battle Game>
void add_effect(Document& document, const BugEffect<Game>& effect, bool is_own_input);

}  // namespace skirmish::app
