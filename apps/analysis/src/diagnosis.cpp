#include "skirmish/internal/diagnosis.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <set>

namespace skirmish::app {
namespace {

/// What a suspect answers to one case.
struct Verdict {
  bool fits = false;
  bool unfinished = false;
  std::optional<std::int64_t> advantage;
  std::array<std::vector<std::int64_t>, 2> answers;  ///< By part: all that it could have answered.
};

/// A search that overshoots may stop at any win in its range, whatever its method.
template <Battle Game>
std::vector<Trial<Game>> possible_trials(Solver<Game>& solver, typename Game::Rules rules) {
  const bool overshoots = rules.search == Search::bisect;
  rules.search = overshoots ? Search::scan : rules.search;
  const std::optional<Trial<Game>> least = solver.part2(rules);
  if (!least || !overshoots) {
    return least ? std::vector{*least} : std::vector<Trial<Game>>();
  }
  // Beside another mistake, only a near miss is worth its time and says more than chance would.
  const std::int64_t most_trials = rules == typename Game::Rules{} ? 4096 : 100;
  return solver.wins(
      least->advantage,
      std::min(bisection_top<Game>(least->advantage), least->advantage + most_trials), rules);
}

template <Battle Game>
Verdict judge(Solver<Game>& solver, const typename Game::Rules& rules, const Claims& claims) {
  Verdict verdict;
  if (claims[0]) {
    const std::optional<std::int64_t> answer = solver.part1(rules).answer;
    verdict.answers[0].assign(answer ? 1 : 0, answer.value_or(0));
    if (answer != claims[0]) {
      return verdict;
    }
  }
  verdict.fits = !claims[1];
  for (const Trial<Game>& trial :
       claims[1] ? possible_trials(solver, rules) : std::vector<Trial<Game>>()) {
    verdict.answers[1].push_back(trial.answer.value_or(-1));
    if (!verdict.fits && trial.answer == claims[1]) {
      verdict.fits = true;
      verdict.advantage = trial.advantage;
    }
  }
  return verdict;
}

/// Suspects that fight alike share a solver, and with it their battles.
template <Battle Game>
std::vector<Verdict> judge_all(const std::vector<Suspect<Game>>& suspects,
                               const Case<Game>& evidence, const SolverOptions& options) {
  std::vector<std::vector<std::size_t>> groups;
  for (std::size_t index = 0; index < suspects.size(); ++index) {
    const auto alike =
        std::ranges::find(groups, suspects[index].in_battle(),
                          [&](const auto& group) { return suspects[group.front()].in_battle(); });
    (alike == groups.end() ? groups.emplace_back() : *alike).push_back(index);
  }
  std::vector<Verdict> verdicts(suspects.size());
  const auto judge_group = [&](std::size_t group) {
    Solver<Game> solver(evidence.model, {options.kernel, options.budget / 10, options.heartbeat});
    for (const std::size_t index : groups[group]) {
      try {
        verdicts[index] = judge(solver, suspects[index].applied_to({}), evidence.claims);
      } catch (const LimitReached&) {
        verdicts[index].unfinished = true;
      }
    }
  };
  options.workers.run(groups.size(), judge_group);
  return verdicts;
}

/// How densely the answers of suspects up to this tier lie around the first wrong claim.
template <Battle Game>
double chance_of_fit(const Suspect<Game>& suspect, const std::vector<Suspect<Game>>& suspects,
                     const std::vector<Verdict>& verdicts, const Claims& claims,
                     const Claims& right) {
  const std::size_t part = claims[0] != right[0] ? 0 : 1;
  const std::int64_t claim = claims.at(part).value();
  const std::int64_t radius = std::max<std::int64_t>(20, std::abs(claim) / 20);
  std::set<std::int64_t> near;
  for (std::size_t index = 0; index < suspects.size() && suspects[index].tier() <= suspect.tier();
       ++index) {
    for (const std::int64_t answer : verdicts[index].answers.at(part)) {
      if (answer != claim && answer != right.at(part) &&
          std::abs(static_cast<double>(answer) - static_cast<double>(claim)) <=
              static_cast<double>(radius)) {
        near.insert(answer);
      }
    }
  }
  // A second wrong answer that also fits is far less likely still.
  const double second_part = part == 0 && claims[1] != right[1] ? 0.01 : 1;
  return second_part * static_cast<double>(near.size() + 1) / static_cast<double>((2 * radius) + 1);
}

}  // namespace

template <Battle Game>
Claims answers_to(const Scenario<Game>& scenario) {
  Solver<Game> solver = scenario.solver();
  const std::optional<std::int64_t> first = solver.part1(scenario.rules).answer;
  const auto trial = solver.part2(scenario.rules);
  return {first, trial ? trial->answer : std::nullopt};
}

template <Battle Game>
Diagnosis<Game> diagnose(const Scenario<Game>& scenario, const Claims& claims) {
  Diagnosis<Game> diagnosis;
  Solver<Game> solver = scenario.solver();
  diagnosis.right[0] = claims[0] ? solver.part1().answer : std::nullopt;
  if (const auto trial = claims[1] ? solver.part2() : std::nullopt) {
    diagnosis.right[1] = trial->answer;
  }
  if (claims == diagnosis.right) {
    return diagnosis;
  }
  const std::vector<Suspect<Game>> suspects = all_suspects<Game>();
  const std::vector<Verdict> verdicts =
      judge_all(suspects, {scenario.model, claims}, scenario.options);
  diagnosis.tried = suspects.size();
  std::vector<Suspect<Game>> fitting;
  for (std::size_t index = 0; index < suspects.size(); ++index) {
    diagnosis.unfinished += verdicts[index].unfinished ? 1U : 0U;
    if (verdicts[index].fits && !has_idle_member(suspects[index], fitting)) {
      fitting.push_back(suspects[index]);
      diagnosis.fits.push_back(
          {suspects[index], verdicts[index].advantage,
           chance_of_fit(suspects[index], suspects, verdicts, claims, diagnosis.right)});
    }
  }
  return diagnosis;
}

template <Battle Game>
std::vector<Suspect<Game>> suspects_fitting(std::span<const Case<Game>> cases,
                                            const SolverOptions& options) {
  std::vector<Suspect<Game>> suspects = all_suspects<Game>();
  for (const Case<Game>& each : cases) {
    const std::vector<Verdict> verdicts = judge_all(suspects, each, options);
    std::vector<Suspect<Game>> left;
    for (std::size_t index = 0; index < suspects.size(); ++index) {
      if (verdicts[index].fits) {
        left.push_back(suspects[index]);
      }
    }
    suspects = std::move(left);
  }
  std::erase_if(suspects, [all = suspects](const Suspect<Game>& suspect) {
    return has_idle_member(suspect, all);
  });
  return suspects;
}

template Claims answers_to(const Scenario<cave::Game>&);
template Claims answers_to(const Scenario<armies::Game>&);
template Diagnosis<cave::Game> diagnose(const Scenario<cave::Game>&, const Claims&);
template Diagnosis<armies::Game> diagnose(const Scenario<armies::Game>&, const Claims&);
template std::vector<Suspect<cave::Game>> suspects_fitting(std::span<const Case<cave::Game>>,
                                                           const SolverOptions&);
template std::vector<Suspect<armies::Game>> suspects_fitting(std::span<const Case<armies::Game>>,
                                                             const SolverOptions&);

}  // namespace skirmish::app
