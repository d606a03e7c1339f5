#include "real_input.hpp"

#include <vector>

#include "attempt.hpp"
#include "report/format.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

/// "is right: 27730", for a part that the solver is expected to answer.
std::string verdict_on(const Attempt& attempt, std::size_t part, bool hides_truth, Style style) {
  const auto found = attempt.found.at(part);
  const auto expected = attempt.expected.at(part);
  if (!found) {
    return attempt.is_unfinished() ? "was not reached" : style(Ink::bad, "was not answered");
  }
  if (found == expected) {
    return style(Ink::good, "is right") + (hides_truth ? "" : formatted(": {}", *found));
  }
  return style(Ink::bad, "is wrong") +
         (hides_truth ? "" : formatted(": it gives {}, and the answer is {}", *found, *expected));
}

/// A right battle is the answer to part 2 only at the least advantage that wins.
template <Battle Game>
std::string render_hand_set(const HandSet& hand_set, std::optional<std::int64_t> least,
                            bool hides_truth, Style style) {
  if (least && hand_set.alike.least <= *least && *least <= hand_set.alike.most) {
    return paragraph(formatted("That is the least {} that {}, as part 2 asks.",
                               words<Game>.advantage, words<Game>.goal),
                     "  ");
  }
  return paragraph(
      formatted("{} {} is not the least that {}{}.",
                style(Ink::caution, "That battle is not the answer to either part:"),
                formatted("{} {}", words<Game>.advantage, hand_set.advantage), words<Game>.goal,
                least && !hides_truth ? formatted(", which is {}", *least) : ""),
      "  ");
}

}  // namespace

template <Battle Game>
std::string render_real_input(const Examination<Game>& result, bool hides_truth, Style style) {
  if (!result.real_input) {
    return {};
  }
  const std::optional<Attempt>& attempt = result.real_input->attempt;
  std::string text = "On your own input:\n";
  for (const std::size_t part : {0U, 1U}) {
    const bool is_hand_set = result.hand_set && result.hand_set->part == static_cast<int>(part) + 1;
    const std::string name = answer_names(result).at(part);
    if (attempt && attempt->expected.at(part)) {
      text += paragraph(formatted("{} {}.", name, verdict_on(*attempt, part, hides_truth, style)),
                        "  ");
    } else if (is_hand_set) {
      text += paragraph(name + " is not won, so the solver's answer was not judged.", "  ");
    }
    if (is_hand_set) {
      text += render_hand_set<Game>(*result.hand_set, result.real_input->least_advantage,
                                    hides_truth, style);
    }
  }
  if (attempt && attempt->run.end == Run::End::timed_out) {
    const bool is_spoilt =
        !result.breaches.empty() && result.breaches[0].spoils_real_input.value_or(false);
    text += paragraph(
        formatted("The solver {} within {:.0f} s.{}", style(Ink::caution, "did not finish"),
                  attempt->run.time.count(), is_spoilt ? "" : " --time-limit allows it more."),
        "  ");
  } else if (attempt && attempt->run.end != Run::End::finished) {
    text += paragraph(formatted("The solver {}.", style(Ink::bad, symptom_of(*attempt))), "  ");
  }
  return text + '\n';
}

template <Battle Game>
std::string harm_to_real_input(const Breach<Game>& breach, const Examination<Game>& result) {
  if (!result.real_input || !result.real_input->attempt) {
    return {};
  }
  const Attempt& real = *result.real_input->attempt;
  std::vector<std::size_t> spoilt;
  std::vector<std::size_t> would_be_spoilt;  // Where the solver has given no answer.
  std::vector<std::size_t> perhaps_spoilt;
  std::vector<std::size_t> spared;
  std::vector<std::size_t> would_be_spared;
  for (const std::size_t part : {0U, 1U}) {
    const std::optional<bool> spoils = breach.spoils_real_parts.at(part);
    if (spoils.value_or(false)) {
      (real.found.at(part) ? spoilt : would_be_spoilt).push_back(part);
    } else if (spoils.has_value()) {
      (real.found.at(part) ? spared : would_be_spared).push_back(part);
    } else if (real.found.at(part)) {
      perhaps_spoilt.push_back(part);
    }
  }
  std::vector<std::string> sentences;
  const auto say = [&](std::string_view claim, const std::vector<std::size_t>& parts,
                       const std::string& both) {
    if (parts.empty()) {
      return;
    }
    const std::string where = parts.size() == 2 ? both : formatted("part {}", parts[0] + 1);
    sentences.push_back(sentences.empty()
                            ? formatted("This {} the answer to your input in {}.", claim, where)
                            : formatted("It {} {}.", claim, where));
  };
  say("changes", spoilt, "both parts");
  say("would change", would_be_spoilt, "both parts");
  say("may be what spoils", perhaps_spoilt, "both parts");
  say("does not change", spared, "either part");
  say("should not change", would_be_spared, "either part");
  return joined(sentences, " ");
}

template std::string render_real_input(const Examination<cave::Game>&, bool, Style);
template std::string render_real_input(const Examination<armies::Game>&, bool, Style);
template std::string harm_to_real_input(const Breach<cave::Game>&, const Examination<cave::Game>&);
template std::string harm_to_real_input(const Breach<armies::Game>&,
                                        const Examination<armies::Game>&);

}  // namespace skirmish::app
