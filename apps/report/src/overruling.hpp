#pragma once

// What an explanation says where a decision was not the rule's. It gives a rule as the reason only
// for a decision that nothing overruled.

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "report/document.hpp"
#include "report/words.hpp"
#include "skirmish/explain.hpp"
#include "skirmish/internal/scenario.hpp"

namespace skirmish::app {

template <class Decision>
[[nodiscard]] bool is_overruled(std::span<const Overruled> notes) {
  return std::ranges::find(notes, Decision::name, &Overruled::decision) != notes.end();
}

inline void add_overruled(Document& document, std::span<const Overruled> notes) {
  for (const Overruled& note : notes) {
    document.fact("Overruled",
                  phrase("{}. {}", Text(Ink::caution, capitalised(note.decision)), note.does));
  }
}

/// The notes that no event of the explanation carries.
template <Battle Game>
void add_overruled_elsewhere(Document& document, const Explanation<Game>& explanation) {
  std::vector<Overruled> rest = explanation.overruled;
  for (const auto& event : explanation.round.events) {
    for (const Overruled& note : overruled_in(event)) {
      std::erase(rest, note);
    }
  }
  if (!rest.empty()) {
    document.subsection("Elsewhere in this round");
    add_overruled(document, rest);
  }
}

/// How the battle ends in this round, if it does or should. `why` is the reason that the puzzle's
/// rules give, and `sum` shows how the answer is made.
template <Battle Game>
void add_ending(Document& document, const Explanation<Game>& explanation, std::string_view why,
                std::string_view sum) {
  const auto& found = explanation.round.outcome;
  const auto& usual = explanation.true_outcome;
  if (found == usual) {
    document.paragraph(found ? formatted("{} {}{}.", why, describe(*found), sum) : "");
    return;
  }
  document.paragraph(found ? formatted("{}{}.", describe(*found), sum) : "The battle goes on.");
  document.paragraph(usual ? formatted("By the puzzle's rules this round would end otherwise: {}.",
                                       describe(*usual))
                           : "By the puzzle's rules the battle would go on.");
}

}  // namespace skirmish::app
