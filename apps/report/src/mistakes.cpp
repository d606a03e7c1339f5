#include "report/mistakes.hpp"

#include <algorithm>
#include <concepts>

#include "report/events.hpp"
#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "report/words.hpp"
#include "skirmish/internal/text.hpp"

namespace skirmish::app {
namespace {

std::string render_misreading(const cave::Model& written, const cave::Model& read) {
  const auto lost = std::ranges::find_if(written.units, [&](const cave::Unit& unit) {
    return std::ranges::count(read.units, unit) == 0;
  });
  return labelled("Here", lost == written.units.end()
                              ? "Some of the floor is taken for wall."
                              : formatted("The {} is left out.", text_of(*lost)));
}

std::string traits_of(const armies::Group& group) {
  const auto types = [](const std::vector<std::string>& names) {
    return names.empty() ? "nothing" : grammar::printable(listed(names));
  };
  return formatted("weak to {} and immune to {}, with initiative {}", types(group.weak_to),
                   types(group.immune_to), group.initiative);
}

std::string render_misreading(const armies::Model& written, const armies::Model& read) {
  for (const armies::Side side : armies::Game::sides) {
    for (const armies::Group& group : written.army(side)) {
      const auto same = std::ranges::find(read.army(side), group.number, &armies::Group::number);
      const std::string name = text_of(armies::GroupId{side, group.number});
      if (same == read.army(side).end()) {
        return labelled("Here", name + " is left out.");
      }
      if (same->weak_to != group.weak_to || same->immune_to != group.immune_to) {
        return labelled("Here", name + " is misread.") +
               labelled("Right", formatted("It is {}.", traits_of(group))) +
               labelled("Wrong", formatted("It is {}.", traits_of(*same)));
      }
    }
  }
  return {};
}

template <Battle Game>
std::string render_outcomes(const Evidence<Game>& evidence, bool hides_truth) {
  if (evidence.right == evidence.wrong) {
    return labelled("Here", "It matters only once another bug has changed the battle.");
  }
  const auto line = [&](const std::optional<Trial<Game>>& trial) {
    if (!trial) {
      return evidence.part == 1 ? "The battle never ends."
                                : capitalised(no_advantage_wins<Game>()) + ".";
    }
    return formatted(
        "{}{}, {}.",
        evidence.part == 2 ? formatted("At {} {}: ", words<Game>.advantage, trial->advantage) : "",
        describe(trial->outcome),
        trial->answer ? formatted("which gives {}", *trial->answer) : "and the solver fights on");
  };
  return labelled("Here", formatted("It matters at the end of part {}.", evidence.part)) +
         (hides_truth
              ? ""
              : labelled("Right", line(evidence.right)) + labelled("Wrong", line(evidence.wrong)));
}

}  // namespace

std::string labelled(std::string_view label, std::string_view text) {
  return text.empty() ? "" : paragraph(text, formatted("  {:<9}", label));
}

template <class Rules>
std::string render_advice(const Mistake<Rules>& mistake, bool is_certain) {
  return labelled(is_certain ? "The bug" : "Perhaps", mistake.does) +
         labelled("The rule", mistake.rule) + labelled("The fix", mistake.remedy);
}

template <Battle Game>
std::string render_evidence(const Evidence<Game>& evidence, bool hides_truth) {
  if (std::string text =
          evidence.misread ? render_misreading(evidence.input, *evidence.misread) : "";
      !text.empty()) {
    return text;
  }
  if (!evidence.divergence) {
    return render_outcomes(evidence, hides_truth);
  }
  const auto line = [](const auto& event) {
    return event ? describe(*event) + "." : "Nothing of the kind happens.";
  };
  const std::string at = evidence.advantage && !hides_truth
                             ? formatted(", at {} {}", words<Game>.advantage, *evidence.advantage)
                             : "";
  return labelled("Here", formatted("It first matters in round {} of part {}{}.",
                                    evidence.divergence->round, evidence.part, at)) +
         labelled("Right", line(evidence.divergence->right)) +
         labelled("Wrong", line(evidence.divergence->wrong));
}

template <class Rules>
std::string render(const Mistake<Rules>& mistake, const Demonstration& shown, Style style) {
  using Game = typename Rules::Game;
  return formatted(
      "{} ({}, {}; seen in {})\n{}{}{}", style(Ink::strong, mistake.name), words<Game>.battle,
      skirmish::name_of(mistake.breaks), counted(mistake.solvers_seen, "public solver"),
      render_advice(mistake, true),
      labelled("Test",
               formatted("Part {} of this is {}; the bug {}.", shown.part, text_of(shown.right),
                         shown.wrong ? "gives " + text_of(shown.wrong) : "hangs")),
      block(lines_of(mistake.example), std::same_as<Game, cave::Game> ? 11 : 0));
}

template <class Rules>
std::string json_line(const Mistake<Rules>& mistake, const Demonstration& shown) {
  return json_line(Json{{"battle", words<typename Rules::Game>.battle},
                        {"name", mistake.name},
                        {"decision", mistake.decision},
                        {"public_solvers_seen", mistake.solvers_seen},
                        {"loose", mistake.loose},
                        {"does", mistake.does},
                        {"rule", mistake.rule},
                        {"remedy", mistake.remedy},
                        {"input", mistake.example},
                        {"part", shown.part},
                        {"right", shown.right},
                        {"wrong", shown.wrong},
                        {"breaks", skirmish::name_of(mistake.breaks)}});
}

template std::string render_advice(const Mistake<cave::Rules>&, bool);
template std::string render_advice(const Mistake<armies::Rules>&, bool);
template std::string render_evidence(const Evidence<cave::Game>&, bool);
template std::string render_evidence(const Evidence<armies::Game>&, bool);
template std::string render(const Mistake<cave::Rules>&, const Demonstration&, Style);
template std::string render(const Mistake<armies::Rules>&, const Demonstration&, Style);
template std::string json_line(const Mistake<cave::Rules>&, const Demonstration&);
template std::string json_line(const Mistake<armies::Rules>&, const Demonstration&);

}  // namespace skirmish::app
