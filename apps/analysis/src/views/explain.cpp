#include "skirmish/explain.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <variant>

#include "skirmish/internal/scenario.hpp"

namespace skirmish {
namespace {

template <Battle Game>
typename Game::State state_before_round(const typename Game::Model& model,
                                        const ExplainOptions<Game>& options) {
  Solver<Game> solver(model, options.solver);
  const std::int64_t first = model.rounds + 1;
  const std::int64_t round = options.round.value_or(first);
  if (round >= first) {
    if (auto state = solver.state_after(round - first, options.rules); !state.ending) {
      return state;
    }
  }
  const std::int64_t counted = solver.last_state(options.rules).rounds;
  const bool has_extra_round = !solver.state_after(counted - model.rounds, options.rules).ending;
  const std::int64_t last = counted + (has_extra_round ? 1 : 0);
  throw std::invalid_argument(
      "there is no round " + std::to_string(round) + ": this battle " +
      (last < first ? "is over before it begins"
                    : "has rounds " + std::to_string(first) + " to " + std::to_string(last)));
}

bool concerns(const cave::Turn& turn, cave::Position unit) { return turn.unit.position == unit; }

bool concerns(const armies::Event& event, armies::GroupId group) {
  const auto* attack = std::get_if<armies::Attack>(&event);
  return attack != nullptr ? attack->attacker == group || attack->defender == group
                           : std::get<armies::Choice>(event).attacker == group;
}

template <Battle Game>
bool misreads(const typename Game::Model& model, const typename Game::Rules& rules) {
  const typename Game::Rules usual;
  const std::optional<std::int64_t> advantage = app::advantage_of(rules);
  return model_of(start(model, rules)) !=
         model_of(start(model, advantage ? with_advantage(usual, *advantage) : usual));
}

template <Battle Game>
Explanation<Game> explanation_of(const typename Game::Model& model,
                                 const ExplainOptions<Game>& options) {
  const auto state = state_before_round(model, options);
  if (!options.actor && state.units.size() > max_actors_explained) {
    throw std::length_error("a whole round is explained only up to the limit of " +
                            std::to_string(max_actors_explained) + " units or groups");
  }
  Explanation<Game> result;
  result.actor = options.actor;
  if (misreads<Game>(model, options.rules)) {
    result.overruled.push_back(
        {Rule::reading, cave::Reading::name, "Takes the input otherwise than it is written."});
  }
  const auto note_and_filter = [&](const auto& event) {
    for (const Overruled& note : app::overruled_in(event)) {
      if (std::ranges::find(result.overruled, note) == result.overruled.end()) {
        result.overruled.push_back(note);
      }
    }
    return !options.actor || concerns(event, *options.actor);
  };
  Budget budget(options.solver.budget, options.solver.heartbeat);
  auto now = Timeline(state, options.rules).begin();
  result.round = app::next_round(now, options.rules, Detail::reasons, budget, note_and_filter);
  if (const auto usual = Timeline(state, PuzzleRules{}, &budget).after(1); usual.ending) {
    result.true_outcome = outcome(usual);
  }
  return result;
}

}  // namespace

Explanation<cave::Game> explain(const cave::Model& model,
                                const ExplainOptions<cave::Game>& options) {
  return explanation_of(model, options);
}

Explanation<armies::Game> explain(const armies::Model& model,
                                  const ExplainOptions<armies::Game>& options) {
  return explanation_of(model, options);
}

}  // namespace skirmish
