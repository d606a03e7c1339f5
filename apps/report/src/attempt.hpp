#pragma once

// One run of a user's solver.

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "report/document.hpp"
#include "report/words.hpp"
#include "skirmish/check.hpp"

namespace skirmish::app {

/// What each of a solver's answers is called, with a capital.
using AnswerNames = std::array<std::string, 2>;

template <Battle Game>
[[nodiscard]] AnswerNames answer_names(const Examination<Game>& result) {
  AnswerNames names = {"Part 1", "Part 2"};
  if (const auto& hand_set = result.hand_set) {
    names.at(static_cast<std::size_t>(hand_set->part) - 1) =
        "The battle at " + text_of_advantage<Game>(hand_set->advantage);
  }
  return names;
}

/// Each once, in the order of the breaches.
template <Battle Game>
[[nodiscard]] std::vector<Rule> broken_rules(const Examination<Game>& result) {
  std::vector<Rule> rules;
  for (const Breach<Game>& breach : result.breaches) {
    if (const Rule rule = breach.evidence.mistake.breaks; std::ranges::count(rules, rule) == 0) {
      rules.push_back(rule);
    }
  }
  return rules;
}

/// "wrong_answer", "no_answer", "crash", "hang" or "endless_output".
[[nodiscard]] std::string_view kind_of(const Attempt& failure);

/// "gives a wrong answer", "crashes (exit status 1)".
[[nodiscard]] std::string symptom_of(const Attempt& failure);

/// "is right: 27730", for a part that the solver is expected to answer.
[[nodiscard]] Text verdict_on(const Attempt& attempt, std::size_t part);

/// The input as `text` has it, unless it is the user's own, and then its answers.
void add_attempt(Document& document, const Attempt& attempt, const std::string& text,
                 const AnswerNames& names);

/// The last lines of what it printed.
[[nodiscard]] Document printed_by(const Run& run);

}  // namespace skirmish::app
