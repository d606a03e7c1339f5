#include "search/bug_effect.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <variant>

#include "search/first_difference.hpp"
#include "search/prediction.hpp"
#include "skirmish/internal/scenario.hpp"

namespace skirmish::app {
namespace {

cave::Position actor_of(const cave::Turn& turn) { return turn.unit.position; }
armies::GroupId actor_of(const armies::Event& event) {
  return std::visit([](const auto& each) { return each.attacker; }, event);
}

/// Only a round that ends differently counts. If none does, the battle's last turn is explained.
template <Battle Game>
void locate_turn(BugEffect<Game>& effect, const typename Game::Rules& right,
                 const typename Game::Rules& wrong, Budget budget) {
  const auto last = last_common_round(effect.input, right, wrong, budget);
  if (!last) {
    return;
  }
  std::optional<typename Game::Event> explained;
  if (!last->has_same_units) {
    const Divergence<Game> found = divergence_in_round(
        last->right_before, right, last->wrong_before, wrong, Detail::actions, budget);
    explained = found.right ? found.right : found.wrong;
    if (explained) {
      effect.divergence = found;
    }
  } else if (effect.mistake.breaks != Rule::search) {
    explained = play_round(last->right_before, right, Detail::actions, budget).events.back();
  }
  if (explained && !effect.misread) {
    effect.explanation = explain(
        effect.input,
        {.rules = right, .round = last->right_before.rounds + 1, .actor = actor_of(*explained)});
  }
}

}  // namespace

template <Battle Game>
BugEffect<Game> completed(BugEffect<Game> effect, const typename Game::Rules& right,
                          const typename Game::Rules& wrong, const SolverOptions& limits) {
  const auto part = static_cast<std::size_t>(effect.part - 1);
  effect.right = reported_trial(effect.input, right, part, limits);
  effect.wrong = reported_trial(effect.input, wrong, part, limits);
  if (auto read = model_of(start(effect.input, wrong));
      effect.mistake.breaks != Rule::search && read != model_of(start(effect.input, right))) {
    effect.misread = std::move(read);
  }
  for (const auto* trial : {&effect.right, &effect.wrong}) {
    if (*trial && effect.part == 2) {
      effect.advantage = std::min((*trial)->advantage, effect.advantage.value_or(INT64_MAX));
    }
  }
  const auto armed = [&](const auto& rules) {
    return effect.advantage ? with_advantage(rules, *effect.advantage) : rules;
  };
  try {
    locate_turn(effect, armed(right), armed(wrong), Budget(limits.budget));
  } catch (const LimitReached&) {
    effect.explanation.reset();  // A battle that never ends has no last round to show.
  }
  return effect;
}

template BugEffect<cave::Game> completed(BugEffect<cave::Game>, const cave::Rules&,
                                         const cave::Rules&, const SolverOptions&);
template BugEffect<armies::Game> completed(BugEffect<armies::Game>, const armies::Rules&,
                                           const armies::Rules&, const SolverOptions&);

}  // namespace skirmish::app
