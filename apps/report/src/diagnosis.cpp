#include "report/diagnosis.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "bug.hpp"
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
             ? " at " + text_of_advantage<Game>(*diagnosis.advantage)
             : "";
}

/// A battle that was picked by hand may be fought rightly, and still not be the one to report.
template <Battle Game>
bool is_of_another_battle(const Diagnosis<Game>& diagnosis) {
  return diagnosis.advantage && diagnosis.least_advantage &&
         diagnosis.least_advantage != diagnosis.advantage;
}

template <Battle Game>
Text verdict_of(const Diagnosis<Game>& diagnosis) {
  if (diagnosis.is_right && is_of_another_battle(diagnosis)) {
    return "Your battle is fought rightly, but it is not the one that part 2 asks for.";
  }
  if (diagnosis.is_right) {
    const bool has_both = diagnosis.given[0] && diagnosis.given[1];
    return {Ink::good, has_both ? "Both of your answers are right." : "Your answer is right."};
  }
  if (diagnosis.candidates.empty()) {
    return diagnosis.unfinished > 0
               ? phrase("{}: the search for a bug was cut short.", Text(Ink::caution, "No verdict"))
               : "No known mistake fits your answer.";
  }
  const Fit<Game>& likeliest = diagnosis.candidates.front();
  const bool is_a_guess = likeliest.could_be_chance || diagnosis.only_part_explained;
  return formatted("Your solver {} {}.", is_a_guess ? "may break" : "most likely breaks",
                   naming_of(likeliest.rules));
}

template <Battle Game>
Text claim_on(const Diagnosis<Game>& diagnosis, std::size_t part) {
  const Reply given = diagnosis.given.at(part).value();
  const std::optional<std::int64_t> right = diagnosis.answers.at(part);
  const std::string battle = formatted("Part {}{}", part + 1, at_given_advantage(diagnosis, part));
  if (given.number == right) {
    return phrase("{}: {} is {}.", battle,
                  spoiler_if(right.has_value(), text_of_reply(given), "your answer"),
                  Text(Ink::good, "right"));
  }
  return phrase("{}: {} is {}{}.", battle, text_of_reply(given), Text(Ink::bad, "wrong"),
                right ? spoiler("; the answer is " + text_of(right)) : "; this part has no answer");
}

template <Battle Game>
std::string title_of_setting(const FittedSetting& setting) {
  constexpr std::array<std::string_view, 5> by_kind = {
      "search (one battle at {0})", "search (it starts at {0})", "search (it ends too early)",
      "ending (battles stop at {1})", "ending (battles stop at {1})"};
  return formatted(fmt::runtime(by_kind.at(static_cast<std::size_t>(setting.kind))),
                   text_of_advantage<Game>(setting.number), counted(setting.number, "round"));
}

template <Battle Game>
std::string title_of_bug(const Mistake<typename Game::Rules>& bug, const Fit<Game>& fit) {
  if (bug.number) {
    return title_of_setting<Game>(fit.setting.value());
  }
  return bug.name.empty() ? "a bug in " + naming_of({bug.breaks}) : std::string(bug.name);
}

template <Battle Game>
std::string title_of_fit(const Fit<Game>& fit) {
  return joined(each_as_text(fit.bugs, [&](const auto& bug) { return title_of_bug(bug, fit); }),
                " + ");
}

/// The numbers that fit may border on the true advantage.
void add_numbers(Document& document, const FittedSetting& setting) {
  Document numbers;
  if (setting.first != setting.last) {
    numbers.fact("Number", formatted("Any number from {} to {} gives your answer.", setting.first,
                                     setting.last));
  }
  document.add_spoiler_if(true, numbers);
}

template <Battle Game>
void add_bugs(Document& document, const Fit<Game>& fit) {
  for (const BugEffect<Game>& effect : fit.evidence) {
    if (fit.bugs.size() > 1) {
      document.subsection(title_of_bug(effect.mistake, fit));
    }
    add_advice(document, effect.mistake, fit.is_only_explanation);
    if (effect.mistake.number) {
      add_numbers(document, fit.setting.value());
    }
    add_effect(document, effect, true);
  }
}

/// The other fits of a finding. Each bug is described once.
template <Battle Game>
void add_alike(Document& document, const Diagnosis<Game>& diagnosis,
               const DiagnoseFinding& finding) {
  const std::size_t others = finding.candidates.size() - 1;
  if (others == 0) {
    return;
  }
  document.fact("Alike", formatted("On this input, {} would give the very same battle.",
                                   counted(others, "other bug")));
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
      document.fact("Or", joined(sentences, " "));
    }
  }
}

template <Battle Game>
void add_finding(Document& document, const Diagnosis<Game>& diagnosis, std::size_t place) {
  const DiagnoseFinding& finding = diagnosis.findings[place];
  const Fit<Game>& likeliest = diagnosis.candidates[finding.candidates.front()];
  Text title = formatted("{}. {}", place + 1, title_of_fit(likeliest));
  if (finding.could_be_chance) {
    title += Text(Ink::caution, formatted(" ({:.0f}% likely to be a coincidence)",
                                          std::min(99.0, 100 * finding.chance)));
  }
  if (likeliest.evidence.empty() && finding.candidates.size() == 1) {
    document.add(doc::Entry{title});
    return;
  }
  document.section(title);
  add_bugs(document, likeliest);
  add_alike(document, diagnosis, finding);
}

/// Fits that give one answer stand together, and the right answer is last.
template <Battle Game>
doc::Table meanings_of_answers(const Diagnosis<Game>& diagnosis, const Confirmation& test) {
  doc::Table table = {"><", {"if you get", "then the bug is"}};
  const auto add_fits_giving = [&](Reply reply, bool has_row) {
    for (std::size_t rank = 0; rank < test.wrong.size(); ++rank) {
      if (test.wrong[rank] == reply) {
        table.rows.push_back(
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
  table.rows.push_back({std::to_string(test.right), "none of these: that is the right answer"});
  add_fits_giving(test.right, true);
  return table;
}

template <Battle Game>
void add_test(Document& document, const Diagnosis<Game>& diagnosis,
              const std::optional<Confirmation>& test, std::string_view occasion) {
  if (!test) {
    return;
  }
  document.paragraph(
      formatted("{}, run part {} of your solver{} on this input:", occasion, test->part,
                at_given_advantage(diagnosis, static_cast<std::size_t>(test->part) - 1)));
  document.add(doc::Input{test->input});
  document.add(meanings_of_answers(diagnosis, *test));
}

}  // namespace

template <Battle Game>
void add_findings(Document& document, const Diagnosis<Game>& diagnosis) {
  if (const auto part = diagnosis.only_part_explained) {
    document.paragraph(formatted(
        "Nothing that was tried gives both answers. What follows gives part {} only, so it is not "
        "the whole story.",
        *part));
  }
  if (diagnosis.findings.size() > 1) {
    document.paragraph(formatted("There are {} ways to get your answer. The likeliest is first.",
                                 diagnosis.findings.size()));
  }
  for (std::size_t place = 0; place < diagnosis.findings.size(); ++place) {
    add_finding(document, diagnosis, place);
  }
  add_test(document, diagnosis, diagnosis.test, "To be sure");
  add_test(document, diagnosis, diagnosis.second_test, "If that leaves a doubt");
}

template <Battle Game>
Document document_of(const Diagnosis<Game>& diagnosis) {
  Document document;
  document.verdict(verdict_of(diagnosis));
  for (std::size_t part = 0; part < diagnosis.given.size(); ++part) {
    if (diagnosis.given.at(part)) {
      document.add(doc::Entry{claim_on(diagnosis, part)});
    }
  }
  if (is_of_another_battle(diagnosis)) {
    document.paragraph(phrase(
        "Part 2 asks for the {}, which is {}.", least_that_wins<Game>(),
        spoiler(text_of(diagnosis.least_advantage), formatted("not {}", *diagnosis.advantage))));
  }
  if (diagnosis.is_right) {
    return document;
  }
  add_findings(document, diagnosis);
  if (diagnosis.unfinished > 0) {
    document.paragraph(
        formatted("Of the {} combinations of bugs, {} needed more work than was allowed.",
                  diagnosis.tried, diagnosis.unfinished));
    document.next_step(Action::raise_budget);
  } else if (diagnosis.candidates.empty()) {
    document.paragraph(formatted(
        "None of the {} combinations of bugs that were tried gives it. Your program or its debug "
        "output would tell more than a number can.",
        diagnosis.tried));
  }
  document.next_step(Action::check, words<Game>.battle);
  if (!diagnosis.test) {
    document.next_step(Action::compare);
    document.next_step(Action::quiz, words<Game>.battle);
  }
  return document;
}

template void add_findings(Document&, const Diagnosis<cave::Game>&);
template void add_findings(Document&, const Diagnosis<armies::Game>&);
template Document document_of(const Diagnosis<cave::Game>&);
template Document document_of(const Diagnosis<armies::Game>&);

}  // namespace skirmish::app
