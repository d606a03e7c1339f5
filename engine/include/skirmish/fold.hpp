#pragma once

#include <cstddef>
#include <iterator>
#include <ranges>
#include <utility>

#include "skirmish/battle.hpp"

namespace skirmish {

/// The states of a battle, from a given one to the last. Each is computed when it is reached, and
/// none is kept.
template <BattleState State>
class Timeline : public std::ranges::view_interface<Timeline<State>> {
 public:
  using Rules = RulesOf<State>;

  class Iterator {
   public:
    using value_type = State;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    Iterator(State first, Rules rules, Budget* budget)
        : state_(std::move(first)), rules_(std::move(rules)), budget_(budget) {}

    const State& operator*() const { return state_; }
    bool operator==(std::default_sentinel_t /*end*/) const { return past_end_; }

    Iterator& operator++() {
      past_end_ = state_.ending.has_value();
      if (!past_end_) {
        state_ = step(state_, rules_, {.budget = budget_});
      }
      return *this;
    }
    void operator++(int) { ++*this; }

   private:
    State state_;
    Rules rules_;
    Budget* budget_ = nullptr;
    bool past_end_ = false;
  };

  explicit Timeline(State first, Rules rules = {}, Budget* budget = nullptr)
      : first_(std::move(first), std::move(rules), budget) {}

  [[nodiscard]] Iterator begin() const { return first_; }
  [[nodiscard]] std::default_sentinel_t end() const { return {}; }

 private:
  Iterator first_;
};

/// Steps a battle to its last state.
template <BattleState State>
[[nodiscard]] State fold(State state, const RulesOf<State>& rules = {},
                         const Observer<typename State::Game::Event>& observer = {}) {
  while (!state.ending) {
    state = step(state, rules, observer);
  }
  return state;
}

}  // namespace skirmish
