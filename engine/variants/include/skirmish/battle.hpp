#pragma once

// What the two games share, under any rules.

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "skirmish/decision.hpp"
#include "skirmish/observer.hpp"
#include "skirmish/outcome.hpp"
#include "skirmish/print.hpp"

namespace skirmish {

/// A way to get a game wrong: an edit of its rules. The known ones have a name, a remedy and an
/// example.
template <class Rules>
struct Mistake {
  std::string_view name = {};
  std::string_view decision = {};  ///< Two edits of one decision exclude each other.
  MistakeScope scope = MistakeScope::battle;
  std::function<void(Rules&)> commit = {};
  int solvers_seen = 0;           ///< In a survey of public solvers.
  bool loose = false;             ///< Describes a symptom that many bugs share, not one exact bug.
  std::string does = {};          ///< What such code does.
  std::string_view rule = {};     ///< What it should do.
  std::string remedy = {};        ///< How to mend it.
  std::string_view example = {};  ///< A small puzzle input on which it changes an answer.
  Rule breaks = Rule::reading;
  std::optional<std::int64_t> number = {};  ///< If it is that of a Setting: see settings.hpp.
};

/// A game: a family of types, and pure functions found beside them. Its Model, State and Rules
/// each name the game as their member type `Game`.
template <class Game>
concept Battle = std::regular<typename Game::Model> && std::regular<typename Game::State> &&
                 std::regular<typename Game::Rules> &&
                 requires(const typename Game::Model& model, const typename Game::State& state,
                          const typename Game::Rules& rules,
                          const Observer<typename Game::Event>& observer, std::int64_t advantage) {
                   { start(model, rules) } -> std::same_as<typename Game::State>;
                   { step(state, rules, observer) } -> std::same_as<typename Game::State>;
                   { state.ending } -> std::convertible_to<std::optional<Ending>>;
                   { state.rounds } -> std::convertible_to<std::int64_t>;
                   { model_of(state) } -> std::same_as<typename Game::Model>;
                   { outcome(state, rules) } -> std::same_as<typename Game::Outcome>;
                   { with_advantage(rules, advantage) } -> std::same_as<typename Game::Rules>;
                   {
                     Game::least_advantage + Game::greatest_advantage + Game::usual_advantage_limit
                   } -> std::same_as<std::int64_t>;
                   {
                     Game::mistakes()
                   } -> std::same_as<std::span<const Mistake<typename Game::Rules>>>;
                 };

/// The rules of the game that a model or a state belongs to.
template <class T>
using RulesOf = typename T::Game::Rules;

/// A state of some Battle.
template <class State>
concept BattleState =
    Battle<typename State::Game> && std::same_as<State, typename State::Game::State>;

}  // namespace skirmish
