#pragma once

// What an explanation says where a decision was not the rule's. It gives a rule as the reason only
// for a decision that nothing overruled.

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "report/format.hpp"
#include "report/words.hpp"
#include "skirmish/explain.hpp"
#include "skirmish/internal/scenario.hpp"

namespace skirmish::app {

template <class Decision>
[[nodiscard]] bool is_overruled(std::span<const Overruled> notes) {
  return std::ranges::find(notes, Decision::name, &Overruled::decision) != notes.end();
}

[[nodiscard]] inline std::string render_overruled(std::span<const Overruled> notes, Style style) {
  std::string text;
  for (const Overruled& note : notes) {
    text += paragraph(formatted("{}. {}", capitalised(note.decision), note.does),
                      formatted("  {}  ", style(Ink::caution, "Overruled")));
  }
  return text;
}

/// The notes that no event of the explanation carries.
template <Battle Game>
[[nodiscard]] std::string render_overruled_elsewhere(const Explanation<Game>& explanation,
                                                     Style style) {
  std::vector<Overruled> rest = explanation.overruled;
  for (const auto& event : explanation.round.events) {
    for (const Overruled& note : overruled_in(event)) {
      std::erase(rest, note);
    }
  }
  return rest.empty() ? "" : "\nElsewhere\n" + render_overruled(rest, style);
}

/// How the battle ends in this round, if it does or should. `why` is the reason that the puzzle's
/// rules give, and `sum` shows how the answer is made.
template <Battle Game>
[[nodiscard]] std::string render_ending(const Explanation<Game>& explanation, std::string_view why,
                                        std::string_view sum) {
  const auto& found = explanation.round.outcome;
  const auto& usual = explanation.true_outcome;
  if (found == usual) {
    return found ? '\n' + paragraph(formatted("{} {}{}.", why, describe(*found), sum)) : "";
  }
  return '\n' +
         paragraph(found ? formatted("{}{}.", describe(*found), sum) : "The battle goes on.") +
         paragraph(usual ? formatted("By the puzzle's rules this round would end otherwise: {}.",
                                     describe(*usual))
                         : "By the puzzle's rules the battle would go on.");
}

}  // namespace skirmish::app
