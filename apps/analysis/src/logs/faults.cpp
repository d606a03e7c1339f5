#include "logs/faults.hpp"

#include <algorithm>
#include <vector>

#include "search/first_difference.hpp"

namespace skirmish::logs {
namespace {

constexpr std::size_t most_rules_named = 2;
constexpr std::size_t most_candidates = 8;

/// Fights the solver's battle, and at each round asks what it would have done without one of its
/// bugs. Nothing if that never changes a state or the outcome, and the bug has no name.
template <Battle Game>
std::optional<Fault<Game>> fault_of(const Alternatives& bug, EngineGame<Game>& game,
                                    const ProvedDeparture& proved) {
  Fault<Game> fault;
  for (const Hypothesis& alternative : bug) {
    const Rule rule = game.catalogue().rules_broken_by(alternative).front();
    if (std::ranges::count(fault.rules, rule) == 0) {
      fault.rules.push_back(rule);
    }
  }
  if (!bug.front().mistakes.empty()) {
    fault.habit = &Game::deviations()[bug.front().mistakes.front()];
  }
  const auto wrong = game.rules_of({proved.battle.advantage, proved.cause.hypothesis()});
  const auto right = game.rules_of({proved.battle.advantage, proved.cause.hypothesis(&bug)});
  auto state = start(game.model(), wrong);
  if (model_of(state) != model_of(start(game.model(), right))) {
    fault.as_read = model_of(state);
    return fault;
  }
  fault.occurrences = 0;
  while (!state.ending && state.rounds < proved.cause.last_round) {
    auto next = game.step(state, wrong);
    const bool changes_state = next != game.step(state, right);
    // In the round of the wrong line it is enough that an event differs.
    if (fault.occurrences == 0 && (changes_state || state.rounds + 1 == proved.wrong_line.round)) {
      const auto first =
          app::divergence_in_round(state, right, state, wrong, Detail::reasons, game.budget());
      if (changes_state || first.right || first.wrong) {
        fault = {fault.rules, fault.habit, first.round, 1, state, first.right, first.wrong};
      }
    } else if (changes_state) {
      ++fault.occurrences;
    }
    state = std::move(next);
  }
  if (fault.occurrences == 0 && state.ending && outcome(state, wrong) != outcome(state, right)) {
    fault.occurrences = 1;
  }
  return fault.occurrences > 0 || game.catalogue().is_named(bug.front()) ? std::optional(fault)
                                                                         : std::nullopt;
}

/// One-offs that one rule could all explain are one fault. Returns whether these were merged.
template <Battle Game>
bool merge(Fault<Game>& fault, const Fault<Game>& later) {
  std::vector<Rule> common = fault.rules;
  std::erase_if(common, [&](Rule rule) { return std::ranges::count(later.rules, rule) == 0; });
  if (common.empty() || (fault.habit != nullptr && later.habit != nullptr)) {
    return false;
  }
  fault.rules = common;
  fault.habit = nullptr;
  fault.occurrences += later.round == fault.round ? later.occurrences - 1 : later.occurrences;
  return true;
}

/// The sets of named mistakes that are as good as a complete cause.
template <Battle Game>
auto candidates_of(const Cause& cause, const app::Catalogue& catalogue) {
  decltype(Departure<Game>::candidates) sets(cause.is_complete ? 1 : 0);
  for (const Alternatives& bug : cause.bugs) {
    for (const auto& shorter : std::exchange(sets, {})) {
      for (const Hypothesis& alternative : bug) {
        if (catalogue.is_named(alternative) && sets.size() < most_candidates) {
          sets.emplace_back(shorter).push_back(&Game::deviations()[alternative.mistakes.front()]);
        }
      }
    }
  }
  return sets;
}

}  // namespace

template <Battle Game>
void add_faults(Departure<Game>& departure, EngineGame<Game>& game, const ProvedDeparture& proved) {
  std::vector<Fault<Game>> all;
  for (const Alternatives& bug : proved.cause.bugs) {
    if (std::optional<Fault<Game>> fault = fault_of(bug, game, proved)) {
      all.push_back(std::move(*fault));
    }
  }
  std::ranges::stable_sort(all, {}, [](const Fault<Game>& fault) {
    const bool is_in_the_score = fault.round == 0 && !fault.as_read;
    return is_in_the_score ? INT64_MAX : fault.round;
  });
  for (Fault<Game>& fault : all) {
    if (std::ranges::none_of(departure.faults,
                             [&](Fault<Game>& earlier) { return merge(earlier, fault); })) {
      departure.faults.push_back(std::move(fault));
    }
  }
  for (Fault<Game>& fault : departure.faults) {
    fault.rules.resize(std::min(fault.rules.size(), most_rules_named));
  }
  departure.candidates = candidates_of<Game>(proved.cause, game.catalogue());
}

template void add_faults(Departure<cave::Game>&, EngineGame<cave::Game>&, const ProvedDeparture&);
template void add_faults(Departure<armies::Game>&, EngineGame<armies::Game>&,
                         const ProvedDeparture&);

}  // namespace skirmish::logs
