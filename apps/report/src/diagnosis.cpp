#include "report/diagnosis.hpp"

#include <algorithm>

#include "evidence_json.hpp"
#include "report/format.hpp"
#include "report/mistakes.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

std::string text_of_reply(const Reply& reply) {
  return reply.number ? std::to_string(*reply.number) : "a hang";
}

template <Battle Game>
std::string render_claim(const Diagnosis<Game>& diagnosis, std::size_t part, bool hides_truth,
                         Style style) {
  const Reply given = diagnosis.given.at(part).value();
  const std::optional<std::int64_t> right = diagnosis.answers.at(part);
  if (given.number == right) {
    return formatted("Part {}: {} is {}.\n", part + 1,
                     hides_truth && right ? "your answer" : text_of_reply(given),
                     style(Ink::good, "right"));
  }
  const std::string truth =
      right ? "; the answer is " + text_of(right) : "; this part has no answer";
  return formatted("Part {}: {} is {}{}.\n", part + 1, text_of_reply(given),
                   style(Ink::bad, "wrong"), hides_truth && right ? "" : truth);
}

template <class Rules>
std::string title_of_bug(const Mistake<Rules>& bug) {
  return bug.name.empty() ? formatted("a bug in {}", skirmish::name_of(bug.breaks))
                          : std::string(bug.name);
}

template <Battle Game>
std::string title_of_fit(const Fit<Game>& fit) {
  return joined(each_as_text(fit.bugs, [](const auto& bug) { return title_of_bug(bug); }), " + ");
}

template <Battle Game>
std::string render_fit(const Fit<Game>& fit, bool hides_truth, Style style) {
  const std::string doubt = formatted(" (could be chance: {:.0f}% that the cause is another)",
                                      std::min(99.0, 100 * fit.chance));
  std::string text = formatted("{}{}\n", style(Ink::strong, title_of_fit(fit)),
                               fit.could_be_chance ? style(Ink::caution, doubt) : "");
  for (const Evidence<Game>& each : fit.evidence) {
    text += fit.bugs.size() > 1 ? formatted("\n  {}\n", title_of_bug(each.mistake)) : "";
    text += render_advice(each.mistake) + render_evidence(each, hides_truth);
  }
  return text;
}

template <Battle Game>
std::string render_test(const Diagnosis<Game>& diagnosis) {
  const Confirmation& test = diagnosis.test.value();
  std::vector<Lines> rows;
  for (std::size_t rank = 0; rank < test.wrong.size(); ++rank) {
    if (test.wrong[rank] != test.right) {
      rows.push_back({text_of_reply(test.wrong[rank]), title_of_fit(diagnosis.candidates[rank])});
    }
  }
  rows.push_back({std::to_string(test.right), "the right answer, so it is none of these"});
  return formatted("\nTo be sure, run part {} of your solver on this:\n\n{}\n{}", test.part,
                   test.input, block(table(rows, "><"), 2));
}

template <Battle Game>
std::string render_next_steps() {
  const std::string_view battle = words<Game>.battle;
  return block(
      table({{formatted("skirmish check {} -- COMMAND", battle),
              "runs your solver, and names the rules that it breaks"},
             {"skirmish compare FILE LOG", "finds the first wrong round in your debug output"},
             {formatted("skirmish quiz {}", battle), "asks what it answers to five small inputs"}},
            "<<"),
      2);
}

template <Battle Game>
Json json_of_fit(const Fit<Game>& fit, bool hides_truth) {
  Json json = {{"mistakes", fit.mistakes},
               {"rules", json_of_rules(fit.rules)},
               {"chance", numeral(formatted("{:.3g}", fit.chance))},
               {"could_be_chance", fit.could_be_chance}};
  if (fit.advantage) {
    json[std::string(words<Game>.advantage_key)] = hides_truth ? Json() : Json(*fit.advantage);
  }
  json["evidence"] = array_of(fit.evidence, [](const Evidence<Game>& each) {
    Json entry = json_of_evidence(each);
    entry["example"] = each.mistake.example;
    return entry;
  });
  return json;
}

}  // namespace

template <Battle Game>
std::string render(const Diagnosis<Game>& diagnosis, bool hides_truth, Style style) {
  std::string text;
  for (std::size_t part = 0; part < diagnosis.given.size(); ++part) {
    text += diagnosis.given.at(part) ? render_claim(diagnosis, part, hides_truth, style) : "";
  }
  if (diagnosis.is_right) {
    return text;
  }
  const auto& fits = diagnosis.candidates;
  text += fits.size() > 1 ? formatted("\n{} diagnoses fit; the likeliest is first.\n", fits.size())
                          : "";
  for (std::size_t rank = 0; rank < fits.size(); ++rank) {
    const bool is_set_off = rank == 0 || !fits[rank - 1].evidence.empty();
    text += formatted("{}{}. {}", is_set_off ? "\n" : "", rank + 1,
                      render_fit(fits[rank], hides_truth, style));
  }
  if (diagnosis.unfinished > 0) {
    text += formatted("\n{} of the {} sets of bugs ran out of budget; raise it with --budget.\n",
                      diagnosis.unfinished, diagnosis.tried);
  }
  if (diagnosis.test) {
    return text + render_test(diagnosis);
  }
  if (!fits.empty()) {
    text += "\nTo be sure:\n";
  } else if (diagnosis.unfinished > 0) {
    text += "\nNone of the rest fits. Next:\n";
  } else {
    text += formatted(
        "\nNo known mistake fits, nor any other of the {} sets of bugs that were tried. Next:\n",
        diagnosis.tried);
  }
  return text + render_next_steps<Game>();
}

template <Battle Game>
std::string json_line(const Diagnosis<Game>& diagnosis, std::string_view file, bool hides_truth) {
  Json json = {{"file", file}, {"battle", words<Game>.battle}, {"right", diagnosis.is_right}};
  for (std::size_t part = 0; part < diagnosis.given.size(); ++part) {
    if (const auto& given = diagnosis.given.at(part)) {
      const bool is_right = given->number == diagnosis.answers.at(part);
      json[formatted("part{}", part + 1)] = {
          {"given", hides_truth && is_right ? Json() : json_of_reply(*given)},
          {"answer", hides_truth ? std::nullopt : diagnosis.answers.at(part)},
          {"right", is_right}};
    }
  }
  json["candidates"] = array_of(
      diagnosis.candidates, [&](const Fit<Game>& fit) { return json_of_fit(fit, hides_truth); });
  json["test"] = nullptr;
  if (const auto& test = diagnosis.test) {
    json["test"] = {{"input", test->input},
                    {"part", test->part},
                    {"right", test->right},
                    {"wrong", array_of(test->wrong, json_of_reply)}};
  }
  json["tried"] = diagnosis.tried;
  json["unfinished"] = diagnosis.unfinished;
  return json_line(json);
}

template std::string render(const Diagnosis<cave::Game>&, bool, Style);
template std::string render(const Diagnosis<armies::Game>&, bool, Style);
template std::string json_line(const Diagnosis<cave::Game>&, std::string_view, bool);
template std::string json_line(const Diagnosis<armies::Game>&, std::string_view, bool);

}  // namespace skirmish::app
