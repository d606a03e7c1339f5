#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "report/json_writing.hpp"
#include "report/mistakes.hpp"

namespace skirmish::app {

/// A fit that a random number would match this often is called doubtful.
inline constexpr double doubtful_chance = 0.01;

template <Battle Game>
[[nodiscard]] std::string render_evidence(const Evidence<Game>& evidence) {
  const std::string battle =
      evidence.advantage ? formatted("part 2, at {} {}", words<Game>.advantage, *evidence.advantage)
                         : "part 1";
  if (evidence.divergence) {
    return labelled("Here", formatted("It first matters in round {} of {} ({}).",
                                      evidence.divergence->before.rounds + 1, battle,
                                      evidence.mistake->decision)) +
           render_divergence(*evidence.divergence);
  }
  const auto line = [&](const std::optional<Trial<Game>>& trial) {
    if (!trial) {
      return capitalised(no_advantage_wins<Game>()) + ".";
    }
    return formatted(
        "{}{}, which gives {}.",
        evidence.part == 2 ? formatted("At {} {}: ", words<Game>.advantage, trial->advantage) : "",
        describe(trial->outcome), text_of(trial->answer));
  };
  const std::string where = evidence.part == 1
                                ? formatted("after round {}, the last full one of part 1",
                                            evidence.right.value().outcome.rounds)
                                : "at the end of part 2";
  return labelled("Here", formatted("It matters {} ({}).", where, evidence.mistake->decision)) +
         labelled("Right", line(evidence.right)) + labelled("Wrong", line(evidence.wrong));
}

template <Battle Game>
[[nodiscard]] std::string render_claims(const Diagnosis<Game>& diagnosis, const Claims& claims,
                                        Style style) {
  std::string text;
  for (std::size_t part = 0; part < claims.size(); ++part) {
    const auto right = diagnosis.right.at(part);
    if (claims.at(part) && claims.at(part) == right) {
      text +=
          formatted("Part {}: {} is {}.\n", part + 1, text_of(right), style(Ink::good, "right"));
    } else if (claims.at(part)) {
      text += formatted("Part {}: {} is {}; {}.\n", part + 1, text_of(claims.at(part)),
                        style(Ink::bad, "wrong"),
                        right ? "the answer is " + text_of(right) : "this part has no answer");
    }
  }
  return text;
}

/// `evidence` is that of the first few fits, which are shown in full.
template <Battle Game>
[[nodiscard]] std::string render_fits(const Diagnosis<Game>& diagnosis,
                                      const std::vector<std::vector<Evidence<Game>>>& evidence,
                                      Style style) {
  const auto& fits = diagnosis.fits;
  std::string text = fits.size() > 1 ? formatted(
                                           "\nSeveral diagnoses fit; here are all {}, the "
                                           "likeliest first.\nThe small tests tell them apart.\n",
                                           fits.size())
                                     : "";
  for (std::size_t rank = 0; rank < fits.size(); ++rank) {
    const bool is_doubtful = fits[rank].chance >= doubtful_chance;
    text += formatted(
        "{}{}. {}{}\n", rank <= evidence.size() ? "\n" : "", rank + 1,
        style(Ink::strong, name_of(fits[rank].suspect)),
        is_doubtful
            ? style(Ink::caution, formatted(" (could be chance: 1 in {:.0f} numbers fits as well)",
                                            1 / fits[rank].chance))
            : "");
    for (const Evidence<Game>& each :
         rank < evidence.size() ? evidence[rank] : std::vector<Evidence<Game>>()) {
      text += evidence[rank].size() > 1 ? formatted("\n  {}\n", each.mistake->name) : "";
      text += render_advice(*each.mistake) + render_evidence(each) +
              render_example<Game>(*each.mistake);
    }
  }
  if (diagnosis.unfinished > 0) {
    text +=
        formatted("\n{} of the {} mistakes and pairs ran out of budget; raise it with --budget.\n",
                  diagnosis.unfinished, diagnosis.tried);
  }
  if (fits.empty() || fits.front().chance >= doubtful_chance) {
    text += fits.empty()
                ? formatted("\nNo known mistake fits: {} were tried, alone and in pairs. Next:\n",
                            diagnosis.tried)
                : "\nTo be sure:\n";
    text += block(
        table({{"skirmish compare FILE LOG", "finds the first wrong round in your debug output"},
               {formatted("skirmish check {} -- COMMAND", words<Game>.battle),
                "finds a small input on which your solver fails"}},
              "<<"),
        2);
  }
  return text;
}

template <Battle Game>
[[nodiscard]] Json to_json(const Fit<Game>& fit, const std::vector<Evidence<Game>>& evidence) {
  Json json = to_json(fit.suspect);
  json["chance"] = numeral(formatted("{:.4g}", fit.chance));
  json["could_be_chance"] = fit.chance >= doubtful_chance;
  if (fit.advantage) {
    json[words<Game>.advantage_key] = fit.advantage;
  }
  json["evidence"] = array_of(evidence, [](const Evidence<Game>& each) {
    Json entry = Json::object({{"mistake", each.mistake->name},
                               {"decision", each.mistake->decision},
                               {"part", each.part}});
    if (const auto& divergence = each.divergence) {
      const auto event = [](const auto& maybe) { return maybe ? to_json(*maybe) : Json(); };
      entry["round"] = divergence->before.rounds + 1;
      entry["right"] = event(divergence->right);
      entry["wrong"] = event(divergence->wrong);
    }
    entry["example"] = each.mistake->example;
    return entry;
  });
  return json;
}

}  // namespace skirmish::app
