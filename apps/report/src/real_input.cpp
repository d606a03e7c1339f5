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
  const auto claim_on = [&](std::size_t part) -> std::string_view {
    const std::optional<bool> spoils = breach.spoils_real_parts.at(part);
    const bool is_answered = real.found.at(part).has_value();
    if (!spoils) {
      return is_answered ? "may be what spoils" : "";
    }
    if (*spoils) {
      return is_answered ? "changes" : "would change";
    }
    return is_answered ? "does not change" : "should not change";
  };
  if (claim_on(0) == claim_on(1) && !claim_on(0).empty()) {
    const bool is_spared = !breach.spoils_real_parts[0].value_or(true);
    return formatted("On your own input, this bug {} {}.", claim_on(0),
                     is_spared ? "either part" : "both parts");
  }
  std::vector<std::string> claims;
  for (const std::size_t part : {0U, 1U}) {
    if (!claim_on(part).empty()) {
      claims.push_back(formatted("{} part {}", claim_on(part), part + 1));
    }
  }
  const bool is_contrast =
      breach.spoils_real_parts[0].value_or(true) != breach.spoils_real_parts[1].value_or(true);
  return claims.empty() ? ""
                        : formatted("On your own input, this bug {}.",
                                    joined(claims, is_contrast ? ", but " : ", and "));
}

template std::vector<Text> verdicts_on_real_input(const Examination<cave::Game>&);
template std::vector<Text> verdicts_on_real_input(const Examination<armies::Game>&);
template std::string harm_to_real_input(const Breach<cave::Game>&, const Examination<cave::Game>&);
template std::string harm_to_real_input(const Breach<armies::Game>&,
                                        const Examination<armies::Game>&);

}  // namespace skirmish::app
