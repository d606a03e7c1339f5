#include "real_input.hpp"

#include <vector>

#include "attempt.hpp"

namespace skirmish::app {
namespace {

/// A right battle is the answer to part 2 only at the least advantage that wins.
template <Battle Game>
Text whether_it_answers_part2(const HandSet& hand_set, std::optional<std::int64_t> least) {
  const bool is_least = least && hand_set.alike.least <= *least && *least <= hand_set.alike.most;
  if (is_least) {
    return formatted("That is the {}, as part 2 asks.", least_that_wins<Game>());
  }
  return phrase("{} {} is not the least that {}{}.",
                Text(Ink::caution, "That battle is not the answer to either part:"),
                text_of_advantage<Game>(hand_set.advantage), words<Game>.goal,
                spoiler(least ? formatted(", which is {}", *least) : ""));
}

}  // namespace

template <Battle Game>
std::vector<Text> verdicts_on_real_input(const Examination<Game>& result) {
  if (!result.real_input) {
    return {};
  }
  const std::optional<Attempt>& attempt = result.real_input->attempt;
  std::vector<Text> sentences;
  for (const std::size_t part : {0U, 1U}) {
    const bool is_hand_set = result.hand_set && result.hand_set->part == static_cast<int>(part) + 1;
    const std::string name = answer_names(result).at(part);
    if (attempt && attempt->expected.at(part)) {
      sentences.push_back(phrase("{} {}.", name, verdict_on(*attempt, part)));
    } else if (is_hand_set) {
      sentences.emplace_back(name + " is not won, so your solver's answer was not judged.");
    }
    if (is_hand_set) {
      sentences.push_back(
          whether_it_answers_part2<Game>(*result.hand_set, result.real_input->least_advantage));
    }
  }
  if (attempt && attempt->run.end == Run::End::timed_out) {
    sentences.push_back(phrase("Your solver {} within {} seconds.",
                               Text(Ink::caution, "did not finish"),
                               formatted("{:.0f}", attempt->run.time.count())));
  } else if (attempt && attempt->run.end != Run::End::finished) {
    sentences.push_back(phrase("Your solver {}.", Text(Ink::bad, symptom_of(*attempt))));
  }
  return sentences;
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

template std::vector<Text> verdicts_on_real_input(const Examination<cave::Game>&);
template std::vector<Text> verdicts_on_real_input(const Examination<armies::Game>&);
template std::string harm_to_real_input(const Breach<cave::Game>&, const Examination<cave::Game>&);
template std::string harm_to_real_input(const Breach<armies::Game>&,
                                        const Examination<armies::Game>&);

}  // namespace skirmish::app
