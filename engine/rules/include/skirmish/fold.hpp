#pragma once

// A battle is its first state, folded by `step` until it has an ending.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <ranges>
#include <utility>

#include "skirmish/observer.hpp"

namespace skirmish {

/// Stands for the puzzle's own rules, where a game's `Rules` may be given.
struct PuzzleRules {};

/// The states of a battle, from a given one to the last. Each is computed when it is reached, and
/// none is kept.
template <std::regular State, class Rules = PuzzleRules>
class Timeline : public std::ranges::view_interface<Timeline<State, Rules>> {
 public:
  class Iterator {
   public:
    using value_type = State;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    Iterator(State first, Rules rules, Budget* budget)
        : state_(std::move(first)), rules_(std::move(rules)), budget_(budget) {}

    const State& operator*() const { return state_; }
    const State* operator->() const { return &state_; }
    bool operator==(std::default_sentinel_t /*end*/) const { return past_end_; }

    /// Goes to the next state, with this observer of the round between.
    void advance(const Observer<typename State::Event>& observer) {
      if (state_.ending) {
        past_end_ = true;
      } else if constexpr (std::same_as<Rules, PuzzleRules>) {
        state_ = step(state_, observer);
      } else {
        state_ = step(state_, rules_, observer);
      }
    }

    Iterator& operator++() {
      advance({.budget = budget_});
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

  /// The state after so many steps, or the last state if that comes sooner.
  [[nodiscard]] State after(std::int64_t steps) const {
    Iterator now = begin();
    for (; steps > 0 && !now->ending; --steps) {
      ++now;
    }
    return *now;
  }

 private:
  Iterator first_;
};

/// Steps a battle to its last state.
template <std::regular State, class Rules = PuzzleRules>
[[nodiscard]] State fold(State first, const Rules& rules = {},
                         const Observer<typename State::Event>& observer = {}) {
  auto now = Timeline<State, Rules>(std::move(first), rules).begin();
  while (!now->ending) {
    now.advance(observer);
  }
  return *now;
}

}  // namespace skirmish
