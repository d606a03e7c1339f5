#include "search/assessment.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <map>
#include <numeric>

namespace skirmish::app {
namespace {

SuspectedRule suspicion_of(Rule rule, const Ranking& ranking) {
  SuspectedRule suspect = {rule};
  for (const Ranked& fit : ranking.fits) {
    if (fit.rules.front() != rule) {
      continue;
    }
    suspect.probability += fit.probability();
    if (!fit.hypothesis.somewhere) {
      suspect.mistake = suspect.mistake.value_or(fit.hypothesis.mistakes.front());
      suspect.mistake_probability += fit.probability();
    }
  }
  return suspect;
}

/// The first part that is wrong in any observation. A run that printed nothing may have hung in
/// either, and part 2 is the likelier.
std::size_t part_to_test(Predictor& predictor, const Assessment& assessment,
                         const MistakeSet& given) {
  std::size_t part = 1;
  for (const Observation& seen : assessment.unexplained) {
    const bool printed_nothing = seen.replies[0] == hang && seen.replies[1];
    if (!printed_nothing) {
      part = std::min(part, parts_explained(predictor, seen, given));
    }
  }
  return part;
}

double entropy_of(const std::map<Number, double>& odds) {
  double total = 0;
  for (const auto& [answer, weight] : odds) {
    total += weight;
  }
  double entropy = 0;
  for (const auto& [answer, weight] : odds) {
    entropy -= weight > 0 ? weight / total * std::log(weight / total) : 0;
  }
  return entropy;
}

}  // namespace

Assessment assess(Predictor& predictor, std::span<const Observation> observations,
                  const MistakeSet& given, std::span<const Rule> suspected) {
  Assessment result;
  std::ranges::copy_if(
      observations, std::back_inserter(result.unexplained),
      [&](const Observation& seen) { return parts_explained(predictor, seen, given) < 2; });
  if (result.unexplained.empty()) {
    return result;
  }
  const Catalogue& catalogue = predictor.mistakes();
  const Ranking ranking = rank_next_bug(predictor, observations, given, suspected);
  result.mistakes.resize(catalogue.size());
  for (const auto& [rule, weight] : catalogue.rule_weights()) {
    const SuspectedRule& suspect = result.rules.emplace_back(suspicion_of(rule, ranking));
    const double of_unknown_bugs = std::max(0.0, suspect.probability - suspect.mistake_probability);
    for (const MistakeId mistake : catalogue.against(rule)) {
      result.mistakes[mistake] = of_unknown_bugs * catalogue[mistake].weight / weight;
    }
  }
  for (const Ranked& fit : ranking.fits) {
    for (const MistakeId mistake : fit.hypothesis.mistakes) {
      result.mistakes[mistake] += fit.probability();
    }
  }
  std::ranges::stable_sort(result.rules, std::greater{}, &SuspectedRule::probability);
  return result;
}

std::optional<std::size_t> most_telling(Predictor& predictor, const Assessment& assessment,
                                        const MistakeSet& given,
                                        std::span<const std::size_t> candidates) {
  constexpr std::size_t most_rivals = 14;
  // Evening the odds gets the rivals tested, and having no bug at all is one of them.
  constexpr double evening = 0.25;
  constexpr double no_bug = 0.01;
  constexpr double cost_of_bulk = 0.001;
  std::vector<MistakeId> rivals(assessment.mistakes.size());
  std::iota(rivals.begin(), rivals.end(), MistakeId{0});
  std::ranges::stable_sort(rivals, std::greater{},
                           [&](MistakeId mistake) { return assessment.mistakes[mistake]; });
  rivals.resize(std::min(rivals.size(), most_rivals));
  const std::size_t part = part_to_test(predictor, assessment, given);

  std::optional<std::size_t> best;
  double best_worth = 0;
  for (const std::size_t probe : candidates) {
    std::map<Number, double> odds = {
        {predictor.answer(probe, given, part), std::pow(no_bug, evening)}};
    for (const MistakeId rival : rivals) {
      odds[predictor.answer(probe, predictor.with(given, rival), part)] +=
          std::pow(assessment.mistakes[rival], evening);
    }
    const double worth = entropy_of(odds) - (cost_of_bulk * predictor.size_of(probe));
    if (worth > best_worth) {
      best = probe;
      best_worth = worth;
    }
  }
  return best;
}

}  // namespace skirmish::app
