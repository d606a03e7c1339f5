#include "report/diagnosis.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "evidence_json.hpp"
#include "report/format.hpp"
#include "report/mistakes.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

std::string text_of_reply(const Reply& reply) {
  return reply.number ? std::to_string(*reply.number) : "a hang";
}

/// Such as " at boost 46", if the advantage that was given is that of this part's battle.
template <Battle Game>
std::string at_given_advantage(const Diagnosis<Game>& diagnosis, std::size_t part) {
  const std::size_t last_part = diagnosis.given[1] ? 1 : 0;
  return diagnosis.advantage && part == last_part
             ? formatted(" at {} {}", words<Game>.advantage, *diagnosis.advantage)
             : "";
}

template <Battle Game>
std::string render_claim(const Diagnosis<Game>& diagnosis, std::size_t part, bool hides_truth,
                         Style style) {
  const Reply given = diagnosis.given.at(part).value();
  const std::optional<std::int64_t> right = diagnosis.answers.at(part);
  const std::string battle = formatted("Part {}{}", part + 1, at_given_advantage(diagnosis, part));
  if (given.number == right) {
    return formatted("{}: {} is {}.\n", battle,
                     hides_truth && right ? "your answer" : text_of_reply(given),
                     style(Ink::good, "right"));
  }
  const std::string truth =
      right ? "; the answer is " + text_of(right) : "; this part has no answer";
  return formatted("{}: {} is {}{}.\n", battle, text_of_reply(given), style(Ink::bad, "wrong"),
                   hides_truth && right ? "" : truth);
}

/// A battle that was picked by hand may be fought rightly, and still not be the one to report.
template <Battle Game>
std::string render_least_advantage(const Diagnosis<Game>& diagnosis, bool hides_truth) {
  const std::optional<std::int64_t> least = diagnosis.least_advantage;
  if (!diagnosis.advantage || !least || least == diagnosis.advantage) {
    return "";
  }
  return paragraph(formatted(
      "But part 2 asks for the least {} that {}, which is {}.", words<Game>.advantage,
      words<Game>.goal, hides_truth ? formatted("not {}", *diagnosis.advantage) : text_of(least)));
}

template <Battle Game>
std::string title_of_setting(const FittedSetting& setting) {
  const std::string advantage = formatted("{} {}", words<Game>.advantage, setting.number);
  switch (setting.kind) {
    case Setting::fixed_advantage:
      return formatted("search (one battle at {})", advantage);
    case Setting::search_start:
      return formatted("search (it starts at {})", advantage);
    case Setting::search_end:
      return "search (it ends too early)";
    case Setting::round_limit:
    case Setting::trial_round_limit:
      break;
  }
  return formatted("ending (battles stop at {})", counted(setting.number, "round"));
}

template <Battle Game>
std::string title_of_bug(const Mistake<typename Game::Rules>& bug, const Fit<Game>& fit) {
  if (bug.number) {
    return title_of_setting<Game>(fit.setting.value());
  }
  return bug.name.empty() ? formatted("a bug in {}", skirmish::name_of(bug.breaks))
                          : std::string(bug.name);
}

template <Battle Game>
std::string title_of_fit(const Fit<Game>& fit) {
  return joined(each_as_text(fit.bugs, [&](const auto& bug) { return title_of_bug(bug, fit); }),
                " + ");
}

/// The numbers that fit may border on the true advantage, which is a spoiler.
std::string render_numbers(const FittedSetting& setting, bool hides_truth) {
  return setting.first == setting.last || hides_truth
             ? ""
             : labelled("Number", formatted("Any from {} to {} gives your answer.", setting.first,
                                            setting.last));
}

template <Battle Game>
std::string render_bugs(const Fit<Game>& fit, bool hides_truth) {
  std::string text;
  for (const Evidence<Game>& each : fit.evidence) {
    text += fit.bugs.size() > 1 ? formatted("\n  {}\n", title_of_bug(each.mistake, fit)) : "";
    text += render_advice(each.mistake, fit.is_only_explanation);
    text += each.mistake.number ? render_numbers(fit.setting.value(), hides_truth) : "";
    text += render_evidence(each, hides_truth);
  }
  return text;
}

/// The other fits of a finding. Each bug is described once.
template <Battle Game>
std::string render_alike(const Diagnosis<Game>& diagnosis, const DiagnoseFinding& finding) {
  const std::size_t others = finding.candidates.size() - 1;
  if (others == 0) {
    return "";
  }
  std::string text = labelled(
      "Alike",
      formatted("On this input, {} the very same battle.",
                others == 1 ? "one other bug fights" : formatted("{} others fight", others)));
  std::set<std::string_view> described;
  for (const std::size_t place : finding.candidates) {
    const Fit<Game>& fit = diagnosis.candidates[place];
    std::vector<std::string> sentences = {title_of_fit(fit) + "."};
    for (const auto& bug : fit.bugs) {
      if (described.insert(bug.does).second) {
        sentences.push_back(bug.remedy.empty() ? bug.does : bug.does + " " + bug.remedy);
      }
    }
    if (place != finding.candidates.front()) {
      text += labelled("Or", joined(sentences, " "));
    }
  }
  return text;
}

template <Battle Game>
std::string render_finding(const Diagnosis<Game>& diagnosis, std::size_t place, bool hides_truth,
                           Style style) {
  const DiagnoseFinding& finding = diagnosis.findings[place];
  const Fit<Game>& likeliest = diagnosis.candidates[finding.candidates.front()];
  const std::string doubt = formatted(" (could be chance: {:.0f}% that the cause is another)",
                                      std::min(99.0, 100 * finding.chance));
  const std::string text =
      formatted("{}. {}{}\n", place + 1, style(Ink::strong, title_of_fit(likeliest)),
                finding.could_be_chance ? style(Ink::caution, doubt) : "");
  return text + render_bugs(likeliest, hides_truth) + render_alike(diagnosis, finding);
}

template <Battle Game>
std::string render_findings(const Diagnosis<Game>& diagnosis, bool hides_truth, Style style) {
  std::string text;
  if (const auto part = diagnosis.only_part_explained) {
    text += '\n' + paragraph(formatted("Nothing that was tried gives both answers. What follows "
                                       "gives part {} only, so it is not the whole story.",
                                       *part));
  }
  const std::size_t count = diagnosis.findings.size();
  text += count > 1 ? formatted("\n{} diagnoses fit; the likeliest is first.\n", count) : "";
  bool is_set_off = true;
  for (std::size_t place = 0; place < count; ++place) {
    const std::string finding = render_finding(diagnosis, place, hides_truth, style);
    const bool is_long = std::ranges::count(finding, '\n') > 1;
    text += (is_set_off || is_long ? "\n" : "") + finding;
    is_set_off = is_long;
  }
  return text;
}

/// Fits that give one answer stand together, and the right answer is last.
template <Battle Game>
std::string render_test(const Diagnosis<Game>& diagnosis, const Confirmation& test,
                        std::string_view opening) {
  std::vector<Lines> rows;
  const auto add_fits_giving = [&](Reply reply, bool has_row) {
    for (std::size_t rank = 0; rank < test.wrong.size(); ++rank) {
      if (test.wrong[rank] == reply) {
        rows.push_back(
            {has_row ? "or" : text_of_reply(reply), title_of_fit(diagnosis.candidates[rank])});
        has_row = true;
      }
    }
  };
  std::set<std::optional<std::int64_t>> shown = {test.right};
  for (const Reply& reply : test.wrong) {
    if (shown.insert(reply.number).second) {
      add_fits_giving(reply, false);
    }
  }
  rows.push_back({std::to_string(test.right), "the right answer, so it is none of these"});
  add_fits_giving(test.right, true);
  return formatted("\n{} run part {} of your solver{} on this:\n\n{}\n{}", opening, test.part,
                   at_given_advantage(diagnosis, static_cast<std::size_t>(test.part) - 1),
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

Json json_of_setting(const FittedSetting& setting, bool hides_truth) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"fixed_advantage", "search_start", "search_end", "round_limit", "trial_round_limit"});
  return {{"kind", names.at(static_cast<std::size_t>(setting.kind))},
          {"number", setting.number},
          {"first", hides_truth ? Json() : Json(setting.first)},
          {"last", hides_truth ? Json() : Json(setting.last)}};
}

Json json_of_finding(const DiagnoseFinding& finding) {
  return {{"candidates", finding.candidates},
          {"chance", numeral(formatted("{:.3g}", finding.chance))},
          {"could_be_chance", finding.could_be_chance}};
}

Json json_of_test(const std::optional<Confirmation>& test) {
  if (!test) {
    return nullptr;
  }
  return {{"input", test->input},
          {"part", test->part},
          {"right", test->right},
          {"wrong", array_of(test->wrong, json_of_reply)}};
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
  if (fit.setting) {
    json["setting"] = json_of_setting(*fit.setting, hides_truth);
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
  text += render_least_advantage(diagnosis, hides_truth);
  if (diagnosis.is_right) {
    return text;
  }
  text += render_findings(diagnosis, hides_truth, style);
  if (diagnosis.unfinished > 0) {
    text += formatted("\n{} of the {} sets of bugs ran out of budget; raise it with --budget.\n",
                      diagnosis.unfinished, diagnosis.tried);
  }
  if (diagnosis.test) {
    text += render_test(diagnosis, *diagnosis.test, "To be sure,");
    text += diagnosis.second_test
                ? render_test(diagnosis, *diagnosis.second_test, "If that leaves a doubt,")
                : "";
    return text;
  }
  if (!diagnosis.candidates.empty()) {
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
  if (diagnosis.advantage) {
    json[std::string(words<Game>.advantage_key)] = *diagnosis.advantage;
    json[formatted("least_{}", words<Game>.advantage_key)] =
        hides_truth ? std::nullopt : diagnosis.least_advantage;
  }
  json["candidates"] = array_of(
      diagnosis.candidates, [&](const Fit<Game>& fit) { return json_of_fit(fit, hides_truth); });
  json["findings"] = array_of(diagnosis.findings, json_of_finding);
  json["only_part_explained"] = diagnosis.only_part_explained;
  json["test"] = json_of_test(diagnosis.test);
  json["second_test"] = json_of_test(diagnosis.second_test);
  json["tried"] = diagnosis.tried;
  json["unfinished"] = diagnosis.unfinished;
  return json_line(json);
}

template std::string render(const Diagnosis<cave::Game>&, bool, Style);
template std::string render(const Diagnosis<armies::Game>&, bool, Style);
template std::string json_line(const Diagnosis<cave::Game>&, std::string_view, bool);
template std::string json_line(const Diagnosis<armies::Game>&, std::string_view, bool);

}  // namespace skirmish::app
