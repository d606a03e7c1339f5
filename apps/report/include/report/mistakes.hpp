#pragma once

#include <string>

#include "report/events.hpp"
#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "report/words.hpp"
#include "skirmish/internal/evidence.hpp"

namespace skirmish::app {

template <Battle Game>
[[nodiscard]] std::string name_of(const Suspect<Game>& suspect) {
  return joined(each_as_text(suspect.mistakes, [](const auto* mistake) { return mistake->name; }),
                " + ");
}

template <Battle Game>
[[nodiscard]] Json to_json(const Suspect<Game>& suspect) {
  return Json::object({{"mistakes", array_of(suspect.mistakes,
                                             [](const auto* mistake) { return mistake->name; })}});
}

[[nodiscard]] inline std::string labelled(std::string_view label, std::string_view text) {
  return paragraph(text, formatted("  {:<9}", label));
}

template <class Rules>
[[nodiscard]] std::string render_advice(const Mistake<Rules>& mistake) {
  return labelled("The bug", mistake.does) + labelled("The rule", mistake.rule) +
         labelled("The fix", mistake.remedy);
}

template <Battle Game>
[[nodiscard]] std::string render_example(const Mistake<typename Game::Rules>& mistake) {
  const Demonstration shown = demonstrate<Game>(mistake);
  return labelled("Test", formatted("Part {} of this is {}; the bug gives {}.", shown.part,
                                    text_of(shown.right), text_of(shown.wrong))) +
         block(lines_of(mistake.example), std::same_as<Game, cave::Game> ? 11 : 0);
}

template <Battle Game>
[[nodiscard]] std::string render_divergence(const Divergence<Game>& divergence) {
  const auto line = [](const auto& event) {
    return event ? describe(*event) + "." : "Nothing of the kind happens.";
  };
  return labelled("Right", line(divergence.right)) + labelled("Wrong", line(divergence.wrong));
}

/// The suspects that were found for a log or a solver, and advice on the first.
template <Battle Game>
[[nodiscard]] std::string render_suspects(const std::vector<Suspect<Game>>& suspects,
                                          std::string_view what, Style style) {
  if (suspects.empty()) {
    return formatted("No known mistake, alone or in a pair, reproduces {}.\n", what);
  }
  std::string text = formatted(
      "{} {}:\n",
      suspects.size() == 1 ? "This reproduces" : "Several things, the likeliest first, reproduce",
      what);
  for (const auto* mistake : suspects.front().mistakes) {
    text += formatted("\n{}{}\n{}",
                      mistake == suspects.front().mistakes.front() ? "" : "together with ",
                      style(Ink::strong, mistake->name), render_advice(*mistake));
  }
  if (suspects.size() > 1) {
    const auto others = each_as_text(std::span(suspects).subspan(1),
                                     [](const Suspect<Game>& suspect) { return name_of(suspect); });
    text += '\n' + paragraph(formatted("Or else: {}.", listed(others, "or", 8)));
  }
  return text;
}

}  // namespace skirmish::app
