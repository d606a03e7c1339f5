#pragma once

// Where each mistake of a suspect first matters on an input.

#include <cstdint>
#include <optional>
#include <vector>

#include "skirmish/internal/diagnosis.hpp"
#include "skirmish/internal/divergence.hpp"
#include "skirmish/read.hpp"

namespace skirmish::app {

/// A mistake's small input, and what it does there.
struct Demonstration {
  int part = 1;
  std::optional<std::int64_t> right;
  std::optional<std::int64_t> wrong;
};

template <Battle Game>
[[nodiscard]] typename Game::Model example_of(const Mistake<typename Game::Rules>& mistake) {
  return std::get<typename Game::Model>(grammar::read_puzzle(mistake.example).puzzle.value());
}

template <Battle Game>
[[nodiscard]] Demonstration demonstrate(const Mistake<typename Game::Rules>& mistake) {
  const Scenario<Game> scenario = {example_of<Game>(mistake)};
  const Claims right = answers_to(scenario);
  const Claims wrong = answers_to(scenario.under(Suspect<Game>{{&mistake}}.applied_to({})));
  return right[0] != wrong[0] ? Demonstration{1, right[0], wrong[0]}
                              : Demonstration{2, right[1], wrong[1]};
}

/// The battle without the mistake and with it. Any other mistake of the suspect is in both.
template <Battle Game>
struct Evidence {
  const Mistake<typename Game::Rules>* mistake = nullptr;
  int part = 1;
  std::optional<Trial<Game>> right;  ///< In part 1 the advantage means nothing.
  std::optional<Trial<Game>> wrong;
  std::optional<std::int64_t> advantage;  ///< Of the battle that diverges, in part 2.
  std::optional<Divergence<Game>> divergence;
};

template <Battle Game>
[[nodiscard]] Evidence<Game> evidence_of(const Mistake<typename Game::Rules>& mistake,
                                         const Fit<Game>& fit, const Scenario<Game>& scenario,
                                         const Claims& claims) {
  const auto wrong_rules = fit.suspect.applied_to({});
  const auto right_rules = fit.suspect.without(&mistake).applied_to({});
  Solver<Game> solver = scenario.solver();
  const auto first_part = [&](const auto& rules) {
    return Trial<Game>{0, solver.part1(rules), solver.part1(rules).answer};
  };
  const auto second_part = [&](const auto& rules) {
    if (rules.search != Search::bisect) {
      return solver.part2(rules);
    }
    const auto outcome = solver.part1(with_advantage(rules, fit.advantage.value()));
    return std::optional(Trial<Game>{fit.advantage.value(), outcome,
                                     &rules == &wrong_rules ? claims[1] : outcome.answer});
  };
  Evidence<Game> evidence = {&mistake, 1, first_part(right_rules), first_part(wrong_rules), {}, {}};
  if (claims[1] && (!claims[0] || evidence.right->answer == evidence.wrong->answer)) {
    evidence = {&mistake, 2, second_part(right_rules), second_part(wrong_rules), {}, {}};
    const std::int64_t wrong_advantage = fit.advantage.value();
    evidence.advantage =
        evidence.right ? std::min(evidence.right->advantage, wrong_advantage) : wrong_advantage;
  }
  if (mistake.scope == MistakeScope::battle) {
    const auto armed = [&](const auto& rules) {
      return evidence.advantage ? with_advantage(rules, *evidence.advantage) : rules;
    };
    evidence.divergence = first_divergence(scenario.under(armed(right_rules)), armed(wrong_rules));
  }
  return evidence;
}

}  // namespace skirmish::app
